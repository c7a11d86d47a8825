//! The options of commands that draw, and writing their pictures.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapkey::app::text::{counted, quoted};
use mapkey::render::{Pages, Picture, Sheet, Theme};

use super::args::{one_of, within};
use super::failure::{Failure, Outcome};
use super::files::{self, AtomicFile};
use super::output;

pub const USUAL_PNG_WIDTH: u32 = 1600;

/// A picture as a PNG, with a warning if some of its text comes out as empty boxes.
fn png(picture: &Picture<'_>, width: u32) -> Outcome<Vec<u8>> {
    let bytes = picture.png(width).map_err(Failure::board)?;
    let missing = String::from_iter(picture.missing_from_png());
    if !missing.is_empty() {
        output::warn(format_args!(
            "the PNG's font has no {}, and shows empty boxes instead; write .svg or .html, \
             which use the viewer's fonts",
            quoted(&missing)
        ));
    }
    Ok(bytes)
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Medium {
    Svg,
    Png,
    Html,
    Text,
}

impl Medium {
    pub fn is_page(path: &Path) -> bool {
        Self::of(path).ok() == Some(Self::Html)
    }

    pub fn of(path: &Path) -> Outcome<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("html" | "htm") => Ok(Self::Html),
            Some("txt") => Ok(Self::Text),
            _ => Err(Failure::Usage(format!(
                "can't tell what to draw from the name {}; end it in .svg, .png, .html or .txt",
                path.display()
            ))),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// Write the picture to FILE: .svg, .png, .html (to print) or .txt
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// A heading for the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The picture's colours
    #[arg(long, default_value_t, value_parser = one_of(Theme::ALL, Theme::name))]
    pub theme: Theme,
    /// The width of a PNG
    #[arg(long, value_name = "PIXELS", default_value_t = USUAL_PNG_WIDTH as usize, value_parser = within(16..=8192))]
    width: usize,
}

impl PictureArgs {
    /// What the output file's name asks for.
    pub fn medium(&self) -> Outcome<Option<Medium>> {
        self.output.as_deref().map(Medium::of).transpose()
    }

    pub fn styled<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        let picture = picture.theme(self.theme);
        match &self.title {
            Some(title) => picture.title(title),
            None => picture,
        }
    }

    pub fn encode(
        &self,
        picture: Picture<'_>,
        medium: Medium,
        sheet: Sheet,
        colour: bool,
    ) -> Outcome<Vec<u8>> {
        let picture = self.styled(picture);
        match medium {
            Medium::Svg => Ok(picture.svg().into_bytes()),
            Medium::Png => png(&picture, self.width as u32),
            Medium::Text => picture.text(colour).map(String::into_bytes).map_err(Failure::board),
            Medium::Html => {
                let mut pages = self.pages(Vec::new())?;
                pages.add_sheets(&picture, &[sheet])?;
                Ok(pages.finish()?)
            }
        }
    }

    fn pages<W: Write>(&self, out: W) -> io::Result<Pages<W>> {
        Pages::new(out, self.title.as_deref().unwrap_or("Catan boards"))
    }

    /// Writes the picture, if a file was asked for.
    pub fn save(&self, picture: Picture<'_>, sheet: Sheet) -> Outcome {
        let Some((path, medium)) = self.output.as_ref().zip(self.medium()?) else { return Ok(()) };
        files::write(path, self.encode(picture, medium, sheet, false)?)
    }

    /// The file for many boards, if one was asked for.
    pub fn printout(&self) -> Outcome<Option<Printout<'_>>> {
        let Some(path) = &self.output else { return Ok(None) };
        if self.medium()? != Some(Medium::Html) {
            return Err(Failure::usage(
                "one picture holds one board; for several, write a pack with -o FILE.html",
            ));
        }
        let pages = AtomicFile::create(path).and_then(|file| self.pages(file));
        Ok(Some(Printout {
            args: self,
            path,
            sheets: 0,
            is_damaged: false,
            pages: pages.map_err(|error| Failure::file("write", path, &error))?,
        }))
    }
}

/// A page to print with a board on each sheet.
pub struct Printout<'a> {
    args: &'a PictureArgs,
    path: &'a Path,
    pages: Pages<AtomicFile>,
    sheets: usize,
    /// Whether a sheet was left half written.
    is_damaged: bool,
}

impl Printout<'_> {
    pub fn add(&mut self, picture: Picture<'_>, sheet: Sheet) -> Outcome {
        let added = self.pages.add_sheets(&self.args.styled(picture), &[sheet]);
        self.sheets += 1;
        self.is_damaged |= added.is_err();
        added.map_err(|error| Failure::file("write", self.path, &error))
    }

    /// Writes the sheets that `add_sheets` adds, even if it then fails. With none, it writes nothing.
    pub fn fill(mut self, add_sheets: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let outcome = add_sheets(&mut self);
        if self.sheets == 0 || self.is_damaged {
            return outcome;
        }
        let written = self.pages.finish().and_then(AtomicFile::commit);
        if let Err(error) = written {
            outcome.err().map(Failure::report);
            return Err(Failure::file("write", self.path, &error));
        }
        let (path, boards) = (self.path.display(), counted(self.sheets, "board"));
        outcome.inspect_err(|_| output::warn(format_args!("{path} has only {boards}")))
    }
}
