//! Runs ahead of a board, to find when it dies out or settles.
//!
//! The run goes in laps, each a quarter as long as all before it. An exact repeat shows against the
//! start of the lap. Ships that leave never let a board repeat, but they let its population repeat,
//! and only then is it worth taking the board apart into fleets.

mod fleet;
mod onset;

use super::culture::Culture;
use super::cycle::Cycle;
use super::habitat::Habitat;
use super::sheet::Sheet;
use super::study::Study;
use crate::error::Result;
use crate::generation::Generation;
use crate::geometry::Point;
use crate::universe::{Effort, Universe};
use fleet::Fleet;
use num_integer::Integer;
use num_traits::ToPrimitive;
use onset::{Checkpoint, Ending};
use std::cell::Cell;
use std::rc::Rc;

const SHORTEST_LAP: u64 = 128;
/// The population is watched over the second half of a lap, but for no longer than this.
const LONGEST_WATCH: u64 = 1 << 14;
/// The first, and the latest others. They shorten the search for the onset.
const CHECKPOINTS: usize = 4;

/// What becomes of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fate {
    /// No live cell is left.
    DiedOut {
        /// The first that has none.
        generation: Generation,
    },
    /// All that is left repeats for ever.
    Settled {
        /// The first from which it does.
        generation: Generation,
        /// The period of what stays or, if nothing stays, of the ships.
        period: u64,
        /// Whether some of it is spaceships, which will never hit anything.
        has_ships: bool,
    },
}

/// The search for a board's [`Fate`]. Dropping it cancels it.
pub struct Forecast {
    study: Study<Fate>,
    start: Generation,
    odometer: Rc<Odometer>,
}

/// In generations from the start.
#[derive(Default)]
struct Odometer {
    reached: Cell<u64>,
    limit: Cell<u64>,
    is_waiting: Cell<bool>,
}

impl Forecast {
    /// Begins to run a copy of the cells, no further than the limit.
    ///
    /// A fate shows only some time after it has come, so keep the limit well ahead of what matters.
    pub fn new(universe: &Universe, limit: &Generation) -> Result<Self> {
        let (habitat, sheet) = Habitat::sample(universe, None)?;
        let (start, odometer) = (universe.generation().clone(), Rc::<Odometer>::default());
        let study =
            Study::new(habitat.meter.clone(), foresee(habitat, sheet, start.clone(), odometer.clone()));
        let mut forecast = Self { study, start, odometer };
        forecast.extend(limit);
        Ok(forecast)
    }

    /// Raises the limit. A lower one changes nothing.
    pub fn extend(&mut self, limit: &Generation) {
        let limit = self.start.until(limit).to_u64().unwrap_or(u64::MAX);
        self.odometer.limit.update(|old| old.max(limit));
    }

    /// Spends about that much effort, and returns whether the fate is known or the limit is reached.
    pub fn work(&mut self, effort: Effort) -> Result<bool> {
        Ok(self.study.work(effort)? || self.odometer.is_waiting.get())
    }

    /// How far the copy has run.
    pub fn reached(&self) -> Generation {
        later(&self.start, self.odometer.reached.get())
    }

    /// The fate, once it is known.
    pub fn fate(&self) -> Option<&Fate> {
        self.study.finding()
    }
}

async fn foresee(habitat: Habitat, sheet: Sheet, start: Generation, odometer: Rc<Odometer>) -> Result<Fate> {
    let mut board = Culture::of(&habitat, &sheet).await?;
    let mut checkpoints = vec![Checkpoint { age: 0, sheet }];
    let ending = loop {
        if let Some(ending) =
            run_lap(&habitat, &mut board, &checkpoints[checkpoints.len() - 1], &odometer).await?
        {
            break ending;
        }
        if checkpoints.len() == CHECKPOINTS {
            checkpoints.remove(1);
        }
        checkpoints.push(Checkpoint { age: board.age(), sheet: board.sheet().await });
    };
    drop(board);
    let generation = later(&start, ending.onset(&habitat, &checkpoints).await?);
    let is_lifeless = |fleet: &Fleet| {
        fleet.cycle.period <= habitat.beat()
            && fleet.populations.iter().all(|&population| population == fleet.populations[0])
            && fleet.sheet.cells().all(|cell| habitat.is_wall(cell.state))
    };
    if ending.fleets.iter().all(is_lifeless) {
        return Ok(Fate::DiedOut { generation });
    }
    let cycles = || ending.fleets.iter().map(|fleet| fleet.cycle);
    let of_ash = cycles().find(|cycle| !cycle.moves()).map(|cycle| cycle.period);
    let period = of_ash.unwrap_or_else(|| cycles().fold(1, |period, cycle| period.lcm(&cycle.period)));
    Ok(Fate::Settled { generation, period, has_ships: cycles().any(Cycle::moves) })
}

async fn run_lap(
    habitat: &Habitat,
    board: &mut Culture<'_>,
    from: &Checkpoint,
    odometer: &Odometer,
) -> Result<Option<Ending>> {
    let length = SHORTEST_LAP.max(from.age / 8 * 2);
    let watch = if habitat.rule.field.is_none() { LONGEST_WATCH.min(length / 2) } else { 0 };
    // A square that differed a moment ago nearly always still does, so one look is enough.
    let (mut witness, mut populations) = (Point::default(), Vec::new());
    for lapsed in 1..=length {
        odometer.is_waiting.set(true);
        habitat.meter.until(|| board.age() < odometer.limit.get()).await;
        odometer.is_waiting.set(false);
        board.step().await?;
        odometer.reached.set(board.age());
        if lapsed.is_multiple_of(habitat.beat()) && board.agrees_at(&from.sheet, witness) {
            let Some(place) = board.difference_from(&from.sheet).await else {
                let cycle = Cycle { period: lapsed, shift: Point::default(), is_planar: false };
                let ash = Fleet::new(habitat, from.sheet.clone(), cycle).await?;
                return Ok(Some(Ending { fleets: vec![ash], age: from.age }));
            };
            witness = place;
        }
        // Ending the lap here saves waiting for the next one to see the repeat.
        if lapsed.is_multiple_of(2) && board.is_asleep() {
            return Ok(None);
        }
        if length - lapsed < watch {
            populations.push(board.population().await);
        }
    }
    if !repeats(&populations) {
        return Ok(None);
    }
    let fleets = Fleet::all_of(habitat, &board.sheet().await, length).await?;
    Ok(fleets.map(|fleets| Ending { fleets, age: board.age() }))
}

/// Whether the populations go through some period at least twice, and do nothing else.
fn repeats(populations: &[u64]) -> bool {
    let length = populations.len();
    // From the end, so that a long calm after a late change is not compared again for every period.
    let has_period = |period| {
        populations[0] == populations[period]
            && (period..length).rev().all(|at| populations[at] == populations[at - period])
    };
    (1..=length / 2).any(has_period)
}

fn later(start: &Generation, age: u64) -> Generation {
    let mut generation = start.clone();
    generation += age.into();
    generation
}
