//! BPE and WordPiece: join the best pair of neighbouring symbols everywhere, and repeat.
//!
//! BPE scores a pair by count(ab), and WordPiece by count(ab) ÷ (count(a) × count(b)). Among equal
//! scores the pair that comes first in the text wins. The textbook loop counts every pair again for
//! each merge; this one changes only the counts beside the places that it joins.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::subword::{Algorithm, Training, Words};
//!
//! let words = Words::of(&["at at at ta qu"], &Default::default())?;
//! let train = |algorithm| Training::new(words.clone(), algorithm, Some(1))?.fit();
//! assert_eq!(train(Algorithm::Bpe)?.merges(), [("a", "t")]);
//! // 1 ÷ (1 × 1) beats 3 ÷ (3 × 3), and "ta" comes before "qu".
//! assert_eq!(train(Algorithm::WordPiece)?.merges(), [("t", "##a")]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::merges::{Candidate, Merges};
use super::pairs::PairNumbers;
use super::{Algorithm, CONTENDERS, NONE, Words};
use crate::{Result, Stepper};

/// A symbol in a word, linked to its neighbours.
#[derive(Clone, Copy)]
struct Cell {
    symbol: u32,
    before: u32,
    after: u32,
    /// The pair that starts here.
    pair: u32,
    /// The count of its word.
    weight: u32,
}

#[derive(Clone, Default)]
struct Symbol {
    count: u32,
    /// The pairs that it is in, which only WordPiece needs.
    pairs: Vec<u32>,
}

struct Pair {
    symbols: (u32, u32),
    count: u32,
    /// The cells where it has stood, in order. It gains none after the step that makes it.
    places: Vec<u32>,
    /// How many of them, from the first on, it is known to have left.
    left_behind: usize,
}

/// A pair's score, its first place and its number. The bits of a positive float sort as it does.
type Rank = (u64, Reverse<u32>, u32);

pub(super) struct Merging {
    words: Arc<Words>,
    laid_out: usize,
    wanted: usize,
    cells: Vec<Cell>,
    numbers: PairNumbers,
    pairs: Vec<Pair>,
    symbols: Vec<Symbol>,
    /// Every pair is in here, at its true rank or above. A rank is corrected when it comes out.
    queue: BinaryHeap<Rank>,
    queued: usize,
    exhausted: bool,
    learnt: Merges,
}

impl Merging {
    pub fn new(words: Arc<Words>, algorithm: Algorithm, wanted: usize) -> Self {
        let learnt = Merges::new(algorithm, &words.alphabet);
        let (cells, numbers, pairs, queue) = Default::default();
        Self {
            words,
            laid_out: 0,
            wanted,
            cells,
            numbers,
            pairs,
            symbols: vec![Symbol::default(); learnt.symbols.len()],
            queue,
            queued: 0,
            exhausted: false,
            learnt,
        }
    }

    /// Spells out some more of the words, and counts their pairs.
    fn lay_out(&mut self) {
        let (words, batch) = (self.words.clone(), self.words.batch(self.laid_out));
        self.laid_out = batch.end;
        for (units, weight) in batch.map(|word| words.spelling(word)) {
            let mut before = NONE;
            for symbol in self.learnt.spell(units.iter().copied()) {
                let at = self.cells.len() as u32;
                self.cells.push(Cell { symbol, before, after: NONE, pair: NONE, weight });
                self.symbols[symbol as usize].count += weight;
                self.learnt.tokens[0] += weight as usize;
                self.link(before, at);
                before = at;
            }
        }
    }

    /// Makes two cells neighbours, and counts their pair.
    fn link(&mut self, left: u32, right: u32) {
        if left == NONE || right == NONE {
            return;
        }
        let symbols = (self.cells[left as usize].symbol, self.cells[right as usize].symbol);
        let pair = self.numbers.number(symbols);
        if pair == self.pairs.len() {
            self.pairs.push(Pair { symbols, count: 0, places: Vec::new(), left_behind: 0 });
            if self.learnt.algorithm == Algorithm::WordPiece {
                self.symbols[symbols.0 as usize].pairs.push(pair as u32);
                self.symbols[symbols.1 as usize].pairs.push(pair as u32);
            }
        }
        self.cells[right as usize].before = left;
        let cell = &mut self.cells[left as usize];
        (cell.after, cell.pair) = (right, pair as u32);
        self.pairs[pair].count += cell.weight;
        self.pairs[pair].places.push(left);
    }

