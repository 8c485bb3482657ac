//! The `x = …, y = …, rule = …` line.

use crate::error::{Code, Result};
use crate::format::scan::{Scan, is_digit};
use crate::format::text::{head, is_blank, is_separator, split_number, value_of};

/// No rule is longer, so a huge line is not searched to its end.
const LONGEST_RULE: usize = 1100;
/// Nor has any more spaces.
const LONGEST_RULE_WORDS: usize = 64;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    /// Only a hint: it places the pattern on a bounded field, and never crops it.
    pub size: [i64; 2],
    pub rule: Option<&'a str>,
    /// Runs that follow on the same line.
    pub data: &'a str,
    /// Whether no prose stands before it.
    pub begins_line: bool,
}

impl<'a> Header<'a> {
    /// The header in this line, after whatever prose comes first.
    pub fn find(line: &'a str) -> Result<Option<Self>> {
        // Looking for the rare sign first keeps a long line of runs cheap.
        let after_size = line.match_indices('=').find_map(|(at, _)| {
            let prose = line[..at].without_trailing(is_blank).strip_suffix(['x', 'X'])?;
            let (width, rest) = split_number(&line[at + 1..])?;
            let (height, rest) = split_number(value_of("y", rest)?)?;
            Some(([width, height].map(|digits| digits.parse().unwrap_or(0)), prose.is_empty(), rest))
        });
        let Some((size, begins_line, rest)) = after_size else { return Ok(None) };
        let Some(rest) = value_of("rule", rest) else {
            return Ok(Some(Self {
                size,
                rule: None,
                data: rest.without_leading(is_separator),
                begins_line,
            }));
        };
        // A rule may hold spaces, as in `B3 / S23` or `Day & Night`, so it ends where a word looks like runs.
        let near = head(rest, LONGEST_RULE);
        let begins_runs = |&(at, _): &(usize, &str)| {
            let word = near[at..].without_leading(is_blank).cut_at(is_blank).0;
            let is_counted =
                word.begins_with(is_digit) && !rest[..at].without_trailing(is_blank).ends_with(['/', ',']);
            word.has_any_of("$!") || is_counted || word.len() > 40 && !word.has_any_of("(")
        };
        let data = near
            .match_indices(is_blank)
            .take(LONGEST_RULE_WORDS)
            .find(begins_runs)
            .map_or("", |(at, _)| &rest[at..]);
        let rule = rest[..rest.len() - data.len()].without_trailing(is_separator);
        if rule.has_any_of("$!") {
            return Err(
                Code::InvalidPattern.because("The rule runs into the cells. Put a line break after it.")
            );
        }
        Ok(Some(Self { size, rule: Some(rule).filter(|rule| !rule.is_empty()), data, begins_line }))
    }
}
