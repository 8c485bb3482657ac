//! Which part of the plane is in view, and the one conversion between pixels and cells.

use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::limits::{MAX_LEVEL, check_reach, out_of_reach};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, ToPrimitive};

/// The bits after the point in the camera's position, which is exact however far away it is.
const FRACTION: u32 = 32;

/// Zooms are the binary logarithm of a cell's side in CSS pixels.
const CLOSEST_ZOOM: f64 = 6.0;
const HOME_ZOOM: f64 = 4.0;
/// The view can always be zoomed out this far, and further if the pattern is larger.
const WIDE_ZOOM: f64 = -8.0;

/// A zoom rounded so that cells are crisp. At most one of the two differs from its least value.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    /// A cell is this many device pixels wide.
    pub magnify: u32,
    /// A device pixel is 2 to this power cells wide.
    pub shrink: u32,
}

/// The view along one axis, in *samples*: cells, or pixels where those are larger.
pub(super) struct Span {
    pub first: BigInt,
    pub count: usize,
    /// The pixels of the first sample that lie outside the view.
    pub hidden: usize,
}

/// A window on the plane. Positions in it are device pixels from its top left corner.
#[derive(Debug, Clone, PartialEq)]
pub struct Camera {
    centre: [BigInt; 2],
    zoom: f64,
    size: [u32; 2],
    pixel_ratio: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: middle_of_origin(), zoom: HOME_ZOOM, size: [1, 1], pixel_ratio: 1.0 }
    }
}

fn middle_of_origin() -> [BigInt; 2] {
    [(); 2].map(|()| BigInt::from(1) << (FRACTION - 1))
}

impl Camera {
    /// A camera that shows just this area, with cells of at most `largest` pixels, in at most `longest` pixels a side.
    pub fn framing(area: Rect, largest: f64, longest: f64) -> Self {
        let cells = area.width.max(area.height) as f64;
        // Where a pixel holds several cells, the area may begin in the middle of one.
        let slack = if cells > longest { 2 } else { 0 };
        let fitting = (longest - f64::from(slack)) / cells;
        let side = if fitting >= 1.0 { fitting.floor().min(largest) } else { fitting.log2().floor().exp2() };
        let size = [area.width, area.height].map(|cells| (cells as f64 * side).ceil() as u32 + slack);
        let mut camera = Self { size, ..Self::default() };
        camera.set_cell_size(side);
        camera.look_at(&area.into(), [0.0; 4]);
        camera
    }

    /// Sets the size in device pixels, and how many of them make a CSS pixel.
    pub fn resize(&mut self, size: [u32; 2], pixel_ratio: f64) {
        (self.size, self.pixel_ratio) = (size.map(|length| length.max(1)), pixel_ratio);
    }

    /// The width and height in device pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The side of a cell as drawn, in CSS pixels.
    pub fn cell_size(&self) -> f64 {
        let Scale { magnify, shrink } = self.scale();
        f64::from(magnify) / f64::from(shrink).exp2() / self.pixel_ratio
    }

    /// Zooms so that a cell is as near to this many CSS pixels as stays crisp.
    pub fn set_cell_size(&mut self, pixels: f64) {
        self.zoom = pixels.log2().min(CLOSEST_ZOOM);
    }

    /// Puts cell 0,0 in the middle.
    pub fn center(&mut self) {
        self.centre = middle_of_origin();
    }

    /// Returns to the first view.
    pub fn home(&mut self) {
        (self.centre, self.zoom) = (middle_of_origin(), HOME_ZOOM);
    }

    /// Looks at what another camera looks at, in this one's size.
    pub fn follow(&mut self, other: &Self) {
        (self.centre, self.zoom) = (other.centre.clone(), other.zoom);
    }

    /// The point in the middle of the view, in units of 2^-32 cells, and the zoom.
    pub fn position(&self) -> (&[BigInt; 2], f64) {
        (&self.centre, self.zoom)
    }

    /// Returns to a [`Self::position`].
    pub fn set_position(&mut self, centre: [BigInt; 2], zoom: f64) {
        (self.centre, self.zoom) = (centre, zoom.clamp(-f64::from(MAX_LEVEL + 16), CLOSEST_ZOOM));
    }