    /// Parts a cell from the next one, and takes their pair off the count.
    fn unlink(&mut self, at: u32) {
        if let Some(cell) = self.cells.get_mut(at as usize).filter(|cell| cell.pair != NONE) {
            self.pairs[cell.pair as usize].count -= cell.weight;
            (cell.after, cell.pair) = (NONE, NONE);
        }
    }

    fn candidate(&self, pair: u32) -> Candidate {
        let Pair { symbols, count, .. } = self.pairs[pair as usize];
        let parts = [symbols.0, symbols.1].map(|symbol| self.symbols[symbol as usize].count);
        Candidate { symbols, count, parts }
    }

    /// The true rank of a pair, if it still occurs.
    fn rank(&mut self, id: u32) -> Option<Rank> {
        let pair = Some(&mut self.pairs[id as usize]).filter(|pair| pair.count > 0)?;
        while self.cells[pair.places[pair.left_behind] as usize].pair != id {
            pair.left_behind += 1;
        }
        let first = pair.places[pair.left_behind];
        Some((self.candidate(id).score(self.learnt.algorithm).to_bits(), Reverse(first), id))
    }

    fn enqueue(&mut self, pair: u32) {
        if let Some(rank) = self.rank(pair) {
            self.queue.push(rank);
        }
    }

    /// The best few pairs, best first.
    fn best_pairs(&mut self) -> Vec<Rank> {
        // Outdated ranks are thrown out before they outnumber the true ones.
        if self.queue.len() > 2 * self.pairs.len() {
            self.queue.clear();
            self.queued = 0;
        }
        (self.queued..self.pairs.len()).for_each(|pair| self.enqueue(pair as u32));
        self.queued = self.pairs.len();

        let mut best = Vec::with_capacity(CONTENDERS);
        while best.len() < CONTENDERS
            && let Some(queued) = self.queue.pop()
        {
            match self.rank(queued.2) {
                Some(rank) if rank < queued => self.queue.push(rank),
                Some(rank) if rank == queued && !best.contains(&rank) => best.push(rank),
                _ => {}
            }
        }
        self.queue.extend(&best);
        best
    }

    /// Joins `pair` into the symbol `joined`, from left to right, and says how often.
    fn join(&mut self, pair: u32, joined: u32) -> u32 {
        let mut times = 0;
        for at in std::mem::take(&mut self.pairs[pair as usize].places) {
            let cell = self.cells[at as usize];
            if cell.pair == pair {
                let beyond = self.cells[cell.after as usize].after;
                [cell.before, at, cell.after].into_iter().for_each(|at| self.unlink(at));
                self.cells[at as usize].symbol = joined;
                self.link(cell.before, at);
                self.link(at, beyond);
                times += cell.weight;
            }
        }
        times
    }

    fn merge(&mut self) -> Result<()> {
        let best = self.best_pairs();
        let Some(&(.., winner)) = best.first() else {
            self.exhausted = true;
            return Ok(());
        };
        let contenders = best.iter().map(|rank| self.candidate(rank.2)).collect();
        let (left, right) = self.pairs[winner as usize].symbols;
        let joined = self.symbols.len();
        self.symbols.push(Symbol::default());
        let times = self.join(winner, joined as u32);
        self.symbols[joined].count = times;
        self.symbols[left as usize].count -= times;
        self.symbols[right as usize].count -= times;

        // Under WordPiece, a symbol that grows rarer raises the score of every pair that it is in.
        for symbol in [left as usize, right as usize] {
            let mut pairs = std::mem::take(&mut self.symbols[symbol].pairs);
            pairs.retain(|&pair| self.pairs[pair as usize].count > 0);
            pairs.iter().for_each(|&pair| self.enqueue(pair));
            self.symbols[symbol].pairs = pairs;
        }
        self.learnt.record(contenders, times as usize)
    }
}

impl Stepper for Merging {
    type Output = Merges;

    fn step(&mut self) -> Result<()> {
        if self.laid_out < self.words.len() {
            self.lay_out();
        } else if !self.is_done() {
            self.merge()?;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.exhausted || self.learnt.steps() == self.wanted
    }

    fn progress(&self) -> f64 {
        self.learnt.steps() as f64 / self.wanted as f64
    }

    fn fit(mut self) -> Result<Merges> {
        self.run()?;
        Ok(self.learnt)
    }
}
