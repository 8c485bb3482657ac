//! Samples straight from a quadtree. It goes no deeper than a pixel, and draws a repeated node once.

use super::{Samples, shade};
use crate::geometry::{Point, Rect};
use crate::pattern::{Level, NodeId, Pattern, Store};
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

/// A node that is no more than 2^this samples wide, and in view, has a position of 64 bits.
const NEAR: u32 = 32;
/// Smaller nodes are drawn faster than they are looked up.
const LEAST_COPIED: i64 = 8;

struct Walk<'a> {
    samples: &'a mut Samples,
    store: &'a Store,
    /// Where each node that is wholly in view was drawn.
    drawn: FxHashMap<NodeId, u64>,
}

impl Samples {
    pub(super) fn read_tree(&mut self, pattern: &Pattern, store: &Store, [left, top]: [&BigInt; 2]) {
        let level = pattern.level().down();
        let side = BigInt::from(1) << level.0.saturating_sub(self.shrink);
        let mut walk = Walk { samples: self, store, drawn: FxHashMap::default() };
        walk.far_quarters(pattern.root(), level, &[-left - &side, -top - &side]);
    }
}

impl Walk<'_> {
    /// Draws the quarters, of this level, of a node whose top left sample may be any distance away.
    fn far_quarters(&mut self, node: NodeId, level: Level, corner: &[BigInt; 2]) {
        let size = level.0.saturating_sub(self.samples.shrink);
        let side = BigInt::from(1) << size;
        let view = [self.samples.area.width, self.samples.area.height];
        for (index, quarter) in self.store.quarters(node).into_iter().enumerate() {
            let corner = [0, 1].map(|axis| &corner[axis] + &side * (index >> axis & 1));
            let is_in_view = |axis: usize| corner[axis] < view[axis].into() && -&corner[axis] < side;
            if quarter.is_empty() || !is_in_view(0) || !is_in_view(1) {
                continue;
            }
            if size > NEAR {
                self.far_quarters(quarter, level.down(), &corner);
            } else {
                let [x, y] = corner.map(|at| at.to_i64().unwrap_or(0));
                self.node(quarter, level, Point::new(x, y));
            }
        }
    }

    fn node(&mut self, node: NodeId, level: Level, corner: Point) {
        let side = 1 << level.0.saturating_sub(self.samples.shrink);
        let own = Rect::new(corner.x, corner.y, side, side);
        let Some(visible) = self.samples.area.overlap(own) else { return };
        let at = self.samples.index(visible.first());
        if side == 1 {
            // Only a quarter of the root can be smaller than its pixel.
            let covered = (2.0 * (level.0 as f32 - self.samples.shrink as f32)).exp2();
            self.samples.shades[at] = shade(self.store.density(node, level) * covered).max(1);
            return;
        }
        if visible == own && side >= LEAST_COPIED {
            let earlier = *self.drawn.entry(node).or_insert(at as u64) as usize;
            if earlier != at {
                for row in (0..side).map(|y| (y * self.samples.area.width) as usize) {
                    self.samples.shades.copy_within(earlier + row..earlier + row + side as usize, at + row);
                }
                return;
            }
        }
        if level == Level::SQUARE {
            return self.samples.add_square(corner, &self.store.square(node), None);
        }
        for (index, quarter) in (0..).zip(self.store.quarters(node)).filter(|(_, id)| !id.is_empty()) {
            self.node(quarter, level.down(), corner + Point::new(index % 2 * side / 2, index / 2 * side / 2));
        }
    }
}
