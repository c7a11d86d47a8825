//! Pictures of games, findings and playtests: their facts as overlays for the renderer.
//!
//! ```
//! use mapkey::render::Picture;
//! use mapkey::{Board, scene};
//!
//! let board = Board::base();
//! let svg = Picture::new(&board).heat(scene::pips(&board)).svg();
//! assert!(svg.len() > Picture::new(&board).svg().len());
//! ```

use std::collections::BTreeSet;

use crate::base::diagnostic::Diagnostic;
use crate::base::text::counted;
use crate::map::balance::corner_pips;
use crate::map::board::{Board, Colour, CornerId, Template};
use crate::map::formats::Written;
use crate::map::formats::visualizer_state::{self, CITY, Position, SETTLEMENT};
use crate::map::render::{Bar, Chart, Heat, Mark, Picture, Piece};
use crate::map::snapshot::Change;
use crate::play::game::{Game, Player, Purchase, Seat, Standing};
use crate::play::playtest::{Advice, AdvisedRoad, Improvement, Report, SeatShare};

const MOST_FINDINGS_NOTED: usize = 20;

fn pieces(game: &Game) -> impl Iterator<Item = (Piece, Colour)> + '_ {
    let (table, topology) = (game.public_view(), game.topology());
    let roads =
        topology.edges().filter_map(move |(id, _)| Some((Piece::Road(id), table.road(id)?)));
    let ships =
        topology.edges().filter_map(move |(id, _)| Some((Piece::Ship(id), table.ship(id)?)));
    let buildings = topology.corners().filter_map(move |(id, _)| {
        let building = table.building(id)?;
        let piece = match building.kind() {
            Purchase::Tower => Piece::Tower,
            Purchase::City => Piece::City,
            _ => Piece::Settlement,
        };
        Some((piece(id), building.seat()))
    });
    roads.chain(ships).chain(buildings).map(|(piece, seat)| (piece, game.colour(seat)))
}

/// A game's position: the board with its pieces, the robber and the pirate. Its legend has each
/// player's points, and their name if `players` gives it.
pub fn game<'a>(game: &'a Game, players: &[Player]) -> Picture<'a> {
    let table = game.public_view();
    let entry = |(seat, standing): (Seat, Standing)| {
        let colour = game.colour(seat);
        let named = players.get(seat).filter(|player| player.name != colour.to_string());
        let name = named.map(|player| format!("{} ({colour})", player.name));
        let points = if game.outcome().is_some() { game.points(seat) } else { standing.points };
        let points = counted(points as usize, "point");
        (colour, format!("{}: {points}", name.unwrap_or(colour.to_string())))
    };
    let board = Picture::of_tiles(game.board())
        .at_sea(game.rules().has_ships())
        .legend(table.standings().enumerate().map(entry));
    let (picture, robber) = (board.pieces(pieces(game)).pirate(table.pirate()), table.robber());
    if game.rules().geese { picture.geese(robber) } else { picture.robber(robber) }
}

/// A game's position as `state.json` of McMaster's course visualizer, to go with
/// [`Format::Visualizer`](crate::formats::Format::Visualizer). It has no room for over four players,
/// or for anything of Seafarers.
///
/// It warns of the roads that it leaves out: the visualizer would crash on those that a rival's
/// building has cut off from all of their owner's buildings.
pub fn visualizer_state(game: &Game) -> Option<Written> {
    let mut position = Position::default();
    for (piece, owner) in pieces(game) {
        match piece {
            Piece::Road(edge) => position.roads.push((edge, owner)),
            Piece::Ship(_) => {}
            Piece::Settlement(corner) => position.buildings.push((corner, owner, SETTLEMENT)),
            Piece::City(corner) | Piece::Tower(corner) => {
                position.buildings.push((corner, owner, CITY))
            }
        }
    }
    let is_ashore = !game.rules().has_ships() && !game.board().has_seafarers_tiles();
    (game.rules().players <= 4 && is_ashore)
        .then(|| visualizer_state::write(game.board(), &position))
}

/// The pips at each corner, as a heat map.
pub fn pips(board: &Template) -> impl Iterator<Item = Heat> + '_ {
    let most = corner_pips(board).map(|(_, pips)| pips).max().unwrap_or(0);
    corner_pips(board)
        .map(move |(corner, pips)| Heat::new(corner, f64::from(pips) / f64::from(most), pips))
}

/// Each finding's number, on its tiles.
pub fn marks(findings: &[Diagnostic]) -> impl Iterator<Item = Mark> + '_ {
    findings.iter().zip(1..).flat_map(|(finding, number)| {
        let label = if number <= MOST_FINDINGS_NOTED { number.to_string() } else { String::new() };
        finding.tiles.iter().map(move |&hex| Mark::new(hex, &label))
    })
}

/// The picture with findings numbered on their tiles, and listed below.
pub fn with_findings<'a>(picture: Picture<'a>, findings: &[Diagnostic]) -> Picture<'a> {
    let numbered = || findings.iter().zip(1..);
    let notes = numbered()
        .map(|(finding, number)| format!("{number}. {}: {}", finding.rule, finding.message));
    let rest = findings.len().checked_sub(MOST_FINDINGS_NOTED).filter(|&rest| rest > 0);
    picture
        .marks(marks(findings))
        .notes(notes.take(MOST_FINDINGS_NOTED))
        .notes(rest.map(|rest| format!("and {rest} more")))
}

