use std::collections::BTreeSet;

use super::prelude::*;
use crate::base::hex::Corner;
use crate::base::limits::PLAYERS;
use crate::map::rules::{RuleSet, Rules, Start};

pub(super) const RULE: Rule = Rule {
    name: "too-small",
    severity: Severity::Note,
    what: "Some legal set-up leaves a player with no corner to settle. With --players N or \
        @players(N) it is an error; without, a note when fewer than 4 fit. \
        Under @start(home), only the corners of the home zone count.",
    why: "The game could not start. It is reported only when such a set-up has been found.",
    example: "F5.G4+M9",
    check: Check::Always(check),
};

/// The search for a jam gives up after this many steps, and then nothing is reported.
const STEPS: usize = 200_000;

fn check(lint: &mut Lint<'_>) {
    let (board, stated) = (lint.board, RuleSet::from(lint.board.settings()));
    let players = lint.players.unwrap_or(stated.players()).clamp(1, *PLAYERS.end());
    let settlements = 2 * players;
    let keeps_home = board.has_zones() && Rules::of_map(board.settings()).start == Start::Home;
    // A settlement closes four corners at most, and the land has over two for each tile.
    let (land, closable) = (lint.tally.land, 4 * (settlements - 1));
    if land == 0 || !keeps_home && 2 * land > closable {
        return;
    }
    let corners = board.land().flat_map(|(hex, _)| hex.corners());
    let starts = BTreeSet::from_iter(corners.filter(|&at| !keeps_home || board.is_at_home(at)));
    if starts.len() > closable || !may_run_out(&Vec::from_iter(starts.iter().copied()), settlements)
    {
        return;
    }
    let is_asked = lint.players.or(stated.stated_players()).is_some();
    let message = |place| {
        format!("{place} is too small for {players} players: set-up can run out of corners")
    };
    let finding = match keeps_home {
        true => lint.on_setting(
            "start",
            message("the home zone"),
            "add land with no zone's letter, or play with fewer",
        ),
        false => lint.on_board(message("the board"), "add land, or play with fewer"),
    };
    finding.severity = if is_asked || starts.is_empty() { Severity::Error } else { Severity::Note };
}

/// Whether the last of so many `settlements` can find all the sorted `starts` closed.
fn may_run_out(starts: &[Corner], settlements: usize) -> bool {
    let closed_by = |&corner: &Corner| {
        let beside = corner.neighbours().into_iter().chain([corner]);
        beside
            .filter_map(|next| starts.binary_search(&next).ok())
            .fold(0, |closed, at| closed | 1 << at)
    };
    let closes: Vec<u128> = starts.iter().map(closed_by).collect();
    can_jam(&closes, (1 << closes.len()) - 1, settlements - 1, &mut { STEPS })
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
