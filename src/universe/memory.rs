//! Shares the memory cap between the store and the tiles, and decides when to collect garbage.

use super::Universe;
use super::cells::Cells;
use crate::limits::MemoryCap;
use crate::pattern::{NodeId, Spare};

impl Universe {
    /// The bytes that count against the memory cap.
    pub fn memory(&self) -> usize {
        self.store.bytes() + if let Cells::Tiles(grid) = &self.cells { grid.bytes() } else { 0 }
    }

    /// Frees all that no pattern needs, HashLife's memo included.
    pub fn collect(&mut self) {
        self.collect_sparing(Spare::Nothing, &[]);
    }

    pub(super) fn collect_sparing(&mut self, spare: Spare, unfinished: &[NodeId]) {
        self.store.collect(spare, unfinished);
        self.collected_bytes = self.store.bytes();
        self.share_memory();
    }

    /// Collects when enough has been added to pay for it. HashLife's memo is given up only when it must be.
    pub(super) fn tidy(&mut self) {
        let threshold = match self.cells {
            Cells::Tiles(_) => self.high_water().min(2 * self.collected_bytes.max(self.cap.bytes() / 64)),
            Cells::Tree(_) => self.high_water(),
        };
        if self.store.bytes() > threshold.max(self.collected_bytes) {
            self.collect();
        }
        self.share_memory();
    }

    /// How far the store may fill between collections. Garbage is kept well under the cap, which leaves room
    /// for files, studies and holes in the heap. What is really needed may take all of it.
    pub(super) fn high_water(&self) -> usize {
        let cap = self.cap.bytes();
        (self.collected_bytes + cap / 4).clamp(cap / 8 * 5, cap)
    }

    pub(super) fn share_memory(&mut self) {
        let room = self.room_for_grid();
        if let Cells::Tiles(grid) = &mut self.cells {
            grid.limit_to(room);
        }
    }

    pub(super) fn room_for_grid(&self) -> usize {
        self.cap.bytes().saturating_sub(self.store.bytes())
    }

    /// The squares that a snapshot must copy. A tree is shared as it is.
    pub(crate) fn squares_to_snapshot(&self) -> u64 {
        if let Cells::Tiles(grid) = &self.cells { grid.tile_count() as u64 } else { 0 }
    }

    /// What work on a copy may take: the rest of the cap, or a quarter of it if that is more, since
    /// HashLife's memo grows to fill it.
    pub fn spare_memory(&self) -> usize {
        self.cap.bytes().saturating_sub(self.memory()).max(self.cap.bytes() / 4)
    }

    pub(crate) fn cap(&self) -> MemoryCap {
        self.cap
    }

    /// Whether patterns took more than three eighths of the memory cap at the last collection.
    ///
    /// Below that, the [`Self::high_water`] does not rise.
    pub(crate) fn is_crowded_by_snapshots(&self) -> bool {
        self.collected_bytes > self.cap.bytes() / 8 * 3
    }
}
