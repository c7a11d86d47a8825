//! A grid of ASCII characters with terminal colours.

use std::fmt::Write;

/// Colours of the 256-colour palette. 0 leaves the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ink {
    pub front: u8,
    pub back: u8,
    pub is_bold: bool,
}

impl Ink {
    pub const fn bold(front: u8, back: u8) -> Self {
        Self { front, back, is_bold: true }
    }
}

pub(super) struct Canvas {
    origin: [i64; 2],
    width: usize,
    cells: Vec<(u8, Ink)>,
}

impl Canvas {
    pub fn new(origin: [i64; 2], width: usize, height: usize) -> Self {
        Self { origin, width, cells: vec![(b' ', Ink::default()); width * height] }
    }

    /// Writes `text` centred on a column; of even length, it reaches further right.
    pub fn write(&mut self, [column, line]: [i64; 2], text: &str, ink: Ink) {
        let start = column - self.origin[0] - (text.chars().count() as i64 - 1) / 2;
        for (character, column) in
            text.chars().zip(start..).filter(|(_, at)| (0..self.width as i64).contains(at))
        {
            let at = usize::try_from((line - self.origin[1]) * self.width as i64 + column);
            if let Some(cell) = at.ok().and_then(|at| self.cells.get_mut(at)) {
                *cell = (if matches!(character, ' '..='~') { character as u8 } else { b'?' }, ink);
            }
        }
    }

    /// The lines, without the blank ones above and below or the blank columns on the left.
    pub fn finish(&self, colour: bool) -> String {
        let is_inked = |&(character, _): &(u8, Ink)| character != b' ';
        let lines = || self.cells.chunks(self.width);
        let margin = lines().filter_map(|line| line.iter().position(is_inked)).min().unwrap_or(0);
        let mut text = String::new();
        for line in lines() {
            let end = line.iter().rposition(is_inked).map_or(margin, |last| last + 1);
            for run in line[margin..end].chunk_by(|a, b| a.1 == b.1) {
                let (ink, characters) =
                    (run[0].1, run.iter().map(|&(character, _)| char::from(character)));
                let is_styled = colour && ink != Ink::default();
                if is_styled {
                    let _ = write!(text, "\x1b[{};38;5;{}", u8::from(ink.is_bold), ink.front);
                    let _ = if ink.back == 0 {
                        write!(text, "m")
                    } else {
                        write!(text, ";48;5;{}m", ink.back)
                    };
                }
                text.extend(characters);
                text.push_str(if is_styled { "\x1b[0m" } else { "" });
            }
            text.push('\n');
        }
        format!("{}\n", text.trim_matches('\n'))
    }
}
