//! Reads a rule from its spellings: `B3/S23`, `b3s23`, `S23/B3`, `23/3`, `B3(0.95)/S23:T80,60`.

use super::{Chance, Chances, Field, Rule};
use crate::error::{Code, Error, Result, quoted};
use std::str::FromStr;

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let compact: String = text.split_whitespace().collect();
        let (counts, field) = match compact.split_once(':') {
            Some((counts, field)) => (counts, Field::parse(field)?),
            None => (compact.as_str(), None),
        };
        let counts = counts.to_ascii_lowercase();
        if counts == "life" {
            return Ok(Self { field, ..Self::default() });
        }
        let unsupported = |what: &str| {
            Code::UnsupportedRule.because(format!("Glidery does not run the rule {}: {what}.", quoted(text)))
        };
        let invalid = |what: String| {
            Code::InvalidRule.because(format!("The rule {} is not valid: {what}.", quoted(text)))
        };
        let (birth, survival) = split(&counts)
            .ok_or_else(|| unsupported("it is not a birth and survival rule such as B3/S23"))?;
        let rule = Self {
            birth: chances(birth).map_err(invalid)?,
            survival: chances(survival).map_err(invalid)?,
            field,
        };
        if rule.has_spontaneous_birth() && !counts.contains('(') {
            return Err(unsupported("for birth with no neighbours, write B0(1) and give a bounded field"));
        }
        Ok(rule)
    }
}

/// The counts for birth and for survival, if the text has that shape.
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
    let is_counts = |side: &str| side.bytes().all(|byte| byte.is_ascii_digit());
    (text.contains('(') || is_counts(birth) && is_counts(survival)).then_some((birth, survival))
}

/// Reads `23(0.5)`, or says what is wrong with it.
fn chances(mut text: &str) -> std::result::Result<Chances, String> {
    let mut given = [None; 9];
    while let Some(symbol) = text.chars().next() {
        let count = match symbol {
            '0'..='8' => symbol as usize - '0' as usize,
            '9' => return Err("a cell cannot have 9 neighbours".into()),
            _ => return Err(format!("'{symbol}' stands where a count of neighbours should")),
        };
        text = &text[1..];
        let mut chance = Chance::ALWAYS;
        if let Some(bracketed) = text.strip_prefix('(') {
            let (number, rest) = bracketed.split_once(')').ok_or("a bracket is not closed")?;
            chance = Chance::parse(number)
                .ok_or_else(|| format!("{} is not a probability from 0 to 1", quoted(number)))?;
            text = rest;
        }
        if given[count].replace(chance).is_some_and(|earlier| earlier != chance) {
            return Err(format!("the count {count} has two probabilities"));
        }
    }
    Ok(given.map(Option::unwrap_or_default))
}
