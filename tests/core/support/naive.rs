//! Life the obvious way: a map of cells and a loop over neighbours.

use super::Cells;
use super::topology::{Cell, Field, around, near};
use proptest::prelude::*;

/// Row by row, without the cell itself.
pub const NEIGHBOURS: [Cell; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Debug, Clone)]
pub struct LifeLike {
    /// For an empty and for a live cell, by count.
    pub chances: [[f64; 9]; 2],
    pub field: Option<Field>,
}

impl LifeLike {
    pub fn conway() -> Self {
        Self {
            chances: [[0., 0., 0., 1., 0., 0., 0., 0., 0.], [0., 0., 1., 1., 0., 0., 0., 0., 0.]],
            field: None,
        }
    }

    /// Conway's rule half of the time, since it has a kernel of its own.
    pub fn plain() -> impl Strategy<Value = Self> {
        prop_oneof![
            Just(Self::conway()),
            Self::with_chances(prop_oneof![2 => Just(0.0), 1 => Just(1.0)], None)
        ]
    }

    pub fn bounded() -> impl Strategy<Value = Self> {
        (Self::plain(), Field::any()).prop_map(|(rule, field)| Self { field: Some(field), ..rule })
    }

    pub fn with_chance() -> impl Strategy<Value = Self> {
        prop::option::of(Field::any()).prop_flat_map(|field| {
            Self::with_chances(prop_oneof![3 => Just(0.0), 2 => Just(1.0), 1 => 0.001..0.999], field)
        })
    }

    pub fn any() -> impl Strategy<Value = Self> {
        prop_oneof![2 => Self::plain(), 1 => Self::bounded(), 1 => Self::with_chance()]
    }

    fn with_chances(
        chance: impl Strategy<Value = f64> + 'static,
        field: Option<Field>,
    ) -> impl Strategy<Value = Self> {
        // Boxed, or the shrinking state of 18 choices overflows a test's stack.
        prop::array::uniform2(prop::array::uniform9(chance.boxed())).prop_map(move |mut chances| {
            if field.is_none_or(|field| field.size.contains(&0)) {
                chances[0][0] = 0.0;
            }
            Self { chances, field }
        })
    }

    pub fn spelling(&self) -> String {
        let [birth, survival] = [0, 1].map(|alive| {
            let spell = |(count, &chance): (usize, &f64)| match chance {
                0.0 => String::new(),
                1.0 if count + alive > 0 => count.to_string(),
                _ => format!("{count}({chance})"),
            };
            self.chances[alive].iter().enumerate().map(spell).collect::<String>()
        });
        format!("B{birth}/S{survival}{}", self.field.map(Field::spelling).unwrap_or_default())
    }

    pub fn suits_hashlife(&self) -> bool {
        self.field.is_none() && self.chances.as_flattened().iter().all(|chance| chance.fract() == 0.0)
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.field.is_none_or(|field| field.contains(cell))
    }

    pub fn step(&self, cells: &Cells, seed: u32, generation: u64) -> Cells {
        let mut candidates = near(self.field, cells);
        candidates.extend(self.field.filter(|_| self.chances[0][0] > 0.0).into_iter().flat_map(Field::cells));
        let lives = |&cell: &Cell| {
            let alive =
                around(self.field, cell).into_iter().flatten().filter(|cell| cells.contains_key(cell));
            let count = alive.count() - usize::from(cells.contains_key(&cell));
            match self.chances[usize::from(cells.contains_key(&cell))][count] {
                0.0 => false,
                1.0 => true,
                chance => f64::from(draw(seed, generation, cell)) < (chance * f64::from(1 << 24)).round(),
            }
        };
        candidates.into_iter().filter(lives).map(|cell| (cell, 1)).collect()
    }
}

/// A cell's draw, as `docs/rules.md` defines it.
pub fn draw(seed: u32, generation: u64, (x, y): Cell) -> u32 {
    let key = [0, seed.into(), generation, (x >> 5) as u64, (y >> 5) as u64].into_iter().fold(
        0,
        |key: u64, word| {
            let z = (key ^ word).wrapping_add(0x9e3779b97f4a7c15);
            let z = (z ^ z >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
            let z = (z ^ z >> 27).wrapping_mul(0x94d049bb133111eb);
            z ^ z >> 31
        },
    );
    (0..24).fold(0, |draw, k: u32| {
        let w = (key as u32).wrapping_add((32 * k + (y & 31) as u32).wrapping_mul(0x9e3779b9));
        let w = (w ^ w >> 16).wrapping_mul(0x21f0aaad) ^ (key >> 32) as u32;
        let w = (w ^ w >> 15).wrapping_mul(0x735a2d97);
        draw << 1 | (w ^ w >> 15) >> (x & 31) & 1
    })
}

/// A clump of cells on the corner of four tiles, on the edge of two, or anywhere.
pub fn clump() -> impl Strategy<Value = Cells> {
    let coordinate = || prop_oneof![3 => (-2..=2i64).prop_map(|tile| tile * 32), 1 => -70..70i64];
    let offsets = prop::collection::vec((-4..4i64, -4..4i64), 1..36);
    (coordinate(), coordinate(), offsets)
        .prop_map(|(x, y, offsets)| offsets.into_iter().map(|(dx, dy)| ((x + dx, y + dy), 1)).collect())
}
