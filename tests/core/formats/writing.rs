//! What each format holds, and that Golly reads it alike.

use super::WRITTEN;
use crate::support::naive::{LifeLike, clump};
use crate::support::*;
use glidery::{Code, Format, Point, Rect};
use proptest::prelude::*;

const FLAT: [Format; 3] = [Format::Plaintext, Format::Life105, Format::Life106];

#[test]
fn a_glider_is_written_as_people_expect() {
    let mut universe = open("#CXRLE Pos=1,-4\n#N Glider\n#O Ann\n#C Small.\nx = 3, y = 3\nbo$2bo$3o!");
    let expected = [
        "!Name: Glider\n!Author: Ann\n!Small.\n.O.\n..O\nOOO\n",
        "#Life 1.05\n#D Name: Glider\n#D Author: Ann\n#D Small.\n#N\n#P 1 -4\n.*\n..*\n***\n",
        "#Life 1.06\n2 -4\n3 -3\n1 -2\n2 -2\n3 -2\n",
    ];
    assert_eq!(FLAT.map(|format| universe.save(format).unwrap()), expected);
}

#[test]
fn an_empty_universe_and_a_single_cell_open_again() {
    for (file, expected) in [("!", 0), ("o!", 1)] {
        for format in WRITTEN {
            let saved = open(file).save(format).unwrap();
            assert_eq!(population(&open(&saved)), expected, "{saved}");
        }
    }
}

#[test]
fn a_comment_that_looks_like_cells_stays_a_comment() {
    for comment in [
        "x = 1, y = 1, rule = B2/S o!",
        "[M2]",
        "#Life 1.06",
        "3o$o!",
        "OO.O",
        "xs4_33",
        "[code]o![/code] ```",
    ] {
        let mut universe = open(format!("#C {comment}\nx = 3, y = 3\n{GLIDER}"));
        for format in WRITTEN {
            let saved = universe.save(format).unwrap();
            assert_eq!(cells(&mut open(&saved)), cells(&mut universe), "{saved}");
        }
    }
}

#[test]
fn a_format_that_cannot_hold_the_rule_says_so() {
    for (file, formats) in [
        ("x = 1, y = 1, rule = B36/S23\no!", &[Format::Plaintext, Format::Life106][..]),
        ("x = 1, y = 1, rule = B3/S23:T9,9\no!", &[Format::Plaintext, Format::Life106]),
        ("x = 1, y = 1, rule = /2/3\nB!", &FLAT),
        ("x = 1, y = 1, rule = LifeHistory\nA!", &FLAT),
        ("#CXRLE Gen=1\nx = 1, y = 1, rule = B03/S23\no!", &FLAT),
    ] {
        let mut universe = open(file);
        for &format in formats {
            let error = universe.save(format).unwrap_err();
            assert_eq!(error.code, Code::UnsupportedFormat);
            assert!(
                error.cause.contains(&universe.rule().to_string()) && error.cause.contains("RLE"),
                "{error}"
            );
        }
    }
}

#[test]
fn a_file_that_would_be_too_large_is_refused_with_the_way_out() {
    let mut sparse = open("o!");
    sparse.set(Point::new(10_000, 1 << 40), 1).unwrap();
    let nodes = (4..=17).map(|level| format!("{level}{}\n", format!(" {}", level - 3).repeat(4)));
    let mut dense = open(format!("[M2]\n{}\n{}", "*.*.*.*$".repeat(8), nodes.collect::<String>()));
    let refusals = [Format::Rle].into_iter().chain(FLAT).map(|format| dense.save(format));
    for saved in refusals.chain([sparse.save(Format::Plaintext)]) {
        let error = saved.unwrap_err();
        assert!(error.code == Code::Limit && error.cause.contains("macrocell"), "{error}");
    }
    assert_eq!(population(&open(sparse.save(Format::Life105).unwrap())), 2);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn what_is_saved_opens_the_same_here_and_in_golly(clumps in prop::collection::vec(clump(), 1..6)) {
        let expected: Cells = clumps.into_iter().flatten().collect();
        let mut universe = under("B3/S23");
        set_all(&mut universe, &expected);
        for format in FLAT {
            let file = universe.save(format).unwrap();
            let placed = if format == Format::Plaintext { at_origin(&expected) } else { expected.clone() };
            prop_assert_eq!(&cells(&mut open(&file)), &placed);
            prop_assert_eq!(cells(&mut open(golly::save("HashLife", &file, 0, ".mc"))), placed);
        }
    }

    #[test]
    fn golly_runs_life_105_under_its_rule(rule in prop_oneof![LifeLike::plain(), LifeLike::bounded()], seed: u32) {
        let mut universe = under(&rule.spelling());
        universe.set_seed(seed);
        universe.randomize(Rect::new(-40, -25, 70, 60), 0.4).unwrap();
        let file = universe.save(Format::Life105).unwrap();
        prop_assert_eq!(open(&file).rule().to_string(), universe.rule().to_string());
        universe.step(20u8).unwrap();
        prop_assert!(at_origin(&cells(&mut universe)) == golly::run("QuickLife", &file, 20));
    }
}
