//! Pictures that are not on the board's canvas: thumbnails, stills and looping GIFs.

use super::{Board, area, memory_cap, occupied_area};
use crate::{Camera, Code, Effort, Error, Overrides, Painter, Result, Theme, Universe};
use gif::{Encoder, Frame, Repeat};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// The largest cells of a thumbnail are its side over this.
const LEAST_CELLS_ACROSS: f64 = 8.0;
/// A pattern that needs more is not worth a thumbnail.
const THUMBNAIL_MEMORY: f64 = (32 << 20) as f64;
/// For a picture of an area, in pixels.
const LARGEST_CELL: f64 = 16.0;
const LONGEST_STILL: f64 = 4096.0;
const LONGEST_FRAME: f64 = 1024.0;
const LARGEST_GIF: usize = 128 << 20;
/// From 1 to 30. It matters only to a frame of more than 256 colours.
const QUANTIZER_SPEED: i32 = 30;

/// A square picture of a file, in the board's colours.
#[wasm_bindgen]
pub fn thumbnail(board: &Board, file: &[u8], side: u32) -> Result<ImageData, JsValue> {
    let mut universe = Universe::new(0, memory_cap(Some(THUMBNAIL_MEMORY))?);
    universe.open(file, Overrides::default())?;
    let mut camera = Camera::default();
    camera.resize([side; 2], 1.0);
    if let Some(bounds) = universe.bounds() {
        camera.fit(&bounds, [f64::from(side / 24); 4], f64::from(side) / LEAST_CELLS_ACROSS);
    }
    image(&universe, &camera, &board.theme)
}

/// A picture of an area, or else of the view.
#[wasm_bindgen]
pub fn still(board: &Board, sides: Option<Vec<f64>>) -> Result<ImageData, JsValue> {
    let camera = match sides {
        Some(sides) => &Camera::framing(area(&sides)?, LARGEST_CELL, LONGEST_STILL),
        None => &board.view.camera,
    };
    image(&board.universe, camera, &board.theme)
}

fn image(universe: &Universe, camera: &Camera, theme: &Theme) -> Result<ImageData, JsValue> {
    let mut painter = Painter::default();
    let pixels = painter.paint(universe, camera, theme).as_flattened();
    // An `ImageData` would share WebAssembly's memory, which the painter gives back.
    let copy = js_sys::Uint8ClampedArray::from(pixels);
    ImageData::new_with_js_u8_clamped_array(&copy, camera.size()[0])
}

/// A GIF in the making, of a copy of the board.
#[wasm_bindgen]
pub struct Film {
    universe: Universe,
    camera: Camera,
    theme: Theme,
    painter: Painter,
    encoder: Option<Encoder<Vec<u8>>>,
}

#[wasm_bindgen]
impl Film {
    /// Films the view, with all the cells or with only those of an area.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &mut Board, alone: Option<Vec<f64>>) -> Result<Self> {
        let universe = board.universe.fork(alone.as_deref().map(area).transpose()?)?;
        let mut camera = board.view.camera.clone();
        camera.resize(camera.size().map(|length| (f64::from(length) / camera.pixel_ratio()) as u32), 1.0);
        Ok(Self { universe, camera, theme: board.theme.clone(), painter: Painter::default(), encoder: None })
    }

    /// Films an area instead of the view.
    pub fn frame(&mut self, sides: &[f64]) -> Result<()> {
        area(sides).map(|area| self.camera = Camera::framing(area, LARGEST_CELL, LONGEST_FRAME))
    }

    /// Moves the camera by that many cells.
    pub fn track(&mut self, x: f64, y: f64) {
        self.camera.pan([x, y].map(|cells| -cells * self.camera.cell_size()));
    }

    /// Works toward a generation, and returns whether the copy is there.
    pub fn advance(&mut self, goal: &str, effort: u32) -> Result<bool> {
        self.universe.advance(&goal.parse()?, Effort(effort.into()))
    }

    /// The smallest area around the cells, unless there are none.
    #[wasm_bindgen(js_name = occupiedArea)]
    pub fn occupied_area(&self) -> Result<Option<Vec<f64>>> {
        occupied_area(&self.universe)
    }

    /// Adds a frame that stays for that many hundredths of a second.
    pub fn shoot(&mut self, delay: u16) -> Result<()> {
        let [width, height] = self.camera.size().map(|length| length as u16);
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            none => {
                let encoder = none.insert(Encoder::new(Vec::new(), width, height, &[]).map_err(unwritable)?);
                encoder.set_repeat(Repeat::Infinite).map_err(unwritable)?;
                encoder
            }
        };
        if encoder.get_ref().len() > LARGEST_GIF {
            return Err(Code::Limit
                .because("The GIF would be over 128 MB. Choose fewer generations or a smaller area."));
        }
        let mut pixels =
            self.painter.paint(&self.universe, &self.camera, &self.theme).as_flattened().to_vec();
        let frame = Frame::from_rgba_speed(width, height, &mut pixels, QUANTIZER_SPEED);
        encoder.write_frame(&Frame { delay, ..frame }).map_err(unwritable)
    }

    /// The bytes of the file.
    pub fn finish(&mut self) -> Result<Vec<u8>> {
        self.encoder.take().map_or(Ok(Vec::new()), |encoder| encoder.into_inner().map_err(unwritable))
    }
}

fn unwritable(error: impl std::fmt::Display) -> Error {
    Code::Limit.because(format!("The GIF could not be written: {error}."))
}
