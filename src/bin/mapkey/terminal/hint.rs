//! What the `expert` bot would do, as the commands to type.

use std::io::{self, Write};

use mapkey::bots::Variation;
use mapkey::game::{Action, Seat, View};
use mapkey::table::Table;

use super::moves;
use crate::output::Out;

const MOST_LINES: usize = 4;

pub fn give(table: &Table, seat: Seat, out: &mut Out) -> io::Result<()> {
    let (view, Some(hint)) = (table.game().view(seat), table.hint(seat)) else { return Ok(()) };
    if hint.lines.is_empty() {
        return writeln!(out, "  {}", commands(view, &[hint.action]));
    }
    writeln!(out, "Your chance of winning, by what you can see:")?;
    for Variation { actions, chance, .. } in hint.lines.iter().take(MOST_LINES) {
        let note = match actions[..] {
            [
                action @ (Action::Settlement(_)
                | Action::City(_)
                | Action::Road(_)
                | Action::Ship(_)
                | Action::Robber(_)
                | Action::Pirate(_)),
            ] => moves::line(view, action).map(|(_, note)| format!("  ({note})")),
            [Action::Offer { .. }] => Some("  (if somebody accepts)".into()),
            _ => None,
        };
        writeln!(
            out,
            "  {:4.1}%  {}{}",
            100.0 * chance,
            commands(view, actions),
            note.unwrap_or_default()
        )?;
    }
    Ok(())
}

fn commands(view: View<'_>, actions: &[Action]) -> String {
    let typed = actions.iter().filter_map(|&action| moves::line(view, action));
    typed.map(|(command, _)| command).collect::<Vec<_>>().join("; ")
}
