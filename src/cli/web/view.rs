//! All that the page shows of a text: its findings, its picture and its score.

use axum::Json;
use mapkey::balance::Score;
use mapkey::diagnostic::{Diagnostic, LineIndex, Span};
use mapkey::limits::PLAYERS;
use mapkey::render::{Mark, Picture, Theme, centre_of};
use mapkey::{Hex, Slot, Template, edit, formats, lint, scene};
use serde::Deserialize;
use serde_json::{Value, json};

use super::boards::check_size;
use super::refusal::Reply;

const MOST_FINDINGS: usize = 100;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Overlay {
    #[default]
    None,
    Pips,
    Ids,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    text: String,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    overlay: Overlay,
    #[serde(default)]
    balance: bool,
    players: Option<usize>,
}

pub fn view(request: Request) -> Reply<Json<Value>> {
    let document = formats::read(&request.text);
    let template = document.template().ok();
    template.map(check_size).transpose()?;
    let mut options = lint::Options::default();
    options.balance = request.balance;
    options.players = request.players.filter(|players| PLAYERS.contains(players));
    let mut findings = lint::check(&document, &options);
    let count = findings.len();
    findings.truncate(MOST_FINDINGS);

    let places = Places::new(&request.text);
    let board = template.map(|board| {
        json!({
            "key": format!("{board:#}"),
            "svg": picture(board, &findings, &request).svg(),
            "cells": edit::places(board).into_iter().map(|hex| cell(board, hex)).collect::<Vec<_>>(),
            "score": board.to_board().filter(|board| board.land_count() > 0).map(|board| Score::of(&board)),
        })
    });
    let findings: Vec<Value> = findings.iter().map(|finding| places.finding(finding)).collect();
    Ok(Json(json!({"findings": findings, "count": count, "board": board})))
}

fn picture<'a>(board: &'a Template, findings: &[Diagnostic], request: &Request) -> Picture<'a> {
    let marks = findings.iter().zip(1..).flat_map(|(finding, number): (_, usize)| {
        finding.tiles.iter().map(move |&hex| Mark::new(hex, number))
    });
    let picture = Picture::new(board).theme(request.theme).marks(marks);
    match request.overlay {
        Overlay::None => picture,
        Overlay::Pips => picture.heat(scene::pips(board)),
        Overlay::Ids => picture.corner_ids(board.topology().corners().map(|(id, _)| id)),
    }
}

fn cell(board: &Template, hex: Hex) -> Value {
    let (slot, [x, y]) = (board.get(hex).unwrap_or(Slot::SEA), centre_of(hex));
    let what = match (slot.trade(), slot.port_side(), slot.resource(), slot.number()) {
        (Some(trade), ..) => format!("port, {trade}"),
        (_, Some(_), ..) => "any port".into(),
        (.., Some(resource), Some(number)) => format!("{resource} {number}"),
        (.., Some(resource), None) => format!("{resource}, any number"),
        (.., Some(number)) => format!("any resource {number}"),
        _ => slot.terrain().map_or("any land", |terrain| terrain.name()).into(),
    };
    let place = if board.get(hex).is_some() { board.place(hex) } else { "beyond the key".into() };
    json!({
        "at": hex, "x": x, "y": y, "label": format!("{what}, {place}"),
        "is_land": slot.is_land(), "is_port": slot.port_side().is_some(),
    })
}

/// Positions as a browser counts them, in UTF-16 units.
struct Places<'a> {
    text: &'a str,
    lines: LineIndex<'a>,
    /// The offset of each character that is not ASCII, and the bytes saved up to and with it.
    savings: Vec<(usize, usize)>,
}

impl<'a> Places<'a> {
    fn new(text: &'a str) -> Self {
        let wide = text.char_indices().filter(|(_, character)| !character.is_ascii());
        let savings = wide.scan(0, |saved, (offset, character)| {
            *saved += character.len_utf8() - character.len_utf16();
            Some((offset, *saved))
        });
        Self { text, lines: LineIndex::new(text), savings: savings.collect() }
    }

    fn range(&self, span: Span) -> [usize; 2] {
        [span.start(), span.end()].map(|offset| {
            let before = self.savings.partition_point(|&(wide, _)| wide < offset);
            offset.saturating_sub(before.checked_sub(1).map_or(0, |last| self.savings[last].1))
        })
    }

    fn finding(&self, finding: &Diagnostic) -> Value {
        let spans = [&finding.span].into_iter().chain(finding.related.iter().take(MOST_FINDINGS));
        let fix = finding.fix.as_ref().map(|fix| {
            let edits = fix
                .edits
                .iter()
                .map(|edit| json!({"range": self.range(edit.span), "text": edit.replacement}));
            edits.collect::<Vec<_>>()
        });
        json!({
            "rule": finding.rule, "severity": finding.severity, "message": finding.message, "help": finding.help,
            "line": self.lines.position(finding.span.start().min(self.text.len())).line,
            "ranges": spans.map(|&span| self.range(span)).collect::<Vec<_>>(),
            "fix": fix,
        })
    }
}
