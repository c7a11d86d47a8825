//! What the `expert` bot would do, as the commands to type.

use std::io::Write;

use mapkey::bots::Variation;
use mapkey::game::{Action, Seat, View};
use mapkey::table::Table;

use super::moves;
use crate::failure::{Failure, Outcome};
use crate::output::Out;

const MOST_LINES: usize = 4;

/// With `named` moves, it sets those beside the best.
pub fn give(table: &Table, seat: Seat, named: &[Action], out: &mut Out) -> Outcome {
    let (view, Some(hint)) = (table.game().view(seat), table.hint(seat)) else { return Ok(()) };
    let named = (!named.is_empty())
        .then(|| table.price(seat, named))
        .transpose()
        .map_err(Failure::usage)?;
    if hint.lines.is_empty() {
        return Ok(writeln!(out, "  {}", commands(view, &[hint.action]))?);
    }
    writeln!(out, "Your chance of winning, by what you can see:")?;
    let best = &hint.lines[..hint.lines.len().min(if named.is_some() { 1 } else { MOST_LINES })];
    for line in best.iter().chain(named.iter().filter(|it| !best.contains(it))) {
        write_line(table, seat, line, out)?;
    }
    if let Some(offer) = hint.trade.filter(|_| named.is_none()) {
        writeln!(out, "Better still, try this offer first:")?;
        write_line(table, seat, &offer, out)?;
    }
    Ok(())
}

fn write_line(table: &Table, seat: Seat, line: &Variation, out: &mut Out) -> Outcome {
    let view = table.game().view(seat);
    // The robber's move comes between a knight and the rest, so those can't be typed with it.
    let knight = line.actions.iter().position(|&action| action == Action::Knight);
    let (now, later) = line.actions.split_at(knight.map_or(line.actions.len(), |at| at + 1));
    let note = match *now {
        _ if !later.is_empty() => Some(format!("later: {}", commands(view, later))),
        [
            action @ (Action::Settlement(_)
            | Action::City(_)
            | Action::Robber(_)
            | Action::Pirate(_)),
        ] => moves::line(view, action).map(|(_, note)| note),
        _ => None,
    };
    let note = note.map(|note| format!("  ({note})")).unwrap_or_default();
    writeln!(out, "  {:4.1}%  {}{note}", 100.0 * line.chance, commands(view, now))?;
    Ok(writeln!(out, "         It {}.", table.reason(seat, &line.actions))?)
}

fn commands(view: View<'_>, actions: &[Action]) -> String {
    let typed = actions.iter().filter_map(|&action| moves::line(view, action));
    typed.map(|(command, _)| command).collect::<Vec<_>>().join("; ")
}
