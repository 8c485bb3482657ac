//! Rules with chance: their rates, their independence, and their replay.

use crate::support::naive::{LifeLike, NEIGHBOURS, draw};
use crate::support::*;
use glidery::{Code, Format, Point, Rect, Universe};

const SIDE: i64 = 256;
const FIELD: Rect = Rect::new(-SIDE / 2, -SIDE / 2, SIDE, SIDE);

/// The field's cells, read with wrapping.
fn field_of(universe: &mut Universe) -> impl Fn(i64, i64) -> bool + use<> {
    let index = |x: i64, y: i64| (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize;
    let mut alive = vec![false; (SIDE * SIDE) as usize];
    cells(universe).keys().for_each(|&(x, y)| alive[index(x, y)] = true);
    move |x, y| alive[index(x, y)]
}

fn on_torus(chances: [[f64; 9]; 2]) -> Universe {
    under(&format!("{}:T{SIDE}", LifeLike { chances, field: None }.spelling()))
}

/// Within four and a half standard deviations.
fn assert_rate(hits: usize, trials: usize, chance: f64, what: &str) {
    let spread = (trials as f64 * chance * (1.0 - chance)).sqrt();
    assert!(trials > 5000, "{what}: only {trials} trials");
    assert!(
        (hits as f64 - trials as f64 * chance).abs() < 4.5 * spread,
        "{what}: {hits} of {trials}, not {chance}"
    );
}

#[test]
fn all_18_rates_match_their_probabilities() {
    let chances = [
        [0.001, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8],
        [0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.999],
    ];
    let mut universe = on_torus(chances);
    let mut tally = [[(0, 0); 9]; 2];
    for density in [0.1, 0.3, 0.5, 0.7, 0.9].repeat(3) {
        universe.clear().unwrap();
        universe.randomize(FIELD, density).unwrap();
        let before = field_of(&mut universe);
        universe.step(1u8).unwrap();
        let after = field_of(&mut universe);
        for Point { x, y } in FIELD.points() {
            let count = NEIGHBOURS.iter().filter(|(dx, dy)| before(x + dx, y + dy)).count();
            let (hits, trials) = &mut tally[usize::from(before(x, y))][count];
            (*hits, *trials) = (*hits + usize::from(after(x, y)), *trials + 1);
        }
    }
    for (alive, count) in (0..18).map(|case| (case / 9, case % 9)) {
        let (hits, trials) = tally[alive][count];
        assert_rate(hits, trials, chances[alive][count], &format!("alive {alive}, count {count}"));
    }
}

#[test]
fn cells_tiles_generations_and_seeds_are_not_correlated() {
    for chance in [0.5, 0.3] {
        let frames = |seed| {
            let mut universe = on_torus([[chance; 9]; 2]);
            universe.set_seed(seed);
            [(); 10].map(|()| universe.step(1u8).map(|()| field_of(&mut universe)).unwrap())
        };
        let (ours, others) = (frames(1), frames(2));
        let near =
            [(1, 0), (0, 1), (1, 1), (-1, 1), (2, 0), (0, 8), (15, 0), (16, 0), (32, 0), (0, 32), (32, 32)];
        let in_space = near.map(|offset| (offset, 0, &ours));
        for ((dx, dy), later, other) in
            in_space.into_iter().chain([((0, 0), 1, &ours), ((0, 0), 2, &ours), ((0, 0), 0, &others)])
        {
            let both = |at: usize| {
                FIELD.points().filter(|p| ours[at](p.x, p.y) && other[at + later](p.x + dx, p.y + dy)).count()
            };
            // Pairs that share a cell vary more than independent ones, by up to this factor.
            let overlap = 2;
            let trials = 8 * (SIDE * SIDE) as usize;
            assert_rate(
                (0..8).map(both).sum::<usize>() / overlap,
                trials / overlap,
                chance * chance,
                &format!("{dx},{dy},{later}"),
            );
        }
    }
}

/// Saved runs and shared links depend on these values. They must never change.
#[test]
fn the_generator_is_pinned() {
    assert_eq!(
        [draw(0, 0, (0, 0)), draw(1970, 5, (-33, 70)), draw(u32::MAX, 1 << 40, (1 << 50, -1))],
        [13643496, 9876248, 16497211]
    );
    let mut universe = open("#C Glidery seed=1970\nx = 0, y = 0, rule = B0(0.2)3(0.9)/S2(0.7)3:T12,3\n!");
    universe.step(10u8).unwrap();
    assert_eq!(universe.save(Format::Rle).unwrap().lines().last(), Some("2bo4bo$4bo$o4bo!"));
}

#[test]
fn probabilities_are_honoured_to_the_last_of_24_bits() {
    let born_at = |threshold: u32| {
        let mut universe = under(&format!("B0({})/S:P1,1", f64::from(threshold) / f64::from(1 << 24)));
        universe.step(1u8).unwrap();
        population(&universe)
    };
    let drawn = draw(1, 0, (0, 0));
    assert_eq!((born_at(drawn), born_at(drawn + 1)), (0, 1));
}

#[test]
fn a_run_is_the_same_however_it_is_batched_and_after_saving() {
    let start =
        || open(format!("#C Glidery seed=7\nx = 3, y = 3, rule = B2(0.1)3(0.95)/S1(0.5)23\n{R_PENTOMINO}"));
    let (mut whole, mut pieces) = (start(), start());
    whole.step(150u8).unwrap();
    for generations in [1u8, 2, 47, 100] {
        pieces.step(generations).unwrap();
        let file = pieces.save(Format::Rle).unwrap();
        assert_eq!(file.matches("seed=7").count(), 1);
        pieces = open(file);
    }
    assert!(population(&whole) > 50);
    assert_eq!(cells(&mut pieces), cells(&mut whole));
}

#[test]
fn chances_of_0_and_1_are_the_plain_rule() {
    assert_eq!(under("B2(0)3(1)/S2(1.0)3(1)4(0)").rule(), under("B3/S23").rule());
    // With one chance that never comes up, the same cells come from the kernel for chance.
    let mut universe = open(format!("x = 3, y = 3, rule = B3/S238(0.0000001)\n{R_PENTOMINO}"));
    universe.step(1103u32).unwrap();
    assert_eq!(population(&universe), 116);
}

#[test]
fn birth_with_no_neighbours_makes_real_cells_and_needs_a_field() {
    let mut universe = under("B0(1)/S:P40,7");
    universe.step(1u8).unwrap();
    assert_eq!(population(&universe), 280);
    for rule in ["B0(0.1)/S", "B0(1)/S:T0,9"] {
        let error = universe.set_rule(rule.parse().unwrap()).unwrap_err();
        assert!(error.code == Code::InvalidRule && error.cause.contains("bounded field"), "{error}");
    }
    assert_eq!(universe.set_rule("B0(1)/S:T9999999".parse().unwrap()).unwrap_err().code, Code::Memory);
    assert_eq!((population(&universe), universe.rule().to_string().as_str()), (280, "B0(1)/S:P40,7"));
}
