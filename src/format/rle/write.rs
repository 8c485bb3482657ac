//! Writes RLE, with Golly's `#CXRLE` line for the position and the generation.

use super::runs::LETTERS;
use crate::error::Result;
use crate::format::Document;
use crate::format::layout::Layout;
use crate::format::remarks::{HASH_TAGS, about_lines};
use crate::geometry::{Point, Rect};
use crate::kernel::{Block, Square};
use crate::limits::MAX_FILE_BYTES;
use crate::pattern::Store;
use std::fmt::Write;

const COLUMNS: usize = 70;

pub fn write(document: &Document, store: &mut Store) -> Result<String> {
    let Document { pattern, rule, generation, .. } = document;
    let layout = Layout::new(pattern, store, "RLE")?;
    layout.check_size(0, &fewest_bytes)?;
    let Rect { x, y, width, height } = layout.bounds;

    let mut text = format!("#CXRLE Pos={x},{y}");
    if *generation != Default::default() {
        text += &format!(" Gen={generation}");
    }
    text += &format!("\n{}x = {width}, y = {height}, rule = {rule}\n", about_lines(document, HASH_TAGS));

    let mut runs = RunWriter::new(text, Point::new(x, y), rule.state_count() > 2);
    for strip in layout.strips() {
        runs.add_strip(&strip);
        layout.check_length(runs.text.len() as u64)?;
    }
    let text = runs.finish();
    layout.check_length(text.len() as u64).map(|()| text)
}

/// A letter for each run that ends inside a square, and a digit if it is longer than one cell.
fn fewest_bytes(_: Point, square: &Square) -> u64 {
    let of_row = |y| {
        let changes = square.planes().fold(0, |any, plane| any | plane.row(y) ^ plane.row(y) >> 1);
        let ends = changes & u32::MAX >> 1;
        let counted = ends & !(ends << 1) & !1;
        u64::from(ends.count_ones() + counted.count_ones())
    };
    (0..Block::SIDE).map(of_row).sum()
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
            if self.text.len() > MAX_FILE_BYTES {
                return;
            }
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
