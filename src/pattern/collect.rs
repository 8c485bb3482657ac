//! Garbage collection: marks what the patterns still reach, then slides it together.

use super::node::{Branch, Leaf, NodeId};
use super::store::Store;

impl Store {
    /// Frees every node that no pattern reaches. This renumbers the rest, so no bare id outlives it.
    pub fn collect(&mut self) {
        let roots: Vec<_> = self.roots.iter().filter_map(|root| root.upgrade()).collect();
        let mut live = Live {
            leaves: Marks::new(self.leaves.items.len()),
            branches: Marks::new(self.branches.items.len()),
        };
        for root in &roots {
            live.mark(self, root.get());
        }
        live.leaves.count();
        live.branches.count();

        self.leaves.compact(|index, leaf| {
            live.leaves.has(index).then(|| Leaf { upper: live.renumber(leaf.upper), ..*leaf })
        });
        self.branches.compact(|index, branch| {
            live.branches.has(index).then(|| Branch { quarters: branch.quarters.map(|id| live.renumber(id)) })
        });
        for root in roots {
            root.set(live.renumber(root.get()));
        }
    }
}

struct Live {
    leaves: Marks,
    branches: Marks,
}

impl Live {
    fn mark(&mut self, store: &Store, node: NodeId) {
        if node.is_leaf() {
            if self.leaves.insert(node.index()) {
                self.mark(store, store.leaf(node).upper);
            }
        } else if self.branches.insert(node.index()) {
            store.quarters(node).into_iter().for_each(|quarter| self.mark(store, quarter));
        }
    }

    fn renumber(&self, node: NodeId) -> NodeId {
        if node.is_leaf() {
            NodeId::of_leaf(self.leaves.rank(node.index()))
        } else {
            NodeId::of_branch(self.branches.rank(node.index()))
        }
    }
}

/// A set of indices that can tell how many of its members come before one.
struct Marks(Vec<MarkWord>);

#[derive(Clone, Copy, Default)]
struct MarkWord {
    bits: u32,
    earlier: u32,
}

impl Marks {
    /// A set that holds 0, the empty node.
    fn new(len: u32) -> Self {
        let mut marks = Self(vec![MarkWord::default(); len.div_ceil(32) as usize]);
        marks.insert(0);
        marks
    }

    fn has(&self, index: u32) -> bool {
        self.0[index as usize / 32].bits >> (index % 32) & 1 == 1
    }

    /// Returns whether the index is new.
    fn insert(&mut self, index: u32) -> bool {
        let new = !self.has(index);
        self.0[index as usize / 32].bits |= 1 << (index % 32);
        new
    }

    /// Prepares for [`Self::rank`].
    fn count(&mut self) {
        let mut earlier = 0;
        for word in &mut self.0 {
            word.earlier = earlier;
            earlier += word.bits.count_ones();
        }
    }

    fn rank(&self, index: u32) -> u32 {
        let word = self.0[index as usize / 32];
        word.earlier + (word.bits & ((1 << (index % 32)) - 1)).count_ones()
    }
}
