//! What a worker owns: a universe, its history, and the pen that draws on it.

use super::{memory_cap, new_seed, optional_rule};
use crate::{Camera, Effort, Generation, History, Overrides, Painter, Result, Stroke, Theme, Universe};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvasRenderingContext2d;

/// Randomize fills no more of a wide view than this many cells along each side.
const LARGEST_FILL: i64 = 4096;

/// One board. Its camera and canvas are the business of `view`.
#[wasm_bindgen]
pub struct Board {
    pub(super) universe: Universe,
    /// A change that moves the camera keeps the old one, to return to with the cells.
    history: History<Camera>,
    stroke: Option<Stroke>,
    pub(super) camera: Camera,
    pub(super) theme: Theme,
    pub(super) painter: Painter,
    pub(super) context: OffscreenCanvasRenderingContext2d,
}

#[wasm_bindgen]
impl Board {
    /// An empty board that paints through this context.
    #[wasm_bindgen(constructor)]
    pub fn new(context: OffscreenCanvasRenderingContext2d, memory_limit: Option<f64>) -> Result<Self> {
        Ok(Self {
            universe: Universe::new(new_seed(), memory_cap(memory_limit)?),
            history: History::default(),
            stroke: None,
            camera: Camera::default(),
            theme: Theme::default(),
            painter: Painter::default(),
            context,
        })
    }

    /// The generation, in decimal.
    pub fn generation(&self) -> String {
        self.universe.generation().to_string()
    }

    /// The population, in decimal.
    pub fn population(&self) -> String {
        self.universe.population().to_string()
    }

    /// The rule's canonical spelling.
    pub fn rule(&self) -> String {
        self.universe.rule().to_string()
    }

    /// The pattern's name, which may be empty.
    pub fn name(&self) -> String {
        self.universe.about().name.clone()
    }

    /// Works toward a generation, and returns whether the board is there.
    pub fn advance(&mut self, goal: &str, effort: u32) -> Result<bool> {
        self.universe.advance(&goal.parse::<Generation>()?, Effort(effort.into()))
    }

    /// Replaces the board with a file.
    pub fn open(&mut self, bytes: &[u8], rule: Option<String>) -> Result<()> {
        let overrides = Overrides { rule: optional_rule(rule)? };
        self.replace(|universe| universe.open(bytes, overrides))
    }

    /// The board as a file.
    pub fn save(&mut self, format: &str) -> Result<String> {
        self.universe.save(format.parse()?)
    }

    /// Empties the board.
    pub fn reset(&mut self) -> Result<()> {
        self.replace(|universe| universe.reset(new_seed()))
    }

    /// Adds random cells to the area in view.
    pub fn randomize(&mut self, density: f64) -> Result<()> {
        let area = self.camera.central_cells(LARGEST_FILL)?;
        self.record(|universe| universe.randomize(area, density))
    }

    /// Makes the present board the first that can be returned to.
    #[wasm_bindgen(js_name = forgetHistory)]
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Whether there is a change to undo.
    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an undone change to make again.
    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes the last change back.
    pub fn undo(&mut self) -> Result<()> {
        self.lift_pen();
        let camera = self.history.undo(&mut self.universe, &self.camera)?;
        self.return_to(camera);
        Ok(())
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) -> Result<()> {
        self.lift_pen();
        let camera = self.history.redo(&mut self.universe, &self.camera)?;
        self.return_to(camera);
        Ok(())
    }

    /// Whether a stroke is in progress.
    #[wasm_bindgen(js_name = isPenDown)]
    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke at a pixel.
    #[wasm_bindgen(js_name = lowerPen)]
    pub fn lower_pen(&mut self, x: f64, y: f64) -> Result<()> {
        self.lift_pen();
        self.stroke = Some(Stroke::begin(&mut self.universe, self.camera.cell_at([x, y])?)?);
        Ok(())
    }

    /// Continues the stroke to a pixel.
    #[wasm_bindgen(js_name = movePen)]
    pub fn move_pen(&mut self, x: f64, y: f64) -> Result<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        stroke.extend(&mut self.universe, self.camera.cell_at([x, y])?)
    }

    /// Ends the stroke, and keeps it.
    #[wasm_bindgen(js_name = liftPen)]
    pub fn lift_pen(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            stroke.finish(&mut self.universe, &mut self.history);
        }
    }

    /// Ends the stroke, and takes it back.
    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) -> Result<()> {
        self.stroke.take().map_or(Ok(()), |stroke| stroke.cancel(&mut self.universe))
    }

    fn record(&mut self, change: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.lift_pen();
        self.history.record(&mut self.universe, None, change)
    }

    fn replace(&mut self, change: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.lift_pen();
        self.history.record(&mut self.universe, Some(self.camera.clone()), change)
    }

    fn return_to(&mut self, camera: Option<Camera>) {
        if let Some(camera) = camera {
            self.camera.follow(&camera);
        }
    }
}
