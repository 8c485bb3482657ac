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
    has_touched_field: bool,
}

impl Stroke {
    /// Gives a cell the state `ink`. If it has that state already, the stroke erases instead.
    pub fn begin(universe: &mut Universe, cell: Point, ink: u8) -> Result<Self> {
        let state = if universe.get(cell)? == ink { 0 } else { ink };
        let mut stroke = Self { before: universe.snapshot(), state, tip: cell, has_touched_field: false };
        stroke.paint(universe, cell)?;
        Ok(stroke)
    }

    /// Paints an unbroken line from the last cell to this one.
    pub fn extend(&mut self, universe: &mut Universe, to: Point) -> Result<()> {
        let from = std::mem::replace(&mut self.tip, to);
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs());
        (1..=steps).try_for_each(|step| {
            let along = |length: i64| (2 * length * step + steps).div_euclid(2 * steps);
            self.paint(universe, from + Point::new(along(span.x), along(span.y)))
        })
    }

    /// The pen may wander outside a bounded field, where it leaves no mark.
    fn paint(&mut self, universe: &mut Universe, cell: Point) -> Result<()> {
        if !universe.holds(cell) {
            return Ok(());
        }
        self.has_touched_field = true;
        universe.set(cell, self.state.into())
    }

    /// Keeps the stroke, as one change to undo.
    pub fn finish<V: Clone>(self, universe: &mut Universe, history: &mut History<V>) {
        if self.has_touched_field {
            history.remember(universe, Moment { snapshot: self.before, view: None });
        }
    }

    /// Takes the stroke back without a trace.
    pub fn cancel(self, universe: &mut Universe) -> Result<()> {
        universe.restore(self.before)
    }
}
