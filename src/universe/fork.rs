//! A second universe that goes on from the same moment.

use super::{Cells, Universe};
use crate::error::Result;
use crate::format::{Format, Overrides};
use crate::geometry::Rect;
use crate::limits::MemoryCap;

impl Universe {
    /// A copy, or one of only the cells of this area. It gets the [`Self::spare_memory`].
    pub fn fork(&mut self, area: Option<Rect>) -> Result<Self> {
        let whole = self.pattern();
        let cells = area.map_or(whole.clone(), |area| whole.cropped(&mut self.store, area));
        // A pattern belongs to its store, and a macrocell file carries it to another without expanding it.
        let file = self.save_moment(&self.moment_with(cells), Format::Macrocell)?;
        let mut fork = Self::new(self.seed, MemoryCap::new(self.spare_memory() as u64)?);
        fork.open(file.as_bytes(), Overrides::default())?;
        fork.keep_ages(self.keeps_ages);
        if let (Cells::Tiles(grid), Cells::Tiles(original)) = (&mut fork.cells, &self.cells) {
            grid.inherit_ages(original);
        }
        Ok(fork)
    }
}
