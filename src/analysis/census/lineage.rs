//! Splits cells into parts that evolve alone just as they do together.
//!
//! Cells that touch begin as one part, and each newborn cell joins the part that would have borne it
//! alone. Where the parts' own outcomes do not add up to what really happens, they are merged.

use crate::analysis::culture::Culture;
use crate::analysis::cycle::Cycle;
use crate::analysis::habitat::Habitat;
use crate::analysis::sheet::{Cell, Sheet};
use crate::analysis::unfolding::Unfolding;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::kernel::set_bits;
use crate::rule::Table;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

/// A site, its key and its slack in the table, for each of the five or so that a cell sees.
const BYTES_PER_CELL: usize = 400;

/// Names a part by the index of one of its first cells.
type Part = u32;

/// What one position sees.
#[derive(Clone, Copy, Default)]
struct Site {
    /// The live cells around it and on it, as a rule's table takes them.
    live: u16,
    /// The part of each of those, by the number of its bit.
    parts: [Part; 9],
    /// The part and the state of the cell on it.
    occupant: Option<(Part, u8)>,
}

pub struct Lineage<'a> {
    habitat: &'a Habitat,
    tables: [Table; 2],
    sheet: &'a Sheet,
    cells: Vec<Cell>,
    parts: UnionFind<Part>,
    part_count: usize,
}

impl<'a> Lineage<'a> {
    pub fn new(habitat: &'a Habitat, tables: [Table; 2], sheet: &'a Sheet) -> Result<Self> {
        habitat.meter.afford(sheet.population(), BYTES_PER_CELL)?;
        let mut cells: Vec<_> = sheet.cells().collect();
        cells.sort_unstable();
        Ok(Self {
            habitat,
            tables,
            sheet,
            parts: UnionFind::new(cells.len()),
            part_count: cells.len(),
            cells,
        })
    }

    /// The parts that keep to themselves for that many generations.
    pub async fn split_for(self, generations: u64) -> Result<Vec<Sheet>> {
        self.split(generations, &[]).await
    }

    /// The parts that keep to themselves for ever, and so each have a cycle of their own.
    pub async fn split_cycle(self, cycle: Cycle) -> Result<Vec<Sheet>> {
        let landings: Vec<_> = if cycle.is_planar && cycle.moves() {
            Unfolding::of(self.habitat, self.sheet).await.landings(cycle.shift).collect()
        } else {
            self.cells.iter().map(|&cell| (cell, cell.at() + cycle.shift)).collect()
        };
        self.split(cycle.period, &landings).await
    }

    async fn split(mut self, generations: u64, landings: &[(Cell, Point)]) -> Result<Vec<Sheet>> {
        self.join_touching().await;
        // Parts that were merged late may, as one, have disturbed a third early on.
        let mut traced = usize::MAX;
        while (2..traced).contains(&self.part_count) {
            traced = self.part_count;
            let descendants = self.trace(generations).await?;
            // A spark that does nothing still belongs to the part that will throw it again.
            for (cell, landing) in landings {
                if let (Ok(own), Some(&heir)) = (self.cells.binary_search(cell), descendants.get(landing)) {
                    self.merge(own as Part, heir);
                }
                self.habitat.meter.spend(2).await;
            }
        }
        let mut parts = FxHashMap::<Part, Sheet>::default();
        for (index, cell) in (0..).zip(&self.cells) {
            parts.entry(self.parts.find_mut(index)).or_default().set(cell.at(), cell.state);
            self.habitat.meter.spend(2).await;
        }
        Ok(parts.into_values().collect())
    }

    async fn join_touching(&mut self) {
        let neighbours = self.habitat.rule.neighbourhood().cells();
        let sites = self.survey(&(0..).zip(self.cells.iter().copied()).collect::<Vec<_>>()).await;
        for site in sites.values() {
            if let Some((own, _)) = site.occupant {
                site.seen(neighbours).for_each(|(_, part)| self.merge(own, part));
            }
            self.habitat.meter.spend(1).await;
        }
    }

    /// Follows the parts, and returns that of each cell at the end.
    async fn trace(&mut self, generations: u64) -> Result<FxHashMap<Point, Part>> {
        let mut culture = Culture::of(self.habitat, self.sheet).await?;
        let mut cells: Vec<_> = (0..).zip(self.cells.iter().copied()).collect();
        while culture.age() < generations && self.part_count > 1 {
            self.habitat.meter.afford(cells.len() as u64, BYTES_PER_CELL)?;
            let table = self.tables[culture.age() as usize % 2];
            let sites = self.survey(&cells).await;
            self.settle_disputes(&sites, &table).await;
            culture.step().await?;
            cells.clear();
            for cell in culture.sheet().await.cells() {
                cells.extend(sites.get(&cell.at()).and_then(|site| self.heir(site, &table)).zip(Some(cell)));
                self.habitat.meter.spend(4).await;
            }
        }
        Ok(cells.into_iter().map(|(part, cell)| (cell.at(), part)).collect())
    }

