//! The lines that begin with `#`, which RLE and macrocell files share.

use super::seed::comments_with_seed;
use super::text::{Line, is_blank, is_separator, split_number, strip_prefix, value_of};
use super::{About, Document};
use crate::error::{Code, Error, Result, quoted};
use crate::generation::Generation;
use crate::geometry::Point;
use crate::limits::{check_reach, out_of_reach};

/// The name, author, comments and seed, as lines to write.
pub fn about_lines(document: &Document) -> String {
    let About { name, author, .. } = &document.about;
    let named =
        [('N', name.clone()), ('O', author.clone())].into_iter().filter(|(_, value)| !value.is_empty());
    let lines = named.chain(comments_with_seed(document).map(|comment| ('C', comment)));
    lines.map(|(tag, value)| format!("#{tag} {value}").trim_end().to_owned() + "\n").collect()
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
            Some(
                value[..value.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(value.len())]
                    .trim_matches(is_separator),
            )
        };
        if let Some(corner) = value("pos") {
            let (x, y) = corner.split_once(',').unwrap_or((corner, ""));
            self.corner = Some(position(x, y)?);
        }
        value("gen").map_or(Ok(()), |generation| self.note_generation(generation))
    }

    pub fn note_generation(&mut self, digits: &str) -> Result<()> {
        self.generation = digits.parse().map_err(|error: Error| match error.code {
            Code::Limit => error,
            _ => Error { code: Code::InvalidPattern, ..error },
        })?;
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
