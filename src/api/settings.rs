//! What a game is set up with.

use serde::{Serialize, Serializer};

use crate::board::Template;
use crate::game::{Game, Refusal, Rules};
use crate::object::Object;
use crate::rng::Seed;
use crate::shuffle::{self, Options, Shuffler};
use crate::{formats, shape};

/// What a game is set up with. The default is four players to 10 points on a shuffled board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    /// How many play.
    pub num_players: usize,
    /// The points that win.
    pub victory_points: u32,
    /// Trades and Year of Plenty may be in hundredths.
    pub is_decimal: bool,
    /// The bank's rates follow what the players hold. It needs `is_decimal`.
    pub is_dynamic: bool,
    /// Play the beginners' board rather than a shuffled one.
    pub is_standard: bool,
    /// Play this board instead, with its holes filled.
    #[serde(serialize_with = "as_key")]
    pub mapkey: Option<Template>,
    /// The seed of the board, the dice, the deck and thefts. A [`State`](super::State) omits it.
    #[serde(skip)]
    pub seed: Option<Seed>,
}

impl Default for Settings {
    fn default() -> Self {
        let Rules { players, points, .. } = Rules::default();
        Self {
            num_players: players,
            victory_points: points,
            is_decimal: false,
            is_dynamic: false,
            is_standard: false,
            mapkey: None,
            seed: None,
        }
    }
}

impl Settings {
    pub(super) fn read(fields: &mut Object) -> Result<Self, Refusal> {
        let default = Self::default();
        let board = |key: String| {
            formats::read(&key)
                .template()
                .cloned()
                .map_err(|error| refusal!("in `mapkey`, {error}"))
        };
        Ok(Self {
            num_players: fields.optional("numPlayers")?.unwrap_or(default.num_players),
            victory_points: fields.optional("victoryPoints")?.unwrap_or(default.victory_points),
            is_decimal: fields.optional("isDecimal")?.unwrap_or(default.is_decimal),
            is_dynamic: fields.optional("isDynamic")?.unwrap_or(default.is_dynamic),
            is_standard: fields.optional("isStandard")?.unwrap_or(default.is_standard),
            mapkey: fields.optional("mapkey")?.map(board).transpose()?,
            seed: fields.optional("seed")?,
        })
    }

    pub(super) fn game(&self, default_seed: Seed) -> Result<Game, Refusal> {
        require!(self.is_decimal || !self.is_dynamic, "isDynamic needs isDecimal");
        let mut rules = Rules::for_players(self.num_players);
        (rules.points, rules.decimal, rules.dynamic_rates) =
            (self.victory_points, self.is_decimal, self.is_dynamic);
        rules.check()?;
        let seed = self.seed.unwrap_or(default_seed);
        let usual = || shape::usual_board(self.num_players).map_err(|error| refusal!("{error}"));
        let board = match &self.mapkey {
            Some(template) => shuffle::filled(template, seed),
            None if self.is_standard => shuffle::filled(&usual()?, seed),
            None => {
                Shuffler::new(&usual()?, &Options::default()).map(|shuffler| shuffler.shuffle(seed))
            }
        };
        Game::new(&board.map_err(|error| refusal!("{error}"))?, rules, seed)
    }
}

fn as_key<S: Serializer>(board: &Option<Template>, serializer: S) -> Result<S::Ok, S::Error> {
    board.as_ref().map(|board| format!("{board:#}")).serialize(serializer)
}
