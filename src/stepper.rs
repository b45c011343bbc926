//! Long work in short steps.

use crate::Result;

/// An algorithm that advances a step at a time.
///
/// The animation, the progress bar, cancelling and the fast path all drive the same stepper, so
/// what a class watches is what the library computes.
pub trait Stepper: Sized {
    /// What the algorithm produces.
    type Output;

    /// Does the next step, and nothing once the work is done.
    fn step(&mut self) -> Result<()>;

    /// Whether there are no steps left.
    fn is_done(&self) -> bool;

    /// An estimate, from 0 to 1, of how much is done.
    fn progress(&self) -> f64;

    /// Does any steps that remain and gives the result.
    fn fit(self) -> Result<Self::Output>;

    /// Does any steps that remain.
    fn run(&mut self) -> Result<()> {
        while !self.is_done() {
            self.step()?;
        }
        Ok(())
    }
}
