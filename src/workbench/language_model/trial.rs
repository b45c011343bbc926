//! One point of the perplexity curve: count, and score both sides under every smoothing.

use std::sync::Arc;

use super::SplitSizes;
use crate::language_model::{
    Counting, NgramCounts, NgramModel, Part, Perplexities, Recalling, Scoring, Smoother, Smoothing,
};
use crate::{Result, Stepper};

pub(super) struct Scored {
    /// On the training and on the test sentences.
    pub scores: [Perplexities; 2],
    pub sizes: SplitSizes,
}

type Predict = Box<dyn Fn(&[u32]) -> [f64; Smoothing::ALL.len()]>;

/// The scoring of a model that has been counted.
struct Judging {
    train: Recalling,
    test: Scoring<Predict, 1, { Smoothing::ALL.len() }>,
    sizes: SplitSizes,
}

pub(super) struct Trial {
    parts: [Part; 2],
    smoother: Smoother,
    counting: Option<Counting>,
    judging: Option<Judging>,
}

impl Trial {
    pub fn new(parts: &[Part; 2], order: usize, least: usize, smoother: Smoother) -> Result<Self> {
        let counting = Some(Counting::new(&parts[0], order, least)?);
        Ok(Self { parts: parts.clone(), smoother, counting, judging: None })
    }

    fn judge(&self, counts: Arc<NgramCounts>) -> Result<Judging> {
        let ([train, test], lexicon) = (&self.parts, &counts.lexicon);
        let is_unknown = |id: &&u32| lexicon.find(test.corpus().word(**id)).is_none();
        let unknown = test.sentences().flatten().filter(is_unknown).count();
        let sizes = SplitSizes {
            train: train.sentences().len(),
            test: test.sentences().len(),
            vocabulary: lexicon.size(),
            unknown: unknown as f64 / test.tokens().max(1) as f64,
        };
        let stream = lexicon.stream(test)?;
        let model = NgramModel { counts, smoother: self.smoother };
        let train = Recalling::new(model.clone());
        let predict: Predict = Box::new(move |ngram| model.under_each_smoothing(ngram));
        Ok(Judging { train, test: Scoring::new([stream], predict), sizes })
    }
}

impl Stepper for Trial {
    type Output = Scored;

    fn step(&mut self) -> Result<()> {
        if let Some(counted) = self.counting.take_if(|counting| counting.is_done()) {
            self.judging = Some(self.judge(counted.fit()?)?);
            return Ok(());
        }
        match &mut self.judging {
            None => self.counting.iter_mut().try_for_each(Stepper::step),
            Some(Judging { train, test, .. }) if train.is_done() => test.step(),
            Some(Judging { train, .. }) => train.step(),
        }
    }

    fn is_done(&self) -> bool {
        self.judging.as_ref().is_some_and(|judging| judging.test.is_done())
    }

    fn progress(&self) -> f64 {
        let thirds = match &self.judging {
            None => self.counting.as_ref().map_or(0.0, Stepper::progress),
            Some(Judging { train, test, .. }) => 1.0 + train.progress() + test.progress(),
        };
        thirds / 3.0
    }

    fn fit(mut self) -> Result<Scored> {
        self.run()?;
        let Judging { train, test, sizes } = self.judging.expect("a finished trial is judged");
        Ok(Scored { scores: [train.fit()?, test.fit()?[0]], sizes })
    }
}
