//! The t-SNE map, frame by frame. Frames are made as they are first asked for, and then kept.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::Stepper;
use crate::reduce::{EXAGGERATED_STEPS, Embedding, Tsne, TsneOptions};
use crate::workbench::{Interruption, Outcome, Progress, Work, Workbench};

/// The steps of t-SNE from one frame to the next.
const STRIDE: usize = 10;

/// Which frame.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TsneQuestion {
    /// From 0; past the last, the last.
    pub frame: usize,
}

/// The t-SNE map part of the way through.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TsneFrame {
    /// The last frame.
    pub last: usize,
    /// The steps of t-SNE so far.
    pub iteration: usize,
    /// Whether neighbours still attract with extra strength.
    pub exaggerating: bool,
    /// How badly the map keeps the neighbours.
    pub divergence: f64,
    /// The x of each point.
    pub x: Vec<f64>,
    /// The y of each point.
    pub y: Vec<f64>,
}

pub struct Film {
    tsne: Tsne,
    frames: Vec<Embedding>,
}

impl Workbench {
    /// One frame of the t-SNE map.
    pub fn tsne_frame(&self, TsneQuestion { frame }: TsneQuestion) -> Outcome<TsneFrame> {
        let space = self.space()?;
        let options = TsneOptions::for_documents(space.documents.len());
        let start = || {
            Ok(RefCell::new(Film {
                tsne: Tsne::new(&space.points.rows().clone().into(), &options)?,
                frames: Vec::new(),
            }))
        };
        let film = space.tsne.get((), start)?;
        let Film { tsne, frames } = &mut *film.borrow_mut();
        let last = options.iterations / STRIDE;
        let frame = frame.min(last);
        while frames.len() <= frame {
            tsne.step()?;
            if tsne.iteration() == Some(frames.len() * STRIDE) {
                frames.push(tsne.embedding());
            } else if (self.clock)() {
                return Err(Interruption::Busy(Progress {
                    work: Work::Mapping,
                    done: tsne.progress(),
                }));
            }
        }
        let (Embedding { places, divergence }, iteration) = (&frames[frame], frame * STRIDE);
        let (x, y) = places.iter().map(|&[x, y]| (x, y)).unzip();
        Ok(TsneFrame {
            last,
            iteration,
            exaggerating: iteration < EXAGGERATED_STEPS,
            divergence: *divergence,
            x,
            y,
        })
    }
}
