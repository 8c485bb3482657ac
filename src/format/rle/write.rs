//! Writes RLE, with Golly's `#CXRLE` line for the position and the generation.

use super::runs::LETTERS;
use crate::error::{Code, Error, Result};
use crate::format::Document;
use crate::format::remarks::about_lines;
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::limits::{MAX_COORDINATE, MAX_FILE_BYTES};
use crate::pattern::Store;
use num_bigint::BigInt;
use std::fmt::Write;

const COLUMNS: usize = 70;

/// More squares than this would not fit in a file unless nearly all of them were nearly empty.
const MAX_SQUARES: u64 = 1 << 23;

pub fn write(document: &Document, store: &mut Store) -> Result<String> {
    let Document { pattern, rule, generation, .. } = document;
    if pattern.square_count(store) > MAX_SQUARES {
        return Err(too_large());
    }
    let Rect { x, y, width, height } = within_reach(pattern.bounds(store).unwrap_or_default())?;
    let mut nodes: Vec<_> = pattern.trimmed(store).squares(store).collect();
    nodes.sort_unstable_by_key(|(place, _)| (place.y, place.x));

    let mut text = format!("#CXRLE Pos={x},{y}");
    if *generation != Default::default() {
        text += &format!(" Gen={generation}");
    }
    text += &format!("\n{}x = {width}, y = {height}, rule = {rule}\n", about_lines(document));

    let mut runs = RunWriter::new(text, Point::new(x, y), rule.state_count() > 2);
    for strip in nodes.chunk_by(|a, b| a.0.y == b.0.y) {
        let strip: Vec<_> = strip.iter().map(|&(place, node)| (place, store.square(node))).collect();
        runs.add_strip(&strip);
        if runs.text.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
    }
    Ok(runs.finish())
}

/// The bounds, if the file could be read again.
fn within_reach(Rect { x, y, width, height }: Rect<BigInt>) -> Result<Rect> {
    let near = |at: &BigInt| i64::try_from(at).ok().filter(|at| at.unsigned_abs() <= MAX_COORDINATE as u64);
    let corner = |x: &BigInt, y: &BigInt| Some(Point::new(near(x)?, near(y)?));
    let corners = corner(&x, &y).zip(corner(&(&x + width - 1), &(&y + height - 1)));
    corners.map(|(first, last)| Rect::spanning(first, last)).ok_or_else(|| {
        Code::Limit.because("RLE holds cells only up to ±2^52 from the origin. Save as macrocell (\"mc\").")
    })
}

fn too_large() -> Error {
    Code::Limit.because(format!(
        "As RLE the pattern would pass the limit of {} MiB. Save it as macrocell (\"mc\").",
        MAX_FILE_BYTES >> 20
    ))
}

/// Takes cells in reading order, and merges them into runs.
struct RunWriter {
    text: String,
    line_start: usize,
    multistate: bool,
    left: i64,
    /// The cell after the open run.
    next: Point,
    /// The state and length of the run that is not yet written.
    open: (u8, i64),
}

impl RunWriter {
    fn new(text: String, corner: Point, multistate: bool) -> Self {
        Self { line_start: text.len(), text, multistate, left: corner.x, next: corner, open: (0, 0) }
    }

    /// Adds squares that stand side by side.
    fn add_strip(&mut self, strip: &[(Point, Square)]) {
        let occupied: Vec<_> = strip.iter().map(|(_, square)| square.occupied()).collect();
        for y in 0..Block::SIDE {
            for ((place, square), occupied) in strip.iter().zip(&occupied) {
                let mut rest = occupied.row(y);
                while rest != 0 {
                    let x = rest.trailing_zeros();
                    let state = square.get(x as usize, y);
                    let length = (square.row_in_state(y, state) >> x).trailing_ones();
                    self.add(
                        place.finer(Block::SHIFT) + Point::new(x.into(), y as i64),
                        length.into(),
                        state,
                    );
                    rest &= u32::MAX.unbounded_shl(x + length);
                }
            }
        }
    }

    fn add(&mut self, start: Point, length: i64, state: u8) {
        if start != self.next || state != self.open.0 {
            self.write_cells(self.open.0, self.open.1);
            if start.y > self.next.y {
                self.write_run(start.y - self.next.y, b"$");
                self.next.x = self.left;
            }
            self.write_cells(0, start.x - self.next.x);
            self.open = (state, 0);
        }
        self.open.1 += length;
        self.next = Point::new(start.x + length, start.y);
    }

    fn write_cells(&mut self, state: u8, count: i64) {
        let letter = || b'A' + (state - 1) % LETTERS;
        match (self.multistate, state) {
            (false, 0) => self.write_run(count, b"b"),
            (false, _) => self.write_run(count, b"o"),
            (true, 0) => self.write_run(count, b"."),
            (true, 1..=LETTERS) => self.write_run(count, &[letter()]),
            (true, _) => self.write_run(count, &[b'o' + (state - 1) / LETTERS, letter()]),
        }
    }

    fn write_run(&mut self, count: i64, symbol: &[u8]) {
        if count == 0 {
            return;
        }
        let start = self.text.len();
        if count > 1 {
            write!(self.text, "{count}").ok();
        }
        self.text.extend(symbol.iter().copied().map(char::from));
        if self.text.len() - self.line_start > COLUMNS {
            self.text.insert(start, '\n');
            self.line_start = start + 1;
        }
    }

    fn finish(mut self) -> String {
        self.write_cells(self.open.0, self.open.1);
        self.write_run(1, b"!");
        self.text + "\n"
    }
}
