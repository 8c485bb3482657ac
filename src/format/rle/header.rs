//! What an RLE file says about its cells: the `x = …` line, and the lines that begin with `#`.

use crate::error::{Code, Error, Result, quoted};
use crate::format::About;
use crate::format::text::{Line, is_blank, strip_prefix};
use crate::generation::Generation;
use crate::geometry::Point;
use crate::limits::{check_reach, out_of_reach};

#[derive(Clone, Copy)]
pub struct Header<'a> {
    /// Only a hint: it places the pattern on a bounded field, and never crops it.
    pub size: [i64; 2],
    pub rule: Option<&'a str>,
    /// Runs that follow on the same line.
    pub data: &'a str,
}

impl<'a> Header<'a> {
    /// The header in this line, after whatever prose comes first.
    pub fn find(line: &'a str) -> Result<Option<Self>> {
        // Looking for the rare sign first keeps a long line of runs cheap.
        let after_size = line.match_indices('=').find_map(|(at, _)| {
            line[..at].trim_end_matches(is_blank).ends_with(['x', 'X']).then_some(())?;
            let (width, rest) = split_number(&line[at + 1..])?;
            let (height, rest) = split_number(value_of("y", rest)?)?;
            Some(([width, height].map(|digits| digits.parse().unwrap_or(0)), rest))
        });
        let Some((size, rest)) = after_size else { return Ok(None) };
        let Some(rest) = value_of("rule", rest) else {
            return Ok(Some(Self { size, rule: None, data: rest.trim_start_matches(is_separator) }));
        };
        // A rule may hold spaces, so only a last stretch that is plainly runs is taken as data.
        let mut words = rest.split(is_blank).scan(rest, |rest, word| {
            let from_here = std::mem::replace(rest, rest[word.len()..].trim_start_matches(is_blank));
            Some((word, from_here))
        });
        words.next();
        let data = words
            .find(|(word, _)| word.contains(['$', '!']) || word.len() > 40 && !word.contains('('))
            .map_or("", |(_, data)| data);
        let rule = rest[..rest.len() - data.len()].trim_end_matches(is_separator);
        if rule.contains(['$', '!']) {
            return Err(
                Code::InvalidPattern.because("The rule runs into the cells. Put a line break after it.")
            );
        }
        Ok(Some(Self { size, rule: Some(rule).filter(|rule| !rule.is_empty()), data }))
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

/// What follows `key =`.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let after_key = strip_prefix(text.trim_start_matches(is_separator), key)?;
    Some(after_key.trim_start_matches(is_blank).strip_prefix('=')?.trim_start_matches(is_blank))
}

/// The digits at the start, and what follows them.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_blank);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
}

/// What the `#` lines have said so far.
#[derive(Default)]
pub struct Remarks<'a> {
    pub about: About,
    pub corner: Option<Point>,
    pub generation: Generation,
    /// With its line.
    pub rule: Option<(&'a str, usize)>,
}

impl<'a> Remarks<'a> {
    /// Takes in a line that stands before the cells. Prose is passed over.
    pub fn note(&mut self, line: Line<'a>) -> Result<()> {
        self.try_note(line).map_err(|error| error.on_line(line.number))
    }

    fn try_note(&mut self, Line { text, number, .. }: Line<'a>) -> Result<()> {
        if let Some(settings) = strip_prefix(text, "#CXRLE") {
            return self.note_extension(settings);
        }
        match tag_and_value(text) {
            Some(('P' | 'R' | 'r', value)) => match value.split_once(is_blank).filter(|_| is_position(value))
            {
                Some((x, y)) => self.corner = self.corner.or(Some(position(x, y)?)),
                // Older files use the same letters for other things, so only a rule's look counts.
                None if text.starts_with("#r ") || value.contains('/') && !value.contains(is_blank) => {
                    self.rule = Some((value, number));
                }
                None => {}
            },
            _ => self.note_comment(text),
        }
        Ok(())
    }

    /// Takes in a name, an author or a comment.
    pub fn note_comment(&mut self, text: &str) {
        let About { name, author, comments } = &mut self.about;
        match tag_and_value(text) {
            Some(('N', value)) if name.is_empty() => *name = value.into(),
            Some(('O', value)) if author.is_empty() => *author = value.into(),
            Some((_, value)) => comments.push(value.into()),
            None => {}
        }
    }

    /// Reads `Pos=-5,7 Gen=10`.
    fn note_extension(&mut self, settings: &str) -> Result<()> {
        let lower_case = settings.to_ascii_lowercase();
        let value = |key: &str| {
            let value = value_of(key, &lower_case[lower_case.find(key)?..])?;
            Some(value[..value.find(char::is_alphabetic).unwrap_or(value.len())].trim_matches(is_separator))
        };
        if let Some(corner) = value("pos") {
            let (x, y) = corner.split_once(',').unwrap_or((corner, ""));
            self.corner = Some(position(x, y)?);
        }
        if let Some(generation) = value("gen") {
            self.generation = generation.parse().map_err(|error: Error| match error.code {
                Code::Limit => error,
                _ => Error { code: Code::InvalidPattern, ..error },
            })?;
        }
        Ok(())
    }
}

/// Splits `#N Glider` into `N` and `Glider`. A bare `# words` counts as a comment.
fn tag_and_value(text: &str) -> Option<(char, &str)> {
    let rest = text.strip_prefix('#')?;
    let mut chars = rest.chars();
    match chars.next() {
        Some(tag) if tag.is_ascii_alphabetic() && chars.as_str().chars().next().is_none_or(is_blank) => {
            Some((tag, chars.as_str().trim_start_matches(is_blank)))
        }
        _ => Some(('C', rest.trim_start_matches(is_blank))),
    }
}

fn is_position(text: &str) -> bool {
    text.split_whitespace().count() == 2 && text.split_whitespace().all(is_integer)
}

fn is_integer(text: &str) -> bool {
    split_number(text.strip_prefix(['-', '+']).unwrap_or(text)).is_some_and(|(_, rest)| rest.is_empty())
}

fn position(x: &str, y: &str) -> Result<Point> {
    let coordinate = |text: &str| match text.trim().parse() {
        Ok(value) => Ok(value),
        Err(_) if is_integer(text.trim()) => Err(out_of_reach()),
        Err(_) => Err(Code::InvalidPattern.because(format!("{} is not a coordinate.", quoted(text)))),
    };
    let corner = Point::new(coordinate(x)?, coordinate(y)?);
    check_reach(corner).map(|()| corner)
}
