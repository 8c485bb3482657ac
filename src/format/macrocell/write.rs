//! Writes macrocell: each distinct node once.

use super::MARK;
use super::nodes::PICTURE;
use crate::error::{Code, Result};
use crate::format::Document;
use crate::format::remarks::{HASH_TAGS, about_lines};
use crate::limits::{MAX_FILE_BYTES, MemoryCap, check_level};
use crate::pattern::{Leaf, Level, NodeId, Store, Way};
use crate::rule::States;
use rustc_hash::FxHashMap;

pub fn write(document: &Document, store: &mut Store) -> Result<String> {
    let Document { pattern, rule, generation, .. } = document;
    let mut text = format!("{MARK} (Glidery)\n#R {rule}\n");
    if *generation != Default::default() {
        text += &format!("#G {generation}\n");
    }
    text += &about_lines(document, HASH_TAGS);
    // A board that has filled a small cap must still be saved, so that cap does not apply here.
    let centred = pattern.shifted(store, Way::Up, MemoryCap::default())?;
    check_level(centred.level().0)?;
    let mut writer = Writer {
        store,
        text,
        is_multistate: rule.states != States::Two,
        count: 0,
        nodes: FxHashMap::default(),
        small: FxHashMap::default(),
    };
    writer.node(centred.root(), centred.level());
    if writer.text.len() > MAX_FILE_BYTES {
        let cause = format!("As macrocell the pattern would pass the limit of {} MiB.", MAX_FILE_BYTES >> 20);
        return Err(Code::Limit.because(cause));
    }
    Ok(writer.text)
}

struct Writer<'a> {
    store: &'a Store,
    text: String,
    is_multistate: bool,
    /// The nodes written so far, and their numbers in the file.
    count: u32,
    nodes: FxHashMap<NodeId, u32>,
    /// The lines of nodes that are smaller than a leaf.
    small: FxHashMap<String, u32>,
}

impl Writer<'_> {
    fn node(&mut self, node: NodeId, level: Level) -> u32 {
        if node.is_empty() || self.text.len() > MAX_FILE_BYTES {
            return 0;
        }
        if let Some(&number) = self.nodes.get(&node) {
            return number;
        }
        let children = if level == Level::LEAF {
            self.parts(node, level, (0, 0))
        } else {
            self.store.quarters(node).map(|quarter| self.node(quarter, level.down()))
        };
        let number = self.add_line(&branch_line(level, children));
        self.nodes.insert(node, number);
        number
    }

    /// The numbers of the quarters of a part of a leaf. Those of single cells are their states.
    fn parts(&mut self, leaf: NodeId, level: Level, (left, top): (usize, usize)) -> [u32; 4] {
        let (level, half) = (level.down(), 1 << (level.0 - 1));
        [(0, 0), (half, 0), (0, half), (half, half)].map(|(x, y)| {
            let corner = (left + x, top + y);
            let line = match level {
                Level(0) => return self.state(leaf, corner),
                PICTURE if !self.is_multistate => self.picture(leaf, corner),
                _ => Some(self.parts(leaf, level, corner))
                    .filter(|parts| *parts != [0; 4])
                    .map(|parts| branch_line(level, parts)),
            };
            line.map_or(0, |line| self.small_node(line))
        })
    }

    fn state(&self, leaf: NodeId, (x, y): (usize, usize)) -> u32 {
        if leaf.is_empty() {
            return 0;
        }
        let Leaf { rows, upper } = self.store.leaf(leaf);
        u32::from(rows[y] >> x & 1) | self.state(*upper, (x, y)) << 1
    }

    fn picture(&self, leaf: NodeId, (left, top): (usize, usize)) -> Option<String> {
        let rows: [u8; 8] = std::array::from_fn(|y| (self.store.leaf(leaf).rows[top + y] >> left) as u8);
        let mut line = String::new();
        for row in &rows[..=rows.iter().rposition(|&row| row != 0)?] {
            line.extend(
                (0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }),
            );
            line.push('$');
        }
        Some(line)
    }

    fn small_node(&mut self, line: String) -> u32 {
        if let Some(&number) = self.small.get(&line) {
            return number;
        }
        let number = self.add_line(&line);
        self.small.insert(line, number);
        number
    }

    #[inline(never)]
    fn add_line(&mut self, line: &str) -> u32 {
        self.text.extend([line, "\n"]);
        self.count += 1;
        self.count
    }
}

#[inline(never)]
fn branch_line(level: Level, [a, b, c, d]: [u32; 4]) -> String {
    format!("{} {a} {b} {c} {d}", level.0)
}
