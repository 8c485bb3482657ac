//! Cuts a pattern down to a rectangle, in time that follows the rectangle's outline.

use super::{Level, NodeId, Pattern, Store, half_side};
use crate::geometry::{Point, Rect};
use crate::kernel::Block;

impl Pattern {
    /// The cells that lie in the area.
    pub fn cropped(&self, store: &mut Store, area: Rect) -> Self {
        // No area reaches beyond this level, and the sums below then stay within 64 bits.
        let level = self.level.min(Level(61));
        let root = (level.0..self.level.0).fold(self.root(), |root, _| store.centre(root));
        let root = crop(store, root, level, Point::default() - half_side(level), area);
        store.pattern(root, level).trimmed(store)
    }
}

/// `corner` is the node's place in squares.
fn crop(store: &mut Store, node: NodeId, level: Level, corner: Point, area: Rect) -> NodeId {
    let first = corner.finer(Block::SHIFT);
    let own = Rect::new(first.x, first.y, 1 << level.0, 1 << level.0);
    match own.overlap(area) {
        None => NodeId::EMPTY,
        Some(part) if part == own || node.is_empty() => node,
        Some(_) if level == Level::SQUARE => {
            let kept = store.square(node).masked(Block::covered_by(area, corner));
            store.add_square(&kept)
        }
        Some(_) => {
            let (half, mut quarters) = (half_side(level).x, store.quarters(node));
            for (index, quarter) in (0..).zip(&mut quarters) {
                let corner = corner + Point::new(index % 2 * half, index / 2 * half);
                *quarter = crop(store, *quarter, level.down(), corner, area);
            }
            store.join(quarters)
        }
    }
}
