//! Bounded fields, as Golly spells them after a rule: `:P30,20`, `:T30+5,20`, `:K30*,20`, `:C30,20`, `:S30`.

use crate::error::{Code, Error, Result, quoted};
use crate::geometry::{Point, Rect};
use crate::limits::MAX_COORDINATE;
use std::fmt;
use std::str::FromStr;

/// Stands for no end. No cell gets this far, and sums of it stay within 64 bits.
const ENDLESS: i64 = 1 << 60;

/// What lies beyond an edge. Axis 0 is x, along the top and bottom, and axis 1 is y.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    /// Dead cells.
    Plane,
    /// The opposite edge.
    Torus {
        /// What leaving by the bottom adds to x, and what leaving by the right adds to y.
        shift: [i64; 2],
    },
    /// The opposite edge, and one pair of them reversed.
    Klein {
        /// The axis that is reversed.
        axis: usize,
        /// Whether it is also moved by a cell.
        is_shifted: bool,
    },
    /// The opposite edge, reversed.
    CrossSurface,
    /// The top joins the left, and the bottom the right.
    Sphere,
}

impl Edges {
    /// The plain torus.
    pub const TORUS: Self = Self::Torus { shift: [0, 0] };
}

/// A rectangle around the origin, outside which there are no cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field {
    edges: Edges,
    /// A length of 0 is endless.
    size: [i64; 2],
}

impl Field {
    /// A field of this width and height. On a plane or a plain torus, one may be 0 for endless.
    pub fn new(edges: Edges, size: [i64; 2]) -> Result<Self> {
        let fault = match edges {
            _ if size.iter().any(|length| !(0..=MAX_COORDINATE).contains(length)) || size == [0, 0] => {
                "A field's width and height are from 1 to 2^52."
            }
            Edges::Plane | Edges::TORUS => return Ok(Self { edges, size }),
            _ if size.contains(&0) => "Only a plane or an unshifted torus can have an endless side.",
            Edges::Sphere if size[0] != size[1] => "A sphere has only one size, as in S30.",
            Edges::Torus { shift } if !shift.contains(&0) => "A torus can have a shift on only one side.",
            Edges::Torus { shift } => {
                return Ok(Self {
                    edges: Edges::Torus { shift: [0, 1].map(|axis| shift[axis] % size[axis]) },
                    size,
                });
            }
            Edges::Klein { axis, is_shifted } => {
                return Ok(Self {
                    edges: Edges::Klein { axis, is_shifted: is_shifted && size[axis] % 2 == 0 },
                    size,
                });
            }
            _ => return Ok(Self { edges, size }),
        };
        Err(Code::InvalidRule.because(fault))
    }

    /// What lies beyond its edges.
    pub fn edges(self) -> Edges {
        self.edges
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

    /// Reads what follows the colon. `T0,0` is no field at all.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let mut chars = text.chars();
        let letter = chars.next().unwrap_or_default().to_ascii_uppercase();
        let sides = match chars.as_str().split_once(',') {
            Some((width, height)) => Side::parse(width).zip(Side::parse(height)),
            None => Side::parse(chars.as_str())
                .map(|side| (side, Side { length: side.length, ..Side::default() })),
        };
        let (across, down) = sides.ok_or_else(|| not_a_field(text))?;
        let (size, shift) = ([across.length, down.length], [across.shift, down.shift]);
        let edges = match (letter, [across.is_twisted, down.is_twisted], shift) {
            ('P', [false, false], [0, 0]) => Edges::Plane,
            ('T', [false, false], _) => Edges::Torus { shift },
            ('K', [true, false], [_, 0]) => Edges::Klein { axis: 0, is_shifted: across.is_shifted() },
            ('K', [false, _], [0, _]) => Edges::Klein { axis: 1, is_shifted: down.is_shifted() },
            ('C', [false, false], [0, 0]) => Edges::CrossSurface,
            ('S', [false, false], [0, 0]) => Edges::Sphere,
            _ => return Err(not_a_field(text)),
        };
        let is_no_field = size == [0, 0] && matches!(edges, Edges::Plane | Edges::TORUS);
        (!is_no_field).then(|| Self::new(edges, size)).transpose()
    }
}

/// A width or a height with its marks, as in `30*+1`.
#[derive(Clone, Copy, Default)]
struct Side {
    length: i64,
    is_twisted: bool,
    shift: i64,
}

impl Side {
    fn is_shifted(self) -> bool {
        self.shift.checked_rem(self.length) != Some(0)
    }

    fn parse(text: &str) -> Option<Self> {
        let (digits, marks) = text.split_at(text.find(['*', '+', '-']).unwrap_or(text.len()));
        let shift = marks.strip_prefix('*').unwrap_or(marks);
        let is_twisted = shift.len() < marks.len();
        let shift = if shift.is_empty() {
            0
        } else {
            shift.parse().ok().filter(|_| shift.starts_with(['+', '-']))?
        };
        Some(Self { length: digits.parse().ok()?, is_twisted, shift })
    }
}

fn not_a_field(text: &str) -> Error {
    Code::InvalidRule.because(format!(
        "{} is not a field. Write one like P30,20 or T30,20 or T30+5,20 or K30*,20 or K30*+1,20 or C30,20 or S30.",
        quoted(text)
    ))
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)?.ok_or_else(|| not_a_field(text))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = [0, 1].map(|side| match (self.edges, self.size[side]) {
            (Edges::Torus { shift }, length) if shift[side] != 0 => format!("{length}{:+}", shift[side]),
            (Edges::Klein { axis, is_shifted: true }, length) if axis == side => format!("{length}*+1"),
            (Edges::Klein { axis, .. }, length) if axis == side => format!("{length}*"),
            (_, length) => length.to_string(),
        });
        let letter = match self.edges {
            Edges::Plane => 'P',
            Edges::Torus { .. } => 'T',
            Edges::Klein { .. } => 'K',
            Edges::CrossSurface => 'C',
            Edges::Sphere => return write!(f, "S{width}"),
        };
        write!(f, "{letter}{width},{height}")
    }
}
