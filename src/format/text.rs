//! Undoes what editors, mail and forums do to a file, so that the readers see clean lines.

use crate::error::{Code, Result};
use std::borrow::Cow;

/// Decodes UTF-8, UTF-16 with a byte order mark, or else Latin-1.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(utf16(rest, u16::from_le_bytes)),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(utf16(rest, u16::from_be_bytes)),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => Cow::Owned(rest.iter().copied().map(char::from).collect()),
        },
    };
    if text.bytes().take(4096).any(|byte| byte < b'\x08') {
        return Err(Code::InvalidPattern.because("This is an image or other binary file, not a pattern."));
    }
    Ok(text)
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without indentation, quoting and code marks.
    pub text: &'a str,
    /// Whether a Markdown fence or a `[/code]` tag follows the text.
    pub fenced: bool,
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = Some(text);
    (1..).map_while(move |number| {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        rest = end.map(|end| text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]));
        Some(unwrap_line(number, &text[..end.unwrap_or(text.len())]))
    })
}

fn unwrap_line(number: usize, raw: &str) -> Line<'_> {
    let text = raw.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank);
    let text = strip_prefix(text, "[code]").unwrap_or(text).trim_start_matches(is_blank);
    let before_tag = text.len().checked_sub(7).and_then(|at| text.split_at_checked(at));
    let (text, fenced) = match before_tag {
        Some((before, tag)) if tag.eq_ignore_ascii_case("[/code]") => (before, true),
        _ if text.starts_with("```") && !text.contains('!') => ("", true),
        _ if text.starts_with('`') => (text.trim_matches('`'), false),
        _ => (text, false),
    };
    Line { number, text, fenced }
}

/// White space, and the invisible characters that web pages and old editors leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{1a}')
}

/// Like [`str::strip_prefix`], in any case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

/// What follows `key =`.
pub fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let after_key = strip_prefix(text.trim_start_matches(is_separator), key)?;
    Some(after_key.trim_start_matches(is_blank).strip_prefix('=')?.trim_start_matches(is_blank))
}

/// The digits at the start, and what follows them.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
}
