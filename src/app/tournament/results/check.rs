//! What is doubtful in results whose rows could each be read.

use std::collections::HashMap;

use super::game::{Entry, Fault, Game};
use crate::app::tournament::likeness::Spelling;
use crate::app::tournament::stage::Stage;
use crate::base::limits::PLAYERS;
use crate::base::order::Order;
use crate::base::text::quoted;

/// By line. It stops looking for near names after the `most`.
pub(super) fn faults(games: &[Game], names: &[String], most: usize) -> Vec<Fault> {
    let mut faults = seated_twice(games, names);
    if faults.is_empty() {
        let last_begun = games.iter().rfind(|game| game.has_begun()).map(|game| game.stage);
        faults.extend(games.iter().filter_map(|game| of_game(game, names, last_begun)));
    }
    faults.extend(near_names(games, names, most));
    faults.order();
    faults
}

pub(super) fn lacks_result(game: &Game) -> Fault {
    Fault { line: game.line(), cause: format!("{} has no result yet", game.in_words()) }
}

fn seated_twice(games: &[Game], names: &[String]) -> Vec<Fault> {
    let (mut seen, mut faults) = (HashMap::new(), Vec::new());
    for (game, entry) in games.iter().flat_map(|it| it.entries.iter().map(move |own| (it, own))) {
        let (first, line) = *seen.entry((game.stage, entry.player)).or_insert((game, entry.line));
        if line != entry.line {
            let (name, place) = (quoted(&names[entry.player]), first.in_words());
            let cause = match first.table == game.table {
                true => format!("{name} has a row at {place} already, on line {line}; remove one"),
                false => format!("{name} is at {place} too, on line {line}; correct one"),
            };
            faults.push(Fault { line: entry.line, cause });
        }
    }
    faults
}

fn of_game(game: &Game, names: &[String], last_begun: Option<Stage>) -> Option<Fault> {
    let (entries, place) = (&game.entries, game.in_words());
    let at = |entry: &Entry, cause: String| Some(Fault { line: entry.line, cause });
    let name = |entry: &Entry| quoted(&names[entry.player]);
    let has_seat = |seat: usize| entries.iter().any(|entry| entry.seat == Some(seat));
    if !PLAYERS.contains(&entries.len()) {
        let cause = match entries.len() {
            1 => format!("{} is alone at {place}; check the round and table", name(&entries[0])),
            many => format!("{place} has {many} players; check the round and table"),
        };
        return at(&entries[0], cause);
    }
    // Seats may count from 0.
    let first = usize::from(!has_seat(0));
    let empty_seat = (first..first + entries.len()).find(|&seat| !has_seat(seat));
    if let Some(seat) = empty_seat.filter(|_| entries.iter().all(|entry| entry.seat.is_some())) {
        let cause =
            format!("{place} has no row for seat {seat}; add it, or number the seats again");
        return at(&entries[0], cause);
    }
    if !game.has_begun() {
        let cause =
            format!("{place} has no result, and a later round has; enter it, or remove its rows");
        return at(&entries[0], cause).filter(|_| Some(game.stage) < last_begun);
    }
    if let Some(entry) = entries.iter().find(|entry| entry.points.is_none()) {
        return at(entry, format!("{} has no points at {place}", name(entry)));
    }
    match entries.iter().filter(|entry| entry.won).nth(1) {
        Some(second) => at(second, format!("{place} has two winners; leave `won` on one")),
        None => at(&entries[0], format!("the top points at {place} are tied; mark who `won`"))
            .filter(|_| game.winner().is_none()),
    }
}

/// Two who sit in the same round are two people, however alike their names.
fn near_names(games: &[Game], names: &[String], most: usize) -> Vec<Fault> {
    let mut rows: Vec<Vec<(Stage, u64)>> = vec![Vec::new(); names.len()];
    for game in games {
        game.entries.iter().for_each(|entry| rows[entry.player].push((game.stage, entry.line)));
    }
    let share_a_round = |a: usize, b: usize| {
        rows[a].iter().any(|own| rows[b].binary_search_by_key(&own.0, |row| row.0).is_ok())
    };
    let spellings = Vec::from_iter(names.iter().map(|name| Spelling::of(name)));
    let pairs = (0..names.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
    let doubtful =
        pairs.filter(|&(a, b)| !share_a_round(a, b) && spellings[a].is_near(&spellings[b]));
    let fault = |(a, b): (usize, usize)| {
        let (usual, odd) = if rows[a].len() < rows[b].len() { (b, a) } else { (a, b) };
        let cause = format!(
            "{} is nearly {}, of line {}; spell them alike, or if they are two people, write both names in full",
            quoted(&names[odd]),
            quoted(&names[usual]),
            rows[usual][0].1
        );
        Fault { line: rows[odd][0].1, cause }
    };
    doubtful.take(most).map(fault).collect()
}
