//! Run-length encoding, the usual format: `x = 3, y = 3, rule = B3/S23`, then `bo$2bo$3o!`.

mod header;
mod runs;
mod write;

pub use write::write;

use super::remarks::Remarks;
use super::text::{self, Line};
use super::{Document, Reading};
use crate::error::{Code, Result};
use crate::geometry::Point;
use header::Header;
use runs::Runs;

pub fn read(text: &str, reading: Reading) -> Result<Document> {
    let (start, header) = find_start(text)?;
    let mut lines = text::lines(text);
    let mut remarks = Remarks::default();
    let mut first = None;
    for line in lines.by_ref() {
        if line.number == start {
            first = Some(line);
            break;
        }
        remarks.note(line)?;
    }
    let first = first.map(|line| Line { text: header.map_or(line.text, |header| header.data), ..line });
    let mut lines = first.into_iter().chain(lines).peekable();
    while let Some(line) = lines.next_if(|line| line.text.is_empty() || line.text.starts_with('#')) {
        remarks.note(line)?;
    }

    let written_rule = header.and_then(|header| Some((header.rule?, start))).or(remarks.rule);
    let rule = reading.overrides.rule_for(written_rule)?;
    let corner = match (remarks.corner, rule.field, header) {
        (Some(corner), ..) => corner,
        (None, None, _) => Point::default(),
        (None, Some(field), Some(header)) => field.corner_for(header.size),
        (None, Some(field), None) => {
            let measured = read_runs(lines.clone(), Runs::new(Point::default(), &rule, reading.cap), |_| ())?;
            field.corner_for(measured.extent())
        }
    };
    let runs =
        read_runs(lines, Runs::new(corner, &rule, reading.cap), |comment| remarks.note_comment(comment))?;
    let pattern = runs.finish(reading.store)?;
    Ok(Document { pattern, rule, generation: remarks.generation, about: remarks.about, seed: None })
}

fn read_runs<'a, 'r>(
    lines: impl Iterator<Item = Line<'a>>,
    mut runs: Runs<'r>,
    mut note_comment: impl FnMut(&str),
) -> Result<Runs<'r>> {
    let mut ended = false;
    for line in lines {
        if line.text.starts_with('#') {
            note_comment(line.text);
        } else if !ended {
            ended = runs.read(line)? || line.fenced;
        }
    }
    Ok(runs)
}

/// The line of the header, or of the first runs where there is no header.
fn find_start(text: &str) -> Result<(usize, Option<Header<'_>>)> {
    // The first of the latest lines that could all be runs, and whether they surely are.
    let mut bare_runs: Option<(usize, bool)> = None;
    let mut joined_to_comment = None;
    let mut has_seen_bang = false;
    for line in text::lines(text).filter(|line| !line.text.is_empty()) {
        let header = Header::find(line.text).map_err(|error| error.on_line(line.number));
        if line.text.starts_with('#') {
            // A chat window joins all the lines into one, which then begins with a comment.
            let header = header.ok().flatten().filter(|header| header.data.contains('!'));
            joined_to_comment = joined_to_comment.or(header.map(|header| (line.number, Some(header))));
        } else if let Some(header) = header? {
            return Ok((line.number, Some(header)));
        } else if line.text.starts_with('!') && bare_runs.is_none() {
            // Plaintext begins its comments so. Only on its own is this the empty pattern.
            if !has_seen_bang && has_one_line(text) {
                return Ok((line.number, None));
            }
            has_seen_bang = true;
        } else if runs::could_be(line.text) {
            let (start, sure) = bare_runs.unwrap_or((line.number, false));
            let has_rows = sure || line.text.contains('$');
            if has_rows && line.text.contains('!') {
                return Ok((start, None));
            }
            bare_runs = Some((start, has_rows || line.text.ends_with('!')));
        } else {
            bare_runs = bare_runs.filter(|&(_, sure)| sure);
        }
    }
    let bare_runs = bare_runs.filter(|&(_, sure)| sure).map(|(start, _)| (start, None));
    bare_runs.or(joined_to_comment).ok_or_else(|| {
        Code::InvalidPattern.because(
            "No pattern found in the text. RLE has a line such as \"x = 3, y = 3\", then runs such as \"bo$2bo$3o!\".",
        )
    })
}

/// Whether the text has only one line, comments aside.
fn has_one_line(text: &str) -> bool {
    text::lines(text).filter(|line| !line.text.is_empty() && !line.text.starts_with('#')).nth(1).is_none()
}
