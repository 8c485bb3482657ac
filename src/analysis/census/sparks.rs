//! Finds the loose cells of an object.
//!
//! A spark that has come loose touches nothing, and dies. The body goes on without it, yet does not
//! repeat without it. So the body is run until it has thrown its sparks anew, and is then wound back.

use crate::analysis::culture::Culture;
use crate::analysis::cycle::Cycle;
use crate::analysis::habitat::Habitat;
use crate::analysis::sheet::{Cell, Sheet};
use crate::analysis::unfolding::Unfolding;
use crate::error::Result;
use crate::geometry::Point;

/// The whole object, if these cells are one but for some sparks.
pub async fn with_sparks(habitat: &Habitat, body: &Sheet, horizon: u64) -> Result<Option<Sheet>> {
    let mut culture = Culture::of(habitat, body).await?;
    culture.grow_to(horizon.next_multiple_of(habitat.beat())).await?;
    let later = culture.sheet().await;
    if later.square_count() == 0 {
        return Ok(None);
    }
    let Some(Cycle { period, .. }) = Cycle::find(habitat, &later, horizon).await? else { return Ok(None) };
    culture.grow_to(culture.age().next_multiple_of(period)).await?;
    let later = culture.sheet().await;
    // A twisted seam may have turned it since.
    let Some(Cycle { shift, .. }) = Cycle::find(habitat, &later, period).await? else { return Ok(None) };
    let periods = (culture.age() / period) as i64;
    let unfolding = Unfolding::of(habitat, &later).await;
    let landings = unfolding.landings(Point::new(-periods * shift.x, -periods * shift.y));
    let whole: Sheet = landings.map(|(cell, landing)| Cell::new(landing, cell.state)).collect();
    let fits = body.cells().all(|cell| whole.has(cell)) && whole.cells().all(|cell| habitat.holds(cell.at()));
    Ok(fits.then_some(whole))
}
