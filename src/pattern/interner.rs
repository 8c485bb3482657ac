//! Keeps one copy of each value, and numbers the copies in the order of their arrival.

use super::arena::Arena;
use hashbrown::HashTable;

/// A value that can be interned. Its equality may leave out what it merely caches.
pub trait Interned: Clone + PartialEq + Default {
    fn hash(&self) -> u64;
}

pub struct Interner<T> {
    pub items: Arena<T>,
    index: HashTable<u32>,
}

impl<T: Interned> Interner<T> {
    /// An interner in which the default value has the number 0.
    pub fn new() -> Self {
        let mut interner = Self { items: Arena::new(), index: HashTable::new() };
        interner.intern(T::default());
        interner
    }

    #[inline]
    pub fn intern(&mut self, item: T) -> u32 {
        let Self { items, index } = self;
        let entry = index.entry(item.hash(), |&at| items[at] == item, |&at| items[at].hash());
        *entry.or_insert_with(|| items.push(item)).get()
    }

    pub fn bytes(&self) -> usize {
        self.items.bytes() + self.index.allocation_size()
    }

    /// Replaces each item with what `keep` makes of it, and closes the gaps where that is nothing.
    pub fn compact(&mut self, keep: impl Fn(u32, &T) -> Option<T>) {
        let Self { items, index } = self;
        let mut kept = 0;
        for at in 0..items.len() {
            if let Some(item) = keep(at, &items[at]) {
                items[kept] = item;
                kept += 1;
            }
        }
        items.truncate(kept);
        *index = HashTable::new();
        for at in 0..kept {
            index.insert_unique(items[at].hash(), at, |&at| items[at].hash());
        }
    }
}
