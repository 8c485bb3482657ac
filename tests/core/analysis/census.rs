use super::*;
use crate::support::families::{Family, States};
use crate::support::naive::{LifeLike, clump};
use glidery::Species;
use proptest::prelude::*;

fn counted(rule: &str, patterns: &[(&str, (i64, i64))]) -> String {
    summary(&take_census(&board(rule, patterns)))
}

fn assert_in_every_phase(mut universe: Universe, generations: u64, expected: &str) {
    for _ in 0..generations {
        assert_eq!(summary(&take_census(&universe)), expected, "at {}", universe.generation());
        universe.step(1u8).unwrap();
    }
}

#[test]
fn the_r_pentomino_leaves_its_known_ash() {
    let ash = "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf";
    assert_in_every_phase(after(1103, open(R_PENTOMINO)), 8, ash);
    assert_in_every_phase(after(1 << 50, open(R_PENTOMINO)), 2, ash);
    assert!(take_census(&after(1102, open(R_PENTOMINO))).unsettled > 0);
}

#[test]
fn parts_that_evolve_the_same_alone_count_separately() {
    assert_in_every_phase(open("2b3o2$o5bo$o5bo$o5bo2$2b3o!"), 2, "4 blinker");
    assert_in_every_phase(open("2ob2o$2ob2o!"), 1, "2 block");
    assert_in_every_phase(open("2ob2o$2ob2o2$2ob2o$2ob2o!"), 1, "4 block");
    assert_in_every_phase(board("B3/S23", &[(LWSS, (0, 0)), (LWSS, (7, 0))]), 4, "2 lightweight spaceship");
}

#[test]
fn parts_that_need_each_other_count_once() {
    assert_in_every_phase(open("2o$o2bo$2b2o!"), 1, "1 aircraft carrier");
    assert_in_every_phase(open("2o$2o2$4o$o2bo!"), 1, "1 block on table");
    assert_in_every_phase(open("2o$2o$2b2o$2b2o!"), 2, "1 beacon");
    assert_in_every_phase(open(PENTADECATHLON), 15, "1 pentadecathlon");
}

#[test]
fn a_ship_keeps_its_sparks_as_it_brushes_past_a_tub() {
    let universe = board("B3/S23", &[("3bo$bo3bo$o$o4bo$5o!", (0, 0)), ("bo$obo$bo!", (-12, 8))]);
    assert_in_every_phase(universe, 48, "1 tub, 1 middleweight spaceship");
}

#[test]
fn a_glider_between_two_reflectors_is_part_of_one_oscillator() {
    let shuttle =
        board("B3/S23", &[(PENTADECATHLON, (0, 4)), ("2o$b2o$o!", (16, 1)), (PENTADECATHLON, (25, 0))]);
    assert_eq!(identify(&shuttle).behaviour, Behaviour::Oscillator { period: 60 });
    let apgcode = identify(&shuttle).apgcode.unwrap();
    assert_in_every_phase(shuttle, 60, &format!("1 {apgcode}"));
}

#[test]
fn what_has_not_settled_is_reported_with_its_boxes() {
    let census = take_census(&board("B3/S23", &[(R_PENTOMINO, (0, 0)), (BLOCK, (40, 3)), ("o!", (-9, 50))]));
    assert_eq!(summary(&census), "1 block, 6 unsettled");
    assert_eq!(census.species[0].boxes, [Rect::new(40, 3, 2, 2)]);
    let mut boxes = census.unsettled_boxes;
    boxes.sort_by_key(|area| area.y);
    assert_eq!(boxes, [Rect::new(0, 0, 3, 3), Rect::new(-9, 50, 1, 1)]);
    assert!(take_census(&open(GOSPER_GUN)).unsettled > 0);
    assert_eq!(counted("B3/S23", &[(GLIDER, (0, 0)), (BLOCK, (4, 4))]), "9 unsettled");
}

#[test]
fn an_object_across_a_seam_counts_once() {
    let mut universe = under("B3/S23:T20,20");
    set_all(&mut universe, &[(-10, -10), (9, -10), (-10, 9), (9, 9)].map(|cell| (cell, 1)).into());
    let census = take_census(&universe);
    assert_eq!(summary(&census), "1 block");
    assert!(census.species[0].boxes.iter().map(|area| area.width * area.height).eq([1; 4]));
    for field in ["T24,24", "T24+5,24", "K24,24*", "C24,24", "S24"] {
        let universe = board(&format!("B3/S23:{field}"), &[(LWSS, (-4, -2))]);
        assert_in_every_phase(universe, 50, "1 lightweight spaceship");
    }
}

