//! Pattern files. The format is found from the content, never from a name.

mod gzip;
mod macrocell;
mod overrides;
mod remarks;
mod rle;
mod seed;
mod text;

pub use overrides::Overrides;

use crate::error::{Code, Error, Result, quoted};
use crate::generation::Generation;
use crate::limits::{MemoryCap, check_file_size};
use crate::pattern::{Pattern, Store};
use crate::rule::Rule;
use std::str::FromStr;

/// What a file holds.
#[derive(Clone)]
pub struct Document {
    pub pattern: Pattern,
    pub rule: Rule,
    pub generation: Generation,
    pub about: About,
    pub seed: Option<u32>,
}

/// What people wrote about a pattern.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct About {
    /// The pattern's name; empty if it has none.
    pub name: String,
    /// Who found it; empty if the file does not say.
    pub author: String,
    /// The lines of comment.
    pub comments: Vec<String>,
}

/// A format that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Run-length encoding, with position and generation.
    Rle,
    /// Golly's quadtree format, for patterns of any size.
    Macrocell,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "rle" => Ok(Self::Rle),
            "mc" => Ok(Self::Macrocell),
            _ => Err(Code::UnsupportedFormat
                .because(format!("Glidery cannot save as {}. It writes \"rle\" and \"mc\".", quoted(name)))),
        }
    }
}

/// What a reader needs beside the file.
pub struct Reading<'a> {
    pub store: &'a mut Store,
    pub cap: MemoryCap,
    pub overrides: Overrides,
    /// Hears now and then what part of a long file has been read, from 0 to 1.
    pub progress: &'a mut dyn FnMut(f32),
}

pub fn read(bytes: &[u8], reading: Reading) -> Result<Document> {
    check_file_size(bytes.len())?;
    let bytes = gzip::unpack(bytes)?;
    let text = text::decode(&bytes)?;
    let Some(first) = text::lines(&text).find(|line| !line.text.is_empty()) else {
        return Err(Code::InvalidPattern.because("The file is empty."));
    };
    let starts_with = |mark: &&str| text::strip_prefix(first.text, mark).is_some();
    if ["<!doctype", "<html", "<?xml", "<head"].iter().any(starts_with) {
        return Err(Code::InvalidPattern
            .because("This is a web page, not a pattern. Copy the pattern's own text from the page."));
    }
    let other_formats = [("#Life 1.0", "Life 1.05 or 1.06"), ("#MCell", "MCell")];
    if let Some((_, name)) = other_formats.iter().find(|(mark, _)| starts_with(mark)) {
        return Err(Code::UnsupportedFormat
            .because(format!("This is a {name} file. Glidery reads RLE and macrocell.")));
    }
    let given_seed = reading.overrides.seed;
    // A pasted file may have some prose above it.
    let is_macrocell =
        text::lines(&text).take(20).any(|line| text::strip_prefix(line.text, macrocell::MARK).is_some());
    let mut document =
        if is_macrocell { macrocell::read(&text, reading) } else { rle::read(&text, reading) }?;
    document.seed = given_seed.or(seed::take_seed(&mut document.about.comments)?);
    Ok(document)
}

pub fn write(document: &Document, store: &mut Store, format: Format) -> Result<String> {
    match format {
        Format::Rle => rle::write(document, store),
        Format::Macrocell => macrocell::write(document, store),
    }
}
