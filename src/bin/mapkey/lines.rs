//! Reading a line at a time, in memory that doesn't grow with the input.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub struct Lines<R> {
    reader: R,
    /// The bytes that end a line.
    ends: [u8; 2],
    /// Of a line over this many bytes, just enough is kept to show that.
    limit: usize,
    line: Vec<u8>,
}

/// Lines as an editor saves them, which end with LF, CRLF or CR. They come as UTF-8.
pub fn of_text(reader: impl Read, limit: usize) -> Lines<impl BufRead> {
    let reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
    Lines { reader: BufReader::new(reader), ends: *b"\n\r", limit, line: Vec::new() }
}

/// Lines of JSON, which end with LF.
pub fn of_json<R: BufRead>(reader: R, limit: usize) -> Lines<R> {
    Lines { reader, ends: *b"\n\n", limit, line: Vec::new() }
}

impl<R: BufRead> Lines<R> {
    /// The next line, with its ending.
    pub fn next_line(&mut self) -> io::Result<Option<&[u8]>> {
        // Looking past a CR for its LF would wait on a pipe, so the LF is passed over afterwards.
        let follows_return = self.line.ends_with(b"\r");
        self.read_line()?;
        if follows_return && self.line == b"\n" {
            self.read_line()?;
        }
        Ok(Some(&*self.line).filter(|line| !line.is_empty()))
    }

    fn read_line(&mut self) -> io::Result<()> {
        self.line.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = memchr::memchr2(self.ends[0], self.ends[1], buffer);
            let length = end.map_or(buffer.len(), |end| end + 1);
            self.line.extend(&buffer[..length]);
            self.reader.consume(length);
            if length == 0 || end.is_some() {
                return Ok(());
            }
            self.line.truncate(self.limit + 2);
        }
    }
}
