//! Finds when, and where, some cells first come back as they were.

use super::culture::Culture;
use super::habitat::Habitat;
use super::sheet::{Cell, Sheet};
use super::unfolding::Unfolding;
use crate::error::Result;
use crate::geometry::{Point, Rect};

/// More cells than this are studied on their field alone, and not also on the plane.
const MOST_UNFOLDED: u64 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cycle {
    pub period: u64,
    /// How far the cells move in a period.
    pub shift: Point,
    /// Whether they do the same on the unbounded plane: they neither lean on an edge nor wrap round.
    pub is_planar: bool,
}

impl Cycle {
    pub fn moves(self) -> bool {
        self.shift != Point::default()
    }

    pub async fn find(habitat: &Habitat, sheet: &Sheet, longest: u64) -> Result<Option<Self>> {
        Self::find_reporting(habitat, sheet, longest, |_| ()).await
    }

    /// Like [`Self::find`], and tells of each generation that it has ruled out.
    pub async fn find_reporting(
        habitat: &Habitat,
        sheet: &Sheet,
        longest: u64,
        report: impl Fn(u64),
    ) -> Result<Option<Self>> {
        let mut trial = Trial::begin(habitat, sheet.clone()).await?;
        let is_unfolded = habitat.rule.field.is_some() && trial.population <= MOST_UNFOLDED;
        let plane = habitat.on_the_plane().filter(|_| is_unfolded);
        // A twin on the plane runs alongside for as long as it keeps pace, and tells a ship's way across seams.
        let mut twin = None;
        if let Some(plane) = &plane {
            let unfolding = Unfolding::of(habitat, sheet).await;
            twin = Some((Trial::begin(plane, unfolding.on_the_plane()).await?, unfolding));
        }
        for period in (1..=longest / habitat.beat()).map(|beats| beats * habitat.beat()) {
            let population = trial.grow_to(period).await?;
            if let Some((planar, unfolding)) = &mut twin {
                if planar.grow_to(period).await? != population {
                    twin = None;
                } else if let Some(shift) = planar.recurrence(population).await {
                    let landed = unfolding.landings(shift).map(|(cell, to)| Cell::new(to, cell.state));
                    if trial.culture.holds(&landed.collect(), Point::default()).await {
                        return Ok(Some(Self { period, shift, is_planar: true }));
                    }
                    twin = None;
                }
            }
            if let Some(shift) = trial.recurrence(population).await {
                return Ok(Some(Self { period, shift, is_planar: habitat.rule.field.is_none() }));
            }
            // Had it begun in the short cycle that it is now in, it would have come back already.
            if period >= 2 && trial.culture.is_asleep() {
                break;
            }
            report(period);
        }
        Ok(None)
    }
}

/// A culture, and what it began as.
struct Trial<'a> {
    culture: Culture<'a>,
    start: Sheet,
    population: u64,
    bounds: Rect,
}

impl<'a> Trial<'a> {
    async fn begin(habitat: &'a Habitat, start: Sheet) -> Result<Self> {
        let culture = Culture::of(habitat, &start).await?;
        let (population, bounds) = (culture.population().await, culture.bounds().await.unwrap_or_default());
        Ok(Self { culture, start, population, bounds })
    }

    /// Returns the population.
    async fn grow_to(&mut self, age: u64) -> Result<u64> {
        self.culture.grow_to(age).await?;
        Ok(self.culture.population().await)
    }

    /// How far it has moved, if it is as it began. The cheap tests come first.
    async fn recurrence(&self, population: u64) -> Option<Point> {
        if population != self.population {
            return None;
        }
        let bounds = self.culture.bounds().await.unwrap_or_default();
        let shift = bounds.first() - self.bounds.first();
        // Nothing outruns light. What seems to has crossed a seam, or is another object.
        let is_possible = shift.x.abs().max(shift.y.abs()) as u64 <= self.culture.age();
        (is_possible && bounds == self.bounds.moved(shift) && self.culture.holds(&self.start, shift).await)
            .then_some(shift)
    }
}
