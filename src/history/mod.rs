//! Undo and redo.

mod stroke;

pub use stroke::Stroke;

use crate::error::Result;
use crate::universe::{Snapshot, Universe};
use std::collections::VecDeque;

/// Enough for an afternoon of drawing. Beyond it, and when memory is short, the oldest go first.
const MAX_MOMENTS: usize = 1000;

/// The moments before and after the present one.
///
/// A change that also alters how the board is shown keeps the old view, a `V`, with its moment.
pub struct History<V> {
    past: VecDeque<Moment<V>>,
    future: VecDeque<Moment<V>>,
}

struct Moment<V> {
    snapshot: Snapshot,
    view: Option<V>,
}

impl<V> Default for History<V> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: VecDeque::new() }
    }
}

impl<V: Clone> History<V> {
    /// Makes a change that can be undone. If it is refused, there is nothing to undo.
    pub fn record(
        &mut self,
        universe: &mut Universe,
        view: Option<V>,
        change: impl FnOnce(&mut Universe) -> Result<()>,
    ) -> Result<()> {
        let snapshot = universe.snapshot();
        change(universe)?;
        self.remember(universe, Moment { snapshot, view });
        Ok(())
    }

    fn remember(&mut self, universe: &mut Universe, before: Moment<V>) {
        self.future.clear();
        self.past.push_back(before);
        if self.past.len() > MAX_MOMENTS {
            self.past.pop_front();
        }
        while universe.is_crowded_by_snapshots() && self.past.len() > 1 {
            universe.collect();
            if universe.is_crowded_by_snapshots() {
                self.past.drain(..self.past.len() / 2);
            }
        }
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is an undone change to make again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Returns to the moment before the last change, and gives its view if it kept one.
    pub fn undo(&mut self, universe: &mut Universe, view: &V) -> Result<Option<V>> {
        travel(universe, view, &mut self.past, &mut self.future)
    }

    /// Returns to the moment before the last undo, and gives its view if it kept one.
    pub fn redo(&mut self, universe: &mut Universe, view: &V) -> Result<Option<V>> {
        travel(universe, view, &mut self.future, &mut self.past)
    }
}

fn travel<V: Clone>(
    universe: &mut Universe,
    view: &V,
    to: &mut VecDeque<Moment<V>>,
    from: &mut VecDeque<Moment<V>>,
) -> Result<Option<V>> {
    let Some(moment) = to.back() else { return Ok(None) };
    let present = Moment { snapshot: universe.snapshot(), view: moment.view.as_ref().map(|_| view.clone()) };
    universe.restore(moment.snapshot.clone())?;
    from.push_back(present);
    Ok(to.pop_back().and_then(|moment| moment.view))
}
