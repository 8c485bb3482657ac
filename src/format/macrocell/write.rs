//! Writes macrocell: each distinct node once.

use super::MARK;
use super::nodes::PICTURE;
use crate::error::{Code, Result};
use crate::format::Document;
use crate::format::remarks::about_lines;
use crate::limits::{MAX_FILE_BYTES, MemoryCap};
use crate::pattern::{Level, NodeId, Store, Way};
use rustc_hash::FxHashMap;

pub fn write(document: &Document, store: &mut Store) -> Result<String> {
    let Document { pattern, rule, generation, .. } = document;
    let mut text = format!("{MARK} (Glidery)\n#R {rule}\n");
    if *generation != Default::default() {
        text += &format!("#G {generation}\n");
    }
    text += &about_lines(document);
    // A board that has filled a small cap must still be saved, so that cap does not apply here.
    let centred = pattern.shifted(store, Way::Up, MemoryCap::default())?;
    let mut writer =
        Writer { store, text, count: 0, nodes: FxHashMap::default(), pictures: FxHashMap::default() };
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
    /// The nodes written so far, and their numbers in the file.
    count: u32,
    nodes: FxHashMap<NodeId, u32>,
    pictures: FxHashMap<u64, u32>,
}

impl Writer<'_> {
    fn node(&mut self, node: NodeId, level: Level) -> u32 {
        if node.is_empty() || self.text.len() > MAX_FILE_BYTES {
            return 0;
        }
        if let Some(&number) = self.nodes.get(&node) {
            return number;
        }
        let [a, b, c, d] = if level.down() == PICTURE {
            let rows = self.store.leaf(node).rows;
            [0, 1, 2, 3]
                .map(|at| self.picture(std::array::from_fn(|y| (rows[at / 2 * 8 + y] >> (at % 2 * 8)) as u8)))
        } else {
            self.store.quarters(node).map(|quarter| self.node(quarter, level.down()))
        };
        let number = self.add_line(&format!("{} {a} {b} {c} {d}", level.0));
        self.nodes.insert(node, number);
        number
    }

    fn picture(&mut self, rows: [u8; 8]) -> u32 {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return 0 };
        let key = u64::from_le_bytes(rows);
        if let Some(&number) = self.pictures.get(&key) {
            return number;
        }
        let mut line = String::new();
        for row in &rows[..=last] {
            line.extend(
                (0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }),
            );
            line.push('$');
        }
        let number = self.add_line(&line);
        self.pictures.insert(key, number);
        number
    }

    fn add_line(&mut self, line: &str) -> u32 {
        self.text.extend([line, "\n"]);
        self.count += 1;
        self.count
    }
}
