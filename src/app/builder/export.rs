//! Files to download, and the link to the original game.

use serde::{Deserialize, Serialize};

use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use super::reply::{JSON, Reply};
use crate::map::formats::{self, Format, Written};
use crate::map::notation::Document;
use crate::map::render::{Picture, Theme};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum FileFormat {
    Svg,
    Png,
    Json,
    GameUrl,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ExportRequest {
    text: String,
    format: FileFormat,
    #[serde(default)]
    theme: Theme,
    players: Option<usize>,
}

impl ExportRequest {
    pub fn answer(&self) -> Result<Reply, Refusal> {
        let document = read(&self.text)?;
        let picture = Picture::new(document.template()?).theme(self.theme);
        let bytes = |format| write(&document, format, self.players).map(|file| file.text.into());
        let (media_type, body) = match self.format {
            FileFormat::Svg => ("image/svg+xml", picture.svg().into_bytes()),
            FileFormat::Png => ("image/png", png(&picture)?),
            FileFormat::Json => (JSON, bytes(Format::Json)?),
            FileFormat::GameUrl => ("text/plain; charset=utf-8", bytes(Format::GameUrl)?),
        };
        Ok(Reply { media_type, body })
    }
}

#[cfg(feature = "png")]
fn png(picture: &Picture<'_>) -> Result<Vec<u8>, Refusal> {
    const WIDTH: u32 = 1600;
    picture.png(WIDTH).map_err(|error| RefusalKind::Unsuitable.because(error))
}

#[cfg(not(feature = "png"))]
fn png(_: &Picture<'_>) -> Result<Vec<u8>, Refusal> {
    Err(RefusalKind::Unsuitable.because("this builder makes no PNG; download the SVG"))
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct LinkRequest {
    text: String,
    players: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Link {
    url: String,
    /// What the original game would ignore, or play otherwise.
    warnings: Vec<String>,
}

impl LinkRequest {
    pub fn answer(&self) -> Result<Link, Refusal> {
        let link = write(&read(&self.text)?, Format::GameUrl, self.players)?;
        Ok(Link { url: link.text.trim_end().to_owned(), warnings: link.warnings })
    }
}

fn write(
    document: &Document<'_>,
    format: Format,
    players: Option<usize>,
) -> Result<Written, Refusal> {
    let mut options = formats::Options::default();
    options.overrides_map = players.is_some();
    options.players = players.unwrap_or(options.players);
    formats::write(&document.board()?, format, &options)
        .map_err(|error| RefusalKind::Unsuitable.because(error))
}
