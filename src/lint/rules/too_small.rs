use super::prelude::*;
use crate::board::CornerId;
use crate::hex::Corner;
use crate::limits::PLAYERS;
use crate::rules::RuleSet;

pub(super) const RULE: Rule = Rule {
    name: "too-small",
    severity: Severity::Note,
    what: "Some legal set-up leaves a player with no corner to settle. With --players N or \
        @players(N) it is an error; without, a note when fewer than 4 fit.",
    why: "The game could not start. It is reported only when such a set-up has been found.",
    example: "F5.G4+M9",
    check: Check::Always(check),
};

/// The search for a jam gives up after this many steps, and then nothing is reported.
const STEPS: usize = 200_000;

fn check(lint: &mut Lint<'_>) {
    let stated = RuleSet::from(lint.board.settings());
    let players = lint.players.unwrap_or(stated.players()).clamp(1, *PLAYERS.end());
    let settlements = 2 * players;
    // A settlement closes four corners at most, and the land has over two for each tile.
    let (land, closable) = (lint.board.land_count(), 4 * (settlements - 1));
    if land == 0 || 2 * land > closable || lint.board.topology().corners().len() > closable {
        return;
    }
    let topology = lint.board.topology();
    let closed_by = |(id, corner): (CornerId, Corner)| {
        let beside = corner.neighbours().into_iter().filter_map(|next| topology.corner_id(next));
        beside.chain([id]).fold(0, |closed, id| closed | 1 << id.0)
    };
    let closes: Vec<u128> = topology.corners().map(closed_by).collect();
    if can_jam(&closes, (1 << closes.len()) - 1, settlements - 1, &mut { STEPS }) {
        let message =
            format!("the board is too small for {players} players: set-up can run out of corners");
        let is_asked = lint.players.or(stated.stated_players()).is_some();
        let finding = lint.on_board(message, "add land, or play with fewer");
        finding.severity = if is_asked { Severity::Error } else { Severity::Note };
    }
}

/// Whether `settlements` or fewer can close all the `open` corners.
fn can_jam(closes: &[u128], open: u128, settlements: usize, steps: &mut usize) -> bool {
    if open == 0 || open.count_ones() as usize > 4 * settlements || *steps == 0 {
        return open == 0;
    }
    *steps -= 1;
    // The first open corner is closed from itself or from a neighbour.
    let first = open.trailing_zeros() as usize;
    let mut closers =
        (first..closes.len()).rev().filter(|at| (closes[first] & open) >> at & 1 == 1);
    closers.any(|at| can_jam(closes, open & !closes[at], settlements - 1, steps))
}
