//! Bounded fields: where the cells end, and what lies beyond. Spelled `:T30,20` after a rule.

use crate::error::{Code, Error, Result, quoted};
use crate::geometry::{Point, Rect};
use crate::limits::MAX_COORDINATE;
use std::fmt;
use std::str::FromStr;

/// Stands for no end. No cell gets this far, and sums of it stay within 64 bits.
const ENDLESS: i64 = 1 << 60;

/// What lies beyond an edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    /// Dead cells.
    Plane,
    /// The opposite edge.
    Torus,
}

/// A rectangle around the origin, outside which there are no cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field {
    edges: Edges,
    /// A length of 0 is endless.
    size: [i64; 2],
}

impl Field {
    /// A field of this width and height, of which one may be 0 for endless.
    pub fn new(edges: Edges, size: [i64; 2]) -> Result<Self> {
        if size.iter().any(|length| !(0..=MAX_COORDINATE).contains(length)) || size == [0, 0] {
            return Err(Code::InvalidRule.because("A field's width and height are from 1 to 2^52."));
        }
        Ok(Self { edges, size })
    }

    /// What lies beyond its edges.
    pub fn edges(self) -> Edges {
        self.edges
    }

    /// The width and height as spelled.
    pub fn size(self) -> [i64; 2] {
        self.size
    }

    /// Whether it ends in both directions.
    pub fn is_finite(self) -> bool {
        !self.size.contains(&0)
    }

    /// Its cells.
    pub fn area(self) -> Rect {
        let [width, height] = self.size.map(|length| if length == 0 { ENDLESS } else { length });
        Rect::new(-(width / 2), -(height / 2), width, height)
    }

    /// Where a pattern of this size goes when its file gives no position: Golly's rule.
    pub(crate) fn corner_for(self, size: [i64; 2]) -> Point {
        let fits = |axis: usize| size[axis] > 0 && (size[axis] <= self.size[axis] || self.size[axis] == 0);
        let [width, height] = if fits(0) && fits(1) { size } else { self.size };
        Point::new(-(width / 2), -(height / 2))
    }

    /// The cells just outside the field at which this cell on its edge is seen again.
    pub(crate) fn images(self, cell: Point) -> impl Iterator<Item = Point> {
        let (area, wraps) = (self.area(), self.edges == Edges::Torus);
        let along = |at: i64, start: i64, length: i64| {
            let before = (wraps && at == start + length - 1).then_some(at - length);
            let after = (wraps && at == start).then_some(at + length);
            [Some(at), before, after].into_iter().flatten()
        };
        let columns = along(cell.x, area.x, area.width);
        along(cell.y, area.y, area.height)
            .flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
            .skip(1)
    }

    /// Reads what follows the colon. `T0,0` is no field at all.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let mut chars = text.chars();
        let edges = match chars.next().map(|letter| letter.to_ascii_uppercase()) {
            Some('P') => Edges::Plane,
            Some('T') if !text.contains(['+', '-']) => Edges::Torus,
            Some('T' | 'K' | 'C' | 'S') => {
                return Err(Code::UnsupportedRule.because(format!(
                    "Glidery does not run the twisted or shifted field {}. It has planes and tori.",
                    quoted(text)
                )));
            }
            _ => return Err(not_a_field(text)),
        };
        let (width, height) = chars.as_str().split_once(',').unwrap_or((chars.as_str(), chars.as_str()));
        let length = |digits: &str| digits.parse().map_err(|_| not_a_field(text));
        let size = [length(width)?, length(height)?];
        (size != [0, 0]).then(|| Self::new(edges, size)).transpose()
    }
}

fn not_a_field(text: &str) -> Error {
    Code::InvalidRule.because(format!("{} is not a field. Write P80,60 or T80,60.", quoted(text)))
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)?.ok_or_else(|| not_a_field(text))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.edges {
            Edges::Plane => 'P',
            Edges::Torus => 'T',
        };
        write!(f, "{letter}{},{}", self.size[0], self.size[1])
    }
}
