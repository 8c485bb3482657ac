//! Lifts cells off a field onto the plane, so that what a seam cuts in two is whole again.

use super::habitat::Habitat;
use super::sheet::{Cell, Sheet};
use crate::geometry::{Point, Rect};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells further apart than this are lifted separately, each where it lies.
const WIDEST_GAP: i64 = 12;

/// A cell, by the way to it from another. The way may cross seams.
#[derive(Clone, Copy)]
struct Bearing {
    from: Point,
    way: Point,
    state: u8,
}

pub struct Unfolding<'a> {
    habitat: &'a Habitat,
    bearings: Vec<Bearing>,
}

impl<'a> Unfolding<'a> {
    pub async fn of(habitat: &'a Habitat, sheet: &Sheet) -> Self {
        let mut cells: Vec<_> = sheet.cells().collect();
        cells.sort_unstable();
        let in_place = |cell: Cell| Bearing { from: cell.at(), way: Point::default(), state: cell.state };
        let Some(seams) = habitat.seams() else {
            return Self { habitat, bearings: cells.into_iter().map(in_place).collect() };
        };
        let mut waiting: FxHashSet<_> = cells.iter().map(|cell| cell.at()).collect();
        let mut bearings = Vec::new();
        for cell in cells {
            if !waiting.remove(&cell.at()) {
                continue;
            }
            // Nearest first, or on a small field a cell would be found the long way round.
            let mut searches = BinaryHeap::from([Reverse((1, bearings.len()))]);
            bearings.push(in_place(cell));
            while let Some(Reverse((gap, index))) = searches.pop().filter(|_| !waiting.is_empty()) {
                let Bearing { from, way, .. } = bearings[index];
                let around = Rect::spanning(way, way);
                for way in around.grown(gap).points().filter(|&way| !around.grown(gap - 1).contains(way)) {
                    let found = seams.walk(from, way);
                    if waiting.remove(&found) {
                        searches.push(Reverse((1, bearings.len())));
                        bearings.push(Bearing { from, way, state: sheet.get(found) });
                    }
                }
                searches.extend((gap < WIDEST_GAP).then_some(Reverse((gap + 1, index))));
                habitat.meter.spend(8 * gap as usize).await;
            }
        }
        Self { habitat, bearings }
    }

    pub fn on_the_plane(&self) -> Sheet {
        self.bearings.iter().map(|&Bearing { from, way, state }| Cell::new(from + way, state)).collect()
    }

    /// Each cell on the field, and where it lands there when the unfolded cells move this far.
    pub fn landings(&self, shift: Point) -> impl Iterator<Item = (Cell, Point)> {
        let seams = self.habitat.seams();
        let walk = move |from, way| seams.map_or(from + way, |seams| seams.walk(from, way));
        self.bearings.iter().map(move |&Bearing { from, way, state }| {
            (Cell::new(walk(from, way), state), walk(from, way + shift))
        })
    }
}
