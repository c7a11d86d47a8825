//! All that the page shows of a text: its findings, its picture and its score.

use serde::{Deserialize, Serialize};

use super::players;
use super::positions::Positions;
use super::reading::check_size;
use super::refusal::Refusal;
use super::sea::Sea;
use crate::base::diagnostic::{Diagnostic, Edit, Severity};
use crate::base::hex::Hex;
use crate::base::limits::PLAYERS;
use crate::map::balance::Score;
use crate::map::board::{Slot, Template, Terrain};
use crate::map::render::{Mark, Picture, Theme, centre_of};
use crate::map::tabletop::{Instructions, Outline};
use crate::map::{edit, formats, lint};
use crate::play::scene;

const MOST_FINDINGS: usize = 100;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Overlay {
    #[default]
    None,
    Pips,
    Ids,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ViewRequest {
    text: String,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    overlay: Overlay,
    /// Whether broken balance rules are findings.
    #[serde(default)]
    balance: bool,
    players: Option<usize>,
    /// Whether pieces that the box lacks are findings.
    #[serde(default)]
    in_box: bool,
    /// Whether the findings stay off the picture.
    #[serde(default)]
    unmarked: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct View {
    findings: Vec<Finding>,
    /// The findings in all, of which only the first are listed.
    count: usize,
    /// Null while the text has errors.
    board: Option<DrawnBoard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DrawnBoard {
    key: String,
    /// How many its settings are for. Null if they don't say.
    players: Option<usize>,
    svg: String,
    cells: Vec<Cell>,
    /// Null for a board with holes, or without land.
    score: Option<Score>,
    /// The corners with the most pips, in words.
    richest: Vec<String>,
    /// The fewest and the most players, if it is a shuffle of their usual board.
    usual_for: Option<[usize; 2]>,
    /// Whether a box's frame fits its outline.
    has_frame: bool,
    /// Null for a board too large for a table.
    laying: Option<Laying>,
    sea: Sea,
}

/// How to lay a board on a table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Laying {
    rows: Vec<String>,
    ports_heading: &'static str,
    ports: Vec<String>,
    tokens: Option<String>,
}

/// A place on the picture that can be clicked.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cell {
    at: Hex,
    x: i64,
    y: i64,
    label: String,
    is_land: bool,
    is_port: bool,
    is_fog: bool,
    /// The letter of its zone. Null at home and under fog.
    zone: Option<char>,
    /// As a key spells it.
    tile: String,
    /// Where it starts in the text, in UTF-16 units. Null beyond the key.
    start: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Finding {
    rule: &'static str,
    severity: Severity,
    message: String,
    help: Option<String>,
    line: usize,
    /// Where it is, and then the other places that take part, in UTF-16 units.
    ranges: Vec<(usize, usize)>,
    fix: Option<Vec<Replacement>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Replacement {
    range: (usize, usize),
    text: String,
}

impl ViewRequest {
    pub fn answer(&self) -> Result<View, Refusal> {
        let document = formats::read(&self.text);
        let template = document.template().ok();
        template.map(check_size).transpose()?;
        let options = lint::Options {
            balance: self.balance,
            in_box: self.in_box,
            players: self.players.filter(|players| PLAYERS.contains(players)),
            ..Default::default()
        };
        let mut findings = lint::check(&document, &options);
        let count = findings.len();
        findings.truncate(MOST_FINDINGS);

        let positions = Positions::new(&self.text);
        let start = |hex| document.span_of(hex).map(|span| positions.range(span).0);
        let board = template.map(|board| self.drawn(board, &findings, start));
        let findings = findings.into_iter().map(|finding| Finding::new(finding, &positions));
        Ok(View { findings: findings.collect(), count, board })
    }

    fn drawn(
        &self,
        board: &Template,
        findings: &[Diagnostic],
        start: impl Fn(Hex) -> Option<usize>,
    ) -> DrawnBoard {
        let score = board.to_board().filter(|board| board.land_count() > 0).as_ref().map(Score::of);
        let richest = score.iter().flat_map(|score| &score.best_corners);
        let laying = Instructions::for_a_sheet(board).map(|words| Laying {
            ports_heading: words.port_list.heading(),
            rows: words.rows,
            ports: words.ports,
            tokens: words.tokens,
        });
        DrawnBoard {
            key: format!("{board:#}"),
            players: players::stated(board),
            svg: self.picture(board, if self.unmarked { &[] } else { findings }).svg(),
            cells: edit::places(board)
                .into_iter()
                .map(|hex| Cell::new(board, hex, start(hex)))
                .collect(),
            richest: richest.map(|best| board.corner_in_words(best.corner)).collect(),
            score,
            usual_for: players::usual_for(board).map(|suited| suited.into_inner().into()),
            has_frame: Outline::of(board).is_some(),
            laying,
            sea: Sea::of(board),
        }
    }

    fn picture<'a>(&self, board: &'a Template, findings: &[Diagnostic]) -> Picture<'a> {
        let marks = findings.iter().zip(1..).flat_map(|(finding, number): (_, usize)| {
            finding.tiles.iter().map(move |&hex| Mark::new(hex, number))
        });
        let picture = Picture::of_tiles(board).with_laying_aids().theme(self.theme).marks(marks);
        match self.overlay {
            Overlay::None => picture,
            Overlay::Pips => picture.heat(scene::pips(board)),
            Overlay::Ids => picture.corner_ids(board.topology().corners().map(|(id, _)| id)),
        }
    }
}

impl Cell {
    fn new(board: &Template, at: Hex, start: Option<usize>) -> Self {
        let cell = board.cell(at).unwrap_or_else(|| edit::unwritten(board).into());
        let (slot, [x, y]) = (cell.face(), centre_of(at));
        let yields =
            slot.terrain().filter(|terrain| terrain.is_productive()).map(Terrain::common_name);
        let what = match (slot.trade(), slot.port_side(), yields, slot.number()) {
            _ if slot.pair().is_some() || slot.choices().is_some() => slot.in_words(),
            (Some(trade), ..) => format!("port, {trade}"),
            (_, Some(_), ..) => "any port".into(),
            (.., Some(resource), Some(number)) => format!("{resource} {number}"),
            (.., Some(resource), None) => format!("{resource}, any number"),
            (.., Some(number)) => format!("any resource {number}"),
            _ if slot == Slot::GAP => "no tile".into(),
            _ => slot.terrain().map_or("any land", |terrain| terrain.name()).into(),
        };
        let place = if board.get(at).is_some() { board.place(at) } else { "beyond the key".into() };
        let zone = cell.zone().letter().map(|letter| format!(" in zone {letter}"));
        let label = format!("{what}{}, {place}", zone.unwrap_or_default());
        Self {
            at,
            x,
            y,
            label,
            is_land: slot.is_land(),
            is_port: slot.port_side().is_some(),
            is_fog: slot == Slot::FOG,
            zone: cell.zone().letter(),
            tile: cell.to_string(),
            start,
        }
    }
}

impl Finding {
    fn new(finding: Diagnostic, positions: &Positions<'_>) -> Self {
        let spans = [&finding.span].into_iter().chain(finding.related.iter().take(MOST_FINDINGS));
        let replacement =
            |edit: Edit| Replacement { range: positions.range(edit.span), text: edit.replacement };
        Self {
            rule: finding.rule,
            severity: finding.severity,
            line: positions.line(finding.span),
            ranges: spans.map(|&span| positions.range(span)).collect(),
            message: finding.message,
            help: finding.help,
            fix: finding.fix.map(|fix| fix.edits.into_iter().map(replacement).collect()),
        }
    }
}
