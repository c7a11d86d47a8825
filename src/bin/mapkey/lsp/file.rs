//! An open file, and places in it as the protocol counts them.

use std::ops;
use std::path::{Path, PathBuf};

use mapkey::app::editor::{self, Part};
use mapkey::diagnostic::{Edit, LineIndex, Span};
use percent_encoding::{percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::config::{BadConfig, Project, folder_of};
use crate::sarif::NOT_IN_A_PATH;

/// From 0, in units of UTF-16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Clone, Debug)]
pub struct File {
    pub uri: String,
    pub version: i64,
    pub text: String,
    pub is_markdown: bool,
}

impl File {
    /// With no range, all of it.
    pub fn change(&mut self, range: Option<Range>, text: &str) {
        let bytes = range.map_or(0..self.text.len(), |range| self.places().bytes(range));
        self.text.replace_range(bytes, text);
    }

    pub fn places(&self) -> Places<'_> {
        Places(LineIndex::new(&self.text))
    }

    pub fn parts(&self) -> Vec<Part<'_>> {
        editor::parts(&self.text, self.is_markdown)
    }

    /// The board at a position, and the byte of it that is there.
    pub fn part_at(&self, position: Position) -> Option<(Part<'_>, usize)> {
        let offset = self.places().offset(position);
        let part = self.parts().into_iter().find(|part| part.holds(offset))?;
        let inside = offset - part.start;
        Some((part, inside))
    }

    /// It is read each time, so that it is never stale. A file that is not saved yet has none.
    pub fn project(&self) -> Result<Project, BadConfig> {
        path_of(&self.uri).map_or(Ok(Project::default()), |path| Project::above(folder_of(&path)))
    }

    /// Such a file gets no findings and is not formatted, as in a hook.
    pub fn is_excluded(&self, project: Option<&Project>) -> bool {
        project.zip(path_of(&self.uri)).is_some_and(|(project, path)| project.excludes_file(&path))
    }
}

fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    let path = path.strip_prefix("localhost").unwrap_or(&path);
    // On Windows a drive follows the slash, and anything else is a host.
    Some(match cfg!(windows) {
        true => path.strip_prefix('/').map_or(format!("//{path}"), Into::into).into(),
        false => path.into(),
    })
}

pub fn uri_of(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let path = path.trim_start_matches("//?/").trim_start_matches('/');
    format!("file:///{}", utf8_percent_encode(path, NOT_IN_A_PATH))
}

pub struct Places<'a>(LineIndex<'a>);

impl Places<'_> {
    /// A position past the end of its line, or of the text, is that end.
    pub fn offset(&self, position: Position) -> usize {
        self.0.offset(position.line.saturating_add(1), position.character)
    }

    pub fn bytes(&self, range: Range) -> ops::Range<usize> {
        let [start, end] = [range.start, range.end].map(|position| self.offset(position));
        start.min(end)..start.max(end)
    }

    pub fn position(&self, offset: usize) -> Position {
        let (line, character) = self.0.in_utf16(offset);
        Position { line: line - 1, character }
    }

    pub fn range(&self, part: &Part<'_>, span: Span) -> Range {
        let [start, end] = [span.start(), span.end()].map(|at| self.position(part.start + at));
        Range { start, end }
    }

    pub fn edits(&self, part: &Part<'_>, edits: &[Edit]) -> Vec<Value> {
        edits
            .iter()
            .map(|it| json!({"range": self.range(part, it.span), "newText": it.replacement}))
            .collect()
    }

    /// The edit that gives a part a `new` text.
    pub fn replacement(&self, part: &Part<'_>, new: &str) -> Value {
        let [start, end] = [0, part.text.len()].map(|at| self.position(part.start + at));
        json!({"range": Range { start, end }, "newText": new})
    }
}
