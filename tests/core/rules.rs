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
fn a_bad_rule_is_refused_with_its_fault() {
    for (spelling, code, words) in [
        ("B3/S239", Code::InvalidRule, "9 neighbours"),
        ("B03/S23", Code::UnsupportedRule, "B0"),
        ("CopperLoops7", Code::UnsupportedRule, "CopperLoops7"),
    ] {
        let error = spelling.parse::<Rule>().unwrap_err();
        assert_eq!(error.code, code, "{spelling}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
