//! Keeps a bounded field's cells inside it, and shows its edges what lies beyond them.
//!
//! Tiles stay planar. The ring of cells just outside the field holds *images* of the edge cells
//! that are seen there, and only the fence writes them. An image changes only when its original
//! does, so tiles on the rim sleep like any other.

use super::Grid;
use super::pool::Full;
use super::queue::Change;
use super::tile::{Parity, TileRef};
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::rule::{Field, Seams};

pub struct Fence {
    field: Field,
    seams: Option<Seams>,
    /// The cells that are not on the edge.
    core: Rect,
    /// The places of the tiles that have only such cells.
    inland: Rect,
    /// What a tile on the rim held before the kernel overwrote it.
    saved: Square,
    /// Edge cells of the present generation whose images are out of date.
    changed: Vec<(TileRef, Block)>,
}

impl Fence {
    pub fn new(field: Field) -> Self {
        let Rect { x, y, width, height } = field.area();
        let core = Rect::new(x + 1, y + 1, (width - 2).max(0), (height - 2).max(0));
        let touched = field.area().coarser(Block::SHIFT);
        let inland = Rect::new(touched.x + 1, touched.y + 1, touched.width - 2, touched.height - 2);
        Self { field, seams: Seams::of(field), core, inland, saved: Square::default(), changed: Vec::new() }
    }

    /// The cells of the tile at this place that are in the field.
    pub fn inside(&self, place: Point) -> Block {
        if self.inland.contains(place) { !Block::EMPTY } else { Block::covered_by(self.field.area(), place) }
    }

    /// Comes before the kernel. Returns whether the tile is on the rim, and so needs [`Self::mend`].
    #[inline(never)]
    pub fn save(&mut self, tile: TileRef, parity: Parity) -> bool {
        let on_rim = !self.inland.contains(tile.place.get());
        if on_rim {
            self.saved = tile.square(parity);
        }
        on_rim
    }

    /// Puts back what the kernel overwrote outside the field, and returns what changed inside.
    #[inline(never)]
    pub fn mend(&mut self, tile: TileRef, parity: Parity) -> Change {
        let computed = tile.square(parity);
        tile.replace(parity, &self.saved, !Block::EMPTY);
        let changed = tile.replace(parity, &computed, self.inside(tile.place.get()));
        self.note(tile, changed);
        Change::of(changed)
    }

    /// Takes note of cells that changed inside the field.
    pub fn note(&mut self, tile: TileRef, changed: Block) {
        let on_edge = changed & !Block::covered_by(self.core, tile.place.get());
        if self.seams.is_some() && on_edge != Block::EMPTY {
            self.changed.push((tile, on_edge));
        }
    }
}

impl Grid {
    /// Brings the images up to date. If it runs out of tiles, it can be called again.
    pub(super) fn update_images(&mut self) -> Result<(), Full> {
        while let Some((seams, &(tile, cells))) =
            self.fence.as_ref().and_then(|fence| fence.seams.zip(fence.changed.last()))
        {
            let (corner, square) = (tile.place.get().finer(Block::SHIFT), tile.square(self.present));
            for (x, y) in cells.cells() {
                for image in seams.images(corner + Point::new(x as i64, y as i64)) {
                    self.set_image(image, square.get(x, y))?;
                }
            }
            self.fence.as_mut().and_then(|fence| fence.changed.pop());
        }
        Ok(())
    }

    fn set_image(&mut self, image: Point, state: u8) -> Result<(), Full> {
        let (place, x, y) = Block::locate(image);
        let tile = match self.pool.find(place) {
            Some(tile) => tile,
            None => self.rouse(place)?,
        };
        self.tally.disturb(tile);
        tile.set(self.present, x, y, state);
        self.announce(tile, Change::at(x, y));
        Ok(())
    }
}
