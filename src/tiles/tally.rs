//! Keeps the population without counting sleeping tiles, and notices tiles that have emptied.

use super::fence::Fence;
use super::tile::{Parity, TileRef};
use crate::kernel::Block;

#[derive(Default)]
pub struct Tally {
    /// The tiles that may have changed since they were last counted.
    restless: Vec<TileRef>,
    /// The population of all the other tiles, for each buffer.
    counted: [u64; 2],
}

impl Tally {
    /// Must come before any change to the tile.
    #[inline(always)]
    pub fn disturb(&mut self, tile: TileRef) {
        if !tile.restless.get() {
            self.enlist(tile);
        }
    }

    #[cold]
    fn enlist(&mut self, tile: TileRef) {
        tile.restless.set(true);
        self.restless.push(tile);
        for (total, count) in self.counted.iter_mut().zip(&tile.counted) {
            *total -= u64::from(count.take());
        }
    }

    pub fn population(&self, parity: Parity, fence: Option<&Fence>) -> u64 {
        let restless = self.restless.iter().map(|&tile| u64::from(Self::population_of(tile, parity, fence)));
        self.counted[parity.index()] + restless.sum::<u64>()
    }

    #[cfg(feature = "app")]
    pub fn uncounted(&self) -> usize {
        self.restless.len()
    }

    pub fn population_of(tile: TileRef, parity: Parity, fence: Option<&Fence>) -> u32 {
        if !tile.restless.get() {
            return tile.counted[parity.index()].get().into();
        }
        let cells = tile.occupied(parity);
        fence.map_or(cells, |fence| cells & fence.inside(tile.place.get())).population()
    }

    /// Counts the tiles that have fallen asleep, and hands over the empty ones among them.
    pub fn settle(&mut self, fence: Option<&Fence>, mut release: impl FnMut(TileRef)) {
        let parities = [Parity::default(), Parity::default().other()];
        self.restless.retain(|&tile| {
            if tile.queued.iter().any(|queued| queued.get()) {
                return true;
            }
            for parity in parities {
                let count = Self::population_of(tile, parity, fence);
                tile.counted[parity.index()].set(count as u16);
                self.counted[parity.index()] += u64::from(count);
            }
            tile.restless.set(false);
            if parities.iter().all(|&parity| tile.occupied(parity) == Block::EMPTY) {
                release(tile);
            }
            false
        });
    }
}
