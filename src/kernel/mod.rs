//! One generation of one block of cells, in SIMD. This is the only code that applies a rule.
//!
//! An engine shows a kernel its cells through a [`Window`]. A rule compiles to a kernel once, and
//! [`Compiled::run`] hands that kernel to the engine's loop, so the loop holds no dispatch.

mod adder;
mod block;
mod life;
mod random;
mod square;
mod stochastic;
mod totalistic;

pub use block::{BANDS, Block, Lanes, band_above, band_below, merge_lanes, set_bits};
pub use random::{Moment, Stream};
pub use square::Square;

use crate::geometry::Point;
use crate::rule::Rule;
use life::Life;
use stochastic::{Odds, Stochastic};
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

    /// Where the block is, in blocks from the origin. Only chance depends on it.
    fn place(&self) -> Point;
}

/// Whether a step would give the same cells if it were made again at another time.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Certain,
    Drawn,
}

/// A rule in the form of a circuit.
pub trait Kernel {
    /// Computes the block's next generation, and writes each of its eight bands in each plane.
    fn step(&self, window: &impl Window, write: impl FnMut(usize, usize, Lanes)) -> Outcome;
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
    Stochastic(Box<Odds>),
}

impl Compiled {
    pub fn new(rule: &Rule) -> Self {
        if rule.has_chance() {
            Self::Stochastic(Box::new(Odds::new(rule)))
        } else if *rule == (Rule { field: rule.field, ..Rule::default() }) {
            Self::Life
        } else {
            Self::Totalistic(Box::new(Totalistic::new(rule)))
        }
    }

    /// Runs the job for the step that leaves this moment.
    pub fn run<J: Job>(&self, moment: Moment, job: J) -> J::Output {
        match self {
            Self::Life => job.run(&Life),
            Self::Totalistic(kernel) => job.run(&**kernel),
            Self::Stochastic(odds) => job.run(&Stochastic(odds, Stream::for_step(moment))),
        }
    }
}
