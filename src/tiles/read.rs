//! Reading the present generation. Nothing outside the field shows.

use super::tally::Tally;
use super::tile::TileRef;
use super::{Grid, TileAges};
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::pattern::{Pattern, Store};

impl Grid {
    pub fn to_pattern(&self, store: &mut Store) -> Pattern {
        Pattern::from_squares(store, self.squares())
    }

    pub fn square(&self, place: Point) -> Square {
        self.pool.find(place).map(|tile| self.placed_square(tile).1).unwrap_or_default()
    }

    pub fn population(&self) -> u64 {
        self.tally.population(self.present, self.fence.as_ref())
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.pool.iter().fold(None, |bounds: Option<Rect>, tile| {
            let corner = tile.place.get().finer(Block::SHIFT);
            let far_corner = corner + Point::new(Block::SIDE as i64, Block::SIDE as i64);
            if bounds.is_some_and(|bounds| bounds.contains(corner) && bounds.contains(far_corner)) {
                return bounds;
            }
            let own = self.placed_square(tile).1.occupied().bounds().map(|own| own.moved(corner));
            own.into_iter().chain(bounds).reduce(Rect::hull)
        })
    }

    /// The squares at these places, in no order. Empty ones may be left out.
    pub fn squares_in(&self, places: Rect) -> impl Iterator<Item = (Point, Square)> {
        self.tiles_in(places).map(|tile| self.placed_square(tile))
    }

    /// The populations of the squares at these places, in no order. Empty ones may be left out.
    pub fn populations_in(&self, places: Rect) -> impl Iterator<Item = (Point, u32)> {
        let population = |tile| Tally::population_of(tile, self.present, self.fence.as_ref());
        self.tiles_in(places).map(move |tile| (tile.place.get(), population(tile)))
    }

    /// Every square, in no order.
    pub fn squares(&self) -> impl Iterator<Item = (Point, Square)> {
        self.pool.iter().map(|tile| self.placed_square(tile))
    }

    /// The squares that the next step will compute, which include all that the last one changed.
    #[cfg(feature = "app")]
    pub fn stirring_squares(&self) -> impl Iterator<Item = (Point, Square)> {
        self.queues[self.present.other().index()].tiles().iter().map(|&tile| self.placed_square(tile))
    }

    /// The number of tiles that [`Self::population`] must count.
    #[cfg(feature = "app")]
    pub fn uncounted_tiles(&self) -> usize {
        self.tally.uncounted()
    }

    pub fn has_ages(&self) -> bool {
        self.ages.is_some()
    }

    /// The ages of the square at this place, if they are being counted.
    pub fn ages(&self, place: Point) -> Option<TileAges> {
        Some(self.ages.as_ref()?.of(self.pool.find(place)?, self.clock))
    }

    /// Asks for each place or sifts all the tiles, whichever is less work.
    pub(super) fn tiles_in(&self, places: Rect) -> Box<dyn Iterator<Item = TileRef> + '_> {
        if places.area() < self.pool.len() as u64 {
            Box::new(places.points().filter_map(|place| self.pool.find(place)))
        } else {
            Box::new(self.pool.iter().filter(move |tile| places.contains(tile.place.get())))
        }
    }

    /// The cells of the square at this place that are in the field.
    pub(super) fn inside(&self, place: Point) -> Block {
        self.fence.as_ref().map_or(!Block::EMPTY, |fence| fence.inside(place))
    }

    fn placed_square(&self, tile: TileRef) -> (Point, Square) {
        let place = tile.place.get();
        (place, tile.square(self.present).masked(self.inside(place)))
    }
}
