//! Files to download, and the link to the original game.

use axum::http::header;
use axum::response::IntoResponse;
use mapkey::formats::{self, Format};
use mapkey::render::{Picture, Theme};
use serde::Deserialize;

use super::boards;
use super::refusal::{Refused, Reply};
use crate::cli::picture::USUAL_PNG_WIDTH;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Svg,
    Png,
    Json,
    GameUrl,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    text: String,
    format: Kind,
    #[serde(default)]
    theme: Theme,
    players: Option<usize>,
}

pub fn export(request: Request) -> Reply<impl IntoResponse> {
    let document = boards::read(&request.text)?;
    let picture = Picture::new(document.template()?).theme(request.theme);
    let written = |format| {
        let mut options = formats::Options::default();
        options.players = request.players.unwrap_or(options.players);
        formats::write(&document.board()?, format, &options)
            .map(|written| written.text)
            .map_err(Refused::because)
    };
    let (kind, bytes) = match request.format {
        Kind::Svg => ("image/svg+xml", picture.svg().into_bytes()),
        Kind::Png => ("image/png", picture.png(USUAL_PNG_WIDTH).map_err(Refused::because)?),
        Kind::Json => ("application/json", written(Format::Json)?.into_bytes()),
        Kind::GameUrl => ("text/plain; charset=utf-8", written(Format::GameUrl)?.into_bytes()),
    };
    Ok(([(header::CONTENT_TYPE, kind)], bytes))
}
