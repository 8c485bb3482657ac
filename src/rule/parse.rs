//! Reads a rule from its spellings: `B3/S23`, `b3s23`, `S23/B3`, `23/3`.

use super::{Counts, Rule};
use crate::error::{Code, Error, Result, quoted};
use std::str::FromStr;

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain: String = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        if plain == "life" {
            return Ok(Self::default());
        }
        let unsupported = |what: &str| {
            Code::UnsupportedRule.because(format!("Glidery does not run the rule {}: {what}.", quoted(text)))
        };
        let (birth, survival) =
            split(&plain).ok_or_else(|| unsupported("it is not a birth and survival rule such as B3/S23"))?;
        if birth.contains('9') || survival.contains('9') {
            let cause = format!("The rule {} is not valid: a cell cannot have 9 neighbours.", quoted(text));
            return Err(Code::InvalidRule.because(cause));
        }
        if birth.contains('0') {
            return Err(unsupported("birth with no neighbours (B0) would fill the endless plane"));
        }
        Ok(Self { birth: counts(birth), survival: counts(survival) })
    }
}

/// The digits for birth and for survival.
fn split(text: &str) -> Option<(&str, &str)> {
    let (first, second) = match text.split_once('/') {
        Some(halves) => halves,
        None if text.starts_with(['b', 's']) => {
            text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1))
        }
        None => return None,
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    birth.bytes().chain(survival.bytes()).all(|byte| byte.is_ascii_digit()).then_some((birth, survival))
}

fn counts(digits: &str) -> Counts {
    Counts(digits.bytes().fold(0, |set, digit| set | 1 << (digit - b'0')))
}
