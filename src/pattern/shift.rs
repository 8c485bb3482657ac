//! Moves a pattern up or down by one row without expanding it, as macrocell files require.

use super::{Leaf, Level, NodeId, Pattern, Store};
use crate::error::Result;
use crate::limits::MemoryCap;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub enum Way {
    Up,
    Down,
}

impl Pattern {
    pub fn shifted(&self, store: &mut Store, way: Way, cap: MemoryCap) -> Result<Self> {
        let wide = self.widened(store, self.level.up());
        let pair = match way {
            Way::Up => [wide.root(), NodeId::EMPTY],
            Way::Down => [NodeId::EMPTY, wide.root()],
        };
        let room = store.bytes() + cap.bytes();
        let mut shifter = Shifter { store, way, room, known: FxHashMap::default() };
        let root = shifter.shift(pair, wide.level).ok_or_else(|| cap.exceeded())?;
        Ok(store.pattern(root, wide.level).trimmed(store))
    }
}

struct Shifter<'a> {
    store: &'a mut Store,
    way: Way,
    /// Few nodes can make very many pairs, so the store may not grow past this.
    room: usize,
    known: FxHashMap<u64, NodeId>,
}

impl Shifter<'_> {
    /// Of two nodes above each other: the top one moved up, or the bottom one moved down.
    fn shift(&mut self, [top, bottom]: [NodeId; 2], level: Level) -> Option<NodeId> {
        if top.is_empty() && bottom.is_empty() {
            return Some(NodeId::EMPTY);
        }
        if level == Level::LEAF {
            let [top, bottom] = [top, bottom].map(|leaf| *self.store.leaf(leaf));
            let first = match self.way {
                Way::Up => 1,
                Way::Down => 15,
            };
            let rows = std::array::from_fn(|y| [&top, &bottom][(first + y) / 16].rows[(first + y) % 16]);
            let upper = self.shift([top.upper, bottom.upper], level)?;
            return Some(self.store.add_leaf(Leaf { rows, upper }));
        }
        let key = bytemuck::cast([top.bits(), bottom.bits()]);
        if let Some(&known) = self.known.get(&key) {
            return Some(known);
        }
        if self.store.bytes() + self.known.capacity() * 20 > self.room {
            return None;
        }
        let stack = [self.store.quarters(top), self.store.quarters(bottom)];
        let first = match self.way {
            Way::Up => 0,
            Way::Down => 2,
        };
        let mut quarters = [NodeId::EMPTY; 4];
        for (quarter, pair) in quarters.iter_mut().zip(stack.as_flattened()[first..].windows(3)) {
            *quarter = self.shift([pair[0], pair[2]], level.down())?;
        }
        let shifted = self.store.join(quarters);
        self.known.insert(key, shifted);
        Some(shifted)
    }
}
