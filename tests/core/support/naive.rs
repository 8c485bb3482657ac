//! Life the obvious way: a map of cells and a loop over neighbours.

use super::Cells;
use proptest::prelude::*;
use std::collections::BTreeSet;

type Cell = (i64, i64);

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
        let field =
            self.field.map(|Field { letter, size: [width, height] }| format!(":{letter}{width},{height}"));
        format!("B{birth}/S{survival}{}", field.unwrap_or_default())
    }

    pub fn suits_hashlife(&self) -> bool {
        self.field.is_none() && self.chances.as_flattened().iter().all(|chance| chance.fract() == 0.0)
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.seen_at(cell) == Some(cell)
    }

    /// The cell that a neighbour's position stands for.
    fn seen_at(&self, cell: Cell) -> Option<Cell> {
        self.field.map_or(Some(cell), |field| field.seen_at(cell))
    }

    pub fn step(&self, cells: &Cells, seed: u32, generation: u64) -> Cells {
        let around =
            |(x, y): Cell| NEIGHBOURS.into_iter().filter_map(move |(dx, dy)| self.seen_at((x + dx, y + dy)));
        let mut candidates: BTreeSet<_> = cells.keys().flat_map(|&cell| around(cell).chain([cell])).collect();
        if let Some(Field { size: [width, height], .. }) = self.field.filter(|_| self.chances[0][0] > 0.0) {
            candidates
                .extend((0..width * height).map(|at| (at % width - width / 2, at / width - height / 2)));
        }
        let lives = |&cell: &Cell| {
            let count = around(cell).filter(|neighbour| cells.contains_key(neighbour)).count();
            match self.chances[usize::from(cells.contains_key(&cell))][count] {
                0.0 => false,
                1.0 => true,
                chance => f64::from(draw(seed, generation, cell)) < (chance * f64::from(1 << 24)).round(),
            }
        };
        candidates.into_iter().filter(lives).map(|cell| (cell, 1)).collect()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Field {
    pub letter: char,
    pub size: [i64; 2],
}

impl Field {
    /// Tiny, endless one way, on tile edges and off them.
    fn any() -> impl Strategy<Value = Self> {
        let length = || prop_oneof![1 => 0..4i64, 2 => 62..67i64, 2 => 5..80i64];
        (prop::sample::select(vec!['P', 'T']), length(), length()).prop_map(|(letter, width, height)| Self {
            letter,
            size: [width, height.max(i64::from(width == 0))],
        })
    }

    fn seen_at(self, (x, y): Cell) -> Option<Cell> {
        let wrap = |at: i64, length: i64| {
            if length == 0 { at } else { (at + length / 2).rem_euclid(length) - length / 2 }
        };
        let wrapped = (wrap(x, self.size[0]), wrap(y, self.size[1]));
        (self.letter == 'T' || wrapped == (x, y)).then_some(wrapped)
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