#[test]
fn other_rules_have_objects_without_names() {
    assert_eq!(
        counted("B36/S23", &[(BLOCK, (0, 0)), (BLOCK, (3, 0)), (GLIDER, (9, 9))]),
        "2 xs4_33, 1 xq4_153"
    );
    assert_eq!(counted("/2/3", &[("2A$2B!", (0, 0)), ("BA$BA!", (20, 20))]), "2 nameless");
    assert_eq!(counted("LifeHistory", &[("2C3B$2A3D!", (0, 0)), ("3F!", (9, 9))]), "1 block");
    assert_eq!(counted("LifeHistory", &[("2AF$2A!", (0, 0))]), "4 unsettled");
}

#[test]
fn soups_on_bounded_fields_settle_into_objects_and_nothing_else() {
    for (field, seed) in ["P40,40", "T40,40", "K40*,40", "C40,40", "S40", "T7,40"].into_iter().zip(1..) {
        let census = take_census(&after(20_000, soup(&format!("B3/S23:{field}"), seed, 40)));
        assert_eq!(census.unsettled, 0, "{field}");
    }
}

#[test]
fn gollys_stamp_collections_hold_only_objects() {
    for path in ["Oscillators/billiard-table.rle", "Oscillators/low-period.rle", "Spaceships/orthogonal.rle"]
    {
        // A few of them are drawn some generations before their cycle begins.
        assert_eq!(
            take_census(&after(12, open(golly::pattern(&format!("Life/{path}"))))).unsettled,
            0,
            "{path}"
        );
    }
}

#[test]
fn a_cordership_is_one_object_with_all_its_debris() {
    let census = take_census(&open(golly::pattern("Life/Spaceships/Corder-lineship.rle")));
    assert_eq!((census.species.len(), census.species[0].count, census.unsettled), (1, 1, 0));
}

/// The cells of each copy, found by trying the species' picture in every pose in each of its boxes.
fn copies(species: &Species, board: &Cells) -> Vec<Cells> {
    let (mut phase, mut poses) = (cells_of_rle(&species.rle().unwrap()), vec![]);
    let (first, period) = (at_origin(&phase), period_of(species));
    for _ in 0..period {
        poses.extend((0..8).map(|turn| {
            let turned = phase.keys().map(|&(x, y)| if turn & 4 == 0 { (x, y) } else { (y, x) });
            at_origin(&turned.map(|(x, y)| ((x * (1 - (turn & 2)), y * (1 - 2 * (turn & 1))), 1)).collect())
        }));
        phase = LifeLike::conway().step(&phase, 0, 0);
    }
    assert_eq!(at_origin(&phase), first);
    let copy_in = |area: &Rect| {
        let placed = poses.iter().map(|pose| moved(pose, (area.x, area.y)));
        let fits = |cell: &(i64, i64)| board.contains_key(cell) && area.contains(Point::new(cell.0, cell.1));
        placed
            .filter(|pose| pose.keys().all(fits))
            .max_by_key(Cells::len)
            .expect("a copy should be in its box")
    };
    species.boxes.iter().map(copy_in).collect()
}

fn period_of(species: &Species) -> u64 {
    match species.identity.behaviour {
        Behaviour::Oscillator { period } | Behaviour::Spaceship { period, .. } => period,
        _ => 1,
    }
}

#[test]
fn the_objects_of_a_soup_stepped_alone_add_up_to_the_soup() {
    for seed in 0..12 {
        let mut universe = after(30_000 + u64::from(seed), soup("B3/S23", seed, 96));
        let (census, mut whole) = (take_census(&universe), cells(&mut universe));
        let mut objects: Vec<_> = census.species.iter().flat_map(|species| copies(species, &whole)).collect();
        assert_eq!(objects.len(), census.species.iter().map(|species| species.count).sum());
        assert!(census.species.is_sorted_by(|a, b| a.count >= b.count));
        for _ in 0..16 {
            assert_eq!(objects.iter().map(Cells::len).sum::<usize>(), whole.len(), "seed {seed}");
            assert_eq!(
                objects.iter().flatten().map(|(&cell, &state)| (cell, state)).collect::<Cells>(),
                whole
            );
            objects
                .iter_mut()
                .chain([&mut whole])
                .for_each(|cells| *cells = LifeLike::conway().step(cells, 0, 0));
        }
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn under_any_rule_what_repeats_as_a_whole_is_all_objects(rule in Family::any(), start in clump(), age in 0..40u64) {
        prop_assume!(rule.states != States::History);
        let mut universe = under(&rule.spelling());
        set_all(&mut universe, &start.into_iter().filter(|(cell, _)| rule.field.is_none_or(|field| field.contains(*cell))).collect());
        let universe = after(age, universe);
        let scope = Scope { max_generations: Some(16), ..Scope::default() };
        let whole = Identity::study(&universe, scope).unwrap().finish().unwrap().behaviour;
        let census = Census::study(&universe, scope).unwrap().finish().unwrap();
        let is_unknown = matches!(whole, Behaviour::Unknown { .. });
        prop_assert!(census.unsettled == 0 || is_unknown);
    }
}
