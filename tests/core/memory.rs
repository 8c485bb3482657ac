//! Memory and work follow the live area, and the cap is kept.

use crate::support::*;
use glidery::{Code, Effort, Engine, Overrides, Point, Rect};

#[test]
fn a_lone_glider_flies_in_constant_memory() {
    let mut universe = pinned(open(GLIDER), Engine::Tiles);
    universe.step(1000u32).unwrap();
    let early = universe.memory();
    universe.step(400_000u32).unwrap();
    assert_eq!(universe.memory(), early);
    assert_eq!(cells(&mut universe), picture((100_250, 100_250), ".o. ..o ooo"));
}

#[test]
fn still_and_blinking_regions_cost_no_effort() {
    let ash = format!("{}$", "3o5b2o6b".repeat(100)) + &format!("{}7$", "8b2o6b".repeat(100));
    let mut universe = pinned(open(format!("{}!", ash.repeat(100))), Engine::Tiles);
    set_all(&mut universe, &picture((2000, 2000), ".o. ..o ooo"));
    universe.step(4u8).unwrap();
    // The ash has over a thousand tiles, and the glider never more than a few.
    assert!(universe.advance(&1004.into(), Effort(4000)).unwrap());
    assert_eq!(population(&universe), 70_005);
}

#[test]
fn a_run_that_outgrows_the_cap_stops_on_a_whole_generation() {
    let mut universe = pinned(capped(1), Engine::Tiles);
    universe.open(b"x = 1, y = 1, rule = B1/S012345678\no!", Overrides::default()).unwrap();
    let error = universe.step(100_000u32).unwrap_err();
    assert_eq!(error.code, Code::Memory);
    assert!(error.to_string().contains("1 MiB"));
    assert!(universe.memory() <= 1 << 20);

    let mut uncapped = open("x = 1, y = 1, rule = B1/S012345678\no!");
    uncapped.step(universe.generation().low_bits()).unwrap();
    assert!(cells(&mut universe) == cells(&mut uncapped));
}

#[test]
fn a_fill_or_file_that_cannot_fit_changes_nothing() {
    let mut universe = capped(1);
    universe.set(Point::new(3, 4), 1).unwrap();
    assert_eq!(universe.randomize(Rect::new(0, 0, 1 << 40, 1 << 40), 0.5).unwrap_err().code, Code::Memory);
    assert_eq!(universe.open(b"4000000000000o!", Overrides::default()).unwrap_err().code, Code::Memory);
    assert_eq!(cells(&mut universe), picture((3, 4), "o"));
}
