//! The one door to a running pattern: its cells, rule, generation and seed.

mod edit;
mod ruling;
mod snapshot;
mod stepping;

pub use snapshot::Snapshot;
pub use stepping::Effort;

use crate::format::About;
use crate::generation::Generation;
use crate::geometry::Rect;
use crate::kernel::Compiled;
use crate::limits::MemoryCap;
use crate::pattern::Store;
use crate::rule::Rule;
use crate::tiles::Grid;
use num_bigint::{BigInt, BigUint};

/// A plane of cells under a rule.
pub struct Universe {
    grid: Grid,
    store: Store,
    /// The size of the store after its last collection.
    collected_bytes: usize,
    cap: MemoryCap,
    rule: Rule,
    kernel: Compiled,
    generation: Generation,
    seed: u32,
    /// The random fills so far, so that each draws other cells.
    fills: u64,
    about: About,
    keeps_ages: bool,
}

impl Universe {
    /// An empty universe under B3/S23.
    pub fn new(seed: u32, cap: MemoryCap) -> Self {
        let rule = Rule::default();
        let mut universe = Self {
            grid: Grid::empty(&rule),
            store: Store::new(),
            collected_bytes: 0,
            cap,
            kernel: Compiled::new(&rule),
            rule,
            generation: Generation::default(),
            seed,
            fills: 0,
            about: About::default(),
            keeps_ages: false,
        };
        universe.share_memory();
        universe
    }

    /// The present generation.
    pub fn generation(&self) -> &Generation {
        &self.generation
    }

    /// The number from which everything random follows.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Changes the seed, and starts its random fills from the first.
    pub fn set_seed(&mut self, seed: u32) {
        (self.seed, self.fills) = (seed, 0);
    }

    /// The name, author and comments of the file that was opened.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The number of cells in any state but 0.
    pub fn population(&self) -> BigUint {
        self.grid.population().into()
    }

    /// The smallest rectangle around the cells, unless there are none.
    pub fn bounds(&self) -> Option<Rect<BigInt>> {
        self.grid.bounds().map(Rect::into)
    }

    /// Starts or stops counting how long each cell has lived, which then shows in its colour.
    pub fn keep_ages(&mut self, keep: bool) {
        self.keeps_ages = keep;
        self.grid.keep_ages(keep, self.room_for_grid());
        self.share_memory();
    }

    /// The bytes that count against the memory cap.
    pub fn memory(&self) -> usize {
        self.grid.bytes() + self.store.bytes()
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Frees what no snapshot needs any more, and gives the grid what is left under the cap.
    pub(crate) fn collect(&mut self) {
        self.store.collect();
        self.collected_bytes = self.store.bytes();
        self.share_memory();
    }

    /// Collects when the store has doubled, which spreads the cost over the work that filled it.
    fn tidy(&mut self) {
        if self.store.bytes() > 2 * self.collected_bytes.max(self.cap.bytes() / 64) {
            self.collect();
        }
        self.share_memory();
    }

    fn share_memory(&mut self) {
        self.grid.limit_to(self.room_for_grid());
    }

    fn room_for_grid(&self) -> usize {
        self.cap.bytes().saturating_sub(self.store.bytes())
    }

    /// Whether snapshots take more than their half of the memory cap.
    pub(crate) fn is_crowded_by_snapshots(&self) -> bool {
        self.store.bytes() > self.cap.bytes() / 2
    }
}
