//! Reading a line at a time, in memory that doesn't grow with the input.

use std::io::{self, BufRead, Read};

/// Reads up to and including `line_feed` into `line`, and says whether there was anything. Of a
/// line over `limit` bytes it keeps just enough to show that.
pub fn read_line(
    reader: &mut dyn BufRead,
    line_feed: &[u8],
    limit: usize,
    line: &mut Vec<u8>,
) -> io::Result<bool> {
    line.clear();
    loop {
        // Whole UTF-16 units at most, so that the test below keeps in step.
        let mut read = (&mut *reader).take(1 << 16).read_until(b'\n', line)?;
        if !line.len().is_multiple_of(line_feed.len()) {
            read += (&mut *reader).take(1).read_to_end(line)?;
        }
        if read == 0 || line.ends_with(line_feed) {
            return Ok(!line.is_empty());
        }
        line.truncate(limit + 2);
    }
}
