//! A universe as a whole: kept for later, read from a file, written to one.

use super::Universe;
use crate::error::Result;
use crate::format::{self, About, Document, Format, Reading};
use crate::generation::Generation;
use crate::kernel::Compiled;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::tiles::Grid;

/// A moment to return to. It belongs to the universe that made it.
#[derive(Clone)]
pub struct Snapshot {
    document: Document,
    seed: u32,
}

/// What takes the place of a file's own settings.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    /// The rule to run the file under.
    pub rule: Option<Rule>,
}

impl Universe {
    /// Keeps the present moment.
    pub fn snapshot(&mut self) -> Snapshot {
        let document = Document {
            pattern: self.grid.to_pattern(&mut self.store),
            rule: self.rule.clone(),
            generation: self.generation.clone(),
            about: self.about.clone(),
        };
        self.tidy();
        Snapshot { document, seed: self.seed }
    }

    /// Returns to a moment.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<()> {
        let Document { pattern, rule, generation, about } = snapshot.document;
        let room = self.cap.bytes().saturating_sub(self.store.bytes());
        if !Grid::would_fit(&self.store, &pattern, rule.planes(), room) {
            return Err(self.cap.exceeded());
        }
        self.grid = Grid::empty(rule.planes());
        self.grid.lay_out(&self.store, &pattern).map_err(|_| self.cap.exceeded())?;
        self.kernel = Compiled::new(&rule);
        (self.rule, self.generation, self.about, self.seed) = (rule, generation, about, snapshot.seed);
        drop(pattern);
        self.tidy();
        Ok(())
    }

    /// Replaces everything with what a file holds, in any format that Glidery reads.
    pub fn open(&mut self, bytes: &[u8], overrides: Overrides) -> Result<()> {
        let reading = Reading { store: &mut self.store, cap: self.cap, rule: overrides.rule };
        let opened = format::read(bytes, reading)
            .and_then(|document| self.restore(Snapshot { document, seed: self.seed }));
        self.collect();
        opened
    }

    /// Empties the plane, and starts again from generation 0 with a new seed. The rule stays.
    pub fn reset(&mut self, seed: u32) -> Result<()> {
        let document = Document {
            pattern: Pattern::empty(&mut self.store),
            rule: self.rule.clone(),
            generation: Generation::default(),
            about: About::default(),
        };
        self.restore(Snapshot { document, seed })?;
        self.set_seed(seed);
        Ok(())
    }

    /// The text of a file that holds this universe.
    pub fn save(&mut self, format: Format) -> Result<String> {
        format::write(&self.snapshot().document, &self.store, format)
    }
}
