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
    let (count, last) = if named.is_some() { (1, named) } else { (MOST_LINES, hint.trade) };
    let best = &hint.lines[..count.min(hint.lines.len())];
    for Variation { actions, chance, .. } in
        best.iter().chain(last.iter().filter(|it| !best.contains(it)))
    {
        let place = match actions[..] {
            [
                action @ (Action::Settlement(_)
                | Action::City(_)
                | Action::Robber(_)
                | Action::Pirate(_)),
            ] => moves::line(view, action).map(|(_, note)| format!("  ({note})")),
            _ => None,
        };
        writeln!(
            out,
            "  {:4.1}%  {}{}",
            100.0 * chance,
            commands(view, actions),
            place.unwrap_or_default()
        )?;
        writeln!(out, "         It {}.", table.reason(seat, actions))?;
    }
    Ok(())
}

fn commands(view: View<'_>, actions: &[Action]) -> String {
    let typed = actions.iter().filter_map(|&action| moves::line(view, action));
    typed.map(|(command, _)| command).collect::<Vec<_>>().join("; ")
}
