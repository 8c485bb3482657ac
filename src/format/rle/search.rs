//! Finds where RLE begins in a text that may also hold prose.

use super::header::Header;
use crate::error::{Code, Result};
use crate::format::text::{Line, is_blank, resembles, trim, value_of};

/// The line of the header, or of the first runs where there is no header.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub(super) line: usize,
    pub(super) header: Option<Header<'a>>,
}

impl Start<'_> {
    pub fn has_header(self) -> bool {
        self.header.is_some()
    }
}

/// Lines that could all be runs.
#[derive(Clone, Copy, Default)]
struct BareRuns {
    line: usize,
    has_rows: bool,
    has_live: bool,
    /// Whether they are unlike any word, as `3o!` is and `boo!` is not.
    is_closed: bool,
}

impl BareRuns {
    fn is_sure(&self) -> bool {
        self.has_live && (self.has_rows || self.is_closed)
    }
}

/// Is shown each line that is not empty.
#[derive(Default)]
pub struct Search<'a> {
    /// A header in the line before, which is prose unless runs follow.
    doubtful: Option<Start<'a>>,
    /// What to read if nothing better comes.
    fallback: Option<Start<'a>>,
    bare: Option<BareRuns>,
    broken_header: Option<usize>,
    /// Plaintext begins its comments with `!`.
    has_plaintext_comment: bool,
    /// The lines that are not `#` comments.
    lines: usize,
    /// The line of a `!` or an `o!` that is a pattern only if it stands alone.
    lone: Option<usize>,
}

impl<'a> Search<'a> {
    /// The start, as soon as it is certain.
    pub fn consider(&mut self, Line { text, number, .. }: Line<'a>) -> Result<Option<Start<'a>>> {
        let header = Header::find(text).map_err(|error| error.on_line(number));
        let start = |header| Some(Start { line: number, header: Some(header) });
        if text.starts_with('#') {
            // A chat window joins all the lines into one, which then begins with a comment.
            let header = header.ok().flatten().filter(|header| header.data.contains('!'));
            self.fallback = self.fallback.or(header.and_then(start));
            return Ok(None);
        }
        self.lines += 1;
        let runs = trim(text.split('!').next().unwrap_or_default());
        if text.ends_with('!')
            && could_be_runs(runs)
            && !runs.contains("oo")
            && (runs.is_empty() || runs.ends_with('o'))
            && text.len() == runs.len() + 1
        {
            self.lone = Some(number);
        }
        let doubtful = self.doubtful.take();
        if text.starts_with('!') && doubtful.is_none() && (self.bare.is_none() || self.has_plaintext_comment)
        {
            self.has_plaintext_comment = true;
        } else if let Some(header) = header? {
            let runs = header.data.split('!').next().unwrap_or_default();
            let has_runs = could_be_runs(trim(runs)) && runs.contains(is_live);
            if has_runs || header.begins_line && header.data.is_empty() {
                return Ok(start(header));
            }
            self.doubtful = start(header);
            self.fallback = self.fallback.or(start(header).filter(|_| header.begins_line));
        } else if could_be_runs(runs) {
            if doubtful.is_some() {
                return Ok(doubtful);
            }
            let bare = self.bare.get_or_insert(BareRuns { line: number, ..BareRuns::default() });
            bare.has_rows |= runs.contains('$');
            bare.has_live |= runs.contains(is_live);
            bare.is_closed |= text.ends_with('!')
                && runs.contains(|c: char| c.is_ascii_digit())
                && !runs.contains(is_blank);
            if bare.has_rows && bare.has_live && text.contains('!') {
                return self.finish();
            }
        } else {
            self.bare = self.bare.filter(BareRuns::is_sure);
            if self.bare.is_none() {
                self.broken_header = value_of("x", text).or(value_of("rule", text)).map(|_| number);
            }
        }
        Ok(None)
    }

    /// The best start, once all the lines have been shown.
    pub fn finish(&self) -> Result<Option<Start<'a>>> {
        let bare = self.bare.filter(BareRuns::is_sure).map(|bare| bare.line);
        if let (Some(_), Some(line)) = (bare, self.broken_header) {
            let cause = "The header is damaged. It should be like \"x = 3, y = 3, rule = B3/S23\".";
            return Err(Code::InvalidPattern.because(cause).on_line(line));
        }
        let bare = bare.or(self.lone.filter(|_| self.lines == 1));
        Ok(bare.map(|line| Start { line, header: None }).or(self.fallback))
    }
}

fn is_live(c: char) -> bool {
    matches!(c, 'o' | 'x' | 'A'..='X')
}

/// Damaged runs count too, so that they are refused and not passed over as prose.
fn could_be_runs(text: &str) -> bool {
    let is_plain = |c: char| matches!(c, '0'..='9' | 'b' | 'o' | '$');
    let is_any = |c: char| matches!(c, '0'..='9' | 'b' | 'o'..='z' | '$' | '.' | 'A'..='X');
    // The start tells enough, and a line may be the whole file.
    let text = &text[..text.floor_char_boundary(1 << 16)];
    text.chars().all(|c| is_plain(c) || is_blank(c))
        || text.contains('$')
            && !text.contains(is_blank)
            && !text.contains(['/', '='])
            && resembles(text, is_any)
}
