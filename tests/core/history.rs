//! Strokes, undo and redo.

use crate::support::*;
use glidery::{History, Overrides, Point, Rect, Stroke, Universe};

fn stroke(universe: &mut Universe, path: &[(i64, i64)]) -> Stroke {
    let mut stroke = Stroke::begin(universe, Point::new(path[0].0, path[0].1), 1).unwrap();
    path.iter().for_each(|&(x, y)| stroke.extend(universe, Point::new(x, y)).unwrap());
    stroke
}

#[test]
fn a_stroke_is_unbroken_and_does_not_undo_itself() {
    let mut universe = under("B3/S23");
    stroke(&mut universe, &[(-3, -1), (3, 1), (-3, -1)]);
    assert_eq!(cells(&mut universe), picture((-3, -1), "oo..... ..ooo.. .....oo"));
}

#[test]
fn a_stroke_from_a_live_cell_erases() {
    let mut universe = open("2o2b3o!");
    stroke(&mut universe, &[(1, 0), (5, 0)]);
    assert_eq!(cells(&mut universe), picture((0, 0), "o.....o"));
}

#[test]
fn a_cancelled_stroke_leaves_no_mark() {
    let mut universe = open("2bo!");
    stroke(&mut universe, &[(0, 0), (9, 0)]).cancel(&mut universe).unwrap();
    assert_eq!(cells(&mut universe), picture((2, 0), "o"));
}

#[test]
fn undo_and_redo_walk_through_every_change_with_its_view() {
    let (mut universe, mut history) = (open(GLIDER), History::default());
    let glider = cells(&mut universe);
    stroke(&mut universe, &[(9, 9)]).finish(&mut universe, &mut history);
    universe.step(4u8).unwrap();
    let moved = cells(&mut universe);
    history.record(&mut universe, Some("near"), &mut |universe| universe.reset(2)).unwrap();

    assert_eq!(history.undo(&mut universe, &"home").unwrap(), Some("near"));
    assert_eq!((cells(&mut universe), universe.generation().low_bits(), universe.seed()), (moved, 4, 1));
    assert_eq!(history.undo(&mut universe, &"near").unwrap(), None);
    assert_eq!(cells(&mut universe), glider);
    assert!(!history.can_undo());

    history.redo(&mut universe, &"near").unwrap();
    assert_eq!(history.redo(&mut universe, &"near").unwrap(), Some("home"));
    assert_eq!((population(&universe), universe.seed(), history.can_redo()), (0, 2, false));
}

#[test]
fn a_refused_change_leaves_nothing_to_undo() {
    let (mut universe, mut history) = (open(GLIDER), History::<()>::default());
    assert!(
        history
            .record(&mut universe, None, &mut |universe| universe.open(b"?", Overrides::default()))
            .is_err()
    );
    assert!(!history.can_undo());
}

#[test]
fn old_moments_give_way_under_the_cap_and_the_last_stays() {
    let (mut universe, mut history) = (capped(4), History::<()>::default());
    let mut before = Cells::new();
    for _ in 0..60 {
        universe.step(1u8).unwrap();
        before = cells(&mut universe);
        history
            .record(&mut universe, None, &mut |universe| universe.randomize(Rect::new(0, 0, 512, 512), 0.05))
            .unwrap();
        assert!(universe.memory() <= 4 << 20);
    }
    history.undo(&mut universe, &()).unwrap();
    assert!(cells(&mut universe) == before);
}
