//! A board's camera and canvas. Positions and distances are in device pixels.

use super::editing::cell;
use super::{Board, sides};
use crate::{AGE_COLOURS, Field, Rect, Theme};
use num_bigint::BigInt;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// The colour of each age group, as 0xRRGGBBAA.
#[wasm_bindgen(js_name = ageColours)]
pub fn age_colours() -> Vec<u32> {
    AGE_COLOURS.map(u32::from_be_bytes).into()
}

#[wasm_bindgen]
impl Board {
    /// Draws the view on the canvas. Held cells float over it, if they are given an x, a y and a colour.
    pub fn paint(&mut self, floating: Option<Vec<f64>>) -> Result<(), JsValue> {
        let [width, height] = self.view.camera.size();
        let canvas = self.context.canvas();
        // Setting a size clears the canvas, so it waits until there is a picture to put there.
        if [canvas.width(), canvas.height()] != [width, height] {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        self.painter.paint(&self.universe, &self.view.camera, &self.theme);
        if let (Some(held), Some(&[x, y, colour])) = (&self.held, floating.as_deref()) {
            self.painter.float(
                &self.universe,
                &self.view.camera,
                held,
                cell(x, y),
                (colour as u32).to_be_bytes(),
            );
        }
        let pixels = self.painter.pixels();
        let image =
            ImageData::new_with_u8_clamped_array_and_sh(Clamped(pixels.as_flattened()), width, height)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }

    /// Sets the colours, each as 0xRRGGBBAA.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, background: u32, cell: u32, grid: u32, edge: u32) {
        let [background, cell, grid, edge] = [background, cell, grid, edge].map(u32::to_be_bytes);
        self.theme = Theme { background, cell, grid, edge };
    }

    /// The colour of each of the rule's states, as 0xRRGGBBAA.
    #[wasm_bindgen(js_name = stateColours)]
    pub fn state_colours(&self) -> Vec<u32> {
        let rule = self.universe.rule();
        (0..rule.state_count())
            .map(|state| u32::from_be_bytes(self.theme.state_colour(rule, state as u8)))
            .collect()
    }

    /// Whether cells are coloured by their age.
    #[wasm_bindgen(js_name = showAges)]
    pub fn show_ages(&mut self, show: bool) {
        self.universe.keep_ages(show);
    }

    /// The page's own settings, which undo and redo put back with the camera.
    #[wasm_bindgen(getter)]
    pub fn look(&self) -> JsValue {
        self.view.look.clone()
    }

    /// See [`Self::look`].
    #[wasm_bindgen(setter)]
    pub fn set_look(&mut self, look: JsValue) {
        self.view.look = look;
    }

    /// Sets the size of the view, and the device pixels in a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: f64) {
        self.view.camera.resize([width, height], pixel_ratio);
    }

    /// The side of a cell in CSS pixels.
    #[wasm_bindgen(js_name = cellSize)]
    pub fn cell_size(&self) -> f64 {
        self.view.camera.cell_size()
    }

    /// The x and y of the cell under a pixel.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> crate::Result<Vec<f64>> {
        self.view.camera.cell_at([x, y]).map(|cell| vec![cell.x as f64, cell.y as f64])
    }

    /// The pixels that show an area, as x, y, width and height. They are cut off a little outside the view.
    #[wasm_bindgen(js_name = pixelsOf)]
    pub fn pixels_of(&self, cells: &[f64]) -> Vec<f64> {
        sides(self.view.camera.pixels_of(any_area(cells)))
    }

    /// Moves the picture.
    pub fn pan(&mut self, x: f64, y: f64) {
        self.view.camera.pan([x, y]);
    }

    /// Magnifies by 2^`doublings` about a pixel.
    pub fn zoom(&mut self, doublings: f64, x: f64, y: f64) {
        self.view.camera.zoom(doublings, [x, y], || self.universe.bounds());
    }

    /// Puts cell 0,0 in the middle.
    pub fn center(&mut self) {
        self.view.camera.center();
    }

    /// Returns to the first view.
    pub fn home(&mut self) {
        self.view.camera.home();
    }

    /// Shows an area, or else the whole field, or else the whole pattern, inside these margins.
    ///
    /// Cells are no larger than `largest` CSS pixels.
    pub fn fit(
        &mut self,
        top: f64,
        right: f64,
        bottom: f64,
        left: f64,
        largest: f64,
        cells: Option<Vec<f64>>,
    ) {
        if let Some(subject) = cells.map(|cells| any_area(&cells).into()).or_else(|| self.subject()) {
            self.view.camera.fit(&subject, [top, right, bottom, left], largest);
        }
    }

    /// Puts the field, or else the pattern, in the middle, with cells of that many CSS pixels.
    #[wasm_bindgen(js_name = showAtSize)]
    pub fn show_at_size(&mut self, cell_size: f64) {
        self.view.camera.set_cell_size(cell_size);
        if let Some(subject) = self.subject() {
            self.view.camera.look_at(&subject, [0.0; 4]);
        }
    }

    fn subject(&self) -> Option<Rect<BigInt>> {
        /// A larger field is mostly empty, and its pattern would be lost in it.
        const LARGEST_SHOWN_WHOLE: i64 = 1 << 13;
        let shown_whole = |area: &Rect| area.width.max(area.height) <= LARGEST_SHOWN_WHOLE;
        let field = self.universe.rule().field.map(Field::area).filter(shown_whole);
        field.map(Rect::into).or_else(|| self.universe.bounds())
    }
}

/// An area that is only looked at may be further out than one that is edited.
fn any_area(sides: &[f64]) -> Rect {
    let [x, y, width, height] = std::array::from_fn(|side| sides.get(side).map_or(1, |&side| side as i64));
    Rect::new(x, y, width, height)
}
