//! Cell for cell, Glidery agrees with `bgolly`.

use crate::support::naive::LifeLike;
use crate::support::*;
use glidery::{Engine, Format, Rect};
use proptest::prelude::*;

#[test]
fn patterns_from_gollys_collection_agree() {
    for (path, generations) in [
        ("Life/Methuselahs/lidka-predecessor.rle", 5000),
        ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 300),
        ("Life/Miscellaneous/twinprimes.rle", 1000),
        ("Life/Miscellaneous/Cambrian-Explosion.rle", 500),
    ] {
        let file = golly::pattern(path);
        let expected = golly::run("QuickLife", &file, generations);
        for engine in [Engine::Tiles, Engine::HashLife] {
            let mut universe = pinned(open(&file), engine);
            universe.step(generations).unwrap();
            assert!(at_origin(&cells(&mut universe)) == expected, "{path} under {engine:?}");
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn soups_under_any_rule_agree(rule in prop_oneof![LifeLike::plain(), LifeLike::bounded()], seed: u32, generations in 1..120u64) {
        let mut universe = under(&rule.spelling());
        universe.set_seed(seed);
        universe.randomize(Rect::new(-70, -45, 100, 90), 0.4).unwrap();
        let expected = golly::run("QuickLife", universe.save(Format::Rle).unwrap(), generations);
        universe.step(generations).unwrap();
        prop_assert!(at_origin(&cells(&mut universe)) == expected);
    }
}
