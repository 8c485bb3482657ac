//! Counts neighbours with logic gates, for 128 cells at once.

use super::{BANDS, Band, Lanes};

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct Sum {
    pub ones: Lanes,
    pub twos: Lanes,
}

impl Sum {
    #[inline(always)]
    pub fn of_two(a: Lanes, b: Lanes) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    /// Adds a third bit to a sum of two.
    #[inline(always)]
    pub fn plus(self, c: Lanes) -> Self {
        Self { ones: self.ones ^ c, twos: self.twos | (self.ones & c) }
    }
}

/// A cell's eight neighbours, summed row by row.
#[derive(Clone, Copy)]
pub struct RowSums {
    pub above: Sum,
    pub beside: Sum,
    pub below: Sum,
    /// The cell itself.
    pub alive: Lanes,
}

/// Visits the eight bands of a block with their row sums, given the ten bands of its window.
///
/// The visits are written out because the compiler must unroll them: each row is then summed once,
/// stays in registers for the three bands that use it, and needs no test for the block's edge.
#[inline(always)]
pub fn each_band(band: impl Fn(usize) -> Band, mut visit: impl FnMut(usize, RowSums)) {
    macro_rules! sums {
        ($index:expr) => {{
            let Band { west, centre, east } = band($index);
            let beside = Sum::of_two(west, east);
            (beside.plus(centre), beside, centre)
        }};
    }
    macro_rules! visit_bands {
        ($above:ident, $own:ident, $index:literal $($later:literal)*) => {
            let below = sums!($index + 2);
            visit($index, RowSums { above: $above.0, beside: $own.1, below: below.0, alive: $own.2 });
            visit_bands!($own, below, $($later)*);
        };
        ($above:ident, $own:ident,) => {};
    }
    const _: () = assert!(BANDS == 8);
    let (above, own) = (sums!(0), sums!(1));
    visit_bands!(above, own, 0 1 2 3 4 5 6 7);
}

/// The number of live neighbours of each cell, in binary, and whether the cell is alive.
#[derive(Clone, Copy, Default)]
pub struct Count {
    bits: [Lanes; 4],
    alive: Lanes,
}

impl Count {
    #[inline(always)]
    pub fn new(RowSums { above, beside, below, alive }: RowSums) -> Self {
        let low = Sum::of_two(above.ones, below.ones).plus(beside.ones);
        let high = Sum::of_two(above.twos, below.twos).plus(beside.twos);
        let twos = Sum::of_two(high.ones, low.twos);
        let fours = Sum::of_two(high.twos, twos.twos);
        Self { bits: [low.ones, twos.ones, fours.ones, fours.twos], alive }
    }

    /// Each cell's answer from the table.
    #[inline(always)]
    pub fn look_up(&self, table: &CountTable) -> Lanes {
        let [ones, twos, fours, eight] = self.bits;
        let pick = |bit: Lanes, clear: Lanes, set: Lanes| clear ^ ((clear ^ set) & bit);
        let case = |count: usize| table.empty[count] ^ (table.differs_if_alive[count] & self.alive);
        let pair = |from: usize| pick(ones, case(from), case(from + 1));
        let below_eight = pick(fours, pick(twos, pair(0), pair(2)), pick(twos, pair(4), pair(6)));
        pick(eight, below_eight, case(8))
    }
}

/// A yes or no for each of the 18 cases: empty or alive, with 0 to 8 neighbours.
pub struct CountTable {
    empty: [Lanes; 9],
    differs_if_alive: [Lanes; 9],
}

impl CountTable {
    pub fn new(answer: impl Fn(bool, usize) -> bool) -> Self {
        let spread = |yes: bool| if yes { Lanes::MAX } else { Lanes::ZERO };
        Self {
            empty: std::array::from_fn(|count| spread(answer(false, count))),
            differs_if_alive: std::array::from_fn(|count| {
                spread(answer(false, count) != answer(true, count))
            }),
        }
    }
}
