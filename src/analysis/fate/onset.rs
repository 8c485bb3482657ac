//! Finds the very generation at which a board settled, once it is known to have.
//!
//! Fleets repeat, so they can be wound back to any time. The board has settled from the first
//! generation after which it always was what they show.

use super::fleet::Fleet;
use crate::analysis::culture::Culture;
use crate::analysis::habitat::Habitat;
use crate::analysis::sheet::Sheet;
use crate::error::Result;
use crate::geometry::Point;

/// The board at an even age, from which it can be run again.
pub struct Checkpoint {
    pub age: u64,
    pub sheet: Sheet,
}

/// Fleets, and the age at which the board was made of them.
pub struct Ending {
    pub fleets: Vec<Fleet>,
    pub age: u64,
}

impl Ending {
    /// The checkpoints are in order, and the first is that of age 0.
    pub async fn onset(&self, habitat: &Habitat, checkpoints: &[Checkpoint]) -> Result<u64> {
        for Checkpoint { age: start, sheet } in checkpoints.iter().rev().filter(|point| point.age <= self.age)
        {
            let mut board = Culture::of(habitat, sheet).await?;
            if *start > 0 && self.rewound(habitat, *start).await?.matches(&board).await {
                continue;
            }
            // Populations are cheap to compare, and nearly always differ until the very end.
            let mut age = *start;
            while start + board.age() < self.age {
                if board.population().await != self.population_at(start + board.age()) {
                    age = start + board.age() + 1;
                }
                board.step().await?;
            }
            board = Culture::of(habitat, sheet).await?;
            board.grow_to(age - start).await?;
            let mut model = self.rewound(habitat, age).await?;
            while age < self.age && !model.matches(&board).await {
                age += 1;
                board.step().await?;
                model.step().await?;
            }
            return Ok(age);
        }
        Ok(0)
    }

    fn population_at(&self, age: u64) -> u64 {
        self.fleets.iter().map(|fleet| fleet.populations[self.winding(fleet, age).1 as usize]).sum()
    }

    /// The whole periods to go back, and then the generations to go forward, to reach an age.
    fn winding(&self, fleet: &Fleet, age: u64) -> (u64, u64) {
        let periods = (self.age - age).div_ceil(fleet.cycle.period);
        (periods, periods * fleet.cycle.period - (self.age - age))
    }

    async fn rewound<'a>(&self, habitat: &'a Habitat, age: u64) -> Result<Model<'a>> {
        let mut fleets = Vec::new();
        for fleet in &self.fleets {
            let (periods, phase) = self.winding(fleet, age);
            let mut culture = Culture::of(habitat, &fleet.sheet).await?;
            culture.grow_to(phase).await?;
            let (Point { x, y }, back) = (fleet.cycle.shift, -(periods as i64));
            fleets.push((culture, Point::new(back * x, back * y)));
        }
        Ok(Model(fleets))
    }
}

/// Each fleet alone, and how far it must be moved to be where it would have been.
struct Model<'a>(Vec<(Culture<'a>, Point)>);

impl Model<'_> {
    async fn step(&mut self) -> Result<()> {
        for (fleet, _) in &mut self.0 {
            fleet.step().await?;
        }
        Ok(())
    }

    async fn matches(&self, board: &Culture<'_>) -> bool {
        let mut population = 0;
        for (fleet, shift) in &self.0 {
            if !board.holds(&fleet.sheet().await, *shift).await {
                return false;
            }
            population += fleet.population().await;
        }
        population == board.population().await
    }
}
