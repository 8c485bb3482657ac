//! Hensel's letters, which name the arrangements of neighbours up to rotation and reflection.

use super::table::Neighbourhood;

/// One arrangement for each letter of 1 to 4 neighbours, in the order of the alphabet. From 5 to 7,
/// a letter names the opposite of what it names at 8 minus the count.
const ARRANGEMENTS: [&[(char, u16)]; 5] = [
    &[],
    &[('c', 0b100_000_000), ('e', 0b010_000_000)],
    &[
        ('a', 0b110_000_000),
        ('c', 0b101_000_000),
        ('e', 0b010_100_000),
        ('i', 0b010_000_010),
        ('k', 0b100_001_000),
        ('n', 0b100_000_001),
    ],
    &[
        ('a', 0b110_100_000),
        ('c', 0b101_000_100),
        ('e', 0b010_101_000),
        ('i', 0b111_000_000),
        ('j', 0b110_001_000),
        ('k', 0b100_001_010),
        ('n', 0b110_000_100),
        ('q', 0b110_000_001),
        ('r', 0b110_000_010),
        ('y', 0b101_000_010),
    ],
    &[
        ('a', 0b111_100_000),
        ('c', 0b101_000_101),
        ('e', 0b010_101_010),
        ('i', 0b110_000_110),
        ('j', 0b110_001_010),
        ('k', 0b110_001_100),
        ('n', 0b111_000_100),
        ('q', 0b110_100_001),
        ('r', 0b110_101_000),
        ('t', 0b111_000_010),
        ('w', 0b110_001_001),
        ('y', 0b110_000_101),
        ('z', 0b110_000_011),
    ],
];

/// The letters of a count, each with one of its arrangements.
pub fn letters(count: usize) -> impl Iterator<Item = (char, usize)> + Clone {
    let flip = if count > 4 { Neighbourhood::Moore.cells() } else { 0 };
    ARRANGEMENTS[count.min(8 - count)].iter().map(move |&(letter, cells)| (letter, usize::from(cells) ^ flip))
}

/// An arrangement in all eight orientations.
pub fn orientations(cells: usize) -> impl Iterator<Item = usize> {
    let moved = |cells: usize, from: fn(usize, usize) -> usize| {
        (0..9).map(|at| (cells >> from(at % 3, at / 3) & 1) << at).sum()
    };
    // Mirroring and transposing in turn passes through them all.
    (0..8).scan(cells, move |cells, turn| {
        *cells = moved(*cells, if turn % 2 == 0 { |x, y| 3 * y + 2 - x } else { |x, y| 3 * x + y });
        Some(*cells)
    })
}
