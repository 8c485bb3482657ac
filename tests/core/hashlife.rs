//! Leaps, the memory cap, and the choice of engine.

use crate::support::naive::{LifeLike, clump};
use crate::support::*;
use glidery::{Code, Effort, Engine, Format, Overrides, Point, Rect, Universe};
use num_bigint::BigUint;
use proptest::prelude::*;

fn two_to_the(power: u32) -> BigUint {
    BigUint::from(1u8) << power
}

fn breeder() -> Vec<u8> {
    golly::pattern("Life/Breeders/breeder.lif")
}

fn soup(mut universe: Universe, side: i64) -> Universe {
    universe.randomize(Rect::new(0, 0, side, side), 0.37).unwrap();
    universe
}

#[test]
fn the_breeder_has_its_population_at_2_to_the_100_also_under_a_tight_cap() {
    for mut universe in [capped(1024), capped(2)] {
        universe.open(&breeder(), Overrides::default()).unwrap();
        universe.step(two_to_the(100)).unwrap();
        assert_eq!(
            universe.population().to_string(),
            "2092367245128893587945263142142763740769066922547198702081"
        );
    }
}

#[test]
fn a_step_that_is_no_power_of_two_is_exact() {
    let mut universe = pinned(open(GLIDER), Engine::HashLife);
    universe.step(4 * 1_234_567_890_123u64 + 1).unwrap();
    assert_eq!(cells(&mut universe), picture((1_234_567_890_123, 1_234_567_890_124), "o.o .oo .o."));
}

#[test]
fn a_tight_cap_is_kept_and_gives_the_same_cells() {
    let mut tight = soup(pinned(capped(1), Engine::HashLife), 128);
    while !tight.advance(&3001.into(), Effort(500)).unwrap() {
        assert!(tight.memory() <= 1 << 20);
    }
    let mut roomy = soup(pinned(under("B3/S23"), Engine::Tiles), 128);
    roomy.step(3001u32).unwrap();
    assert!(cells(&mut tight) == cells(&mut roomy));
}

#[test]
fn a_pattern_that_no_longer_fits_stops_on_a_whole_generation_that_can_be_saved() {
    for engine in [Some(Engine::HashLife), None] {
        let mut universe = capped(1);
        universe.pin_engine(engine).unwrap();
        universe.set_rule("B2/S".parse().unwrap()).unwrap();
        let mut universe = soup(universe, 16);
        assert_eq!(universe.step(1u64 << 40).unwrap_err().code, Code::Memory);
        let mut reference = soup(pinned(under("B2/S"), Engine::Tiles), 16);
        reference.step(universe.generation().low_bits()).unwrap();
        assert!(population(&reference) > 10_000);
        assert!(cells(&mut open(universe.save(Format::Macrocell).unwrap())) == cells(&mut reference));
    }
}

#[test]
fn a_leap_that_is_interrupted_leaves_a_board_to_edit() {
    let mut universe = pinned(open(R_PENTOMINO), Engine::HashLife);
    assert!(!universe.advance(&(1 << 50).into(), Effort(2000)).unwrap());
    universe.set(Point::new(1 << 52, -5), 1).unwrap();
    assert_eq!(universe.get(Point::new(1 << 52, -5)).unwrap(), 1);
    assert!(universe.advance(&(1 << 50).into(), Effort(u64::MAX)).unwrap());
    assert_eq!(population(&universe), 116);
}

#[test]
fn auto_uses_tiles_while_a_soup_boils_and_hashlife_once_it_has_settled() {
    let (mut universe, goal) = (soup(under("B3/S23"), 1024), (1 << 50).into());
    let mut slices_on_tiles = (0, 0);
    while universe.generation().low_bits() < 1500 {
        universe.advance(&goal, Effort(5000)).unwrap();
        slices_on_tiles =
            (slices_on_tiles.0 + u32::from(universe.engine() == Engine::Tiles), slices_on_tiles.1 + 1);
    }
    assert!(slices_on_tiles.0 * 3 > slices_on_tiles.1 * 2, "{slices_on_tiles:?}");
    assert!(universe.advance(&goal, Effort(200_000_000)).unwrap());
    assert_eq!(universe.engine(), Engine::HashLife);
}

#[test]
fn auto_returns_to_tiles_when_a_pattern_turns_chaotic() {
    let mut universe = open(breeder());
    universe.step(20_000u32).unwrap();
    assert_eq!(universe.engine(), Engine::HashLife);
    universe.reset(1).unwrap();
    set_all(&mut universe, &picture((-90, 0), ".o. ..o ooo"));
    universe.step(1u64 << 40).unwrap();
    assert_eq!(universe.engine(), Engine::HashLife);
    let mut universe = soup(universe, 512);
    universe.step(300u32).unwrap();
    assert_eq!(universe.engine(), Engine::Tiles);
}

#[test]
fn a_rule_with_chance_takes_a_tree_back_to_tiles_unless_it_cannot_fit() {
    let mut universe = open(breeder());
    universe.step(two_to_the(40)).unwrap();
    assert_eq!(universe.set_rule("B3(0.9)/S23".parse().unwrap()).unwrap_err().code, Code::Memory);
    assert_eq!(universe.pin_engine(Some(Engine::Tiles)).unwrap_err().code, Code::Memory);
    assert_eq!(universe.save(Format::Rle).unwrap_err().code, Code::Limit);
    universe.set_rule("B3(0.9)/S23:T2000".parse().unwrap()).unwrap();
    assert!(universe.engine() == Engine::Tiles && population(&universe) > 0);
}

#[test]
fn cells_too_far_for_tiles_are_refused_by_that_name_and_kept() {
    let mut universe = open("bo2bo$o$o3bo$4o!");
    universe.step(two_to_the(70)).unwrap();
    for rule in ["B3/S23:T0,100", "B3(0.9)/S23"] {
        let error = universe.set_rule(rule.parse().unwrap()).unwrap_err();
        assert!(error.code == Code::Limit && error.cause.contains("too far"), "{error}");
    }
    assert_eq!(population(&universe), 9);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn long_leaps_agree_with_tiles(rule in LifeLike::plain(), cells_at_first in clump(), steps in [1..90u32, 1..90u32]) {
        let [mut tiles, mut tree] = [Engine::Tiles, Engine::HashLife].map(|engine| pinned(under(&rule.spelling()), engine));
        for universe in [&mut tiles, &mut tree] {
            set_all(universe, &cells_at_first);
            steps.into_iter().for_each(|generations| universe.step(generations).unwrap());
        }
        prop_assert!(cells(&mut tiles) == cells(&mut tree));
    }
}
