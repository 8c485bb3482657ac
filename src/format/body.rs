//! Finds where the cells end in the formats that have no closing mark, and tells prose from damage.

use super::detect::reader_for;
use super::scan::Scan;
use super::text::{Line, Lines, is_blank, resembles};
use crate::error::{Code, Error, Result, quoted};

/// Hands over the `#` lines and the lines of cells, which are mostly in `alphabet`.
///
/// They end at a fence, at the mark of another pattern, or at prose with no cells after it.
pub fn read<'a>(
    lines: Lines<'a>,
    alphabet: fn(char) -> bool,
    take: &mut dyn FnMut(Line<'a>) -> Result<()>,
) -> Result<()> {
    let (mut prose, mut has_cells, mut follows_gap) = (None, false, false);
    for line in lines.pass(1.0) {
        let Line { text, number, .. } = line;
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        if text.is_empty() {
        } else if has_cells && reader_for(text).is_some() {
            break;
        } else if let Some(prose) = prose {
            if unsigned.begins_with(alphabet) && text.chars().all(|c| alphabet(c) || is_blank(c) || c == '-')
            {
                return Err(not_cells(prose));
            }
        } else if text.starts_with('#') {
            take(line).map_err(|error| error.on_line(number))?;
        } else if !follows_gap && unsigned.begins_with(alphabet) || resembles(unsigned, alphabet) {
            has_cells = true;
            take(line).map_err(|error| error.on_line(number))?;
        } else if has_cells {
            prose = Some(line);
        } else {
            return Err(not_cells(line));
        }
        if line.fenced && (has_cells || !text.starts_with('#')) {
            break;
        }
        follows_gap = text.is_empty();
    }
    Ok(())
}

#[cold]
#[inline(never)]
pub fn not_cells(line: Line) -> Error {
    let cause = format!("{} stands among the cells, and is neither cells nor a comment.", quoted(line.text));
    Code::InvalidPattern.because(cause).on_line(line.number)
}
