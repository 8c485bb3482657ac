//! Holds the nodes of all of a universe's patterns, each distinct one once.

use super::Pattern;
use super::interner::Interner;
use super::node::{Branch, Leaf, Level, NodeId, Quarters};
use crate::kernel::{Block, Square};
use std::array;
use std::cell::Cell;
use std::rc::{Rc, Weak};

pub struct Store {
    pub(super) leaves: Interner<Leaf>,
    pub(super) branches: Interner<Branch>,
    /// The root of every pattern that was handed out. Those still held survive a collection.
    pub(super) roots: Vec<Weak<Cell<NodeId>>>,
}

impl Store {
    pub fn new() -> Self {
        Self { leaves: Interner::new(), branches: Interner::new(), roots: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.branches.bytes()
    }

    /// Makes a node the root of a pattern, with its centre at the origin.
    pub fn pattern(&mut self, root: NodeId, level: Level) -> Pattern {
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
        }
        let root = Rc::new(Cell::new(root));
        self.roots.push(Rc::downgrade(&root));
        Pattern { root, level }
    }

    #[inline]
    pub fn join(&mut self, quarters: Quarters) -> NodeId {
        NodeId::of_branch(self.branches.intern(Branch { quarters }))
    }

    #[inline]
    pub fn quarters(&self, branch: NodeId) -> Quarters {
        self.branches.items[branch.index()].quarters
    }

    #[inline]
    pub fn add_leaf(&mut self, leaf: Leaf) -> NodeId {
        NodeId::of_leaf(self.leaves.intern(leaf))
    }

    #[inline]
    pub fn leaf(&self, leaf: NodeId) -> &Leaf {
        &self.leaves.items[leaf.index()]
    }

    /// The branch of [`Level::SQUARE`] with these cells.
    pub fn add_square(&mut self, square: &Square) -> NodeId {
        let quarters = array::from_fn(|quarter| {
            let (left, top) = (quarter % 2 * 16, quarter / 2 * 16);
            square.planes().rev().fold(NodeId::EMPTY, |upper, plane| {
                self.add_leaf(Leaf { rows: array::from_fn(|y| (plane.row(top + y) >> left) as u16), upper })
            })
        });
        self.join(quarters)
    }

    /// The cells of a branch of [`Level::SQUARE`].
    pub fn square(&self, branch: NodeId) -> Square {
        let mut quarters = self.quarters(branch);
        Square::from_planes(std::iter::from_fn(|| {
            let leaves = (quarters != Quarters::default()).then(|| quarters.map(|id| self.leaf(id)))?;
            quarters = leaves.map(|leaf| leaf.upper);
            Some(Block::from_rows(|y| {
                let (west, east) = (leaves[y / 16 * 2], leaves[y / 16 * 2 + 1]);
                u32::from(west.rows[y % 16]) | u32::from(east.rows[y % 16]) << 16
            }))
        }))
    }
}
