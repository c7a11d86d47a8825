//! What would help a board that swaps leave uneven.

use std::fmt;

use crate::play::game::Game;

/// With fewer corners to start on for each player, the last picks are poor.
const ROOM: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Remedy {
    /// The map has the room, but not where the players start.
    WiderStart,
    MoreLand {
        corners: usize,
        players: usize,
    },
    Shuffle,
}

impl Remedy {
    pub fn for_game(game: &Game) -> Self {
        let (all, players) = (&game.public_view().layout().corners, game.rules().players);
        let on_land = all.iter().filter(|corner| !corner.tiles.is_empty()).count();
        match all.iter().filter(|corner| corner.is_start).count() {
            corners if corners >= ROOM * players => Self::Shuffle,
            _ if on_land >= ROOM * players => Self::WiderStart,
            corners => Self::MoreLand { corners, players },
        }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WiderStart => f.write_str(
                "The home zone is cramped: a larger one would help, or the rule start=anywhere.",
            ),
            Self::MoreLand { corners, players } => write!(
                f,
                "It is cramped, with {corners} corners where {players} players need {}: more land would help, or fewer players.",
                ROOM * players
            ),
            Self::Shuffle => {
                f.write_str("A search for a fair board may do better, since it moves every piece.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::shape::{Scenario, usual_board};
    use crate::map::shuffle::filled;
    use crate::play::game::Rules;
    use crate::{Board, Template};

    fn remedy(template: &Template, rules: impl Fn(Rules) -> Rules) -> Remedy {
        let board = filled(template, 1.into()).unwrap();
        let rules = rules(*Game::new(&board, 1.into()).unwrap().rules());
        Remedy::for_game(&Game::with_rules(&board, rules, 1.into()).unwrap())
    }

    #[test]
    fn it_names_room_only_where_that_is_short() {
        for players in 2..=10 {
            let usual = usual_board(players).unwrap();
            assert_eq!(
                remedy(&usual, |_| Rules::for_players(players)),
                Remedy::Shuffle,
                "{players}"
            );
        }
        let crowded = remedy(&Board::base(), |_| Rules::for_players(8));
        assert_eq!(crowded, Remedy::MoreLand { corners: 54, players: 8 });
        let island = Scenario::NewShores.template(4, 0.into()).unwrap();
        assert_eq!(remedy(&island, |rules| Rules { players: 6, ..rules }), Remedy::WiderStart);
    }
}
