//! A board's way through time. Generations are in decimal.

use super::Board;
use crate::{Effort, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Board {
    /// Makes the run that follows one thing to undo.
    #[wasm_bindgen(js_name = setOut)]
    pub fn set_out(&mut self) {
        self.history.set_out();
    }

    /// Makes the steps that follow one thing to undo, together with any that came just before.
    pub fn browse(&mut self) {
        self.history.browse();
    }

    /// Works toward a generation, and returns whether the board is there.
    pub fn advance(&mut self, goal: &str, effort: u32) -> Result<bool> {
        self.uncovered = None;
        self.history.advance(&mut self.universe, &goal.parse()?, Effort(effort.into()))
    }

    /// Goes as near to a generation of the run as it can at once. [`Self::advance`] does the rest.
    pub fn seek(&mut self, goal: &str) -> Result<()> {
        self.lift_pen();
        self.uncovered = None;
        self.history.seek(&mut self.universe, &goal.parse()?)
    }

    /// How often a run has passed an old change, and so left it out.
    pub fn branchings(&self) -> u32 {
        self.history.branchings()
    }

    /// The first and the last generation of the run.
    pub fn span(&self) -> Vec<String> {
        self.history.span(&self.universe).iter().map(ToString::to_string).collect()
    }
}
