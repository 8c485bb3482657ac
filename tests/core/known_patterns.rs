//! Patterns whose fate is well known.

use crate::support::*;
use glidery::{Code, Point};
use num_bigint::BigUint;

#[test]
fn a_blinker_turns_and_turns_back() {
    let mut universe = open("3o!");
    universe.step(1u8).unwrap();
    assert_eq!(cells(&mut universe), picture((1, -1), "o o o"));
    universe.step(1u8).unwrap();
    assert_eq!(cells(&mut universe), picture((0, 0), "ooo"));
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let mut universe = open(R_PENTOMINO);
    universe.step(1103u32).unwrap();
    assert_eq!(population(&universe), 116);
    assert_eq!(*universe.generation(), 1103.into());
}

#[test]
fn a_sleeping_board_steps_any_distance_at_once() {
    let mut universe = open("3o4b2o$7b2o!");
    universe.step((BigUint::from(1u8) << 200) + 1u8).unwrap();
    assert_eq!(cells(&mut universe), picture((1, -1), "o....... o.....oo o.....oo"));
}

#[test]
fn a_glider_flies_at_the_edge_of_reach() {
    let far = (1 << 52) - 20;
    let mut universe = open(format!("#CXRLE Pos={far},-{far}\n{GLIDER}"));
    universe.step(40u8).unwrap();
    assert_eq!(cells(&mut universe), picture((far + 10, 10 - far), ".o. ..o ooo"));
    assert_eq!(universe.set(Point::new(far + 21, 0), 1).unwrap_err().code, Code::Limit);
}

#[test]
fn a_step_past_the_last_generation_is_refused_before_it_starts() {
    let mut universe = open(GLIDER);
    assert_eq!(universe.step(BigUint::from(1u8) << 512).unwrap_err().code, Code::Limit);
    assert_eq!(*universe.generation(), 0.into());
}
