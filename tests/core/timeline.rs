//! Going back through a run.

use crate::support::*;
use glidery::{Effort, Generation, History, Point, Rect, Universe};
use proptest::prelude::*;

fn generation(number: u128) -> Generation {
    number.to_string().parse().unwrap()
}

fn run_to(history: &mut History<()>, universe: &mut Universe, goal: u128) {
    while !history.advance(universe, &generation(goal), Effort(500)).unwrap() {}
}

fn scrub_to(history: &mut History<()>, universe: &mut Universe, goal: u128) {
    history.seek(universe, &generation(goal)).unwrap();
    run_to(history, universe, goal);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_generation_comes_back_as_it_was_through_edits_and_chance(
        rule in prop::sample::select(vec!["B3/S23", "B3(0.9)6(0.05)/S23", "345/2/4:T40,40", "B026/S1"]),
        edits in prop::collection::btree_set(0..80u128, 0..4),
        visits in prop::collection::vec(0..80u128, 12),
    ) {
        let (mut universe, mut history) = (under(rule), History::default());
        universe.randomize(Rect::new(-12, -12, 24, 24), 0.4).unwrap();
        let mut seen = Vec::new();
        for present in 0..80 {
            run_to(&mut history, &mut universe, present);
            if edits.contains(&present) {
                history.record(&mut universe, None, &mut |universe| universe.randomize(Rect::new(0, 0, 9, 9), 0.5)).unwrap();
            }
            seen.push(cells(&mut universe));
        }
        for goal in visits {
            scrub_to(&mut history, &mut universe, goal);
            prop_assert!(cells(&mut universe) == seen[goal as usize], "generation {goal}");
        }
    }
}

#[test]
fn a_step_back_after_a_leap_is_exact() {
    let (mut universe, mut history) = (open(GLIDER), History::default());
    run_to(&mut history, &mut universe, 1 << 40);
    scrub_to(&mut history, &mut universe, (1 << 40) - 4);
    assert_eq!(cells(&mut universe), picture(((1 << 38) - 1, (1 << 38) - 1), ".o. ..o ooo"));
}

#[test]
fn playing_past_an_old_edit_takes_a_new_course() {
    let (mut universe, mut history) = (open("3o!"), History::default());
    run_to(&mut history, &mut universe, 4);
    history.record(&mut universe, None, &mut |universe| universe.set(Point::new(1, 0), 0)).unwrap();
    run_to(&mut history, &mut universe, 20);
    scrub_to(&mut history, &mut universe, 0);
    run_to(&mut history, &mut universe, 6);
    assert_eq!(cells(&mut universe), picture((0, 0), "ooo"));
    assert_eq!(history.span(&universe), [&generation(0), &generation(6)]);
}

#[test]
fn there_is_no_way_back_before_the_file() {
    let (mut universe, mut history) = (open("#CXRLE Gen=50\n3o!"), History::<()>::default());
    let refusal = history.seek(&mut universe, &generation(49)).unwrap_err();
    assert!(refusal.to_string().contains("only to generation 50"));
}
