//! What a worker owns: a universe, its history, and the pen that draws on it.

use super::{memory_cap, new_seed, optional};
use crate::{
    Camera, Effort, Generation, History, Overrides, Painter, Rect, Result, Snapshot, Stroke, Theme, Universe,
};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvasRenderingContext2d;

/// Randomize fills no more of a wide view than this many cells along each side.
const LARGEST_FILL: i64 = 4096;
/// The side of the square that stands in for the field on the unbounded plane.
const UNBOUNDED_FILL: i64 = 128;

/// How a scene differs from its file. See [`Overrides`].
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
#[allow(missing_docs, reason = "see `Overrides`")]
pub struct Opening {
    pub rule: Option<String>,
    pub field: Option<String>,
    pub size: Option<Vec<f64>>,
    pub seed: Option<u32>,
}

#[wasm_bindgen]
impl Opening {
    /// No difference.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

/// How a board is shown. A change that alters it keeps the old one, to return to with the cells.
#[derive(Clone)]
pub(super) struct View {
    pub camera: Camera,
    /// Whatever the page wants back on an undo.
    pub look: JsValue,
}

/// One board. Its camera and canvas are the business of `view`, and its rule that of `rules`.
#[wasm_bindgen]
pub struct Board {
    pub(super) universe: Universe,
    history: History<View>,
    stroke: Option<Stroke>,
    /// The cells from before the field shrank with the window, and their generation.
    pub(super) uncropped: Option<(Snapshot, Generation)>,
    pub(super) view: View,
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
            uncropped: None,
            view: View { camera: Camera::default(), look: JsValue::UNDEFINED },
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

    /// The pattern's name, which may be empty.
    pub fn name(&self) -> String {
        self.universe.about().name.clone()
    }

    /// Works toward a generation, and returns whether the board is there.
    pub fn advance(&mut self, goal: &str, effort: u32) -> Result<bool> {
        self.universe.advance(&goal.parse::<Generation>()?, Effort(effort.into()))
    }

    /// Refuses a generation that is past the limit, and keeps the present one for undo.
    #[wasm_bindgen(js_name = setOutFor)]
    pub fn set_out_for(&mut self, goal: &str) -> Result<()> {
        self.record(|_| goal.parse::<Generation>().map(drop))
    }

    /// The engine in use.
    pub fn engine(&self) -> String {
        self.universe.engine().name().into()
    }

    /// The engine that was pinned, if any.
    #[wasm_bindgen(js_name = pinnedEngine)]
    pub fn pinned_engine(&self) -> Option<String> {
        self.universe.pinned_engine().map(|engine| engine.name().into())
    }

    /// Pins an engine, or leaves the choice to the universe.
    #[wasm_bindgen(js_name = pinEngine)]
    pub fn pin_engine(&mut self, engine: Option<String>) -> Result<()> {
        self.universe.pin_engine(optional(engine)?)
    }

    /// Replaces the board with a file.
    pub fn open(&mut self, bytes: &[u8], opening: Opening) -> Result<()> {
        let Opening { rule, field, size, seed } = opening;
        let size = size.and_then(|size| Some([*size.first()? as i64, *size.last()? as i64]));
        let overrides = Overrides { rule: optional(rule)?, field: optional(field)?, size, seed };
        self.replace(|universe| {
            let old_seed = universe.seed();
            universe.set_seed(new_seed());
            universe.open(bytes, overrides).inspect_err(|_| universe.set_seed(old_seed))
        })
    }

    /// The board as a file.
    pub fn save(&mut self, format: &str) -> Result<String> {
        self.universe.save(format.parse()?)
    }

    /// Empties the board.
    pub fn reset(&mut self) -> Result<()> {
        // A second press must not bury the board from before the first under an empty one.
        if self.is_empty() && *self.universe.generation() == Generation::default() {
            return self.universe.reset(new_seed());
        }
        self.replace(|universe| universe.reset(new_seed()))
    }

    /// Empties the field if this pixel is on it, and returns whether it is. The run goes on.
    #[wasm_bindgen(js_name = clearAt)]
    pub fn clear_at(&mut self, x: f64, y: f64) -> Result<bool> {
        let is_on_field = self.universe.holds(self.view.camera.cell_at([x, y])?);
        if is_on_field && !self.is_empty() {
            self.record(Universe::clear)?;
        }
        Ok(is_on_field)
    }

    /// Adds random cells to the middle of the field, as part of the last change.
    #[wasm_bindgen(js_name = fillField)]
    pub fn fill_field(&mut self, density: f64, side: Option<u32>) -> Result<()> {
        let whole = if self.universe.rule().field.is_some() { LARGEST_FILL } else { UNBOUNDED_FILL };
        let side = side.map_or(whole, i64::from);
        self.universe.randomize(Rect::new(-side / 2, -side / 2, side, side), density)
    }

    /// Adds random cells to the area in view.
    pub fn randomize(&mut self, density: f64) -> Result<()> {
        let area = self.view.camera.central_cells(LARGEST_FILL)?;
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
        let view = self.history.undo(&mut self.universe, &self.view)?;
        self.return_to(view);
        Ok(())
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) -> Result<()> {
        self.lift_pen();
        let view = self.history.redo(&mut self.universe, &self.view)?;
        self.return_to(view);
        Ok(())
    }

    /// Whether a stroke is in progress.
    #[wasm_bindgen(js_name = isPenDown)]
    pub fn is_pen_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke at a pixel.
    #[wasm_bindgen(js_name = lowerPen)]
    pub fn lower_pen(&mut self, x: f64, y: f64, ink: u8) -> Result<()> {
        self.lift_pen();
        self.stroke = Some(Stroke::begin(&mut self.universe, self.view.camera.cell_at([x, y])?, ink)?);
        Ok(())
    }

    /// Continues the stroke to a pixel.
    #[wasm_bindgen(js_name = movePen)]
    pub fn move_pen(&mut self, x: f64, y: f64) -> Result<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        stroke.extend(&mut self.universe, self.view.camera.cell_at([x, y])?)
    }

    /// Ends the stroke, and keeps it.
    #[wasm_bindgen(js_name = liftPen)]
    pub fn lift_pen(&mut self) {
        // Every change by a person begins here.
        self.uncropped = None;
        if let Some(stroke) = self.stroke.take() {
            stroke.finish(&mut self.universe, &mut self.history);
        }
    }

    /// Ends the stroke, and takes it back.
    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) -> Result<()> {
        self.stroke.take().map_or(Ok(()), |stroke| stroke.cancel(&mut self.universe))
    }

    pub(super) fn record(&mut self, change: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.lift_pen();
        self.history.record(&mut self.universe, None, change)
    }

    pub(super) fn replace(&mut self, change: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.lift_pen();
        self.history.record(&mut self.universe, Some(self.view.clone()), change)
    }

    fn is_empty(&self) -> bool {
        self.universe.population().bits() == 0
    }

    fn return_to(&mut self, view: Option<View>) {
        if let Some(View { camera, look }) = view {
            self.view.camera.follow(&camera);
            self.view.look = look;
        }
    }
}
