//! Changing the rule, and with it the field.

use super::Universe;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Compiled, set_bits};
use crate::pattern::Builder;
use crate::rule::{Edges, Field, Rule};

impl Universe {
    /// The rule in force.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Changes the rule, and keeps the cells that are inside its field.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        if (rule.field, rule.planes()) != (self.rule.field, self.rule.planes()) {
            let mut moment = self.snapshot();
            moment.0.rule = rule;
            return self.restore(moment);
        }
        rule.check()?;
        self.grid.wake_for(&rule).map_err(|_| self.cap.exceeded())?;
        self.kernel = Compiled::new(&rule);
        self.rule = rule;
        Ok(())
    }

    /// Changes the rule, on a torus that holds the cells of this area. They move to the origin with it.
    pub fn wrap_around(&mut self, area: Rect, rule: Rule) -> Result<()> {
        let field = Field::new(Edges::Torus, [area.width, area.height])?;
        let shift = field.area().first() - area.first();
        let mut cells = Builder::new(self.cap);
        for (place, square) in self.grid.squares_in(area.coarser(Block::SHIFT)) {
            let kept = square.occupied() & Block::covered_by(area, place);
            for (x, y) in (0..Block::SIDE).flat_map(|y| set_bits(kept.row(y)).map(move |x| (x, y))) {
                let cell = place.finer(Block::SHIFT) + Point::new(x as i64, y as i64);
                cells.add_run(cell + shift, 1, square.get(x, y))?;
            }
        }
        let pattern = cells.finish(&mut self.store);
        let mut moment = self.moment_with(pattern);
        moment.0.rule = Rule { field: Some(field), ..rule };
        self.restore(moment)
    }
}
