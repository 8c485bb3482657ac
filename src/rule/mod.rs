//! Rules as values, and their spellings.

mod chance;
mod field;
mod parse;

pub use chance::Chance;
pub use field::{Edges, Field};

use crate::error::{Code, Result};
use std::fmt;

/// A chance for each number of live neighbours, from 0 to 8.
pub type Chances = [Chance; 9];

/// What becomes of a cell, given its neighbours.
#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    /// How likely an empty cell is to come alive.
    pub birth: Chances,
    /// How likely a live cell is to stay alive.
    pub survival: Chances,
    /// Where the cells end. With none, the plane is unbounded.
    pub field: Option<Field>,
}

impl Rule {
    /// The number of states that a cell can be in, the empty one included.
    pub fn states(&self) -> u16 {
        2
    }

    /// Whether a run depends on its seed.
    pub fn has_chance(&self) -> bool {
        self.birth.iter().chain(&self.survival).any(|chance| chance.is_uncertain())
    }

    /// Whether cells appear where there are none, on a plane that has no end.
    pub fn would_fill_the_plane(&self) -> bool {
        self.has_spontaneous_birth() && !self.field.is_some_and(Field::is_finite)
    }

    pub(crate) fn has_spontaneous_birth(&self) -> bool {
        self.birth[0] != Chance::NEVER
    }

    /// How likely a cell is to be alive in the next generation.
    pub(crate) fn chance(&self, alive: bool, neighbours: usize) -> Chance {
        if alive { self.survival[neighbours] } else { self.birth[neighbours] }
    }

    /// The number of bits that hold a cell's state.
    pub(crate) fn planes(&self) -> usize {
        (self.states() - 1).ilog2() as usize + 1
    }

    /// Refuses a rule that can be spelled but not run.
    pub(crate) fn check(&self) -> Result<()> {
        if !self.would_fill_the_plane() {
            return Ok(());
        }
        Err(Code::InvalidRule.because(
            "A chance of birth with no neighbours needs a bounded field. Add one to the rule, such as :T128,128.",
        ))
    }

    /// Refuses a state that the rule does not have.
    pub(crate) fn check_state(&self, state: u32) -> Result<()> {
        if state < self.states().into() {
            return Ok(());
        }
        Err(Code::InvalidArgument.because(format!(
            "Cell state {state} does not exist in the rule {self}, whose states are 0 to {}.",
            self.states() - 1
        )))
    }
}

impl Default for Rule {
    /// Conway's Life, B3/S23.
    fn default() -> Self {
        let at = |counts: &[usize]| {
            std::array::from_fn(|count| if counts.contains(&count) { Chance::ALWAYS } else { Chance::NEVER })
        };
        Self { birth: at(&[3]), survival: at(&[2, 3]), field: None }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (heading, alive) in [("B", false), ("/S", true)] {
            f.write_str(heading)?;
            for count in 0..=8 {
                match self.chance(alive, count) {
                    Chance::NEVER => {}
                    // A bare B0 means something else to Golly, so this one keeps its brackets.
                    Chance::ALWAYS if alive || count > 0 => write!(f, "{count}")?,
                    chance => write!(f, "{count}({chance})")?,
                }
            }
        }
        self.field.map_or(Ok(()), |field| write!(f, ":{field}"))
    }
}
