//! Macrocell, Golly's format for huge patterns: one quadtree node a line, children first.
//!
//! The file's tree has its centre at 0,1 and ours at 0,0, so both ways the pattern moves by a row.

mod nodes;
mod write;

pub use write::write;

use super::remarks::Remarks;
use super::text::{self, strip_prefix};
use super::{Document, Reading};
use crate::error::{Error, Result};
use crate::pattern::Way;
use nodes::Nodes;

pub const MARK: &str = "[M2]";

pub fn read(text: &str, Reading { store, cap, overrides, .. }: Reading) -> Result<Document> {
    let lines = text::lines(text).skip_while(|line| strip_prefix(line.text, MARK).is_none()).skip(1);
    let mut lines = lines.peekable();
    let mut remarks = Remarks::default();
    while let Some(line) =
        lines.next_if(|line| line.text.starts_with('#') || line.text.is_empty() && !line.fenced)
    {
        if let Some(rule) = line.text.strip_prefix("#R") {
            remarks.rule = Some((rule.trim(), line.number));
        } else if let Some(generation) = line.text.strip_prefix("#G") {
            remarks.note_generation(generation.trim()).map_err(|error| error.on_line(line.number))?;
        } else {
            remarks.note_comment(line.text);
        }
    }
    let rule = overrides.rule_for(remarks.rule)?;

    let mut nodes = Nodes::new(store, &rule, cap);
    let mut last_line = 1;
    for line in lines {
        if line.text.starts_with('#') {
            remarks.note_comment(line.text);
        } else if !line.text.is_empty() {
            last_line = line.number;
            nodes.read(line.text).map_err(|error| error.on_line(line.number))?;
        }
        if line.fenced {
            break;
        }
    }
    let centred = nodes.finish().map_err(|error: Error| error.on_line(last_line))?;
    let pattern = centred.shifted(store, Way::Down, cap)?;
    Ok(Document { pattern, rule, generation: remarks.generation, about: remarks.about, seed: None })
}
