//! Whatever is done to a universe, it has the cells that the naive stepper has.

use crate::support::naive::{LifeLike, clump};
use crate::support::*;
use glidery::{Effort, Engine, Point, Rect, Universe};
use proptest::prelude::*;

#[derive(Debug, Clone)]
enum Event {
    Step(u64),
    Draw(Cells),
    /// Erases a live cell, picked by its rank.
    Erase(prop::sample::Index),
    ChangeRule(LifeLike),
    /// Keeps the field, as a slider does.
    ChangeChances(LifeLike),
    Pin(Option<Engine>),
    /// Sets out for that many generations, but stops after some slices of little effort.
    Interrupt(u64, u8),
    Collect,
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        4 => (1..7u64).prop_map(Event::Step),
        3 => prop::sample::select(vec![None, Some(Engine::Tiles), Some(Engine::HashLife), Some(Engine::HashLife)]).prop_map(Event::Pin),
        2 => (1..20u64, 1..6u8).prop_map(|(generations, slices)| Event::Interrupt(generations, slices)),
        1 => Just(Event::Collect),
        2 => clump().prop_map(Event::Draw),
        1 => any::<prop::sample::Index>().prop_map(Event::Erase),
        1 => LifeLike::any().prop_map(Event::ChangeRule),
        1 => LifeLike::with_chance().prop_map(Event::ChangeChances),
    ]
}

struct Twins {
    universe: Universe,
    rule: LifeLike,
    expected: Cells,
}

impl Twins {
    fn new(rule: LifeLike) -> Self {
        Self { universe: under(&rule.spelling()), rule, expected: Cells::new() }
    }

    fn undergo(&mut self, event: Event) {
        let start = self.universe.generation().low_bits();
        match event {
            Event::Step(generations) => {
                self.universe.step(generations).unwrap();
                assert_eq!(self.universe.generation().low_bits(), start + generations);
            }
            Event::Interrupt(generations, slices) => {
                (0..slices).for_each(|_| {
                    _ = self.universe.advance(&(start + generations).into(), Effort(20)).unwrap()
                });
            }
            Event::Collect => self.universe.collect(),
            Event::Pin(engine) => {
                let can_run = engine != Some(Engine::HashLife) || self.rule.suits_hashlife();
                assert_eq!(self.universe.pin_engine(engine).is_ok(), can_run);
            }
            Event::Draw(mut cells) => {
                cells.retain(|&cell, _| self.rule.holds(cell));
                set_all(&mut self.universe, &cells);
                self.expected.extend(cells);
            }
            Event::Erase(_) if self.expected.is_empty() => {}
            Event::Erase(rank) => {
                let (x, y) = *self.expected.keys().nth(rank.index(self.expected.len())).unwrap();
                self.universe.set(Point::new(x, y), 0).unwrap();
                self.expected.remove(&(x, y));
            }
            Event::ChangeChances(LifeLike { mut chances, .. }) => {
                chances[0][0] = self.rule.chances[0][0];
                return self.undergo(Event::ChangeRule(LifeLike { chances, ..self.rule }));
            }
            Event::ChangeRule(rule)
                if self.universe.pinned_engine() == Some(Engine::HashLife) && !rule.suits_hashlife() =>
            {
                assert!(self.universe.set_rule(rule.spelling().parse().unwrap()).is_err());
            }
            Event::ChangeRule(rule) => {
                self.universe.set_rule(rule.spelling().parse().unwrap()).unwrap();
                self.expected.retain(|&cell, _| rule.holds(cell));
                self.rule = rule;
            }
        }
        for from in start..self.universe.generation().low_bits() {
            self.expected = self.rule.step(&self.expected, self.universe.seed(), from);
        }
        assert_eq!(cells(&mut self.universe), self.expected);
        assert_eq!(population(&self.universe), self.expected.len() as u64);
        assert_eq!(self.universe.bounds(), bounds(&self.expected).map(Rect::into));
    }
}

fn bounds(cells: &Cells) -> Option<Rect> {
    let (xs, ys) = (cells.keys().map(|cell| cell.0), cells.keys().map(|cell| cell.1));
    let (left, top) = (xs.clone().min()?, ys.clone().min()?);
    Some(Rect::new(left, top, xs.max()? - left + 1, ys.max()? - top + 1))
}

/// Blocks, beehives and blinkers that lie on or right beside tile edges, apart from each other.
fn ash() -> impl Strategy<Value = Cells> {
    let shapes = prop::sample::select(vec!["oo oo", ".oo. o..o .oo.", "ooo", "o o o"]);
    let corners = prop::collection::btree_map((-1..=1i64, -1..=1i64), (shapes, -4..2i64, -4..2i64), 1..5);
    corners.prop_map(|corners| {
        let place = |((x, y), (shape, dx, dy)): ((i64, i64), (_, i64, i64))| {
            picture((x * 32 + dx, y * 32 + dy), shape)
        };
        corners.into_iter().flat_map(place).collect()
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_run_with_edits_and_rule_changes_agrees(
        rule in LifeLike::any(),
        first in clump(),
        events in prop::collection::vec(event(), 1..18),
    ) {
        let mut twins = Twins::new(rule);
        twins.undergo(Event::Draw(first));
        events.into_iter().for_each(|event| twins.undergo(event));
    }

    #[test]
    fn sleeping_tiles_wake_for_edits_and_rule_changes(
        ash in ash(),
        sleep in 4..8u64,
        events in prop::collection::vec(event(), 1..4),
    ) {
        let mut twins = Twins::new(LifeLike::conway());
        twins.undergo(Event::Draw(ash));
        twins.undergo(Event::Step(sleep));
        events.into_iter().for_each(|event| twins.undergo(event));
        (0..4).for_each(|_| twins.undergo(Event::Step(1)));
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn long_runs_agree_on_bounded_fields(rule in LifeLike::bounded(), clumps in prop::collection::vec(clump(), 4..12)) {
        let mut twins = Twins::new(LifeLike { field: rule.field, ..LifeLike::conway() });
        clumps.into_iter().for_each(|clump| twins.undergo(Event::Draw(clump)));
        (0..3).for_each(|_| twins.undergo(Event::Step(101)));
    }

    #[test]
    fn long_runs_agree_while_tiles_are_freed_and_made_again(clumps in prop::collection::vec(clump(), 1..4)) {
        let mut twins = Twins::new(LifeLike::conway());
        clumps.into_iter().for_each(|clump| twins.undergo(Event::Draw(clump)));
        (0..3).for_each(|_| twins.undergo(Event::Step(101)));
    }
}
