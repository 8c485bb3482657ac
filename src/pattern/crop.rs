//! Cuts a pattern down to a rectangle, in time that follows the distinct nodes on its outline.

use super::{Level, NodeId, Pattern, Store};
use crate::geometry::{Point, Rect};
use crate::kernel::Block;
use rustc_hash::FxHashMap;

impl Pattern {
    /// The cells that lie in the area.
    pub fn cropped(&self, store: &mut Store, area: Rect) -> Self {
        // No area reaches beyond this level, and the sums below then stay within 64 bits.
        let level = self.level.min(Level(61));
        let root = (level.0..self.level.0).fold(self.root(), |root, _| store.centre(root));
        let area = area.moved(Point::new(1, 1).finer(level.0 - 1));
        let root = Cropper { store, known: FxHashMap::default() }.crop(root, level, area);
        store.pattern(root, level).trimmed(store)
    }
}

struct Cropper<'a> {
    store: &'a mut Store,
    known: FxHashMap<(NodeId, Rect), NodeId>,
}

impl Cropper<'_> {
    /// `area` is counted from the node's own corner.
    fn crop(&mut self, node: NodeId, level: Level, area: Rect) -> NodeId {
        let own = Rect::new(0, 0, 1 << level.0, 1 << level.0);
        let Some(part) = own.overlap(area) else { return NodeId::EMPTY };
        if part == own || node.is_empty() {
            return node;
        }
        if let Some(&known) = self.known.get(&(node, part)) {
            return known;
        }
        let cropped = if level == Level::SQUARE {
            let kept = self.store.square(node).masked(Block::covered_by(part, Point::default()));
            self.store.add_square(&kept)
        } else {
            let mut quarters = self.store.quarters(node);
            for (index, quarter) in (0..).zip(&mut quarters) {
                let back = Point::new(-(index % 2), -(index / 2)).finer(level.0 - 1);
                *quarter = self.crop(*quarter, level.down(), part.moved(back));
            }
            self.store.join(quarters)
        };
        self.known.insert((node, part), cropped);
        cropped
    }
}
