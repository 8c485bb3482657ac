//! Bounded planes and tori.

use crate::support::*;
use glidery::{Code, Point, Rect};

#[test]
fn a_glider_comes_home_on_a_torus() {
    let mut universe = open(format!("x = 3, y = 3, rule = B3/S23:T64,32\n{GLIDER}"));
    assert_eq!(cells(&mut universe), picture((-1, -1), ".o. ..o ooo"));
    universe.step(4 * 64 * 5u32).unwrap();
    assert_eq!(cells(&mut universe), picture((-1, -1), ".o. ..o ooo"));
}

#[test]
fn a_huge_torus_wraps_and_costs_only_its_cells() {
    let half = 1i64 << 40;
    let corner = half - 4;
    let mut universe =
        open(format!("#CXRLE Pos={corner},{corner}\nx = 3, y = 3, rule = B3/S23:T{}\n{GLIDER}", 2 * half));
    universe.step(40u8).unwrap();
    assert_eq!(cells(&mut universe), picture((6 - half, 6 - half), ".o. ..o ooo"));
    assert!(universe.memory() < 1 << 20);
}

#[test]
fn a_file_without_a_size_that_fits_goes_to_the_top_left() {
    for header in ["x = 0, y = 0", "x = 31, y = 1"] {
        assert_eq!(cells(&mut open(format!("{header}, rule = B3/S23:P30,21\no!"))), picture((-15, -10), "o"));
    }
}

#[test]
fn nothing_lives_outside_the_field() {
    let mut universe = open("#CXRLE Pos=-4,0\n9o!");
    universe.set_rule("B3/S23:T5,2".parse().unwrap()).unwrap();
    assert_eq!(cells(&mut universe), picture((-2, 0), "ooooo"));
    assert_eq!(universe.set(Point::new(3, 0), 1).unwrap_err().code, Code::InvalidArgument);
    universe.step(0u8).unwrap();
    universe.randomize(Rect::new(-99, -99, 200, 200), 1.0).unwrap();
    assert_eq!((population(&universe), universe.get(Point::new(3, 0)).unwrap()), (10, 0));
}

#[test]
fn a_torus_around_an_area_takes_its_cells_along() {
    let mut universe = open(format!("#CXRLE Pos=1001,-499\n{GLIDER}"));
    universe.set(Point::new(0, 0), 1).unwrap();
    universe.wrap_around(Rect::new(1000, -500, 10, 6), "B0(0.5)/S".parse().unwrap()).unwrap();
    assert_eq!(universe.rule().to_string(), "B0(0.5)/S:T10,6");
    assert_eq!(cells(&mut universe), picture((-4, -2), ".o. ..o ooo"));
}

#[test]
fn runs_without_a_header_are_centred_on_a_field() {
    assert_eq!(cells(&mut open(format!("#r B3/S23:T40\n{GLIDER}"))), picture((-1, -1), ".o. ..o ooo"));
}
