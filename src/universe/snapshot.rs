//! A universe as a whole: kept for later, read from a file, written to one.

use super::{Engine, Universe};
use crate::error::Result;
use crate::format::{self, About, Document, Format, Overrides, Reading};
use crate::generation::Generation;
use crate::limits::too_far_for_tiles;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::tiles::Grid;

/// A pattern whose tiles would take more is left as a tree, and HashLife is tried first.
const LARGEST_EXPANDED: u64 = 16 << 20;

/// A moment to return to. It belongs to the universe that made it.
#[derive(Clone)]
pub struct Snapshot(pub(super) Document);

impl Snapshot {
    /// The same moment under another rule.
    pub fn under(self, rule: Rule) -> Self {
        Self(Document { rule, ..self.0 })
    }
}

impl Universe {
    /// Keeps the present moment.
    pub fn snapshot(&mut self) -> Snapshot {
        let pattern = self.pattern();
        self.tidy();
        self.moment_with(pattern)
    }

    /// The present moment, but with other cells.
    pub(super) fn moment_with(&self, pattern: Pattern) -> Snapshot {
        let (rule, generation, about) = (self.rule.clone(), self.generation.clone(), self.about.clone());
        Snapshot(Document { pattern, rule, generation, about, seed: Some(self.seed) })
    }

    /// Returns to a moment.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<()> {
        let Document { pattern, rule, generation, about, seed } = snapshot.0;
        rule.check()?;
        let pattern = match rule.field {
            // Cropping would drop far cells that an endless side still holds.
            Some(field) if !field.is_finite() && !pattern.is_within_64_bits() => {
                return Err(too_far_for_tiles());
            }
            Some(field) => pattern.cropped(&mut self.store, field.area()),
            None => pattern,
        };
        let engine = match self.pinned {
            Some(engine) => engine.check(&rule).map(|()| engine)?,
            None if Engine::HashLife.check(&rule).is_err() => Engine::Tiles,
            None => {
                let most = LARGEST_EXPANDED.min(self.room_for_grid() as u64 / 2);
                if Grid::bytes_for(&self.store, &pattern, &rule) <= most {
                    Engine::Tiles
                } else {
                    Engine::HashLife
                }
            }
        };
        self.hold(pattern, engine, &rule)?;
        self.adopt(rule);
        (self.generation, self.about) = (generation, about);
        if let Some(seed) = seed.filter(|&seed| seed != self.seed) {
            self.set_seed(seed);
        }
        self.tidy();
        self.keep_ages(self.keeps_ages);
        Ok(())
    }

    /// Replaces everything with what a file holds, in any format that Glidery reads.
    pub fn open(&mut self, bytes: &[u8], overrides: Overrides) -> Result<()> {
        self.open_reporting(bytes, overrides, &mut |_| ())
    }

    /// Like [`Self::open`], and tells now and then what part of a long file has been read, from 0 to 1.
    pub fn open_reporting(
        &mut self,
        bytes: &[u8],
        overrides: Overrides,
        progress: &mut dyn FnMut(f32),
    ) -> Result<()> {
        let reading = Reading { store: &mut self.store, cap: self.cap, overrides, progress };
        let opened = format::read(bytes, reading).and_then(|document| self.restore(Snapshot(document)));
        self.collect();
        // The same file and seed then give the same random fills, whatever came before.
        opened.map(|()| self.set_seed(self.seed))
    }

    /// Empties the plane. Everything else stays.
    pub fn clear(&mut self) -> Result<()> {
        let nothing = Pattern::empty(&mut self.store);
        self.restore(self.moment_with(nothing))
    }

    /// Empties the plane, and starts again from generation 0 with a new seed. The rule stays.
    pub fn reset(&mut self, seed: u32) -> Result<()> {
        self.clear()?;
        (self.generation, self.about) = (Generation::default(), About::default());
        self.set_seed(seed);
        Ok(())
    }

    /// The text of a file that holds this universe.
    pub fn save(&mut self, format: Format) -> Result<String> {
        format::write(&self.snapshot().0, &mut self.store, format)
    }
}
