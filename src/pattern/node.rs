//! The parts of a quadtree: levels, ids, leaves and branches.

use super::interner::Interned;
use std::hash::BuildHasher;

/// The height of a node. A node of level `k` is a square with a side of 2^`k` cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(pub u32);

impl Level {
    /// The level of the lowest branches, which are the size of a `Square`.
    pub const SQUARE: Self = Self(5);

    pub fn down(self) -> Self {
        Self(self.0 - 1)
    }
}

/// Names a leaf or a branch in a store. Two nodes with equal cells have the same id.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The empty square, at every level.
    pub const EMPTY: Self = Self(0);
    /// Sets leaves apart, or a branch over leaves could be mistaken for one over branches.
    const LEAF: u32 = 1 << 31;

    pub(super) fn of_leaf(index: u32) -> Self {
        Self(if index == 0 { 0 } else { index | Self::LEAF })
    }

    pub(super) fn of_branch(index: u32) -> Self {
        Self(index)
    }

    pub(super) fn index(self) -> u32 {
        self.0 & !Self::LEAF
    }

    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

/// One bit plane of 16×16 cells.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct Leaf {
    /// The lowest bit of a row is its leftmost cell.
    pub rows: [u16; 16],
    /// The leaf with the higher bits of the same cells' states; empty under a two-state rule.
    pub upper: NodeId,
}

impl Interned for Leaf {
    fn hash(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(self)
    }
}

/// The four quarters of a square: north-west, north-east, south-west, south-east.
pub type Quarters = [NodeId; 4];

#[derive(Clone, Default, PartialEq)]
pub struct Branch {
    pub quarters: Quarters,
}

impl Interned for Branch {
    fn hash(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(self.quarters.map(|id| id.0))
    }
}
