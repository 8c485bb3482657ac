//! Keeps the population without counting sleeping tiles, and notices tiles that have emptied.

use super::pool::Pool;
use super::tile::{Parity, TileRef};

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

    pub fn population(&self, parity: Parity) -> u64 {
        let restless = self.restless.iter().map(|&tile| u64::from(Self::population_of(tile, parity)));
        self.counted[parity.index()] + restless.sum::<u64>()
    }

    pub fn population_of(tile: TileRef, parity: Parity) -> u32 {
        if tile.restless.get() {
            tile.occupied(parity).population()
        } else {
            tile.counted[parity.index()].get().into()
        }
    }

    /// Counts the tiles that have fallen asleep, and frees the empty ones among them.
    pub fn settle(&mut self, pool: &mut Pool) {
        self.restless.retain(|&tile| {
            if tile.queued.iter().any(|queued| queued.get()) {
                return true;
            }
            for parity in [Parity::default(), Parity::default().other()] {
                let count = tile.occupied(parity).population();
                tile.counted[parity.index()].set(count as u16);
                self.counted[parity.index()] += u64::from(count);
            }
            tile.restless.set(false);
            if tile.counted.iter().all(|count| count.get() == 0) {
                pool.release(tile);
            }
            false
        });
    }
}
