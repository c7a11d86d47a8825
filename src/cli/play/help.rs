//! What the game tells a player about itself.

use mapkey::Colour;
use mapkey::game::{Phase, View};
use mapkey::text::listed;

use super::table::Table;

pub const COMMANDS: &str = "\
Your turn
  roll                      roll the dice; `roll 8` with --loaded-dice
  build settlement 12       1 lumber, 1 brick, 1 sheep, 1 wheat
  build city 12             2 wheat, 3 ore
  build road 7              1 lumber, 1 brick; or by its nodes: `build road 12, 17`
  buy                       a development card: 1 sheep, 1 wheat, 1 ore
  play knight | monopoly ore | plenty ore wheat | roads
  bank sheep ore            give sheep at your best rate; `bank sheep 2 ore` gets two
  trade 2 sheep for 1 ore   offer to all; then `trade with blue`, or `cancel`
  end, go                   end your turn
When asked (the id, cards or colour alone will do)
  accept, decline           answer an offer; `decline all` lasts until your turn
  discard 2 sheep 2 ore     after a 7
  robber 7, robber ore 8    move the robber
  steal blue                choose whom to rob
At any time
  moves                     what you can do now
  list, status              your cards; everyone's standing
  board [nodes|edges|tiles] the board: (R) is Red's settlement, [R] a city, r a road
  undo                      take back the last move
  save [FILE], quit         quitting saves too
  leave                     hand your seat to a bot
";

pub fn welcome(table: &Table) -> String {
    let people = listed(table.people().map(Colour::of_seat));
    let points = table.game.rules().points;
    format!(
        "You play {people}, to {points} points.\n`help` lists the commands, and `moves` what you can do."
    )
}

/// It always says what is due.
pub fn prompt(view: View<'_>) -> String {
    let due = match (view.phase(), view.offer(), view.discard_due()) {
        (_, _, Some(amount)) => format!("discard {amount}"),
        (_, Some(offer), _) if view.seat() == view.current() => {
            let takers: Vec<&str> =
                offer.takers().map(|seat| Colour::of_seat(seat).name()).collect();
            format!("trade with {}, or cancel", takers.join(" or "))
        }
        (_, Some(offer), _) => {
            format!(
                "give {} {} for {}: accept or decline",
                Colour::of_seat(view.current()),
                offer.get,
                offer.give
            )
        }
        (Phase::Steal, ..) => {
            let victims: Vec<&str> =
                view.victims().map(|seat| Colour::of_seat(seat).name()).collect();
            format!("steal from {}", victims.join(" or "))
        }
        (phase, ..) => phase.task().to_owned(),
    };
    format!("{}, {due}> ", Colour::of_seat(view.seat()))
}
