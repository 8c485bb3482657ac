//! Rules as values, and their spellings.

mod parse;

use std::fmt;

/// A set of neighbour counts, from 0 to 8.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts(u16);

impl Counts {
    /// Whether the count is in the set.
    pub fn contains(self, count: usize) -> bool {
        self.0 >> count & 1 == 1
    }
}

/// What becomes of a cell, given its neighbours.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    /// The counts at which an empty cell comes alive.
    pub birth: Counts,
    /// The counts at which a live cell stays alive.
    pub survival: Counts,
}

impl Rule {
    /// The number of states that a cell can be in, the empty one included.
    pub fn states(&self) -> u16 {
        2
    }

    /// The number of bits that hold a cell's state.
    pub(crate) fn planes(&self) -> usize {
        (self.states() - 1).ilog2() as usize + 1
    }

    /// Refuses a state that the rule does not have.
    pub(crate) fn check_state(&self, state: u32) -> crate::Result<()> {
        if state < self.states().into() {
            return Ok(());
        }
        Err(crate::Code::InvalidArgument.because(format!(
            "Cell state {state} does not exist in the rule {self}, whose states are 0 to {}.",
            self.states() - 1
        )))
    }
}

impl Default for Rule {
    /// Conway's Life, B3/S23.
    fn default() -> Self {
        Self { birth: Counts(1 << 3), survival: Counts(1 << 2 | 1 << 3) }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..=8).filter(|&count| self.contains(count)).try_for_each(|count| write!(f, "{count}"))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "B{}/S{}", self.birth, self.survival)
    }
}
