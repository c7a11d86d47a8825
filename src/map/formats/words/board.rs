//! The board of a whole list, and of one that is only begun.

use super::land::{Half, Land};
use super::lexer::{List, error};
use super::ports::{self, Ports};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::Hex;
use crate::base::text::{counted, listed};
use crate::map::board::{Slot, Template};
use crate::map::notation::Document;
use crate::map::tabletop::{BoxSet, Frame, FramePiece, Outline, left_in_the_box};

/// `None` if the text was not meant as a list of tiles.
pub(in crate::map::formats) fn read(text: &str) -> Option<Document<'_>> {
    let list = Some(List::of(text)).filter(List::is_of_tiles)?;
    Some(match board_and_spans(&list, text) {
        Ok((board, spans)) => {
            Document::imported(text, board, spans, assumed_ports(&list).into_iter().collect())
        }
        Err(errors) => Document::refused(text, errors),
    })
}

fn assumed_ports(list: &List) -> Option<Diagnostic> {
    let last = list.land.last().filter(|_| list.ports.is_empty() && list.frame.is_empty())?;
    let message = "no ports are listed, so those of the rulebook's frame are assumed";
    let warning = Diagnostic::warning("assumed-ports", Span::at(last.span().end()), message);
    let help = "list your own after the tiles, as in `Frame: ore, 3:1 and wheat, …` or \
                `Ports: 3:1, wheat, …`, or write `Ports: none`";
    Some(warning.with_help(help))
}

fn board_and_spans(list: &List, text: &str) -> Result<(Template, Vec<Span>), Vec<Diagnostic>> {
    let (unreadable, land) = (list.unreadable_words(text), Land::whole(&list.land, text));
    if let Some(errors) = [&unreadable, &land.errors].into_iter().find(|errors| !errors.is_empty())
    {
        return Err(errors.clone());
    }
    let set = BoxSet::with_tiles(land.tiles.len());
    let (board, outline) =
        set.and_then(|set| laid(&land, set)).ok_or_else(|| vec![miscount(&land)])?;
    if let Some(error) = misplaced_row(&land, outline.set) {
        return Err(vec![error]);
    }
    let ports = ports::read(list, &board, &outline).map_err(|error| vec![*error])?;
    let board = with_ports(&board, &ports).made_for(outline.set.players());
    let mut tiles = land.tiles.iter();
    let span = |(hex, slot): (Hex, Slot)| match slot.is_land() {
        true => tiles.next().map(|said| said.span),
        false => ports.iter().find(|port| port.0 == hex).map(|port| port.2),
    };
    let spans = board.slots().map(span).map(Option::unwrap_or_default).collect();
    Ok((board, spans))
}

fn laid(land: &Land, set: BoxSet) -> Option<(Template, Outline)> {
    let half = land.half.map(|(half, _)| match half {
        Half::Terrain(terrain) => Slot::numbered(terrain, None),
        Half::Number(_) => Slot::AnyLand,
    });
    let board = set.board(land.tiles.iter().map(|said| said.slot).chain(half))?;
    Outline::of(&board).map(|outline| (board, outline))
}

fn with_ports(board: &Template, ports: &Ports) -> Template {
    let all_at = |hex| Slot::of_ports(ports.iter().filter(|it| it.0 == hex).map(|it| it.1));
    Outline::with_ports(board, ports.iter().map(|&(hex, ..)| (hex, all_at(hex))))
}

fn miscount(land: &Land) -> Diagnostic {
    let count = land.tiles.len();
    let set = if count < 25 { BoxSet::Base } else { BoxSet::Extension };
    let message = format!(
        "the list has {}, and a board has 19, or 30 with the extension",
        counted(count, "tile")
    );
    let lines: Vec<_> = land.tiles.chunk_by(|a, b| a.line == b.line).collect();
    let mut rows =
        lines.iter().zip(set.rows()).zip(1..).filter(|_| lines.len() == set.rows().len());
    let odd_row = rows.find(|&((tiles, &length), _)| tiles.len() != length);
    let left = laid(land, set).map_or(Vec::new(), |(board, _)| left_in_the_box(&board, set));
    let mut helps = Vec::from_iter(odd_row.map(|((tiles, length), row): (_, usize)| {
        format!("row {row} has {} of its {length}", tiles.len())
    }));
    helps.extend(
        (1..=4).contains(&left.len()).then(|| format!("the box also has {}", listed(left))),
    );
    if helps.is_empty() {
        helps.push(format!("list them from the top, in rows of {}", listed(set.rows())));
    }
    let last = odd_row.map_or(land.tiles.last(), |((tiles, _), _)| tiles.last());
    error(last.map(|said| said.span).unwrap_or_default(), message, helps.join("; "))
}

fn misplaced_row(land: &Land, set: BoxSet) -> Option<Diagnostic> {
    let start = |row: usize| Some(set.rows().get(..row.checked_sub(1)?)?.iter().sum::<usize>());
    let label = land.labels.iter().find(|label| start(label.number) != Some(label.tiles_before))?;
    let message =
        format!("row {} can't start after {}", label.number, counted(label.tiles_before, "tile"));
    Some(error(
        label.span,
        message,
        format!("from the top, the rows have {} tiles", listed(set.rows())),
    ))
}

/// A list that somebody is still writing.
pub(crate) struct Begun {
    /// With holes for the tiles to come, and the rest of the frame in the rulebook's order.
    pub board: Template,
    /// Where each whole tile is written.
    pub tiles: Vec<Span>,
    /// Whether the last terrain waits for its number.
    pub needs_number: bool,
    /// The pieces of the frame that are listed, and those that may come next.
    pub pieces: usize,
    pub next_pieces: Vec<FramePiece>,
    /// What is wrong already.
    pub error: Option<Diagnostic>,
}

impl Begun {
    /// The board is of the `least` size, unless more tiles are listed.
    pub fn read(text: &str, least: BoxSet) -> Option<Self> {
        let list = List::of(text);
        let land = Land::begun(&list.land, text);
        let set = BoxSet::for_tiles(land.tiles.len().max(least.tiles()));
        let (board, outline) = laid(&land, set)?;
        let (frame, ports) =
            (ports::begun_frame(&list.frame, &outline), ports::read(&list, &board, &outline));
        let mut errors = list.unreadable_words(text).into_iter().chain(land.errors.iter().cloned());
        let error = errors
            .next()
            .or_else(|| (land.tiles.len() > set.tiles()).then(|| miscount(&land)))
            .or_else(|| misplaced_row(&land, set))
            .or_else(|| frame.clone().err().map(|error| *error))
            .or_else(|| ports.clone().err().filter(|_| !list.ports.is_empty()).map(|error| *error));
        let board = match ports {
            Ok(ports) => with_ports(&board, &ports),
            Err(_) => {
                let begun = frame.clone().unwrap_or_else(|_| Frame::of_the_rulebook(set));
                Outline::with_ports(&board, begun.finished(set).ports(&outline))
            }
        };
        Some(Self {
            board,
            tiles: land.tiles.iter().map(|said| said.span).collect(),
            needs_number: matches!(land.half, Some((Half::Terrain(_), _))),
            pieces: list.frame.len(),
            next_pieces: frame
                .ok()
                .filter(|_| list.ports.is_empty())
                .map_or(Vec::new(), |frame| frame.next_pieces(set)),
            error,
        })
    }
}
