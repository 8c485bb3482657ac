//! Turns runs such as `bo$2bo$3o!` into cells.

use crate::error::{Code, Error, Result};
use crate::format::text::{Line, is_blank};
use crate::geometry::Point;
use crate::limits::{MAX_COORDINATE, MemoryCap, out_of_reach};
use crate::pattern::{Builder, Pattern, Store};
use crate::rule::Rule;

/// The states that the letters `A` to `X` cover. Each prefix from `p` on adds as many again.
pub const LETTERS: u8 = 24;

/// Whether a line could be runs, in a file without a header.
pub fn could_be(line: &str) -> bool {
    let runs = line.split('!').next().unwrap_or_default();
    let two_state = |c: char| matches!(c, '0'..='9' | 'b' | 'o' | '$') || is_blank(c);
    let any_state = |c: char| matches!(c, '0'..='9' | '.' | 'A'..='X' | 'p'..='y' | '$');
    runs.chars().all(two_state) || runs.contains('$') && runs.chars().all(any_state)
}

pub struct Runs<'a> {
    cells: Builder,
    rule: &'a Rule,
    left: i64,
    next: Point,
    /// Just past the rightmost and lowest cells so far.
    end: Point,
    /// The digits read so far, which may have begun on an earlier line, and that line.
    count: Option<i64>,
    line: usize,
}

impl<'a> Runs<'a> {
    pub fn new(corner: Point, rule: &'a Rule, cap: MemoryCap) -> Self {
        Self {
            cells: Builder::new(cap),
            rule,
            left: corner.x,
            next: corner,
            end: corner,
            count: None,
            line: 0,
        }
    }

    /// Reads one line, and returns whether it held the closing `!`.
    pub fn read(&mut self, line: Line) -> Result<bool> {
        if !line.text.is_empty() {
            self.line = line.number;
        }
        self.read_text(line.text).map_err(|error| error.on_line(line.number))
    }

    fn read_text(&mut self, text: &str) -> Result<bool> {
        let mut chars = text.chars();
        while let Some(symbol) = chars.next() {
            match symbol {
                '0'..='9' => self.add_digit(symbol as i64 - '0' as i64)?,
                'b' | '.' => self.next.x = self.moved(self.next.x)?,
                'o' => self.paint(1)?,
                '$' => self.next = Point::new(self.left, self.moved(self.next.y)?),
                '!' => {
                    self.count = None;
                    return Ok(true);
                }
                'A'..='X' => self.paint_letter(0, symbol)?,
                'p'..='z' => match chars.clone().next() {
                    Some(letter @ 'A'..='X') => {
                        chars.next();
                        self.paint_letter(symbol as u32 - 'o' as u32, letter)?;
                    }
                    // Old collections mark some live cells with such letters.
                    _ => self.paint(1)?,
                },
                _ if is_blank(symbol) => {}
                _ => {
                    return Err(Code::InvalidPattern.because(format!(
                        "'{symbol}' has no meaning in RLE. If the cells end before it, close them with \"!\"."
                    )));
                }
            }
        }
        Ok(false)
    }

    #[inline]
    fn add_digit(&mut self, digit: i64) -> Result<()> {
        let count = self.count.unwrap_or(0) * 10 + digit;
        self.count = Some(count);
        if count > 2 * MAX_COORDINATE {
            return Err(Code::Limit.because("The run count is too large: coordinates go up to ±2^52."));
        }
        Ok(())
    }

    /// A coordinate, moved on by the count that was read.
    #[inline]
    fn moved(&mut self, from: i64) -> Result<i64> {
        let to = from + self.count.take().unwrap_or(1);
        if to > MAX_COORDINATE + 1 { Err(out_of_reach()) } else { Ok(to) }
    }

    fn paint_letter(&mut self, prefix: u32, letter: char) -> Result<()> {
        let state = prefix * u32::from(LETTERS) + letter as u32 - 'A' as u32 + 1;
        self.rule.check_state(state).map_err(|error| Error { code: Code::InvalidPattern, ..error })?;
        self.paint(state as u8)
    }

    #[inline]
    fn paint(&mut self, state: u8) -> Result<()> {
        let start = self.next;
        self.next.x = self.moved(start.x)?;
        self.end = Point::new(self.end.x.max(self.next.x), start.y + 1);
        self.cells.add_run(start, self.next.x - start.x, state)
    }

    /// The width and height of runs that began at 0,0.
    pub fn extent(&self) -> [i64; 2] {
        [self.end.x, self.end.y]
    }

    pub fn finish(self, store: &mut Store) -> Result<Pattern> {
        if self.count.is_some() {
            let cut_short = Code::InvalidPattern.because("The file is cut short: it ends in a run count.");
            return Err(cut_short.on_line(self.line));
        }
        Ok(self.cells.finish(store))
    }
}
