//! Life the obvious way: a map of cells and a loop over neighbours.

use super::Cells;
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Row by row, without the cell itself.
pub const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Debug, Clone)]
pub struct LifeLike {
    birth: BTreeSet<usize>,
    survival: BTreeSet<usize>,
}

impl LifeLike {
    pub fn conway() -> Self {
        Self { birth: [3].into(), survival: [2, 3].into() }
    }

    /// Conway's rule half of the time, since it has a kernel of its own.
    pub fn any() -> impl Strategy<Value = Self> {
        let counts = |from| prop::collection::btree_set(from..=8usize, 0..6);
        let other = (counts(1), counts(0)).prop_map(|(birth, survival)| Self { birth, survival });
        prop_oneof![Just(Self::conway()), other]
    }

    pub fn spelling(&self) -> String {
        let digits = |counts: &BTreeSet<usize>| counts.iter().map(usize::to_string).collect::<String>();
        format!("B{}/S{}", digits(&self.birth), digits(&self.survival))
    }

    pub fn step(&self, cells: &Cells) -> Cells {
        let around = |(x, y): (i64, i64)| NEIGHBOURS.map(|(dx, dy)| (x + dx, y + dy));
        let candidates: BTreeSet<_> =
            cells.keys().flat_map(|&cell| around(cell)).chain(cells.keys().copied()).collect();
        let lives = |cell: &(i64, i64)| {
            let count = around(*cell).iter().filter(|neighbour| cells.contains_key(neighbour)).count();
            if cells.contains_key(cell) { &self.survival } else { &self.birth }.contains(&count)
        };
        candidates.into_iter().filter(lives).map(|cell| (cell, 1)).collect()
    }
}

/// A clump of cells on the corner of four tiles, on the edge of two, or anywhere.
pub fn clump() -> impl Strategy<Value = Cells> {
    let coordinate = || prop_oneof![3 => (-2..=2i64).prop_map(|tile| tile * 32), 1 => -70..70i64];
    let offsets = prop::collection::vec((-4..4i64, -4..4i64), 1..36);
    (coordinate(), coordinate(), offsets)
        .prop_map(|(x, y, offsets)| offsets.into_iter().map(|(dx, dy)| ((x + dx, y + dy), 1)).collect())
}
