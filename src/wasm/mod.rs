//! The JavaScript face of the crate. It converts values and errors, and puts the parts of a board together.
//!
//! Big integers cross as decimal strings. The public API is the TypeScript in `www/`, not this.

mod board;
mod headless;
mod rules;
mod view;

pub use board::{Board, Opening};
pub use headless::Headless;

use crate::{Code, Error, MemoryCap, Result};
use std::str::FromStr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A seed from the system's source of randomness.
#[wasm_bindgen(js_name = newSeed)]
pub fn new_seed() -> u32 {
    // Node has no global `crypto` in some modes, and a seed need not be secret.
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// Refuses a file by its size, before anyone spends memory on reading it.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<()> {
    crate::limits::check_file_size(bytes as usize)
}

impl From<Error> for JsValue {
    /// An `Error` with a `code`, and a `line` where there is one.
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let add = |key: &str, value: JsValue| js_sys::Reflect::set(&thrown, &key.into(), &value).ok();
        add("code", error.code.name().into());
        error.line.and_then(|line| add("line", line.into()));
        thrown.into()
    }
}

fn memory_cap(bytes: Option<f64>) -> Result<MemoryCap> {
    bytes.map_or(Ok(MemoryCap::default()), |bytes| MemoryCap::new(bytes as u64))
}

fn optional<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.map(|text| text.parse()).transpose()
}

fn count(digits: &str) -> Result<num_bigint::BigUint> {
    digits.parse().map_err(|_| Code::InvalidArgument.because("A count is a whole number, 0 or more."))
}
