//! Training that can be watched while it runs.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Space, VectorTraining};
use crate::embedding::{EmbeddingRecipe, LOSS_POINTS, LossPoint, Training, WordVectors};
use crate::workbench::stage::Clock;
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
    /// Choosing them may have to wait for the counts of another stage.
    watched: OnceCell<Vec<String>>,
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
    fn new(training: Training) -> Self {
        let (recipe, words) = (training.recipe, training.lexicon.size());
        let (losses, glimpses, space) = Default::default();
        let state = RunState { training: Some(training), losses, glimpses, space };
        Self { recipe, words, watched: OnceCell::new(), state: state.into() }
    }

    fn watched(&self) -> impl Iterator<Item = &String> {
        self.watched.get().into_iter().flatten()
    }

    /// The nearest words to each that is watched.
    fn glimpse(&self, vectors: &WordVectors) -> Vec<Vec<String>> {
        let near = |word: &String| {
            let found = vectors.of_word(word).map(|own| vectors.near_words(&own, NEIGHBOURS));
            found.into_iter().flatten().map(|near| near.word).collect()
        };
        self.watched().map(near).collect()
    }

    /// Takes a glimpse if one is due, and else a step; or once there are none left, the vectors.
    fn advance(&self, state: &mut RunState) -> Result<()> {
        let Some(training) = &mut state.training else { return Ok(()) };
        if state.glimpses.len() <= state.losses.len()
            && let Some(vectors) = training.glimpse(COMMONEST)?
        {
            state.glimpses.push(self.glimpse(&vectors));
        } else if training.is_done() {
            let finished = |vectors| Rc::new(Space { vectors, maps: Default::default() });
            state.space = state.training.take().map(|done| done.fit().map(finished));
        } else {
            training.step()?;
            state.losses = training.losses().to_vec();
        }
        Ok(())
    }

    /// Trains until `frame` is known or the slice is over, and says whether it is known.
    fn train_to(&self, frame: usize, out_of_time: Clock) -> Result<bool> {
        let state = &mut *self.state.borrow_mut();
        while !state.has(frame) {
            if let Err(error) = self.advance(state) {
                (state.training, state.space) = (None, Some(Err(error)));
            }
            if out_of_time() {
                break;
            }
        }
        state.space.clone().transpose().map(|_| state.has(frame))
    }

    fn busy(&self) -> Interruption {
        let done = self.state.borrow().training.as_ref().map_or(1.0, Stepper::progress);
        Interruption::Busy(Progress { work: Work::Training, done })
    }
}

impl RunState {
    /// Whether the moment after so many points is known.
    fn has(&self, frame: usize) -> bool {
        self.space.is_some() || self.glimpses.len() > frame
    }
}

impl Workbench {
    fn vector_run(&self, training: VectorTraining) -> Outcome<Rc<Run>> {
        let (read, lexicon) =
            (self.vector_read(training.filtered)?, self.vector_lexicon(training)?);
        let start = || Training::of_words(lexicon.clone(), &training.options).map(Run::new);
        let run = read.run.get(training.options, start)?;
        if run.watched.get().is_none() {
            _ = run.watched.set(self.telling(lexicon.words(), WATCHED)?);
        }
        Ok(run)
    }

    pub(super) fn trained_space(&self, training: VectorTraining) -> Outcome<Rc<Space>> {
        let run = self.vector_run(training)?;
        run.train_to(usize::MAX, &*self.clock)?;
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
        let behind = !run.train_to(frame, &*self.clock)?;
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
            watched: run.watched().cloned().zip(near).collect(),
        })
    }
}
