//! The one list of what a rule set holds. Files, settings and saves all follow it.

use std::ops::RangeInclusive;

use super::cards::Cards;
use super::start::Start;
use super::value::{Holds, Value};
use crate::map::board::Bonus;

/// The most roads among which the longest is looked for.
pub(crate) const MOST_ROADS: u32 = 30;
pub(crate) const MOST_SHIPS: u32 = 30;
/// The most cards of one resource in a price.
const DEAREST: u32 = 20;

/// One field of [`Rules`], by name.
#[derive(Debug)]
pub(crate) struct Field {
    pub name: &'static str,
    /// Its documentation, a line at a time.
    pub about: &'static [&'static str],
    /// Of a number, or of each amount in a price.
    pub range: RangeInclusive<u32>,
    pub get: fn(&Rules) -> Value,
    pub set: fn(&mut Rules, Value),
}

macro_rules! rules {
    (
        $(#[$meta:meta])*
        pub struct Rules {
            $($(#[doc = $about:literal])+ $name:ident: $type:ty = $standard:expr $(, in $range:expr)?;)+
        }
    ) => {
        $(#[$meta])*
        pub struct Rules {
            $($(#[doc = $about])+ pub $name: $type,)+
        }

        impl Rules {
            /// For four players.
            pub(super) const STANDARD: Self = Self { $($name: $standard,)+ };
        }

        pub(crate) static FIELDS: &[Field] = &[$(Field {
            name: stringify!($name),
            about: &[$($about),+],
            range: rules!(@range $($range)?),
            get: |rules| rules.$name.value(),
            set: |rules, value| rules.$name.take(value),
        },)+];
    };
    (@range) => { 0..=DEAREST };
    (@range $range:expr) => { $range };
}

/// How many of [`FIELDS`] a save of version 1 has.
pub(super) const IN_VERSION_1: usize = 16;

rules! {
    /// What a game is played by. Start from [`Rules::for_players`] or a
    /// [`RuleSet`](crate::game::RuleSet), and change what you like.
    ///
    /// ```
    /// let mut rules = mapkey::game::Rules::for_players(6);
    /// rules.points = 12;
    /// assert!(rules.special_build && rules.check().is_ok());
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct Rules {
        /// How many play: 2 to 10.
        players: usize = 4, in 2..=10;
        /// The points that win.
        points: u32 = 10, in 3..=999;
        /// Each player's roads: 2 to 30.
        roads: u32 = 15, in 2..=MOST_ROADS;
        /// Each player's settlements: 2 to 10.
        settlements: u32 = 5, in 2..=10;
        /// Each player's cities: up to 10.
        cities: u32 = 4, in 0..=10;
        /// The cards of each resource: 1 to 99.
        bank: u32 = 19, in 1..=99;
        /// The knights in the deck: up to 99.
        knights: u32 = 14, in 0..=99;
        /// The copies of each progress card in the deck: up to 99.
        progress_cards: u32 = 2, in 0..=99;
        /// The point cards in the deck: up to 99.
        point_cards: u32 = 5, in 0..=99;
        /// The most cards that are safe from a 7.
        hand_limit: u32 = 7, in 1..=500;
        /// The fewest roads that make a longest road.
        longest_road: u32 = 5, in 3..=99;
        /// The fewest knights that make a largest army.
        largest_army: u32 = 3, in 1..=99;
        /// After each turn the others may build and buy.
        special_build: bool = false;
        /// Trades and Year of Plenty may be in hundredths.
        decimal: bool = false;
        /// The bank's rates follow what the players hold. It needs `decimal`.
        dynamic_rates: bool = false;
        /// A player may name their roll.
        loaded_dice: bool = false;

        /// After each turn the third player to the left may build, buy, play a card, trade with
        /// the bank and win. It needs 4 players or more, and takes the place of `special_build`.
        paired: bool = false;
        /// The dice are a deck of their 36 throws, which is shuffled when it runs out.
        dice_deck: bool = false;

        /// Each player's towers: up to 10. A tower replaces a city, and draws 3 cards.
        towers: u32 = 0, in 0..=10;
        /// Players have only the pieces that are counted above. If not, they have 30 of each
        /// building that is counted at all, and any number of roads (30, with a longest road).
        piece_limits: bool = true;
        /// Each set-up settlement comes with a road.
        setup_roads: bool = true;
        /// After the roll, a player may take a building off the board for what its mortgage pays.
        mortgages: bool = false;
        /// Settlements are called basements, and cities houses.
        basements: bool = false;

        /// What a road costs.
        road_price: Cards = Cards::ROAD;
        /// What a settlement costs.
        settlement_price: Cards = Cards::SETTLEMENT;
        /// What a city costs.
        city_price: Cards = Cards::CITY;
        /// What a tower costs.
        tower_price: Cards = Cards::counted([1, 3, 2, 2, 2]);
        /// What a development card costs.
        card_price: Cards = Cards::DEVELOPMENT;
        /// What the mortgage of a settlement pays.
        settlement_mortgage: Cards = Cards::counted([0, 1, 1, 0, 0]);
        /// What the mortgage of a city pays.
        city_mortgage: Cards = Cards::counted([0, 1, 1, 1, 1]);
        /// What the mortgage of a tower pays.
        tower_mortgage: Cards = Cards::counted([1, 2, 2, 2, 2]);

        /// The points of a settlement.
        settlement_points: u32 = 1, in 1..=10;
        /// The points of a city.
        city_points: u32 = 2, in 1..=10;
        /// The points of a tower.
        tower_points: u32 = 3, in 1..=10;
        /// The points of the longest road. With 0, there is no such award.
        longest_road_points: u32 = 2, in 0..=10;
        /// The points of the largest army. With 0, there is no such award.
        largest_army_points: u32 = 2, in 0..=10;
        /// Knights count while they are held: whoever has `largest_army` of them in hand has the
        /// army's points, hidden as a point card's are. Playing them earns nothing.
        army_in_hand: bool = false;

        /// A 7 or a knight moves the robber. Without one, a 7 still costs cards.
        robber: bool = true;
        /// The robber is a flock of geese.
        geese: bool = false;
        /// The robber moves to a tile at random, and steals from a player there at random.
        random_robber: bool = false;
        /// The robber neither blocks nor robs an opponent who shows under 3 points.
        friendly_robber: bool = false;
        /// The cards that a 7 costs are taken at random.
        random_discard: bool = false;

        /// What the bank asks for a card, without a port: 2 to 10.
        bank_rate: u32 = 4, in 2..=10;
        /// Ports give better rates.
        ports: bool = true;
        /// Players may trade with each other.
        player_trade: bool = true;
        /// Development cards may be traded too. One that changes hands counts as just bought.
        card_trade: bool = false;
        /// Playing a development card ends the turn, even before the roll.
        card_ends_turn: bool = false;
        /// Each player's ships: up to 30. They count towards the longest road.
        ships: u32 = 0, in 0..=MOST_SHIPS;
        /// What a ship costs.
        ship_price: Cards = Cards::counted([1, 0, 1, 0, 0]);
        /// A 7 or a knight may move the pirate instead of the robber. It needs `ships`.
        pirate: bool = false;
        /// Where the settlements of set-up may go: "anywhere", or "home" for the home zone.
        start: Start = Start::Anywhere;
        /// The points for a player's first settlement in each region where they didn't start:
        /// up to 8 figures from 0 to 10, of which the last repeats.
        bonus: Bonus = Bonus::NONE;
        /// On a board with no desert, the robber starts on a 12, and not off the board.
        robber_on_twelve: bool = false;
        /// A ship on a ring may move even where it is on a line between two of its owner's buildings.
        open_rings: bool = false;
        /// A tile under fog keeps the token that the key writes on it, and draws none.
        fixed_fog_tokens: bool = false;
        /// The dice are a deck of their 36 throws that is refilled after 24, and a sum is less
        /// likely for each time that it came up in the last five rolls.
        balanced_dice: bool = false;
        /// No 7 is rolled in so many first rounds: up to 20.
        calm_rounds: u32 = 0, in 0..=20;
        /// The second settlement of set-up is a city. It still draws one card from each tile.
        starting_city: bool = false;
        /// People are not shown how many cards the bank has.
        hidden_bank: bool = false;
    }
}

impl Rules {
    /// The rulebook's for up to 6 players, and the same steps on from there.
    pub fn for_players(players: usize) -> Self {
        let size = (players.saturating_sub(3) / 2).min(3);
        Self {
            players,
            bank: [19, 24, 29, 34][size],
            knights: [14, 20, 26, 32][size],
            progress_cards: [2, 3, 4, 5][size],
            point_cards: [5, 5, 8, 10][size],
            special_build: size > 0,
            ..Self::STANDARD
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::for_players(4)
    }
}

impl Field {
    /// Its value in the standard rules for four, which also shows its type.
    pub fn standard(&self) -> Value {
        (self.get)(&Rules::STANDARD)
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Field {}
