//! A board's camera and canvas. Positions and distances are in device pixels.

use super::Board;
use crate::Theme;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
impl Board {
    /// Draws the view on the canvas.
    pub fn paint(&mut self) -> Result<(), JsValue> {
        let [width, height] = self.camera.size();
        let canvas = self.context.canvas();
        // Setting a size clears the canvas, so it waits until there is a picture to put there.
        if [canvas.width(), canvas.height()] != [width, height] {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let pixels = self.painter.paint(&self.universe, &self.camera, &self.theme);
        let image =
            ImageData::new_with_u8_clamped_array_and_sh(Clamped(pixels.as_flattened()), width, height)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }

    /// Sets the colours, each as 0xRRGGBBAA.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, background: u32, cell: u32, grid: u32) {
        let [background, cell, grid] = [background, cell, grid].map(u32::to_be_bytes);
        self.theme = Theme { background, cell, grid };
    }

    /// Sets the size of the view, and the device pixels in a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: f64) {
        self.camera.resize([width, height], pixel_ratio);
    }

    /// The side of a cell in CSS pixels.
    #[wasm_bindgen(js_name = cellSize)]
    pub fn cell_size(&self) -> f64 {
        self.camera.cell_size()
    }

    /// Moves the picture.
    pub fn pan(&mut self, x: f64, y: f64) {
        self.camera.pan([x, y]);
    }

    /// Magnifies by 2^`doublings` about a pixel.
    pub fn zoom(&mut self, doublings: f64, x: f64, y: f64) {
        self.camera.zoom(doublings, [x, y], || self.universe.bounds());
    }

    /// Puts cell 0,0 in the middle.
    pub fn center(&mut self) {
        self.camera.center();
    }

    /// Returns to the first view.
    pub fn home(&mut self) {
        self.camera.home();
    }

    /// Shows the whole pattern inside these margins, with cells of at most `largest` CSS pixels.
    pub fn fit(&mut self, top: f64, right: f64, bottom: f64, left: f64, largest: f64) {
        if let Some(bounds) = self.universe.bounds() {
            self.camera.fit(&bounds, [top, right, bottom, left], largest);
        }
    }
}
