//! Moving a universe through time, all at once or in slices.

use super::Universe;
use crate::error::Result;
use crate::generation::Generation;
use crate::kernel::Moment;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// An amount of work. One unit is one generation of one tile, some tens of nanoseconds.
#[derive(Debug, Clone, Copy)]
pub struct Effort(pub u64);

impl Universe {
    /// Steps by exactly that many generations.
    ///
    /// If the cells outgrow the memory cap, it stops with an error on the last whole generation.
    pub fn step(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        let goal = self.generation.after(&generations.into())?;
        while !self.advance(&goal, Effort(u64::MAX))? {}
        Ok(())
    }

    /// Steps toward a generation until about that much effort is spent, and returns whether it is there.
    pub fn advance(&mut self, goal: &Generation, effort: Effort) -> Result<bool> {
        let remaining = self.generation.until(goal);
        let moment = Moment { seed: self.seed, generation: self.generation.low_bits() };
        let run = self.grid.run(&self.kernel, moment, remaining.to_u64().unwrap_or(u64::MAX), effort.0);
        self.generation += BigUint::from(run.generations);
        if run.full {
            return Err(self.cap.exceeded());
        }
        if self.grid.is_asleep() {
            let rest = remaining - run.generations;
            self.grid.sleep_through(&rest);
            self.generation += rest;
        }
        Ok(self.generation >= *goal)
    }
}
