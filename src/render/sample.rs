//! Reads one shade for each sample in view.

use super::camera::Span;
use super::theme::Shading;
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, set_bits};
use crate::tiles::Grid;
use crate::universe::Universe;
use num_traits::ToPrimitive;

/// No tile lies this far out, and sums of such coordinates stay within 64 bits.
const HORIZON: i64 = 1 << 56;

#[derive(Default)]
pub struct Samples {
    /// Row by row.
    pub shades: Vec<u8>,
    pub shading: Shading,
    /// Where the samples lie. Each is 2^`shrink` cells wide.
    area: Rect,
    shrink: u32,
    /// The cells in each sample, while several tiles add to one.
    counts: Vec<u32>,
}

impl Samples {
    pub fn read(&mut self, universe: &Universe, [across, down]: &[Span; 2], shrink: u32) {
        let first = |span: &Span| span.first.to_i64().unwrap_or(HORIZON).clamp(-HORIZON, HORIZON);
        self.area = Rect::new(first(across), first(down), across.count as i64, down.count as i64);
        self.shrink = shrink;
        self.shading = match shrink {
            0 if universe.grid().has_ages() => Shading::Age,
            0 => Shading::State,
            _ => Shading::Density,
        };
        self.shades.clear();
        self.shades.resize(across.count * down.count, 0);
        match shrink {
            0 => self.read_cells(universe.grid()),
            1..=Block::SHIFT => self.read_parts_of_tiles(universe.grid()),
            _ => self.read_groups_of_tiles(universe.grid()),
        }
    }

    fn read_cells(&mut self, grid: &Grid) {
        for (place, square) in grid.squares_in(self.area.coarser(Block::SHIFT)) {
            let visible = square.occupied() & Block::covered_by(self.area, place);
            let (corner, ages) = (self.index(place.finer(Block::SHIFT)), grid.ages(place));
            for y in 0..Block::SIDE {
                let row = corner + y as i64 * self.area.width;
                for x in set_bits(visible.row(y)) {
                    self.shades[(row + x as i64) as usize] = match &ages {
                        Some(ages) => ages.group(x, y).map_or(1, |group| group + 2),
                        None => square.get(x, y),
                    };
                }
            }
        }
    }

    fn read_parts_of_tiles(&mut self, grid: &Grid) {
        let (side, parts) = (1 << self.shrink, Block::SHIFT - self.shrink);
        let shades: Vec<_> =
            (0..=side * side).map(|cells| shade(cells as f32 / (side * side) as f32)).collect();
        for (place, square) in grid.squares_in(self.area.coarser(parts)) {
            let (corner, cells) = (place.finer(parts), square.occupied());
            let Some(visible) = self.area.overlap(Rect::new(corner.x, corner.y, 1 << parts, 1 << parts))
            else {
                continue;
            };
            for y in visible.y..=visible.last().y {
                let counts = count_across(&cells, (y - corner.y) as usize * side, self.shrink);
                let start = self.index(Point::new(visible.x, y)) as usize;
                let row = &mut self.shades[start..][..visible.width as usize];
                for (sample, &count) in row.iter_mut().zip(&counts[(visible.x - corner.x) as usize..]) {
                    *sample = shades[usize::from(count)];
                }
            }
        }
    }

    fn read_groups_of_tiles(&mut self, grid: &Grid) {
        let group = (self.shrink - Block::SHIFT).min(56);
        let place_of = |sample: i64| sample.saturating_mul(1 << group).clamp(-HORIZON, HORIZON);
        let Rect { x, y, width, height } = self.area;
        let first = Point::new(place_of(x), place_of(y));
        let places = Rect::spanning(first, Point::new(place_of(x + width) - 1, place_of(y + height) - 1));
        self.counts.clear();
        self.counts.resize(self.shades.len(), 0);
        let per_cell = (-2.0 * self.shrink as f32).exp2();
        for (place, population) in grid.populations_in(places).filter(|&(_, population)| population > 0) {
            let index = self.index(place.coarser(group)) as usize;
            self.counts[index] = self.counts[index].saturating_add(population);
            self.shades[index] = shade(self.counts[index] as f32 * per_cell).max(1);
        }
    }

    /// Where a sample is, or would be, in the list.
    fn index(&self, sample: Point) -> i64 {
        (sample.y - self.area.y) * self.area.width + sample.x - self.area.x
    }
}

/// The cells in each square of side 2^`shrink` that has its top in this row, from left to right.
fn count_across(cells: &Block, top: usize, shrink: u32) -> [u16; 16] {
    let mut counts = [0; 16];
    for y in top..top + (1 << shrink) {
        for x in set_bits(cells.row(y)) {
            counts[x >> shrink] += 1;
        }
    }
    counts
}

/// The root spreads out the low densities, which is where Life spends its time.
fn shade(density: f32) -> u8 {
    (255.0 * (2.0 * density).sqrt()).ceil() as u8
}
