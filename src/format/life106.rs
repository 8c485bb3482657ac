//! Life 1.06 (`.lif`): the `x y` of one live cell on each line.

use super::layout::{Layout, check_life, pair_length};
use super::remarks::{Remarks, coordinates};
use super::text::Lines;
use super::{Document, Target, body, life105};
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::{Builder, Store};
use std::fmt::Write;

const NAME: &str = "Life 1.06";

pub fn read(lines: Lines, Target { store, cap, overrides }: Target) -> Result<Document> {
    let (mut remarks, mut cells) = (Remarks::default(), Builder::new(cap));
    body::read(lines, |c| c.is_ascii_digit() || c == '+', &mut |line| {
        if line.text.starts_with('#') {
            life105::note(&mut remarks, line);
            return Ok(());
        }
        cells.add_bits(coordinates(line.text)?, 1)
    })?;
    let rule = overrides.rule_for(remarks.rule)?;
    Ok(remarks.into_document(cells.finish(store), rule))
}

pub fn write(document: &Document, store: &mut Store) -> Result<String> {
    check_life(&document.rule, NAME)?;
    let mut text = format!("#{NAME}\n");
    let layout = Layout::new(&document.pattern, store, NAME)?;
    layout.check_size(text.len(), &|corner, square| {
        pair_length(corner) * u64::from(square.occupied().population())
    })?;
    layout.for_each_cell(&mut |Point { x, y }| {
        writeln!(text, "{x} {y}").ok();
    });
    Ok(text)
}
