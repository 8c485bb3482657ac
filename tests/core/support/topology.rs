//! Bounded fields the obvious way: which cell a position outside stands for.

use proptest::prelude::*;

pub type Cell = (i64, i64);

#[derive(Debug, Clone, Copy)]
pub struct Field {
    letter: char,
    pub size: [i64; 2],
    /// The axis of the twist or the shift.
    axis: usize,
    shift: i64,
}

impl Field {
    /// Every topology: tiny, endless one way, on tile edges and off them.
    pub fn any() -> impl Strategy<Value = Self> + Clone {
        let length = || prop_oneof![1 => 0..4i64, 2 => 62..67i64, 3 => 5..40i64];
        let shift = prop_oneof![Just(0), -7..8i64];
        (
            prop::sample::select(vec!['P', 'T', 'T', 'K', 'K', 'C', 'S']),
            [length(), length()],
            0..2usize,
            shift,
        )
            .prop_map(|(letter, [width, height], axis, shift)| {
                let shift = if "TK".contains(letter) { shift } else { 0 };
                let least = i64::from(shift != 0 || "KCS".contains(letter));
                let width = width.max(least);
                let height = if letter == 'S' { width } else { height.max(least).max(i64::from(width == 0)) };
                Self { letter, size: [width, height], axis, shift }
            })
            .boxed()
    }

    pub fn spelling(self) -> String {
        let mut sides = self.size.map(|length| length.to_string());
        sides[self.axis] += if self.letter == 'K' { "*" } else { "" };
        if self.shift != 0 {
            sides[self.axis] += &format!("{:+}", self.shift);
        }
        if self.letter == 'S' {
            format!(":S{}", sides[0])
        } else {
            format!(":{}{}", self.letter, sides.join(","))
        }
    }

    pub fn contains(self, (x, y): Cell) -> bool {
        let within = |at: i64, length: i64| length == 0 || (0..length).contains(&(at + length / 2));
        within(x, self.size[0]) && within(y, self.size[1])
    }

    /// All its cells, if it is finite.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [width, height] = self.size;
        (0..width * height).map(move |at| (at % width - width / 2, at / width - height / 2))
    }

    /// The cells whose neighbours may lie across a corner, which need not be mutual.
    pub fn corners(self) -> impl Iterator<Item = Cell> {
        let [(left, right), (top, bottom)] = self.size.map(|length| (-(length / 2), (length - 1) / 2));
        [(left, top), (right, top), (left, bottom), (right, bottom)]
            .into_iter()
            .filter(move |&cell| self.contains(cell))
    }

    /// For a position that is inside, or at most one cell outside.
    pub fn seen_at(self, cell: Cell) -> Option<Cell> {
        if self.contains(cell) || self.letter == 'P' {
            return Some(cell).filter(|&cell| self.contains(cell));
        }
        let Self { size, axis, .. } = self;
        let mut at = [cell.0 + size[0] / 2, cell.1 + size[1] / 2];
        let crossed = [0, 1].map(|axis| if size[axis] == 0 { 0 } else { at[axis].div_euclid(size[axis]) });
        let clamped = [0, 1].map(|axis| at[axis] - crossed[axis]);
        match self.letter {
            'C' | 'S' if !crossed.contains(&0) => at = clamped,
            'S' => at = [clamped[1], clamped[0]],
            'C' => {
                let along = usize::from(crossed[0] != 0);
                at[along] = size[along] - 1 - at[along];
            }
            'K' if crossed[1 - axis] != 0 => {
                at[axis] = size[axis]
                    - 1
                    - at[axis]
                    - i64::from(self.shift % size[axis] != 0 && size[axis] % 2 == 0);
            }
            'T' => at[axis] += crossed[1 - axis] * self.shift,
            _ => {}
        }
        let wrap = |axis: usize| {
            if size[axis] == 0 { at[axis] } else { at[axis].rem_euclid(size[axis]) - size[axis] / 2 }
        };
        Some((wrap(0), wrap(1)))
    }
}

/// Row by row, with the cell itself in the middle.
pub fn around(field: Option<Field>, (x, y): Cell) -> [Option<Cell>; 9] {
    std::array::from_fn(|at| {
        let cell = (x + at as i64 % 3 - 1, y + at as i64 / 3 - 1);
        field.map_or(Some(cell), |field| field.seen_at(cell))
    })
}

/// The cells that may be anything but empty after a step.
pub fn near(field: Option<Field>, cells: &super::Cells) -> std::collections::BTreeSet<Cell> {
    let corners = field.into_iter().flat_map(Field::corners);
    cells.keys().flat_map(|&cell| around(field, cell)).flatten().chain(corners).collect()
}
