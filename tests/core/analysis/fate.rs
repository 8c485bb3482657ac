use super::*;
use crate::support::families::{Family, States};
use crate::support::naive::clump;
use glidery::Fate;
use proptest::prelude::*;
use std::collections::BTreeMap;

fn fate(universe: &Universe, limit: u64) -> Option<Fate> {
    let mut forecast = Forecast::new(universe, &limit.into()).unwrap();
    while !forecast.work(Effort(10_000)).unwrap() {}
    forecast.fate().cloned()
}

fn settled(generation: u64, period: u64, has_ships: bool) -> Option<Fate> {
    Some(Fate::Settled { generation: generation.into(), period, has_ships })
}

fn died_out(generation: u64) -> Option<Fate> {
    Some(Fate::DiedOut { generation: generation.into() })
}

#[test]
fn methuselahs_settle_at_their_known_lifespans() {
    assert_eq!(fate(&open(R_PENTOMINO), 2000), settled(1103, 2, true));
    assert_eq!(fate(&after(777, open(R_PENTOMINO)), 2000), settled(1103, 2, true));
    assert_eq!(fate(&open("bo$3bo$2o2b3o!"), 8000), settled(5206, 2, true));
    assert_eq!(fate(&open("o3b3o$3o2bo$bo!"), 26_000), settled(17_331, 2, true));
    assert_eq!(fate(&open("ob2o$3o$bo!"), 500), settled(148, 1, true));
    assert_eq!(fate(&open("3o$obo$obo!"), 500), settled(173, 2, false));
    assert_eq!(fate(&board("LifeHistory", &[(R_PENTOMINO, (0, 0))]), 2000), settled(1103, 2, true));
}

#[test]
fn dying_out_is_told_apart() {
    assert_eq!(fate(&open("6bo$2o$bo3b3o!"), 200), died_out(130));
    assert_eq!(fate(&open("o!"), 200), died_out(1));
    assert_eq!(fate(&after(5, open("!")), 200), died_out(5));
    assert_eq!(fate(&board("LifeHistory", &[("2AF$2A!", (0, 0))]), 200), died_out(2));
}

#[test]
fn what_repeats_already_has_settled_now() {
    assert_eq!(fate(&after(3, open(BLOCK)), 500), settled(3, 1, false));
    assert_eq!(fate(&open(PENTADECATHLON), 500), settled(0, 15, false));
    assert_eq!(fate(&open(GLIDER), 500), settled(0, 4, true));
    assert_eq!(fate(&board("B3/S23:T50,50", &[(GLIDER, (0, 0))]), 2000), settled(0, 200, false));
    assert_eq!(
        fate(&open(golly::pattern("Life/Oscillators/queen-bee-turn.rle")), 2000),
        settled(0, 88, false)
    );
    assert_eq!(
        fate(&open(golly::pattern("Life/Spaceships/Corder-lineship.rle")), 4000),
        settled(0, 96, true)
    );
}

#[test]
fn guns_and_puffers_never_settle() {
    assert_eq!(fate(&open(GOSPER_GUN), 20_000), None);
    assert_eq!(fate(&open("6bo$4bob2o$4bobo$4bo$2bo$obo!"), 20_000), None);
}

#[test]
fn a_ship_that_will_hit_something_has_not_settled() {
    // The glider and the block destroy each other, but only after thousands of quiet generations.
    let near = fate(&board("B3/S23", &[(GLIDER, (0, 0)), (BLOCK, (10, 10))]), 2000).unwrap();
    let far = board("B3/S23", &[(GLIDER, (0, 0)), (BLOCK, (1010, 1010))]);
    assert_eq!(fate(&far, 4000), None);
    let end = |fate| match fate {
        Fate::DiedOut { generation } | Fate::Settled { generation, .. } => generation,
    };
    assert_eq!(end(near).until(&end(fate(&far, 9000).unwrap())), 4000u32.into());
}

#[test]
fn a_fast_ship_behind_a_slow_one_has_not_settled() {
    let loafer = "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!";
    assert_eq!(fate(&board("B3/S23", &[(loafer, (0, 0)), (LWSS, (1000, 2))]), 2500), None);
    assert_eq!(fate(&board("B3/S23", &[(loafer, (0, 0)), (LWSS, (-50, 2))]), 2500), settled(0, 28, true));
}

#[test]
fn the_limit_can_be_raised() {
    let mut forecast = Forecast::new(&open(R_PENTOMINO), &0.into()).unwrap();
    for limit in 0..=1103 {
        forecast.extend(&limit.into());
        while !forecast.work(Effort(100)).unwrap() {}
        assert_eq!((forecast.reached(), forecast.fate()), (limit.into(), None));
    }
    forecast.extend(&2000.into());
    while !forecast.work(Effort(100)).unwrap() {}
    assert_eq!(forecast.fate().cloned(), settled(1103, 2, true));
}

#[test]
fn a_soup_is_all_objects_from_the_generation_at_which_it_settles_and_not_before() {
    for seed in 0..30 {
        let Some(Fate::Settled { generation, .. }) = fate(&soup("B3/S23", seed, 32), 100_000) else {
            panic!("soup {seed} settles")
        };
        let census_at = |age| take_census(&after(age, soup("B3/S23", seed, 32)));
        let at_last = summary(&census_at(1_000_000));
        assert_eq!(summary(&census_at(generation.low_bits())), at_last, "seed {seed}");
        assert_ne!(summary(&census_at(generation.low_bits() - 1)), at_last, "seed {seed}");
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_first_repeat_is_that_of_the_naive_stepper(rule in Family::any(), start in clump(), age in 0..2u64) {
        prop_assume!(rule.states != States::History);
        let mut universe = after(age, under(&rule.spelling()));
        let mut now: Cells = start.into_iter().filter(|(cell, _)| rule.field.is_none_or(|field| field.contains(*cell))).collect();
        set_all(&mut universe, &now);
        let mut seen = BTreeMap::new();
        for generation in age..30 {
            // The parity is part of the state, for a background that flashes.
            if let Some(first) = seen.insert((now.clone(), generation % 2), generation) {
                match fate(&universe, 600).unwrap() {
                    Fate::DiedOut { generation } => prop_assert!(now.is_empty() && generation == first.into()),
                    Fate::Settled { generation: found, period, has_ships } => {
                        prop_assert!(!now.is_empty() && !has_ships && found == first.into());
                        prop_assert!([period, 2 * period].contains(&(generation - first)));
                    }
                }
                break;
            }
            now = rule.step(&now, generation);
        }
    }
}
