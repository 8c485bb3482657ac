//! One stroke of the pen, from press to release.

use super::{History, Moment};
use crate::error::Result;
use crate::geometry::Point;
use crate::universe::{Snapshot, Universe};

/// A stroke in progress. It paints one state throughout, so crossing its own path changes nothing.
pub struct Stroke {
    before: Snapshot,
    state: u8,
    tip: Point,
}

impl Stroke {
    /// Toggles a cell. The stroke erases if that cell was alive.
    pub fn begin(universe: &mut Universe, cell: Point) -> Result<Self> {
        let state = u8::from(universe.get(cell)? == 0);
        let before = universe.snapshot();
        universe.set(cell, state.into())?;
        Ok(Self { before, state, tip: cell })
    }

    /// Paints an unbroken line from the last cell to this one.
    pub fn extend(&mut self, universe: &mut Universe, to: Point) -> Result<()> {
        let from = std::mem::replace(&mut self.tip, to);
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs());
        (1..=steps).try_for_each(|step| {
            let along = |length: i64| (2 * length * step + steps).div_euclid(2 * steps);
            universe.set(from + Point::new(along(span.x), along(span.y)), self.state.into())
        })
    }

    /// Keeps the stroke, as one change to undo.
    pub fn finish<V: Clone>(self, universe: &mut Universe, history: &mut History<V>) {
        history.remember(universe, Moment { snapshot: self.before, view: None });
    }

    /// Takes the stroke back without a trace.
    pub fn cancel(self, universe: &mut Universe) -> Result<()> {
        universe.restore(self.before)
    }
}
