//! The tile engine: an unbounded grid that steps generation by generation.
//!
//! Each tile has two buffers, and a step overwrites the older one. If that changes nothing, the tile
//! is as it was two generations ago. If the same holds for the facing edges of its neighbours, its
//! other buffer is already the generation after, and the tile *sleeps*: still lifes and blinkers
//! cost nothing. So each buffer has a queue of the tiles for which it must be computed, and a
//! change puts its tile and the neighbours that face it into the other queue.
//!
//! An absent tile is the same as an empty sleeping one, so those are freed.

mod pool;
mod queue;
mod step;
mod tally;
mod tile;

use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::pattern::{Pattern, Store};
use pool::{Full, Pool};
use queue::{Change, Queue};
use tally::Tally;
use tile::{Parity, TileRef};

pub struct Grid {
    pool: Pool,
    queues: [Queue; 2],
    tally: Tally,
    /// The buffer that holds the present generation.
    present: Parity,
    /// The generations that this grid has computed.
    clock: u64,
}

impl Grid {
    pub fn empty(planes: usize) -> Self {
        let present = Parity::default();
        let queues = [Queue::new(present), Queue::new(present.other())];
        Self { pool: Pool::new(planes), queues, tally: Tally::default(), present, clock: 0 }
    }

    /// Whether the pattern's tiles take no more than that many bytes.
    pub fn would_fit(store: &Store, pattern: &Pattern, planes: usize, bytes: usize) -> bool {
        pattern.square_count(store) <= (bytes / Pool::bytes_per_tile(planes)) as u64
    }

    pub fn lay_out(&mut self, store: &Store, pattern: &Pattern) -> Result<(), Full> {
        pattern.squares(store).try_for_each(|(place, node)| self.set_square(place, &store.square(node)))
    }

    pub fn to_pattern(&self, store: &mut Store) -> Pattern {
        Pattern::from_squares(
            store,
            self.pool.iter().map(|tile| (tile.place.get(), tile.square(self.present))),
        )
    }

    pub fn bytes(&self) -> usize {
        self.pool.bytes()
    }

    pub fn limit_to(&mut self, bytes: usize) {
        self.pool.limit_to(bytes);
    }

    /// Whether all the squares at these places can be edited.
    pub fn has_room_for(&self, places: Rect) -> bool {
        places.area() <= self.pool.room() as u64 + self.tiles_in(places).count() as u64
    }

    pub fn square(&self, place: Point) -> Square {
        self.pool.find(place).map(|tile| tile.square(self.present)).unwrap_or_default()
    }

    pub fn set_square(&mut self, place: Point, square: &Square) -> Result<(), Full> {
        let tile = self.rouse(place)?;
        let changed = tile.replace(self.present, square);
        self.announce(tile, changed);
        Ok(())
    }

    /// Wakes everything that has or borders on cells, as a new rule requires.
    pub fn wake_all(&mut self) {
        for tile in self.pool.iter().collect::<Vec<_>>() {
            self.keep_awake(tile);
            self.announce(tile, tile.occupied(self.present) | tile.occupied(self.present.other()));
        }
    }

    pub fn population(&self) -> u64 {
        self.tally.population(self.present)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.pool.iter().fold(None, |bounds: Option<Rect>, tile| {
            let corner = tile.place.get().finer(Block::SHIFT);
            let far_corner = corner + Point::new(Block::SIDE as i64, Block::SIDE as i64);
            if bounds.is_some_and(|bounds| bounds.contains(corner) && bounds.contains(far_corner)) {
                return bounds;
            }
            let own = tile.occupied(self.present).bounds().map(|own| own.moved(corner));
            own.into_iter().chain(bounds).reduce(Rect::hull)
        })
    }

    /// The squares at these places, in no order. Empty ones may be left out.
    pub fn squares_in(&self, places: Rect) -> impl Iterator<Item = (Point, Square)> {
        self.tiles_in(places).map(|tile| (tile.place.get(), tile.square(self.present)))
    }

    /// The populations of the squares at these places, in no order. Empty ones may be left out.
    pub fn populations_in(&self, places: Rect) -> impl Iterator<Item = (Point, u32)> {
        self.tiles_in(places).map(|tile| (tile.place.get(), Tally::population_of(tile, self.present)))
    }

    /// Asks for each place or sifts all the tiles, whichever is less work.
    fn tiles_in(&self, places: Rect) -> Box<dyn Iterator<Item = TileRef> + '_> {
        if places.area() < self.pool.len() as u64 {
            Box::new(places.points().filter_map(|place| self.pool.find(place)))
        } else {
            Box::new(self.pool.iter().filter(move |tile| places.contains(tile.place.get())))
        }
    }

    /// The tile at this place, made if need be, and kept awake.
    fn rouse(&mut self, place: Point) -> Result<TileRef, Full> {
        let tile = self.pool.obtain(place)?;
        self.keep_awake(tile);
        Ok(tile)
    }

    /// Has both buffers computed afresh, since after an edit neither follows from the other.
    fn keep_awake(&mut self, tile: TileRef) {
        self.tally.disturb(tile);
        for queue in &mut self.queues {
            queue.make_room(self.pool.len(), self.pool.void());
            queue.waker().wake_if(true, tile);
        }
    }

    fn announce(&mut self, tile: TileRef, changed: Block) {
        self.queues[self.present.other().index()].waker().announce(tile, Change::of(changed));
    }
}