    async fn survey(&mut self, cells: &[(Part, Cell)]) -> FxHashMap<Point, Site> {
        let (habitat, seams) = (self.habitat, self.habitat.seams());
        let mut sites =
            FxHashMap::<Point, Site>::with_capacity_and_hasher(5 * cells.len(), Default::default());
        for &(part, cell) in cells {
            let part = self.parts.find_mut(part);
            sites.entry(cell.at()).or_default().occupant = Some((part, cell.state));
            let images = seams.iter().flat_map(|seams| seams.images(cell.at()));
            for seen in images.chain([cell.at()]).filter(|_| cell.state == 1) {
                let around = Rect::spanning(seen, seen).grown(1).points();
                for from in around.filter(|&at| habitat.holds(at)) {
                    let (site, bit) = (sites.entry(from).or_default(), Table::bit(seen - from));
                    site.live |= bit as u16;
                    site.parts[bit.ilog2() as usize] = part;
                }
            }
            habitat.meter.spend(10).await;
        }
        sites
    }

    /// Merges as few parts as it can. Disputes between two come first, since they leave no choice.
    async fn settle_disputes(&mut self, sites: &FxHashMap<Point, Site>, table: &Table) {
        let mut disputes = Vec::new();
        for (at, site) in sites {
            if site.is_shared() {
                let claims = self.claims(site);
                if !self.add_up(site, &claims, table) {
                    disputes.push((claims.len(), at.y, at.x));
                }
            }
            self.habitat.meter.spend(2).await;
        }
        disputes.sort_unstable();
        for (_, y, x) in disputes {
            let site = &sites[&Point::new(x, y)];
            let claims = self.claims(site);
            if !self.add_up(site, &claims, table) {
                let mut pairs = (0..claims.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
                let enough = pairs.find(|&[one, other]| {
                    let mut merged = claims.clone();
                    merged[other].1 |= merged.remove(one).1;
                    self.add_up(site, &merged, table)
                });
                match enough {
                    Some([one, other]) => self.merge(claims[one].0, claims[other].0),
                    None => claims.iter().for_each(|claim| self.merge(claims[0].0, claim.0)),
                }
            }
            self.habitat.meter.spend(8).await;
        }
    }

    /// Each part at a site with its own live cells there. The occupant's comes first.
    fn claims(&self, site: &Site) -> Vec<(Part, usize)> {
        let occupant = site.occupant.map(|(part, _)| (0, part));
        let mut claims = Vec::<(Part, usize)>::new();
        for (bit, part) in occupant.into_iter().chain(site.seen(usize::MAX)) {
            let part = self.parts.find(part);
            match claims.iter_mut().find(|claim| claim.0 == part) {
                Some(claim) => claim.1 |= bit,
                None => claims.push((part, bit)),
            }
        }
        claims
    }

    /// Whether the parts, each alone, make of a site what they make of it together.
    fn add_up(&self, site: &Site, claims: &[(Part, usize)], table: &Table) -> bool {
        let births = |claims: &[(Part, usize)]| claims.iter().filter(|claim| table.get(claim.1)).count();
        let lives = table.get(site.live.into());
        match site.occupant {
            Some((_, state)) if self.habitat.is_wall(state) => claims.len() == 1,
            // With more states a cell stays its own part's as it fades, and keeps others from being born.
            Some((_, state)) if self.habitat.rule.planes() > 1 => {
                births(&claims[1..]) == 0 && (state != 1 || table.get(claims[0].1) == lives)
            }
            _ => births(claims) == usize::from(lives),
        }
    }

    /// The part of the cell that is on a site in the next generation.
    fn heir(&self, site: &Site, table: &Table) -> Option<Part> {
        let parent = if site.is_shared() {
            self.claims(site).into_iter().find(|claim| table.get(claim.1)).map(|claim| claim.0)
        } else {
            None
        };
        parent.or(site.members().next())
    }

    fn merge(&mut self, one: Part, other: Part) {
        self.part_count -= usize::from(self.parts.union(one, other));
    }
}

impl Site {
    /// The bit and the part of each live cell among these.
    fn seen(&self, cells: usize) -> impl Iterator<Item = (usize, Part)> {
        set_bits(u32::from(self.live) & cells as u32).map(|bit| (1 << bit, self.parts[bit]))
    }

    /// The occupant's part comes first.
    fn members(&self) -> impl Iterator<Item = Part> {
        self.occupant.map(|(part, _)| part).into_iter().chain(self.seen(usize::MAX).map(|(_, part)| part))
    }

    fn is_shared(&self) -> bool {
        let mut members = self.members();
        let first = members.next();
        members.any(|part| Some(part) != first)
    }
}
