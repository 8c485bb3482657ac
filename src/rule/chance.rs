//! The probability of one outcome.

use crate::error::{Code, Result};

/// A probability, which is honoured to 2^-24.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Chance(f64);

impl Chance {
    /// The bits in a cell's draw.
    pub const BITS: usize = 24;
    /// It does not happen.
    pub const NEVER: Self = Self(0.0);
    /// It is certain.
    pub const ALWAYS: Self = Self(1.0);

    /// A probability from 0 to 1. It keeps its digits, unless no draw could tell it from 0 or 1.
    pub fn new(probability: f64) -> Result<Self> {
        if !(0.0..=1.0).contains(&probability) {
            let cause = format!("A probability or density is from 0 to 1, not {probability}.");
            return Err(Code::InvalidArgument.because(cause));
        }
        Ok(match Self(probability).threshold() {
            0 => Self::NEVER,
            threshold if threshold >> Self::BITS == 1 => Self::ALWAYS,
            _ => Self(probability),
        })
    }

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        self.0
    }

    /// Whether it takes a draw to decide.
    pub fn is_uncertain(self) -> bool {
        self != Self::NEVER && self != Self::ALWAYS
    }

    /// One bit of the number that a draw must be below. Bit 0 is the most significant.
    pub(crate) fn threshold_bit(self, bit: usize) -> bool {
        self.threshold() >> (Self::BITS - 1 - bit) & 1 == 1
    }

    fn threshold(self) -> u32 {
        (self.0 * f64::from(1 << Self::BITS)).round() as u32
    }
}
