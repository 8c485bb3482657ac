//! Finds the loose cells of a spaceship.
//!
//! A spark that a ship has left behind touches nothing, and dies. The ship flies on without it, yet
//! does not repeat without it. So the ship is run until it has thrown its sparks anew, and wound back.

use crate::analysis::culture::Culture;
use crate::analysis::cycle::Cycle;
use crate::analysis::habitat::Habitat;
use crate::analysis::sheet::{Cell, Sheet};
use crate::analysis::unfolding::Unfolding;
use crate::error::Result;
use crate::geometry::Point;

/// The whole ship, if these cells are one but for some sparks.
pub async fn with_sparks(habitat: &Habitat, body: &Sheet, horizon: u64) -> Result<Option<Sheet>> {
    let mut culture = Culture::of(habitat, body).await?;
    culture.grow_to(horizon.next_multiple_of(habitat.beat())).await?;
    if culture.is_asleep() {
        return Ok(None);
    }
    let later = Cycle::find(habitat, &culture.sheet().await, horizon).await?;
    let Some(Cycle { period, .. }) = later.filter(|cycle| cycle.moves()) else { return Ok(None) };
    culture.grow_to(culture.age().next_multiple_of(period)).await?;
    let ship = culture.sheet().await;
    // A twisted seam may have turned it since.
    let Some(Cycle { shift, .. }) = Cycle::find(habitat, &ship, period).await? else { return Ok(None) };
    let periods = (culture.age() / period) as i64;
    let unfolding = Unfolding::of(habitat, &ship).await;
    let landings = unfolding.landings(Point::new(-periods * shift.x, -periods * shift.y));
    let ship: Sheet = landings.map(|(cell, landing)| Cell::new(landing, cell.state)).collect();
    let is_within_field =
        |cell: Cell| habitat.rule.field.is_none_or(|field| field.area().contains(cell.at()));
    let fits = body.cells().all(|cell| ship.has(cell)) && ship.cells().all(is_within_field);
    Ok(fits.then_some(ship))
}
