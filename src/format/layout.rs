//! A pattern laid out flat, for the formats that spell out every cell, and the refusals that they share.

use crate::error::{Code, Error, Result, quoted};
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::limits::{MAX_FILE_BYTES, check_reach};
use crate::pattern::{NodeId, Pattern, Store};
use crate::rule::Rule;

/// More squares than this would not fit in a file unless nearly all of them were nearly empty.
const MAX_SQUARES: u64 = 1 << 23;

pub struct Layout<'a> {
    pub bounds: Rect,
    /// The squares that have cells, in reading order.
    nodes: Vec<(Point, NodeId)>,
    store: &'a Store,
    format: &'a str,
}

impl<'a> Layout<'a> {
    /// Refuses a pattern that is far too large for a file, or too far out to be read again.
    pub fn new(pattern: &Pattern, store: &'a mut Store, format: &'a str) -> Result<Self> {
        if pattern.square_count(store) > MAX_SQUARES {
            return Err(too_large(format));
        }
        let bounds = bounds_of(pattern, store).ok_or_else(|| {
            Code::Limit.because(format!(
                "As {format}, cells go only up to ±2^52 from the origin. Save as macrocell (\"mc\")."
            ))
        })?;
        let mut nodes: Vec<_> =
            pattern.trimmed(store).squares(store).filter(|(_, node)| !node.is_empty()).collect();
        nodes.sort_unstable_by_key(|(place, _)| (place.y, place.x));
        Ok(Self { bounds, nodes, store, format })
    }

    pub fn check_length(&self, bytes: u64) -> Result<()> {
        if bytes > MAX_FILE_BYTES as u64 { Err(too_large(self.format)) } else { Ok(()) }
    }

    /// Refuses a file that is too long, given its head's length and that of a square with this corner.
    pub fn check_size(&self, head: usize, bytes_of: &dyn Fn(Point, &Square) -> u64) -> Result<()> {
        let mut bytes = head as u64;
        self.squares().try_for_each(|(corner, square)| {
            bytes += bytes_of(corner, &square);
            self.check_length(bytes)
        })
    }

    /// Each square, with its top left cell.
    pub fn squares(&self) -> impl Iterator<Item = (Point, Square)> {
        self.nodes.iter().map(|&(place, node)| (place.finer(Block::SHIFT), self.store.square(node)))
    }

    /// The squares that stand side by side, with their places.
    pub fn strips(&self) -> impl Iterator<Item = Vec<(Point, Square)>> {
        let strips = self.nodes.chunk_by(|a, b| a.0.y == b.0.y);
        strips.map(|strip| strip.iter().map(|&(place, node)| (place, self.store.square(node))).collect())
    }

    pub fn for_each_cell(&self, visit: &mut dyn FnMut(Point)) {
        for (corner, square) in self.squares() {
            for (x, y) in square.occupied().cells() {
                visit(corner + Point::new(x as i64, y as i64));
            }
        }
    }
}

/// The most characters that `x y` and a line end take for a cell of the square with this corner.
pub fn pair_length(corner: Point) -> u64 {
    let length = |first: i64| {
        let furthest = if first < 0 { -first } else { first + Block::SIDE as i64 - 1 };
        u64::from(furthest.ilog10()) + 2 + u64::from(first < 0)
    };
    length(corner.x) + length(corner.y)
}

/// Refuses any rule but Life's, for a format that names none.
#[inline(never)]
pub fn check_life(rule: &Rule, format: &str) -> Result<()> {
    if *rule == Rule::default() { Ok(()) } else { Err(cannot_hold(rule, format, "it is only for B3/S23")) }
}

pub fn cannot_hold(rule: &Rule, format: &str, reason: &str) -> Error {
    Code::UnsupportedFormat.because(format!(
        "The rule {} cannot be saved as {format}: {reason}. Save as RLE (\"rle\") or macrocell (\"mc\").",
        quoted(&rule.to_string())
    ))
}

/// The bounds, if they are within reach of a file's coordinates.
pub fn bounds_of(pattern: &Pattern, store: &Store) -> Option<Rect> {
    let Rect { x, y, width, height } = pattern.bounds(store).unwrap_or_default();
    let [x, y, width, height] = [&x, &y, &width, &height].map(|number| i64::try_from(number).ok());
    let (first, size) = (Point::new(x?, y?), Point::new(width?, height?));
    check_reach(first).ok()?;
    check_reach(Point::new(first.x.checked_add(size.x - 1)?, first.y.checked_add(size.y - 1)?)).ok()?;
    Some(Rect::new(first.x, first.y, size.x, size.y))
}

#[cold]
#[inline(never)]
fn too_large(format: &str) -> Error {
    Code::Limit.because(format!(
        "As {format} the pattern would pass the limit of {} MiB. Save it as macrocell (\"mc\").",
        MAX_FILE_BYTES >> 20
    ))
}
