//! The board of a whole file.

use super::file::{self, File};
use super::findings::Findings;
use super::islands::{self, Closed};
use super::keywords::BONUS;
use super::shuffle::Shuffle;
use super::{map, settings};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::limits::LimitError;
use crate::base::order::Order;
use crate::map::board::{Setting, Slot, Template};
use crate::map::formats::entry::Found;
use crate::map::notation::Document;
use crate::map::rules::Start;

/// `None` if the `body` of the text was not meant as such a file.
pub(in crate::map::formats) fn read<'a>(text: &'a str, body: &str) -> Option<Document<'a>> {
    file::is_of_pioneers(body).then(|| match found(body, Findings::on(text)) {
        Ok((found, shuffle)) => shuffle.added_to(found.into_document(text, |_, _| None)),
        Err(limit) => Document::over_limit(limit),
    })
}

fn found(body: &str, mut findings: Findings<'_>) -> Result<(Found, Shuffle), LimitError> {
    let (file, mut found) = (File::read(body, &mut findings), Found::default());
    let mut tiles = map::tiles(&file.rows, &mut findings)?;
    if let Some(line) = file.line("map").filter(|_| tiles.is_empty() && findings.errors.is_empty())
    {
        findings.error(line.text, "this map has no tiles", "write its rows on the lines below");
    }
    if let Some(chits) = file.line("chits") {
        map::lay_chits(&mut tiles, chits, &mut findings);
    }
    if !findings.errors.is_empty() {
        return Ok((Found { findings: in_order(findings.errors), ..found }, Shuffle::default()));
    }
    found.cells.extend(tiles.iter().map(|t| (t.hex, (t.slot.into(), findings.span(t.text)))));
    settings::carry_over(&file, &mut found, &mut findings);
    let closed = Closed::read(&file.nosetup, &found, &mut findings);
    if let Some(line) = closed.mark(&mut found) {
        found.set("start", Setting::Word(Start::Home.name()), findings.span(line));
    }

    let cells = found.cells.iter().map(|(&hex, &(cell, _))| (hex, cell)).collect();
    let (board, origin) = Template::arranged(&cells, found.settings.clone())?;
    closed.review(&board, origin, &mut findings);
    if let Some(line) = file.line(BONUS).filter(|_| found.settings.get("bonus").is_some()) {
        islands::review_bonus(&board, line, &mut findings);
    }
    // Where a key needs a tile that the file lacks, it gets a gap: sea would be another map.
    let heading = file.line("map").map_or(Span::default(), |line| findings.span(line.text));
    for (hex, _) in board.slots() {
        found.cells.entry(hex.plus(origin)).or_insert((Slot::GAP.into(), heading));
    }
    let shuffle = Shuffle::read(&file, &tiles, origin, &mut findings);
    Ok((Found { findings: in_order(findings.warnings), ..found }, shuffle))
}

fn in_order(mut findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    findings.order_by_key(|finding| finding.span);
    findings
}
