//! The comment that lets a saved run with chance continue as it would have.

use super::Document;
use super::text::{strip_prefix, trim};
use crate::error::{Code, Result, quoted};

const MARK: &str = "Glidery seed=";

/// The comments to write. Without chance the seed changes nothing, so it is left out.
pub fn comments_with_seed(document: &Document) -> impl Iterator<Item = String> {
    let seed = document.seed.filter(|_| document.rule.has_chance()).map(|seed| format!("{MARK}{seed}"));
    document.about.comments.iter().cloned().chain(seed)
}

pub fn is_seed(comment: &str) -> bool {
    strip_prefix(comment, MARK).is_some()
}

/// Takes the seed out of the comments that were read.
pub fn take_seed(comments: &mut Vec<String>) -> Result<Option<u32>> {
    let Some(comment) = comments.extract_if(.., |comment| is_seed(comment)).last() else {
        return Ok(None);
    };
    let digits = trim(&comment[MARK.len()..]);
    digits.parse().map(Some).map_err(|_| {
        Code::InvalidPattern
            .because(format!("The seed {} is not a number from 0 to 4294967295.", quoted(digits)))
    })
}
