//! Reading a file within the limit, and naming it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use mapkey::app::text::decode;
use mapkey::limits::MAX_BYTES;

use crate::failure::{Failure, Outcome};

/// Reads one byte past the limit at most, which is enough to refuse it.
pub fn read_bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    File::open(path).and_then(read_bounded).map_err(|error| Failure::file("read", path, &error))
}

pub fn read_text(path: &Path) -> Outcome<String> {
    let bytes = read_bytes(path)?;
    let text = decode(&bytes);
    Ok(text.map_err(|error| Failure::Board(format!("{}: {error}", shown(path))))?.into_owned())
}

/// A file's name for the start of a line, where CI would take `::` for a command.
pub fn shown(path: &Path) -> String {
    let name = path.display().to_string();
    if name.trim_start().starts_with("::") { format!("./{name}") } else { name }
}
