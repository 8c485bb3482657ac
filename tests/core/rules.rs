//! The spellings of rules.

use glidery::{Code, Rule};

fn canonical(spelling: &str) -> String {
    spelling.parse::<Rule>().unwrap().to_string()
}

#[test]
fn every_spelling_of_life_is_life() {
    for spelling in ["B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "23/3", "B3/S32", " B3 / S23 ", "Life"] {
        assert_eq!(canonical(spelling), "B3/S23", "{spelling}");
    }
}

#[test]
fn either_side_may_be_empty() {
    for spelling in ["B2/S", "B2", "/2", "b2s"] {
        assert_eq!(canonical(spelling), "B2/S", "{spelling}");
    }
    assert_eq!(canonical("S012"), "B/S012");
}

#[test]
fn chances_and_fields_have_one_spelling() {
    for (spelling, expected) in [
        ("b6(1e-3)3(.95)/s32", "B3(0.95)6(0.001)/S23"),
        ("B03(1)/S2(0):t30", "B0(1)3/S:T30,30"),
        ("B1(5.960464477539063e-8)2(0.30000000000000004)/S", "B1(0.000000059605)2(0.3)/S"),
        ("23/3:P80,60", "B3/S23:P80,60"),
        ("B3/S23:T0,0", "B3/S23"),
    ] {
        assert_eq!(canonical(spelling), expected);
        assert_eq!(canonical(expected), expected);
    }
}

#[test]
fn a_bad_rule_is_refused_with_its_fault() {
    for (spelling, code, words) in [
        ("B3/S239", Code::InvalidRule, "9 neighbours"),
        ("B3(1.5)/S23", Code::InvalidRule, "\"1.5\" is not a probability"),
        ("B3(1e99)/S23", Code::InvalidRule, "not a probability"),
        ("B3(.)/S23", Code::InvalidRule, "not a probability"),
        ("B3(0.5/S23", Code::InvalidRule, "bracket"),
        ("B3(0.5)3/S23", Code::InvalidRule, "two probabilities"),
        ("B3/S23:Q9", Code::InvalidRule, "\"Q9\" is not a field"),
        ("B03/S23", Code::UnsupportedRule, "B0"),
        ("CopperLoops7", Code::UnsupportedRule, "CopperLoops7"),
    ] {
        let error = spelling.parse::<Rule>().unwrap_err();
        assert_eq!(error.code, code, "{spelling}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
