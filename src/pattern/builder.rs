//! Gathers cells that arrive in any order into a pattern.

use super::{Pattern, Store};
use crate::error::Result;
use crate::geometry::Point;
use crate::kernel::{Block, Square};
use crate::limits::{MemoryCap, check_reach};
use rustc_hash::FxHashMap;

pub struct Builder {
    squares: Vec<(Point, Square)>,
    index: FxHashMap<Point, usize>,
    /// The square that was painted last, which the next run nearly always hits again.
    recent: usize,
    cap: MemoryCap,
}

impl Builder {
    /// Covers a square here, in the index and in the finished tree, and the slack of growing lists.
    const BYTES_PER_SQUARE: usize = 640;

    pub fn new(cap: MemoryCap) -> Self {
        Self { squares: Vec::new(), index: FxHashMap::default(), recent: 0, cap }
    }

    /// Gives a state to `length` cells, from `start` to the right.
    #[inline]
    pub fn add_run(&mut self, start: Point, length: i64, state: u8) -> Result<()> {
        let end = start.x + length;
        check_reach(start)?;
        check_reach(Point::new(end - 1, start.y))?;
        let room = (self.cap.bytes() / Self::BYTES_PER_SQUARE).saturating_sub(self.squares.len());
        if length >> Block::SHIFT >= room as i64 {
            return Err(self.cap.exceeded());
        }
        let mut cell = start;
        while cell.x < end {
            let (place, x, y) = Block::locate(cell);
            let width = (end - cell.x).min((Block::SIDE - x) as i64);
            self.square(place).paint_row(y, u32::MAX >> (32 - width) << x, state);
            cell.x += width;
        }
        Ok(())
    }

    #[inline]
    fn square(&mut self, place: Point) -> &mut Square {
        if self.squares.get(self.recent).is_none_or(|(recent, _)| *recent != place) {
            self.recent = *self.index.entry(place).or_insert_with(|| {
                self.squares.push((place, Square::default()));
                self.squares.len() - 1
            });
        }
        &mut self.squares[self.recent].1
    }

    pub fn finish(self, store: &mut Store) -> Pattern {
        Pattern::from_squares(store, self.squares)
    }
}
