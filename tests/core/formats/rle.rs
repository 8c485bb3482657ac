//! Reading and writing RLE.

use crate::support::naive::clump;
use crate::support::*;
use glidery::{Code, Format, Overrides};
use proptest::prelude::*;

#[test]
fn keeps_position_generation_name_author_and_comments() {
    let file = "#CXRLE Pos=-5,7 Gen=340282366920938463463374607431768211456\n#N Glider\n#O Richard Guy\n\
                #C The smallest spaceship.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";
    let mut universe = open(file);
    assert_eq!(cells(&mut universe), picture((-5, 7), ".o. ..o ooo"));
    assert_eq!(universe.save(Format::Rle).unwrap(), file);
}

#[test]
fn an_empty_universe_saves_and_opens() {
    let file = under("B3/S23").save(Format::Rle).unwrap();
    assert!(file.ends_with("x = 0, y = 0, rule = B3/S23\n!\n"));
    assert_eq!(population(&open(file)), 0);
}

#[test]
fn a_pasted_glider_is_a_glider() {
    for text in [
        "```\nx = 3, y = 3\nbo$2bo$3o\n```\nNice, no?",
        "Try this: x = 3, y = 3, rule = B3/S23 bo$2bo$3o! and see",
        "#N Glider #C Small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "[CODE]x = 3, y = 3, rule = B3 / S23\nbo$2bo$3o![/CODE]",
        "\u{a0}\u{a0}x\u{a0}=\u{a0}3, y = 3\n\u{a0}\u{a0}bo$2\u{a0}bo$3o!",
        "Here it is: bo$2bo$\n3o!",
        "Is \"bo$2bo$3o!\" a glider?",
        "Not 2o$2o! but this:\nx = 3, y = 3\nbo$2bo$3o!",
        "Look:\n`bo$2bo$3o!`",
        "x = 3, y = 3\nbo$\n#C between rows\n2bo$3o!\nx = 1, y = 1\no!",
        "x = 3, y = 3\n.A$2.A$3A!",
        "x = 3, y = 3\nbx$2by$3z!",
    ] {
        let mut universe = try_open(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(cells(&mut universe), picture((0, 0), ".o. ..o ooo"), "{text}");
        assert_eq!(universe.rule().to_string(), "B3/S23", "{text}");
    }
}

#[test]
fn the_header_wins_over_a_rule_line_and_an_override_over_both() {
    assert_eq!(open("#r 23/36\nx = 1, y = 1, rule = B2/S\no!").rule().to_string(), "B2/S");
    assert_eq!(open("#R 23/36\nx = 1, y = 1\no!").rule().to_string(), "B36/S23");
    let mut universe = under("B3/S23");
    let overrides = Overrides { rule: "B1/S1".parse().ok(), ..Overrides::default() };
    universe.open(b"x = 1, y = 1, rule = Unheard\no!", overrides).unwrap();
    assert_eq!(universe.rule().to_string(), "B1/S1");
}

#[test]
fn damage_is_refused_with_its_line() {
    for (text, code, line) in [
        ("x = 3, y = 3\nbo$2bo$\n3o\nThat is all", Code::InvalidPattern, 4),
        ("x = 3, y = 3\nbo$\n\nand then\n2bo$3o!", Code::InvalidPattern, 4),
        ("x = 3, y = 3\nbo$2bo$3\n\n", Code::InvalidPattern, 2),
        ("y = 3, x = 3, rule = B36/S23\nbo$2bo$3o!", Code::InvalidPattern, 1),
        ("#CXRLE Pos=here\nx = 3, y = 3\no!", Code::InvalidPattern, 1),
        ("#C Far\n#CXRLE Pos=99999999999999999999,0\nx = 3, y = 3\no!", Code::Limit, 2),
        ("x = 3, y = 3\no$\n4503599627370497bo!", Code::Limit, 3),
    ] {
        let error = refusal(text);
        assert_eq!((error.code, error.line), (code, Some(line)), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn what_is_saved_opens_the_same(clumps in prop::collection::vec(clump(), 1..6)) {
        let expected: Cells = clumps.into_iter().flatten().collect();
        let mut universe = under("B3/S23");
        set_all(&mut universe, &expected);
        let file = universe.save(Format::Rle).unwrap();
        prop_assert!(file.lines().all(|line| line.len() <= 70));
        prop_assert_eq!(cells(&mut open(file)), expected);
    }

    #[test]
    fn a_mutated_file_opens_or_leaves_the_universe_alone(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]{1,19}|[-=,$!#/ \n\u{a0}éxyboA`>]{1,3}"), 1..5),
    ) {
        assert_opens_or_changes_nothing(b"#CXRLE Pos=-5,7 Gen=9\n#P 1 2\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", edits);
    }
}
