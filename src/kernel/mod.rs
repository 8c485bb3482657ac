//! One generation of one block of cells, in SIMD. This is the only code that applies a rule.
//!
//! An engine shows a kernel its cells through a [`Window`]. A rule compiles to a kernel once, and
//! [`Compiled::run`] hands that kernel to the engine's loop, so the loop holds no dispatch.

mod adder;
mod block;
mod life;
mod random;
mod square;
mod totalistic;

pub use block::{BANDS, Block, Lanes, band_above, band_below, merge_lanes, set_bits};
pub use random::Stream;
pub use square::Square;

use crate::rule::Rule;
use life::Life;
use totalistic::Totalistic;

/// Four rows of cells, and the same rows as seen one cell to the west and to the east.
#[derive(Clone, Copy)]
pub struct Band {
    pub west: Lanes,
    pub centre: Lanes,
    pub east: Lanes,
}

/// A block of cells with the ring around it.
pub trait Window {
    /// Bands 1 to 8 are the block's own. Band 0 lies above them and band 9 below.
    fn band(&self, plane: usize, index: usize) -> Band;
}

/// A rule in the form of a circuit.
pub trait Kernel {
    /// Computes the block's next generation, and writes each of its eight bands in each plane.
    fn step(&self, window: &impl Window, write: impl FnMut(usize, usize, Lanes));
}

/// An engine's loop, waiting for the kernel to run it with.
pub trait Job {
    type Output;

    fn run(self, kernel: &impl Kernel) -> Self::Output;
}

/// The fastest kernel for some rule.
pub enum Compiled {
    Life,
    Totalistic(Box<Totalistic>),
}

impl Compiled {
    pub fn new(rule: &Rule) -> Self {
        if *rule == Rule::default() { Self::Life } else { Self::Totalistic(Box::new(Totalistic::new(rule))) }
    }

    pub fn run<J: Job>(&self, job: J) -> J::Output {
        match self {
            Self::Life => job.run(&Life),
            Self::Totalistic(kernel) => job.run(&**kernel),
        }
    }
}
