//! Reading a line at a time, in memory that doesn't grow with the input.

use std::io::{self, BufRead, Read};

use mapkey::text::Encoding;

pub struct Lines<R> {
    reader: R,
    line_feed: &'static [u8],
    /// The other thing that ends a line; in JSON, nothing else does.
    carriage_return: Vec<u8>,
    /// Of a line over this many bytes, just enough is kept to show that.
    limit: usize,
    line: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    /// Lines as an editor saves them, which end with LF, CRLF or CR.
    pub fn of_text(reader: R, encoding: Encoding, limit: usize) -> Self {
        let line_feed = encoding.line_feed();
        let carriage_return = line_feed.iter().map(|&byte| if byte == 0 { 0 } else { b'\r' });
        Self { reader, line_feed, carriage_return: carriage_return.collect(), limit, line: vec![] }
    }

    /// Lines of JSON, which end with LF.
    pub fn of_json(reader: R, limit: usize) -> Self {
        Self { reader, line_feed: b"\n", carriage_return: b"\n".into(), limit, line: vec![] }
    }

    /// The next line, with its ending.
    pub fn next_line(&mut self) -> io::Result<Option<&[u8]>> {
        // Looking past a CR for its LF would wait on a pipe, so the LF is passed over afterwards.
        let follows_return =
            self.line.ends_with(&self.carriage_return) && self.carriage_return != self.line_feed;
        self.read_line()?;
        if follows_return && self.line == self.line_feed {
            self.read_line()?;
        }
        Ok(Some(&*self.line).filter(|line| !line.is_empty()))
    }

    fn read_line(&mut self) -> io::Result<()> {
        self.line.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.map_or(buffer.len(), |end| end + 1);
            self.line.extend(&buffer[..length]);
            self.reader.consume(length);
            // Whole UTF-16 units, so that the test below keeps in step.
            if !self.line.len().is_multiple_of(self.line_feed.len()) {
                (&mut self.reader).take(1).read_to_end(&mut self.line)?;
            }
            let ends = [self.line_feed, &self.carriage_return];
            if length == 0 || ends.iter().any(|end| self.line.ends_with(end)) {
                return Ok(());
            }
            self.line.truncate(self.limit + 2);
        }
    }
}
