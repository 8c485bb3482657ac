//! The bottom of the recursion: four leaves, stepped by the kernel.
//!
//! The 32×32 cells are stepped as if nothing lay around them. That is wrong along the rim, and the
//! wrong part creeps inward by a cell a generation, so after eight the central leaf is still right.

use crate::geometry::Point;
use crate::kernel::{BANDS, Band, Block, Kernel, Window, band_above, band_below};
use crate::pattern::{Leaf, NodeId, Quarters, Store};

/// The central leaf, at most eight generations on.
#[inline(never)]
pub fn step_leaves(store: &mut Store, kernel: &impl Kernel, leaves: Quarters, generations: u32) -> NodeId {
    let mut cells = Leaf::join(leaves.map(|leaf| store.leaf(leaf)));
    for _ in 0..generations {
        let before = Isolated(cells);
        kernel.step(
            &before,
            #[inline(always)]
            |_, band, next| cells.0[band] = next,
        );
    }
    store.add_leaf(Leaf::centre_of(&cells))
}

/// The leaf in the middle of four.
pub fn centre_of_leaves(store: &mut Store, leaves: Quarters) -> NodeId {
    let centre = Leaf::centre_of_four(leaves.map(|leaf| store.leaf(leaf)));
    store.add_leaf(centre)
}

struct Isolated(Block);

impl Window for Isolated {
    #[inline(always)]
    fn band(&self, _plane: usize, index: usize) -> Band {
        let bands = &self.0.0;
        let centre = match index {
            0 => band_above(bands[BANDS - 1], bands[BANDS - 1]),
            1..=BANDS => bands[index - 1],
            _ => band_below(bands[0], bands[0]),
        };
        Band { west: centre << 1, centre, east: centre >> 1 }
    }

    fn place(&self) -> Point {
        Point::default()
    }
}