/// A playtest's report: where the winners opened, as a heat map, and the seats' shares.
pub fn report<'a>(board: &'a Template, report: &Report) -> Picture<'a> {
    let most = report.openings.iter().map(|opening| opening.wins).max().unwrap_or(0);
    let percent = |wins: usize| (100.0 * wins as f64 / report.finished.max(1) as f64).round();
    let openings = report.openings.iter().filter(|opening| percent(opening.wins) >= 1.0);
    let heat = openings.map(|opening| {
        Heat::new(opening.corner, opening.wins as f64 / most as f64, percent(opening.wins))
    });
    let legend =
        "On a corner: the percentage of casual winners who opened there. A dark label is its id."
            .to_owned();
    let reasons = report.reasons.iter().map(|reason| reason.text.clone());
    let good = report.good_openings.iter().flat_map(|good| &good.profiles);
    let usual =
        good.chain(&report.profiles).flat_map(|profile| &profile.corners).map(|corner| corner.id);
    let is_cited = |id: &CornerId| {
        report.reasons.iter().any(|reason| reason.text.contains(&format!("corner {id} ")))
    };
    let cited: BTreeSet<CornerId> = usual.filter(is_cited).collect();
    with_shares(
        Picture::of_tiles(board).at_sea(report.at_sea.is_some()).heat(heat).corner_ids(cited),
        report,
    )
    .notes([legend, report.summary()])
    .notes(reasons)
}

fn with_shares<'a>(picture: Picture<'a>, report: &Report) -> Picture<'a> {
    let chart = |among: &str, seats: &[SeatShare], finished: usize| {
        let bar = |(seat, won): (usize, &SeatShare)| {
            Bar::new(
                format!("{}. {}", seat + 1, Colour::of_seat(seat)),
                won.share,
                [won.low, won.high],
            )
        };
        let title =
            format!("{among} in {}, with 95% intervals", counted(finished, "finished game"));
        Chart::new(title, seats.iter().enumerate().map(bar).collect())
    };
    match &report.good_openings {
        None => picture.chart(chart("Wins by seat", &report.seats, report.finished)),
        Some(good) => picture.charts([
            chart("Casual players' wins", &report.seats, report.finished),
            chart("Good openers' wins", &good.seats, good.finished),
        ]),
    }
}

/// The settlements so far, and the chances of the `top` corners for the next.
pub fn advice<'a>(board: &'a Board, advice: &Advice, top: usize) -> Picture<'a> {
    let corners = &advice.corners[..top.min(advice.corners.len())];
    let [best, worst] = [corners.first(), corners.last()]
        .map(|corner| corner.map_or(0.0, |corner| corner.chance.share));
    let heat = corners.iter().map(|corner| {
        let level = 1.0 - 0.8 * (best - corner.chance.share) / (best - worst).max(0.01);
        Heat::new(corner.id, level, (100.0 * corner.chance.share).round())
    });
    let settlements =
        advice.taken.iter().map(|taken| (Piece::Settlement(taken.id), Colour::of_seat(taken.seat)));
    let colour = advice.seat.map(Colour::of_seat);
    let piece =
        |road: AdvisedRoad| if road.is_ship { Piece::Ship(road.id) } else { Piece::Road(road.id) };
    let road = corners.first().and_then(|best| Some((piece(best.road?), colour?)));
    let legend = colour.map(|colour| {
        format!("On a corner: {colour}'s chance of winning with it, in percent, under its id.")
    });
    let pick =
        corners.first().map(|best| format!("The best is corner {}: {}.", best.id, best.tiles));
    let picture = Picture::of_tiles(board)
        .at_sea(advice.has_ships)
        .pieces(settlements.chain(road))
        .heat(heat);
    picture.corner_ids(corners.iter().map(|corner| corner.id)).notes(legend.into_iter().chain(pick))
}

/// A board after its swaps, which are numbered on their tiles and listed below.
pub fn improvement(found: &Improvement) -> Picture<'_> {
    let numbered = || found.swaps.iter().zip(1..);
    let marks = numbered()
        .flat_map(|(swap, number): (_, usize)| swap.hexes.map(|hex| Mark::new(hex, number)));
    let notes = numbered().map(|(swap, number)| format!("{number}. {swap}"));
    let picture = Picture::new(&found.board).at_sea(found.after.at_sea.is_some());
    with_shares(picture.marks(marks), &found.after).notes(notes).notes([found.to_string()])
}

/// A board with its changes numbered on their tiles, and listed below.
pub fn changes<'a>(board: &'a Template, changes: &[Change]) -> Picture<'a> {
    const MOST_NOTED: usize = 40;
    let numbered = || changes.iter().zip(1..);
    let marks = numbered().filter_map(|(change, number)| Some(Mark::new(change.tile?, number)));
    let notes = numbered().map(|(change, number)| format!("{number}. {}", change.message));
    Picture::new(board).marks(marks).notes(notes.take(MOST_NOTED))
}
