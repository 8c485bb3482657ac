//! `randomize`.

use crate::support::*;
use glidery::{Code, Rect};

const AREA: Rect = Rect::new(-201, -7, 403, 300);

fn filled(seed: u32, density: f64) -> Cells {
    let mut universe = under("B3/S23");
    universe.set_seed(seed);
    universe.randomize(AREA, density).unwrap();
    cells(&mut universe)
}

#[test]
fn fills_its_area_and_no_more_at_the_density() {
    assert!(filled(1, 0.0).is_empty());
    assert!(filled(1, 1.0) == AREA.points().map(|cell| ((cell.x, cell.y), 1)).collect());
    let share = filled(1, 0.35).len() as f64 / (403.0 * 300.0);
    assert!((share - 0.35).abs() < 0.005, "{share}");
}

#[test]
fn follows_from_the_seed() {
    assert!(filled(7, 0.5) == filled(7, 0.5));
    assert!(filled(7, 0.5) != filled(8, 0.5));
}

#[test]
fn adds_other_cells_at_each_call() {
    let mut universe = under("B3/S23");
    universe.randomize(AREA, 0.5).unwrap();
    let first = cells(&mut universe);
    universe.randomize(AREA, 0.5).unwrap();
    let both = cells(&mut universe);
    assert!(first.keys().all(|cell| both.contains_key(cell)));
    assert!((both.len() as f64 / (403.0 * 300.0) - 0.75).abs() < 0.005);
}

#[test]
fn refuses_what_makes_no_sense() {
    let refused = |area, density| under("B3/S23").randomize(area, density).unwrap_err().code;
    assert_eq!(refused(AREA, 35.0), Code::InvalidArgument);
    assert_eq!(refused(AREA, f64::NAN), Code::InvalidArgument);
    assert_eq!(refused(Rect::new(0, 0, -1, 5), 0.5), Code::InvalidArgument);
    assert_eq!(refused(Rect::new(5, 0, i64::MAX, 5), 0.5), Code::Limit);
}
