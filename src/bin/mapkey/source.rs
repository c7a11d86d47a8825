//! The text of one board, and where it came from.

use std::path::Path;

use mapkey::app::calls::Subject;
use mapkey::app::editor::Part;
use mapkey::app::text::DecodeError;
use mapkey::diagnostic::{Diagnostic, Report};
use mapkey::notation::Document;
use mapkey::{Board, ParseError, Template, formats, lint};

use super::failure::{Failure, Outcome};
use super::{files, output};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: Result<&'a str, DecodeError>,
    /// The line on which it starts, if it shares a file.
    pub line: Option<usize>,
    /// The file that it was read from as a whole.
    pub file: Option<(&'a Path, &'a [u8])>,
    /// The fence that holds it, in a Markdown page.
    pub fence: Option<&'a Part<'a>>,
}

impl<'a> Source<'a> {
    pub fn document(&self) -> Document<'a> {
        let whole = || self.text.map_or_else(Document::from, formats::read);
        self.fence.map_or_else(whole, Part::document)
    }

    pub fn report<'r>(&'r self, findings: &'r [Diagnostic]) -> Report<'r> {
        let report = Report::new(self.name, self.text.unwrap_or(""), findings);
        self.line.map_or(report, |line| report.starting_at_line(line))
    }

    /// Its name, with its line if it shares a file.
    pub fn label(&self) -> String {
        self.line.map_or(self.name.to_owned(), |line| format!("{}:{line}", self.name))
    }

    pub fn subject(&self, board: &Template) -> Subject {
        Subject { mapkey: format!("{board:#}"), source: self.label(), line: self.line }
    }

    fn show(&self, findings: &[Diagnostic]) {
        if !findings.is_empty() {
            output::tell(self.report(findings).at_most(20).human(output::stderr_has_colour()));
        }
    }

    pub fn refuse(&self, error: &ParseError) -> Failure {
        // A warning may name the cause of an error.
        let document = self.document();
        let has_errors = document.template().is_err();
        self.show(if has_errors { document.diagnostics() } else { error.diagnostics() });
        Failure::Reported(1)
    }

    /// Reads it, and tells the user of anything that had to be guessed at.
    pub fn read(&self) -> Outcome<Document<'a>> {
        let document = self.document();
        document.template().map_err(|error| self.refuse(&error))?;
        if !document.diagnostics().is_empty() {
            let mut findings = lint::check(&document, &lint::Options::default());
            findings.retain(|finding| {
                document.diagnostics().iter().take(1_000).any(|read| read.rule == finding.rule)
            });
            self.show(&findings);
        }
        Ok(document)
    }

    fn read_with_land(&self) -> Outcome<Document<'a>> {
        let document = self.read()?;
        if document.template().is_ok_and(|template| template.land_count() == 0) {
            return Err(Failure::Board(format!(
                "{}: the board has no land, only sea",
                self.label()
            )));
        }
        Ok(document)
    }

    pub fn template(&self) -> Outcome<Template> {
        self.read_with_land()?.template().cloned().map_err(|error| self.refuse(&error))
    }

    /// Even one with no land.
    pub fn any_template(&self) -> Outcome<Template> {
        self.read()?.template().cloned().map_err(|error| self.refuse(&error))
    }

    /// What to fill for a game.
    pub fn to_play(self) -> Outcome<Template> {
        self.read_with_land()?.to_play().cloned().map_err(|error| self.refuse(&error))
    }

    pub fn board(&self) -> Outcome<Board> {
        self.read_with_land()?.board().map_err(|error| self.refuse(&error))
    }

    /// What the reader had to assume, for a picture, which is seen without the warnings.
    pub fn assumptions(&self) -> Vec<String> {
        let document = self.document();
        let assumed = document.diagnostics().iter().filter(|found| found.rule == "assumed-ports");
        assumed.map(|found| format!("Note: {}.", found.message)).collect()
    }

    /// Saves `text` over its file, in the encoding that the file has.
    pub fn rewrite(&self, text: &str, flag: &str) -> Outcome {
        let no_file =
            || Failure::Usage(format!("{flag} rewrites files, and {} is not one", self.name));
        let (path, bytes) = self.file.ok_or_else(no_file)?;
        let read = encoded_like(bytes, self.text.unwrap_or(""));
        files::write_for(files::Purpose::Rewrite(&read), path, encoded_like(bytes, text))
    }
}

/// With the byte-order mark of `file`, and in the encoding that this names.
fn encoded_like(file: &[u8], text: &str) -> Vec<u8> {
    let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(file) else { return text.into() };
    let unit = if encoding == encoding_rs::UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    match encoding == encoding_rs::UTF_8 {
        true => [&file[..mark], text.as_bytes()].concat(),
        false => file[..mark].iter().copied().chain(text.encode_utf16().flat_map(unit)).collect(),
    }
}
