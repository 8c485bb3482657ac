//! Colours, and the palettes that turn shades into them.

/// Red, green, blue and alpha, in the order of a canvas.
pub type Colour = [u8; 4];

/// The colours of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Theme {
    /// Empty cells.
    pub background: Colour,
    /// Live cells.
    pub cell: Colour,
    /// The lines between cells.
    pub grid: Colour,
}

impl Default for Theme {
    fn default() -> Self {
        Self { background: [0, 0, 0, 255], cell: [255; 4], grid: [48, 48, 48, 255] }
    }
}

/// What a sample's shade stands for. Shade 0 is always the background.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Shading {
    /// The cell's state.
    #[default]
    State,
    /// How crowded the pixel is, from a lone cell at 1 to half full at 255.
    Density,
}

impl Theme {
    pub(super) fn palette(&self, shading: Shading) -> [Colour; 256] {
        std::array::from_fn(|shade| match (shade, shading) {
            (0, _) => self.background,
            (_, Shading::State) => self.cell,
            // Even one cell must show, or gliders would vanish from a wide view.
            (_, Shading::Density) => blend(self.background, self.cell, 0.45 + 0.55 * shade as f64 / 255.0),
        })
    }
}

pub(super) fn blend(from: Colour, to: Colour, part: f64) -> Colour {
    std::array::from_fn(|channel| {
        let (from, to) = (f64::from(from[channel]), f64::from(to[channel]));
        (from + (to - from) * part).round() as u8
    })
}
