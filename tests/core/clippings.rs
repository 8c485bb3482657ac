//! Cutting, turning and stamping rectangles of cells.

use crate::support::*;
use glidery::{Point, Rect, Turn};
use proptest::prelude::*;

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn a_move_takes_the_cells_of_its_area_and_no_others(
        clump in naive::clump(),
        (x, y, width, height) in (-40..20i64, -40..20i64, 1..70i64, 1..70i64),
        by in (-100..100i64, -100..100i64),
    ) {
        let (mut universe, area) = (under("B3/S23"), Rect::new(x, y, width, height));
        set_all(&mut universe, &clump);
        let clipping = universe.clip(area).unwrap();
        universe.erase(area).unwrap();
        universe.stamp(&clipping, Point::new(x + by.0, y + by.1)).unwrap();
        let moved = |(x, y)| if area.contains(Point::new(x, y)) { (x + by.0, y + by.1) } else { (x, y) };
        prop_assert_eq!(cells(&mut universe), clump.keys().map(|&cell| (moved(cell), 1)).collect::<Cells>());
    }
}

#[test]
fn turns_go_the_right_way_and_four_come_back() {
    let mut universe = open("o$o$o$2o!");
    let area = Rect::new(0, 0, 2, 4);
    let first = universe.clip(area).unwrap();
    for (turn, rows) in
        [(Turn::Clockwise, "oooo o..."), (Turn::FlipAcross, ".o .o .o oo"), (Turn::FlipOver, "oo o. o. o.")]
    {
        let turned = universe.turn(&first, turn).unwrap();
        universe.clear().unwrap();
        universe.stamp(&turned, Point::new(0, 0)).unwrap();
        assert_eq!(cells(&mut universe), picture((0, 0), rows));
    }
    let round = (0..4).fold(first, |clipping, _| universe.turn(&clipping, Turn::Clockwise).unwrap());
    assert_eq!(round.area, area);
}

#[test]
fn a_stamp_that_sticks_out_of_the_field_is_refused() {
    let mut universe = under("B3/S23:P10,10");
    let row = universe.read_clipping(b"4o!", &mut |_| ()).unwrap();
    assert!(universe.stamp(&row, Point::new(2, 0)).unwrap_err().to_string().contains("outside the field"));
    assert_eq!(population(&universe), 0);
}

#[test]
fn states_that_the_rule_lacks_are_left_out() {
    let mut universe = under("B3/S23");
    let foreign = universe.read_clipping(b"x = 3, y = 1, rule = 345/2/4\nBAC!", &mut |_| ()).unwrap();
    universe.stamp(&foreign, Point::new(0, 0)).unwrap();
    assert_eq!(cells(&mut universe), picture((0, 0), ".o."));
}
