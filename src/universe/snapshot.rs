//! A universe as a whole: kept for later, read from a file, written to one.

use super::{Engine, Universe};
use crate::error::Result;
use crate::format::{self, About, Document, Format, Overrides, Reading};
use crate::generation::Generation;
use crate::geometry::Rect;
use crate::limits::too_far_for_tiles;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::tiles::Grid;
use num_bigint::BigUint;
use std::rc::Rc;

/// A pattern whose tiles would take more is left as a tree, and HashLife is tried first.
const LARGEST_EXPANDED: u64 = 16 << 20;

/// A moment to return to. It belongs to the universe that made it.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) pattern: Pattern,
    pub(super) rule: Rule,
    generation: Generation,
    about: Rc<About>,
    seed: u32,
}

impl Snapshot {
    /// The same moment under another rule.
    pub fn under(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// When it was.
    pub fn generation(&self) -> &Generation {
        &self.generation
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
        Snapshot { pattern, rule, generation, about, seed: self.seed }
    }

    /// Returns to a moment.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<()> {
        let Snapshot { pattern, rule, generation, about, seed } = snapshot;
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
        (self.generation, self.about, self.seed) = (generation, about, seed);
        self.tidy();
        self.keep_ages(self.keeps_ages);
        Ok(())
    }

    /// Replaces everything with what a file holds, in any format that Glidery reads.
    pub fn open(&mut self, bytes: &[u8], overrides: Overrides) -> Result<()> {
        self.open_reporting(bytes, overrides, &mut |_| ()).map(drop)
    }

    /// Like [`Self::open`], and tells now and then what part of a long file has been read, from 0 to 1.
    ///
    /// Returns how many of the file's cells lay outside its field, and so were left out.
    pub fn open_reporting(
        &mut self,
        bytes: &[u8],
        overrides: Overrides,
        progress: &mut dyn FnMut(f32),
    ) -> Result<BigUint> {
        let opened = self.read(bytes, overrides, progress).and_then(|moment| {
            let written = moment.rule.field.map(|_| moment.pattern.population(&self.store));
            self.restore(moment)?;
            // The same file and seed then give the same random fills, whatever came before.
            self.fills = 0;
            Ok(written.map_or(BigUint::ZERO, |written| written - self.population()))
        });
        self.collect();
        opened
    }

    /// What a file holds, as a moment that this universe can go to.
    pub fn read(
        &mut self,
        bytes: &[u8],
        overrides: Overrides,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Snapshot> {
        let reading = Reading { store: &mut self.store, cap: self.cap, overrides, progress };
        let Document { pattern, rule, generation, about, seed } = format::read(bytes, reading)?;
        Ok(Snapshot { pattern, rule, generation, about: Rc::new(about), seed: seed.unwrap_or(self.seed) })
    }

    /// Empties the plane. Everything else stays.
    pub fn clear(&mut self) -> Result<()> {
        let nothing = Pattern::empty(&mut self.store);
        self.restore(self.moment_with(nothing))
    }

    /// Empties the plane, and starts again from generation 0 with a new seed. The rule stays.
    pub fn reset(&mut self, seed: u32) -> Result<()> {
        self.clear()?;
        (self.generation, self.about) = Default::default();
        self.set_seed(seed);
        Ok(())
    }

    /// The text of a file that holds this universe.
    pub fn save(&mut self, format: Format) -> Result<String> {
        let present = self.snapshot();
        self.save_moment(&present, format)
    }

    /// The text of a file that holds one of this universe's moments.
    pub fn save_moment(&mut self, moment: &Snapshot, format: Format) -> Result<String> {
        let Snapshot { pattern, rule, generation, about, seed } = moment.clone();
        let document =
            Document { pattern, rule, generation, about: Rc::unwrap_or_clone(about), seed: Some(seed) };
        format::write(&document, &mut self.store, format)
    }

    /// The text of a file with only the cells of this area and the rule.
    pub fn save_area(&mut self, area: Rect, format: Format) -> Result<String> {
        let pattern = self.pattern().cropped(&mut self.store, area);
        let bare =
            Snapshot { generation: Generation::default(), about: Rc::default(), ..self.moment_with(pattern) };
        self.save_moment(&bare, format)
    }
}
