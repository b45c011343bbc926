//! One remembered stage of the pipeline, worked out in slices.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use crate::{Error, Result, Stepper};

/// Says when the present slice of work has run long enough.
pub type Clock<'a> = &'a dyn Fn() -> bool;

/// A kind of long work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// Reading files.
    Reading,
    /// Counting terms.
    Counting,
    /// Projecting the documents on to the map.
    Mapping,
    /// Trying each k.
    Elbow,
    /// Trying other conventions, or comparing a text with every document.
    Comparing,
    /// Working out silhouettes.
    Judging,
    /// Training a model.
    Training,
    /// Running k-means, or building a tree.
    Clustering,
}

/// How far long work has come.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Progress {
    /// What is being done.
    pub work: Work,
    /// From 0 to 1.
    pub done: f64,
}

/// Why there is no answer yet.
#[derive(Debug, Clone, PartialEq)]
pub enum Interruption {
    /// The slice is over. Asking again goes on from where the work stopped.
    Busy(Progress),
    /// There will be none.
    Failed(Error),
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// An answer, or why there is none.
pub type Outcome<T> = std::result::Result<T, Interruption>;

/// Lets work go on where a failure is only one more thing to report.
pub(super) fn settled<T>(outcome: Outcome<T>) -> Outcome<Result<T>> {
    match outcome {
        Ok(value) => Ok(Ok(value)),
        Err(Interruption::Failed(error)) => Ok(Err(error)),
        Err(busy) => Err(busy),
    }
}

/// The latest value of one stage, with the settings that gave it.
///
/// A stage's value holds the stages that depend on it. So a change of settings drops everything
/// after the first stage that it touches, and nothing before.
pub(super) struct Stage<Key, Value> {
    state: RefCell<Option<(Key, State<Value>)>>,
}

type Job<Value> = Box<dyn FnMut(Clock) -> Outcome<Value>>;

enum State<Value> {
    Running(Job<Value>),
    Finished(Result<Rc<Value>>),
}

impl<Key, Value> Default for Stage<Key, Value> {
    fn default() -> Self {
        Self { state: RefCell::new(None) }
    }
}

impl<Key: PartialEq, Value: 'static> Stage<Key, Value> {
    /// The value for `key`, made in one go if need be.
    pub fn get(&self, key: Key, make: impl FnOnce() -> Result<Value>) -> Result<Rc<Value>> {
        let mut state = self.state.borrow_mut();
        if let Some((known, State::Finished(result))) = &*state
            && *known == key
        {
            return result.clone();
        }
        // The old value goes first, so that the two are never in memory together.
        *state = None;
        let result = make().map(Rc::new);
        *state = Some((key, State::Finished(result.clone())));
        result
    }

    /// The value for `key`. If need be, steps the stepper from `start` until the clock says to
    /// stop, and once it is done passes its output through `finish`.
    pub fn drive<Steps: Stepper + 'static>(
        &self,
        key: Key,
        (work, clock): (Work, Clock),
        start: impl FnOnce() -> Result<Steps>,
        finish: impl Fn(Steps::Output) -> Result<Value> + 'static,
    ) -> Outcome<Rc<Value>> {
        let mut slot = self.state.borrow_mut();
        slot.take_if(|(known, _)| *known != key);
        let (_, state) = slot.get_or_insert_with(|| match start() {
            Ok(stepper) => (key, State::Running(job(stepper, work, finish))),
            Err(error) => (key, State::Finished(Err(error))),
        });
        let result = match state {
            State::Running(job) => settled(job(clock))?.map(Rc::new),
            State::Finished(result) => result.clone(),
        };
        *state = State::Finished(result.clone());
        Ok(result?)
    }
}

fn job<Steps: Stepper + 'static, Value>(
    stepper: Steps,
    work: Work,
    finish: impl Fn(Steps::Output) -> Result<Value> + 'static,
) -> Job<Value> {
    let mut running = Some(stepper);
    Box::new(move |clock| {
        loop {
            if let Some(stepper) = running.take_if(|stepper| stepper.is_done()) {
                return Ok(finish(stepper.fit()?)?);
            }
            let stepper = running.as_mut().expect("a finished job is not run again");
            stepper.step()?;
            if clock() {
                return Err(Interruption::Busy(Progress { work, done: stepper.progress() }));
            }
        }
    })
}
