//! The circuit for any rule that depends only on the number of neighbours.

use super::adder::{Count, CountTable, each_band};
use super::{Kernel, Lanes, Outcome, Window};
use crate::rule::{Chance, Rule};

pub struct Totalistic(CountTable);

impl Totalistic {
    pub fn new(rule: &Rule) -> Self {
        Self(CountTable::new(|alive, count| rule.chance(alive, count) == Chance::ALWAYS))
    }
}

impl Kernel for Totalistic {
    #[inline(always)]
    fn step(&self, window: &impl Window, mut write: impl FnMut(usize, usize, Lanes)) -> Outcome {
        each_band(
            #[inline(always)]
            |index| window.band(0, index),
            #[inline(always)]
            |index, sums| write(0, index, Count::new(sums).look_up(&self.0)),
        );
        Outcome::Certain
    }
}
