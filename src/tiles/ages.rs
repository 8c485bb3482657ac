//! How long each cell has been alive, kept only while someone is looking.
//!
//! A tile's ages are brought up to date just before it is computed or edited. Until then its two
//! buffers tell the whole story: a cell that is alive in both has lived all along, and any other
//! was born just now. So sleeping tiles cost nothing here either.

use super::tile::{Parity, TileRef};
use crate::geometry::Point;
use crate::kernel::Block;
use rustc_hash::FxHashMap;

/// The last plane never clears while the cell lives, so ages count up to 128 and stay there.
const PLANES: usize = 8;

/// The ages of one tile's cells, as binary counters.
#[derive(Clone, Default)]
pub struct TileAges {
    planes: [Block; PLANES],
    /// Cells that were already alive when the count began.
    unknown: Block,
    as_of: u64,
}

impl TileAges {
    /// The number of age groups: 0, 1, 2 to 3, 4 to 7, and on by doublings to 128 and over.
    pub const GROUPS: usize = PLANES + 1;

    /// A cell's age group, unless that is not known.
    pub fn group(&self, x: usize, y: usize) -> Option<u8> {
        let group = self.planes.iter().rposition(|plane| plane.get(x, y)).map_or(0, |plane| plane + 1);
        (group == PLANES || !self.unknown.get(x, y)).then_some(group as u8)
    }

    fn catch_up(&mut self, tile: TileRef, clock: u64) {
        let elapsed = (clock - std::mem::replace(&mut self.as_of, clock)).min(1 << (PLANES - 1));
        if elapsed == 0 {
            return;
        }
        let lasting = tile.occupied(Parity::default()) & tile.occupied(Parity::default().other());
        self.keep_only(lasting);
        let mut carry = Block::EMPTY;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            let added = if elapsed >> bit & 1 == 1 { lasting } else { Block::EMPTY };
            let sum = if bit == PLANES - 1 { *plane | added | carry } else { *plane ^ added ^ carry };
            carry = (*plane & added) | (carry & (*plane ^ added));
            *plane = sum;
        }
    }

    /// Starts all other cells again from 0.
    fn keep_only(&mut self, cells: Block) {
        self.planes.iter_mut().chain([&mut self.unknown]).for_each(|plane| *plane = *plane & cells);
    }
}

pub struct Ages(FxHashMap<Point, Box<TileAges>>);

impl Ages {
    /// With its share of the map.
    pub const BYTES_PER_TILE: usize = size_of::<TileAges>() + 64;

    /// Begins to count. The cells that are alive now have no known age.
    pub fn new(tiles: impl Iterator<Item = TileRef>, present: Parity, clock: u64) -> Self {
        let ages =
            |tile: TileRef| TileAges { unknown: tile.occupied(present), as_of: clock, ..TileAges::default() };
        Self(tiles.map(|tile| (tile.place.get(), Box::new(ages(tile)))).collect())
    }

    /// Must come before any change to the tile.
    pub fn catch_up(&mut self, tile: TileRef, clock: u64) {
        let new = || Box::new(TileAges { as_of: clock, ..TileAges::default() });
        self.0.entry(tile.place.get()).or_insert_with(new).catch_up(tile, clock);
    }

    /// Makes edited cells new.
    pub fn restart(&mut self, place: Point, cells: Block) {
        if let Some(ages) = self.0.get_mut(&place) {
            ages.keep_only(!cells);
        }
    }

    pub fn of(&self, tile: TileRef, clock: u64) -> TileAges {
        let mut ages = self.0.get(&tile.place.get()).map_or_else(TileAges::default, |ages| (**ages).clone());
        ages.catch_up(tile, clock);
        ages
    }

    pub fn forget(&mut self, place: Point) {
        self.0.remove(&place);
    }
}

#[cfg(feature = "app")]
impl super::Grid {
    /// Goes on from the ages that another grid has counted for the same cells.
    pub fn inherit_ages(&mut self, other: &Self) {
        let Some(Ages(ages)) = &mut self.ages else { return };
        for (&place, own) in ages {
            if let Some(known) = other.ages(place) {
                **own = TileAges { as_of: self.clock, ..known };
            }
        }
    }
}
