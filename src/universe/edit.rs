//! Reading and changing cells.

use super::Universe;
use crate::error::{Code, Result};
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square, Stream};
use crate::limits::{check_reach, out_of_reach};
use crate::rule::Chance;

impl Universe {
    /// The state of a cell.
    pub fn get(&self, cell: Point) -> Result<u8> {
        check_reach(cell)?;
        let (place, x, y) = Block::locate(cell);
        Ok(self.grid.square(place).get(x, y))
    }

    /// Whether a cell is inside the field, as every cell is on the unbounded plane.
    pub fn holds(&self, cell: Point) -> bool {
        self.rule.field.is_none_or(|field| field.area().contains(cell))
    }

    /// Puts a cell in a state.
    pub fn set(&mut self, cell: Point, state: u32) -> Result<()> {
        self.rule.check_state(state)?;
        if let Some(field) = self.rule.field.filter(|_| !self.holds(cell)) {
            let cause = format!("The cell {},{} is outside the field {field}.", cell.x, cell.y);
            return Err(Code::InvalidArgument.because(cause));
        }
        if u32::from(self.get(cell)?) == state {
            return Ok(());
        }
        let (place, x, y) = Block::locate(cell);
        self.edit(place, |square| square.paint_row(y, 1 << x, state as u8))
    }

    /// Brings each cell of the area to life with this probability. Every call picks other cells.
    pub fn randomize(&mut self, area: Rect, density: f64) -> Result<()> {
        let density = Chance::new(density)?;
        if area.width < 0 || area.height < 0 {
            return Err(Code::InvalidArgument.because("An area's width and height cannot be negative."));
        }
        if area.area() == 0 {
            return Ok(());
        }
        check_reach(area.first())?;
        area.x.checked_add(area.width).and(area.y.checked_add(area.height)).ok_or_else(out_of_reach)?;
        check_reach(area.last())?;
        let Some(area) = self.rule.field.map_or(Some(area), |field| field.area().overlap(area)) else {
            return Ok(());
        };
        let places = area.coarser(Block::SHIFT);
        if !self.grid.has_room_for(places) {
            return Err(self.cap.exceeded());
        }
        let stream = Stream::for_fill(self.seed, self.fills);
        self.fills += 1;
        for place in places.points() {
            let cells = stream.at(place).scatter(density) & Block::covered_by(area, place);
            self.edit(place, |square| square.paint(cells, 1))?;
        }
        Ok(())
    }

    fn edit(&mut self, place: Point, change: impl FnOnce(&mut Square)) -> Result<()> {
        let mut square = self.grid.square(place);
        change(&mut square);
        self.grid.set_square(place, &square).map_err(|_| self.cap.exceeded())
    }
}
