//! The rule sets that have names.

use super::cards::Cards;
use super::fields::Rules;
use crate::base::names::named_enum;

named_enum! {
    /// A rule set that comes with mapkey.
    #[derive(Default)]
    pub enum Edition as "rule set" {
        /// The base game of 2020, with the special build phase from five players on.
        #[default]
        Standard = "standard",
        /// The current rule for 5 and 6 players, where two players share each turn.
        Paired = "paired",
        /// Waterloo's course game, with towers, geese and mortgages.
        Constructor = "constructor",
        /// The game of ShayGali/catan: no robber, and trade in development cards.
        Peaceful = "peaceful",
        /// The expansion with ships and the pirate, to 12 points.
        Seafarers = "seafarers",
        /// The usual game for two online.
        Duel = "duel",
    }
}

impl Edition {
    /// What sets it apart, in a line.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Standard => "The base game; from five players on, with the special build phase",
            Self::Paired => "The current rule for 5-6 players: two players share each turn",
            Self::Constructor => {
                "Waterloo's course game: towers, geese and mortgages, and no cards"
            }
            Self::Peaceful => "For three: no robber, and development cards can be traded",
            Self::Seafarers => "Ships and the pirate, to 12 points",
            Self::Duel => {
                "For two: 15 points, a safe hand of 9, a friendly robber and balanced dice"
            }
        }
    }

    /// How many play, unless something says otherwise.
    pub const fn usual_players(self) -> usize {
        match self {
            Self::Standard | Self::Constructor | Self::Seafarers => 4,
            Self::Paired => 6,
            Self::Peaceful => 3,
            Self::Duel => 2,
        }
    }

    /// Its rules for so many players.
    pub fn rules(self, players: usize) -> Rules {
        let standard = Rules::for_players(players);
        match self {
            Self::Standard => standard,
            Self::Paired => Rules { paired: true, special_build: false, ..standard },
            Self::Constructor => Rules {
                knights: 0,
                progress_cards: 0,
                point_cards: 0,
                hand_limit: 9,
                towers: 4,
                piece_limits: false,
                setup_roads: false,
                mortgages: true,
                basements: true,
                road_price: Cards::counted([1, 0, 0, 0, 1]),
                longest_road_points: 0,
                largest_army_points: 0,
                geese: true,
                random_discard: true,
                ports: false,
                ..standard
            },
            Self::Seafarers => Rules { ships: 15, pirate: true, points: 12, ..standard },
            Self::Duel => Rules {
                points: 15,
                hand_limit: 9,
                friendly_robber: true,
                balanced_dice: true,
                hidden_bank: true,
                ..standard
            },
            Self::Peaceful => Rules {
                knights: 3,
                progress_cards: 2,
                point_cards: 5,
                longest_road_points: 0,
                army_in_hand: true,
                robber: false,
                card_trade: true,
                card_ends_turn: true,
                ..standard
            },
        }
    }
}
