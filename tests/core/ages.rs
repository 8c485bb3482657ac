//! Age colours.

use crate::support::naive::{LifeLike, clump};
use crate::support::*;
use glidery::{AGE_COLOURS, Camera, Colour, Painter, Point, Theme, Universe};
use proptest::prelude::*;
use std::collections::BTreeMap;

/// The colour of each live cell near the origin.
fn colours(universe: &mut Universe) -> BTreeMap<(i64, i64), Colour> {
    let mut camera = Camera::default();
    camera.resize([301, 301], 1.0);
    camera.set_cell_size(1.0);
    let corner = camera.cell_at([0.0; 2]).unwrap();
    let pixels = Painter::default().paint(universe, &camera, &Theme::default()).to_vec();
    let pixel = |x, y| pixels[((y - corner.y) * 301 + x - corner.x) as usize];
    cells(universe).into_keys().map(|(x, y)| ((x, y), pixel(x, y))).collect()
}

fn colour_of(age: u64) -> Colour {
    AGE_COLOURS[age.checked_ilog2().map_or(0, |log| log + 1).min(8) as usize]
}

#[test]
fn cells_from_a_file_are_plain_until_their_age_is_known() {
    let mut universe = open("2o2b3o$2o!");
    universe.keep_ages(true);
    universe.step(5u8).unwrap();
    let (plain, seen) = (Theme::default().cell, colours(&mut universe));
    assert_eq!([seen[&(0, 0)], seen[&(5, 0)], seen[&(5, 1)]], [plain, plain, colour_of(0)]);
    universe.step(1u64 << 40).unwrap();
    assert_eq!(colours(&mut universe)[&(0, 0)], colour_of(1 << 40));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn ages_agree_with_counting_them_by_hand(rounds in prop::collection::vec((clump(), 1..60u64), 1..5)) {
        let mut universe = under("B3/S23");
        universe.keep_ages(true);
        let mut ages = BTreeMap::new();
        for (drawn, generations) in rounds {
            for &(x, y) in drawn.keys() {
                universe.set(Point::new(x, y), 1).unwrap();
                ages.entry((x, y)).or_insert(0);
            }
            universe.step(generations).unwrap();
            for _ in 0..generations {
                let next = LifeLike::conway().step(&ages.keys().map(|&cell| (cell, 1)).collect(), 0, 0);
                ages = next.into_keys().map(|cell| (cell, ages.get(&cell).map_or(0, |age| age + 1))).collect();
            }
            let expected: BTreeMap<_, _> = ages.iter().map(|(&cell, &age)| (cell, colour_of(age))).collect();
            prop_assert_eq!(colours(&mut universe), expected);
        }
    }
}
