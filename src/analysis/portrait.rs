//! Chooses one phase and orientation of an object to stand for all of them.

use super::apgcode;
use super::culture::Culture;
use super::cycle::Cycle;
use super::habitat::Habitat;
use super::sheet::{Cell, Sheet, bounds_of, normalise};
use super::symmetry::Symmetry;
use super::unfolding::Unfolding;
use crate::error::Result;
use crate::rule::States;

/// An object has no apgcode if some phase passes one of the first two, or all together pass the third.
const MOST_CELLS: u64 = 10_000;
const LONGEST_SIDE: i64 = 4096;
const MOST_CELLS_IN_ALL_PHASES: u64 = 1 << 22;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Portrait {
    /// Sorted, with their corner at 0,0.
    pub cells: Vec<Cell>,
    pub apgcode: Option<String>,
}

impl Portrait {
    /// The pose with the shortest code, and then the first in ASCII order. A large object has none.
    pub async fn of(
        habitat: &Habitat,
        symmetries: &[Symmetry],
        sheet: &Sheet,
        cycle: Cycle,
    ) -> Result<Option<Self>> {
        let population = sheet.population();
        if population > MOST_CELLS || population.saturating_mul(cycle.period) > MOST_CELLS_IN_ALL_PHASES {
            return Ok(None);
        }
        let plane = habitat.on_the_plane().filter(|_| cycle.is_planar);
        let mut culture = match &plane {
            Some(plane) => Culture::of(plane, &Unfolding::of(habitat, sheet).await.on_the_plane()).await?,
            None => Culture::of(habitat, sheet).await?,
        };
        // Where the background flashes, a code stands for the cells of an even generation.
        let first = u64::from(habitat.starts_odd) % habitat.beat();
        let mut best = None::<(usize, String, Vec<Cell>)>;
        for age in (first..cycle.period).step_by(habitat.beat() as usize) {
            culture.grow_to(age).await?;
            let Some(phase) = whole_phase(plane.as_ref().unwrap_or(habitat), &culture).await else {
                return Ok(None);
            };
            for symmetry in symmetries {
                let mut cells: Vec<_> =
                    phase.iter().map(|cell| Cell::new(symmetry.apply(cell.at()), cell.state)).collect();
                let body = apgcode::spell(&cells);
                habitat.meter.spend(4 * cells.len() + body.len() / 8).await;
                if best.as_ref().is_none_or(|(length, _, _)| body.len() <= *length) {
                    // With more states, poses of one code can still differ.
                    normalise(&mut cells);
                    best = best.into_iter().chain([(body.len(), body, cells)]).min();
                }
            }
        }
        Ok(best.map(|(_, body, cells)| {
            let is_two_state = !matches!(habitat.rule.states, States::Generations(3..))
                && cells.iter().all(|cell| cell.state == 1);
            let apgcode = (cycle.is_planar && is_two_state).then(|| prefix(cycle, population) + &body);
            Self { cells, apgcode }
        }))
    }
}

/// The present cells in one piece, unless they are too many or too far apart.
async fn whole_phase(habitat: &Habitat, culture: &Culture<'_>) -> Option<Vec<Cell>> {
    let sheet = Some(culture.sheet().await).filter(|sheet| sheet.population() <= MOST_CELLS)?;
    let cells: Vec<_> = Unfolding::of(habitat, &sheet).await.on_the_plane().cells().collect();
    let bounds = bounds_of(cells.iter().map(|cell| cell.at()))?;
    (bounds.width.max(bounds.height) <= LONGEST_SIDE).then_some(cells)
}

fn prefix(cycle: Cycle, population: u64) -> String {
    match cycle.period {
        period if cycle.moves() => format!("xq{period}_"),
        1 => format!("xs{population}_"),
        period => format!("xp{period}_"),
    }
}
