//! Why one move was better than another.

use super::words;
use crate::play::bots::reason;
use crate::play::game::{Action, Game, Player, Seat};

const WON_MORE: &str = "won more of the games that were played out";

/// Each line is a move and its best sequel. `later` are the moves that really followed.
pub(super) fn why(
    game: &Game,
    seat: Seat,
    [played, better]: [&[Action]; 2],
    later: &[(Seat, Action)],
    players: &[Player],
) -> String {
    let name = |seat: Seat| players[seat].name.clone();
    let after = |actions: &[Action]| {
        let mut game = game.clone();
        game.apply_while_legal(seat, actions);
        game
    };
    let [own, other] = [played, better].map(|line| reason(game, seat, line, name));
    let mut sentences = vec![match played.split_at_checked(1) {
        _ if own == other => format!("Each way {own}. The better one {WON_MORE}."),
        Some((first, sequel)) if !sequel.is_empty() => {
            let sequel = words::moves(&after(first), seat, sequel, players);
            format!(
                "After the move, the best was to {sequel}. That way {own}. The better one {other}."
            )
        }
        _ => format!("The move {own}. The better one {other}."),
    }];
    let [points, fewer] = [played, better].map(|line| after(line).view(seat).public_points(seat));
    sentences.extend((fewer < points).then(|| format!("It scores less at once, but {WON_MORE}.")));
    let passed_over =
        better.iter().find(|it| matches!(it, Action::Settlement(_)) && !played.contains(it));
    let taken = later.iter().find(|(_, action)| Some(action) == passed_over);
    if let Some(&(rival, Action::Settlement(corner))) = taken.filter(|(taker, _)| *taker != seat) {
        sentences.push(format!("{} went on to take corner {corner}.", name(rival)));
    }
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::game::Rules;
    use crate::{Board, Colour, CornerId};

    fn of_a_first_settlement(later: &[(Seat, Action)]) -> String {
        let game = Game::with_rules(&Board::base(), Rules::default(), 1.into()).unwrap();
        let player = |seat| Player { name: format!("P{seat}"), colour: Colour::of_seat(seat) };
        let players = Vec::from_iter((0..4).map(player));
        let [played, better] = [0, 14].map(|corner| [Action::Settlement(CornerId(corner))]);
        why(&game, 0, [&played, &better], later, &players)
    }

    #[test]
    fn it_names_the_rival_who_took_the_better_corner() {
        let taken_by = |seat| of_a_first_settlement(&[(seat, Action::Settlement(CornerId(14)))]);
        assert!(taken_by(2).ends_with(". P2 went on to take corner 14."));
        assert_eq!(taken_by(0), of_a_first_settlement(&[]));
    }
}
