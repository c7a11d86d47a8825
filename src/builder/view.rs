//! All that the page shows of a text: its findings, its picture and its score.

use serde::{Deserialize, Serialize};

use super::positions::Positions;
use super::reading::check_size;
use super::refusal::Refusal;
use crate::balance::Score;
use crate::board::{Slot, Template};
use crate::diagnostic::{Diagnostic, Edit, Severity};
use crate::hex::Hex;
use crate::limits::PLAYERS;
use crate::render::{Mark, Picture, Theme, centre_of};
use crate::rules::{Edition, RuleSet};
use crate::{edit, formats, lint, scene};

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
            players: self.players.filter(|players| PLAYERS.contains(players)),
            ..Default::default()
        };
        let mut findings = lint::check(&document, &options);
        let count = findings.len();
        findings.truncate(MOST_FINDINGS);

        let board = template.map(|board| DrawnBoard {
            key: format!("{board:#}"),
            players: stated_players(board),
            svg: self.picture(board, &findings).svg(),
            cells: edit::places(board).into_iter().map(|hex| Cell::new(board, hex)).collect(),
            score: board.to_board().filter(|board| board.land_count() > 0).as_ref().map(Score::of),
        });
        let positions = Positions::new(&self.text);
        let findings = findings.into_iter().map(|finding| Finding::new(finding, &positions));
        Ok(View { findings: findings.collect(), count, board })
    }

    fn picture<'a>(&self, board: &'a Template, findings: &[Diagnostic]) -> Picture<'a> {
        let marks = findings.iter().zip(1..).flat_map(|(finding, number): (_, usize)| {
            finding.tiles.iter().map(move |&hex| Mark::new(hex, number))
        });
        let picture = Picture::of_tiles(board).theme(self.theme).marks(marks);
        match self.overlay {
            Overlay::None => picture,
            Overlay::Pips => picture.heat(scene::pips(board)),
            Overlay::Ids => picture.corner_ids(board.topology().corners().map(|(id, _)| id)),
        }
    }
}

fn stated_players(board: &Template) -> Option<usize> {
    let set = RuleSet::from(board.settings());
    let by_edition =
        Some(set.players()).filter(|&usual| usual != Edition::Standard.usual_players());
    set.stated_players().or(by_edition)
}

impl Cell {
    fn new(board: &Template, at: Hex) -> Self {
        let (slot, [x, y]) = (board.get(at).unwrap_or(Slot::SEA), centre_of(at));
        let what = match (slot.trade(), slot.port_side(), slot.resource(), slot.number()) {
            (Some(trade), ..) => format!("port, {trade}"),
            (_, Some(_), ..) => "any port".into(),
            (.., Some(resource), Some(number)) => format!("{resource} {number}"),
            (.., Some(resource), None) => format!("{resource}, any number"),
            (.., Some(number)) => format!("any resource {number}"),
            _ => slot.terrain().map_or("any land", |terrain| terrain.name()).into(),
        };
        let place = if board.get(at).is_some() { board.place(at) } else { "beyond the key".into() };
        let label = format!("{what}, {place}");
        Self { at, x, y, label, is_land: slot.is_land(), is_port: slot.port_side().is_some() }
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
