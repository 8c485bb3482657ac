//! Macrocell, Golly's format for huge patterns: one quadtree node a line, children first.
//!
//! The file's tree has its centre at 0,1 and ours at 0,0, so both ways the pattern moves by a row.

mod nodes;
mod write;

pub use write::write;

use super::remarks::Remarks;
use super::text::{Lines, setting, trim};
use super::{Document, Target, body};
use crate::error::Result;
use crate::pattern::Way;
use nodes::Nodes;

pub const MARK: &str = "[M2]";

pub fn read(lines: Lines, Target { store, cap, overrides }: Target) -> Result<Document> {
    let mut remarks = Remarks::default();
    for line in lines.pass(0.1).take_while(|line| line.text.starts_with('#') || line.text.is_empty()) {
        let value = |key| line.text.strip_prefix(key).map(trim).or(setting(key, line.text));
        if let Some(rule) = value("#R") {
            remarks.rule = Some((rule, line.number));
        } else if let Some(generation) = value("#G") {
            remarks.note_generation(generation).map_err(|error| error.on_line(line.number))?;
        } else {
            remarks.note_comment(line.text);
        }
    }
    let rule = overrides.rule_for(remarks.rule)?;

    let mut nodes = Nodes::new(store, &rule, cap);
    let mut last_node_line = None;
    body::read(lines, |c| matches!(c, '0'..='9' | '.' | '*' | '$'), &mut |line| {
        if !line.text.starts_with('#') {
            last_node_line = Some(line.number);
            nodes.read(line.text)?;
        } else if last_node_line.is_some() {
            remarks.note_comment(line.text);
        }
        Ok(())
    })?;
    let centred = nodes.finish().map_err(|error| error.on_line(last_node_line.unwrap_or(1)))?;
    Ok(remarks.into_document(centred.shifted(store, Way::Down, cap)?, rule))
}