    /// Moves the picture by that many pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        let scale = self.scale();
        for (centre, pixels) in self.centre.iter_mut().zip(by) {
            *centre -= scale.length(pixels);
        }
    }

    /// Magnifies by 2^`doublings`, and keeps what is at `pixel` in its place.
    pub fn zoom(&mut self, doublings: f64, pixel: [f64; 2], pattern: impl FnOnce() -> Option<Rect<BigInt>>) {
        let mut zoom = (self.zoom + doublings).min(CLOSEST_ZOOM);
        if zoom < WIDE_ZOOM.min(self.zoom) {
            let whole = pattern().map_or(0.0, |bounds| self.zoom_to_fit(&bounds, [0.0; 2]) - 2.0);
            zoom = zoom.max(WIDE_ZOOM.min(whole).min(self.zoom));
        }
        let from_middle = [0, 1].map(|axis| pixel[axis] - f64::from(self.size[axis]) / 2.0);
        self.pan(from_middle.map(|pixels| -pixels));
        self.zoom = zoom;
        self.pan(from_middle);
    }

    /// Shows all of the area, with cells of at most `largest` CSS pixels.
    ///
    /// `margins` are the pixels to keep clear at the top, right, bottom and left.
    pub fn fit(&mut self, area: &Rect<BigInt>, margins: [f64; 4], largest: f64) {
        let [top, right, bottom, left] = margins;
        self.zoom = self.zoom_to_fit(area, [left + right, top + bottom]);
        self.set_cell_size(self.cell_size().min(largest));
        self.look_at(area, margins);
    }

    /// Puts the area in the middle of what the margins leave.
    pub fn look_at(&mut self, area: &Rect<BigInt>, [top, right, bottom, left]: [f64; 4]) {
        let middle = |start: &BigInt, length: &BigInt| ((start << 1) + length) << (FRACTION - 1);
        self.centre = [middle(&area.x, &area.width), middle(&area.y, &area.height)];
        self.pan([(left - right) / 2.0, (top - bottom) / 2.0]);
    }

    /// The closest crisp zoom at which the area fits beside these margins.
    fn zoom_to_fit(&self, area: &Rect<BigInt>, margins: [f64; 2]) -> f64 {
        let fitting = |axis: usize, cells: &BigInt| {
            let size = f64::from(self.size[axis]);
            (size - margins[axis]).max(size / 4.0) / cells.to_f64().unwrap_or(f64::MAX)
        };
        let pixels = fitting(0, &area.width).min(fitting(1, &area.height));
        let crisp = if pixels >= 1.0 { pixels.floor().log2() } else { pixels.log2().floor() };
        crisp - self.pixel_ratio.log2()
    }

    /// The cell under a pixel.
    pub fn cell_at(&self, pixel: [f64; 2]) -> Result<Point> {
        let Scale { magnify, shrink } = self.scale();
        let [x, y] = [0, 1].map(|axis| {
            let pixel = self.first_pixel(axis) + pixel[axis].floor() as i64;
            (pixel.div_floor(&magnify.into()) << shrink).to_i64().ok_or_else(out_of_reach)
        });
        let cell = Point::new(x?, y?);
        check_reach(cell).map(|()| cell)
    }

    /// The cells in view, but no more than the central `most` along each side.
    pub fn central_cells(&self, most: i64) -> Result<Rect> {
        let middle = self.cell_at(self.size.map(|length| f64::from(length / 2)))?;
        let central = Rect::new(middle.x - most / 2, middle.y - most / 2, most, most);
        let corners = self.cell_at([0.0; 2]).and_then(|first| {
            Ok(Rect::spanning(first, self.cell_at(self.size.map(|length| f64::from(length - 1)))?))
        });
        Ok(corners.ok().and_then(|view| view.overlap(central)).unwrap_or(central))
    }

    /// The pixels that show these cells, cut off a little outside the view.
    pub fn pixels_of(&self, cells: Rect) -> Rect {
        // Wider than any cell, so that one which is cut off stays out of view.
        const SLACK: i64 = 1024;
        let Scale { magnify, shrink } = self.scale();
        let pixel = |axis: usize, cell: i64| {
            let pixel = (BigInt::from(cell) >> shrink) * magnify - self.first_pixel(axis);
            pixel.clamp((-SLACK).into(), (SLACK + i64::from(self.size[axis])).into()).to_i64().unwrap_or(0)
        };
        let corner = |cell: Point| Point::new(pixel(0, cell.x), pixel(1, cell.y));
        let within_cell = i64::from(magnify) - 1;
        Rect::spanning(corner(cells.first()), corner(cells.last()) + Point::new(within_cell, within_cell))
    }

    /// The device pixels in a CSS pixel.
    pub fn pixel_ratio(&self) -> f64 {
        self.pixel_ratio
    }

    pub(super) fn scale(&self) -> Scale {
        let zoom = self.zoom + self.pixel_ratio.log2();
        Scale { magnify: zoom.exp2().round().max(1.0) as u32, shrink: (-zoom).round().max(0.0) as u32 }
    }

    pub(super) fn span(&self, axis: usize) -> Span {
        let magnify = self.scale().magnify;
        let (first, hidden) = self.first_pixel(axis).div_mod_floor(&magnify.into());
        let hidden = hidden.to_u32().unwrap_or(0);
        Span { first, count: (hidden + self.size[axis]).div_ceil(magnify) as usize, hidden: hidden as usize }
    }

    /// The view's first pixel, counted from the one where cell 0 begins.
    fn first_pixel(&self, axis: usize) -> BigInt {
        let Scale { magnify, shrink } = self.scale();
        let half_pixels = (&self.centre[axis] * magnify) >> (FRACTION + shrink - 1);
        (half_pixels + (1 - i64::from(self.size[axis]))) >> 1
    }
}

impl Scale {
    /// A distance in pixels, in the units of the camera's position.
    fn length(self, pixels: f64) -> BigInt {
        let cells = pixels / f64::from(self.magnify) * f64::from(FRACTION).exp2();
        BigInt::from_f64(cells).unwrap_or_default() << self.shrink
    }
}
