//! Unpacks gzip (RFC 1952), around any format.
//!
//! Only the envelope is read here. The crates that read it too bring tables that would be a tenth of
//! the whole download. For the same reason, packing is left to the platform.

use crate::error::{Code, Error, Result};
use crate::limits::check_file_size;
use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use std::borrow::Cow;

const MARK: [u8; 2] = [0x1f, 0x8b];
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The bytes themselves, unless they are gzip.
pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    if !bytes.starts_with(&MARK) {
        return Ok(Cow::Borrowed(bytes));
    }
    // A first pass only counts, so that a stream without end is refused before it takes any memory.
    let (mut size, mut rest) = (0, bytes);
    while rest.starts_with(&MARK) {
        inflate_member(&mut rest, |part| {
            size += part.len();
            check_file_size(size)
        })?;
    }
    let (mut unpacked, mut rest) = (Vec::with_capacity(size), bytes);
    while rest.starts_with(&MARK) {
        let start = unpacked.len();
        let checksum = inflate_member(&mut rest, |part| {
            unpacked.extend_from_slice(part);
            Ok(())
        })?;
        if checksum != CHECKSUM.checksum(&unpacked[start..]) {
            return Err(damaged());
        }
    }
    Ok(Cow::Owned(unpacked))
}

/// Unpacks one of the files that may stand end to end, and returns the checksum that it states.
fn inflate_member(rest: &mut &[u8], mut take: impl FnMut(&[u8]) -> Result<()>) -> Result<u32> {
    *rest = after_header(rest).ok_or_else(damaged)?;
    let (mut state, mut buffer) = (InflateState::new_boxed(DataFormat::Raw), vec![0; 1 << 15]);
    loop {
        let progress = inflate(&mut state, rest, &mut buffer, MZFlush::None);
        *rest = &rest[progress.bytes_consumed..];
        take(&buffer[..progress.bytes_written])?;
        if progress.status.map_err(|_| damaged())? == MZStatus::StreamEnd {
            let (&[a, b, c, d, ..], after) = rest.split_first_chunk::<8>().ok_or_else(damaged)?;
            *rest = after;
            return Ok(u32::from_le_bytes([a, b, c, d]));
        }
    }
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    const DEFLATE: u8 = 8;
    let (&[_, _, DEFLATE, flags, ..], mut rest) = bytes.split_first_chunk::<10>()? else { return None };
    let [has_checksum, has_extra, has_name, has_comment] = [1, 2, 3, 4].map(|bit| flags >> bit & 1 == 1);
    if has_extra {
        let (&length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(length).into()..)?;
    }
    for _ in 0..u8::from(has_name) + u8::from(has_comment) {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(2 * usize::from(has_checksum)..)
}

fn damaged() -> Error {
    Code::InvalidPattern.because("The file is compressed with gzip, and is damaged or cut short.")
}
