//! Training that can be watched while it runs.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Space, VectorTraining};
use crate::embedding::{EmbeddingRecipe, LOSS_POINTS, LossPoint, Training};
use crate::workbench::{Interruption, Outcome, Progress, Work, Workbench};
use crate::{Result, Stepper};

/// So many words are watched, each with so many neighbours from among the commonest words.
const WATCHED: usize = 6;
const NEIGHBOURS: usize = 5;
const COMMONEST: usize = 1500;

/// One training run, and what it looked like at each point of its loss curve.
pub(super) struct Run {
    recipe: EmbeddingRecipe,
    words: usize,
    watched: Vec<String>,
    state: RefCell<RunState>,
}

struct RunState {
    training: Option<Training>,
    losses: Vec<LossPoint>,
    /// Before training, and at each point since.
    glimpses: Vec<Vec<Vec<String>>>,
    space: Option<Result<Rc<Space>>>,
}

/// One moment of training.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct VectorFrameQuestion {
    /// Which run.
    pub training: VectorTraining,
    /// How many points of the loss curve. If unset, all.
    pub frame: Option<usize>,
}

/// Training as far as it was asked to go, or as far as it has come on the way there.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorFrame {
    /// The loss curve up to here.
    pub losses: Vec<LossPoint>,
    /// The number of points that it has in the end.
    pub last: usize,
    /// Whether asking again would take it further.
    pub behind: bool,
    /// What the unset options came to.
    pub recipe: EmbeddingRecipe,
    /// The size of the vocabulary.
    pub words: usize,
    /// A few common words, each with its nearest at this moment.
    pub watched: Vec<(String, Vec<String>)>,
}

impl Run {
    /// One step, or once there are none left, the vectors.
    fn advance(&self) -> Result<()> {
        let RunState { training, losses, glimpses, space } = &mut *self.state.borrow_mut();
        let Some(running) = training else { return Ok(()) };
        let mut go_on = || -> Result<bool> {
            if glimpses.len() <= losses.len()
                && let Some(vectors) = running.glimpse(COMMONEST)?
            {
                let near = |word: &String| {
                    let found =
                        vectors.of_word(word).map(|own| vectors.near_words(&own, NEIGHBOURS));
                    found.into_iter().flatten().map(|near| near.word).collect()
                };
                glimpses.push(self.watched.iter().map(near).collect());
                return Ok(true);
            }
            let more = !running.is_done();
            running.step()?;
            *losses = running.losses().to_vec();
            Ok(more)
        };
        match go_on() {
            Ok(true) => {}
            Ok(false) => {
                let finished = |vectors| Rc::new(Space { vectors, maps: Default::default() });
                *space = training.take().map(|done| done.fit().map(finished));
            }
            Err(error) => (*training, *space) = (None, Some(Err(error))),
        }
        space.clone().transpose().map(|_| ())
    }

    fn busy(&self) -> Interruption {
        let done = self.state.borrow().training.as_ref().map_or(1.0, Stepper::progress);
        Interruption::Busy(Progress { work: Work::Training, done })
    }

    /// Whether the moment after so many points is known.
    fn has(&self, frame: usize) -> bool {
        let state = self.state.borrow();
        state.space.is_some() || state.glimpses.len() > frame
    }
}

impl Workbench {
    fn vector_run(&self, training: VectorTraining) -> Outcome<Rc<Run>> {
        let read = self.vector_read(training.filtered)?;
        let watched = self.telling(self.vector_lexicon(training)?.words(), WATCHED)?;
        Ok(read.run.get(training.options, || {
            let training = Training::new(&read.corpus, &training.options)?;
            let (recipe, words) = (training.recipe, training.lexicon.size());
            let (losses, glimpses, space) = Default::default();
            let state = RunState { training: Some(training), losses, glimpses, space }.into();
            Ok(Run { recipe, words, watched, state })
        })?)
    }

    /// Trains until `frame` is known or the slice is over, and says whether it is known.
    fn train_to(&self, run: &Run, frame: usize) -> Result<bool> {
        while !run.has(frame) {
            run.advance()?;
            if (self.clock)() {
                break;
            }
        }
        run.state.borrow().space.clone().transpose().map(|_| run.has(frame))
    }

    pub(super) fn trained_space(&self, training: VectorTraining) -> Outcome<Rc<Space>> {
        let run = self.vector_run(training)?;
        self.train_to(&run, usize::MAX)?;
        let space = run.state.borrow().space.clone();
        Ok(space.ok_or_else(|| run.busy())??)
    }

    /// Answers whenever the curve has grown, so that the page can draw it while training runs.
    pub fn vector_frame(
        &self,
        VectorFrameQuestion { training, frame }: VectorFrameQuestion,
    ) -> Outcome<VectorFrame> {
        let (run, frame) = (self.vector_run(training)?, frame.unwrap_or(usize::MAX));
        let before = run.state.borrow().glimpses.len();
        let behind = !self.train_to(&run, frame)?;
        let RunState { losses, glimpses, space, .. } = &*run.state.borrow();
        if behind && glimpses.len() == before {
            return Err(run.busy());
        }
        let shown = frame.min(glimpses.len().saturating_sub(1));
        let near = glimpses.get(shown).into_iter().flatten().cloned();
        Ok(VectorFrame {
            losses: losses[..shown].to_vec(),
            last: if space.is_some() { losses.len() } else { LOSS_POINTS },
            behind,
            recipe: run.recipe,
            words: run.words,
            watched: run.watched.iter().cloned().zip(near).collect(),
        })
    }
}
