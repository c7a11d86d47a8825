//! What a game is set up with.

use serde::{Serialize, Serializer};

use crate::base::limits::check_players;
use crate::base::object::Object;
use crate::base::refusal::refusal;
use crate::base::rng::Seed;
use crate::map::board::Template;
use crate::map::shuffle::{self, Options, Shuffler};
use crate::map::{formats, shape};
use crate::play::game::{Refusal, RuleSet, Rules, View};
use crate::play::table::Table;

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
    /// The bank's rates follow what the players hold. Without `is_decimal` it is ignored.
    pub is_dynamic: bool,
    /// The rule set, over what the board states. The four fields above change it in turn, unless
    /// they are at their defaults.
    #[serde(skip_serializing_if = "RuleSet::is_empty")]
    pub rules: RuleSet,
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
            rules: RuleSet::default(),
            is_standard: false,
            mapkey: None,
            seed: None,
        }
    }
}

impl Settings {
    pub(super) fn read(fields: &mut Object) -> Result<Self, Refusal> {
        let board = |key: String| {
            let template = formats::read(&key).to_play().cloned();
            template.map_err(|error| refusal!(Unreadable, "in `mapkey`, {error}"))
        };
        let mut rules: RuleSet = fields.optional("rules")?.unwrap_or_default();
        // One that is given counts even at its default.
        if let Some(players) = fields.optional::<usize>("numPlayers")? {
            check_players(players)?;
            rules.set("players", players)?;
        }
        let points: Option<u32> = fields.optional("victoryPoints")?;
        points.into_iter().try_for_each(|points| rules.set("points", points))?;
        let is_decimal: Option<bool> = fields.optional("isDecimal")?;
        is_decimal.into_iter().try_for_each(|is_on| rules.set("decimal", is_on))?;
        let is_dynamic: Option<bool> = fields.optional("isDynamic")?;
        if is_dynamic == Some(false) {
            rules.set("dynamic_rates", false)?;
        }
        Ok(Self {
            rules,
            is_dynamic: is_dynamic == Some(true),
            is_standard: fields.optional("isStandard")?.unwrap_or(false),
            mapkey: fields.optional("mapkey")?.map(board).transpose()?,
            seed: fields.optional("seed")?,
            ..Self::default()
        })
    }

    fn rules_in_play(&self) -> Result<Rules, Refusal> {
        let (default, stated) = (Self::default(), self.mapkey.as_ref().map(Template::settings));
        let mut set = stated.map_or_else(|| self.rules.clone(), |map| self.rules.on(map));
        if self.num_players != default.num_players {
            check_players(self.num_players)?;
            set.set("players", self.num_players)?;
        }
        if self.victory_points != default.victory_points {
            set.set("points", self.victory_points)?;
        }
        if self.is_decimal {
            set.set("decimal", true)?;
        }
        let mut rules = set.rules()?;
        rules.dynamic_rates |= self.is_dynamic && rules.decimal;
        Ok(rules)
    }

    pub(super) fn table(&self, default_seed: Seed) -> Result<Table, Refusal> {
        let (rules, seed) = (self.rules_in_play()?, self.seed.unwrap_or(default_seed));
        let usual =
            || shape::usual_board(rules.players).map_err(|error| refusal!(BadSetup, "{error}"));
        let board = match &self.mapkey {
            Some(template) => shuffle::filled(template, seed),
            None if self.is_standard => shuffle::filled(&usual()?, seed),
            None => {
                Shuffler::new(&usual()?, &Options::default()).map(|shuffler| shuffler.shuffle(seed))
            }
        };
        Table::start(board.map_err(|error| refusal!(BadSetup, "{error}"))?, rules, seed)
    }

    /// These settings as a game has turned out, with its board as it began and without its seed.
    pub(super) fn in_play(&self, view: View<'_>) -> Self {
        let rules = view.rules();
        Self {
            num_players: rules.players,
            victory_points: rules.points,
            is_decimal: rules.decimal,
            is_dynamic: rules.dynamic_rates,
            rules: self.rules.clone(),
            is_standard: self.is_standard,
            mapkey: Some(Template::clone(view.layout().board_at_the_start())),
            seed: None,
        }
    }
}

fn as_key<S: Serializer>(board: &Option<Template>, serializer: S) -> Result<S::Ok, S::Error> {
    board.as_ref().map(|board| format!("{board:#}")).serialize(serializer)
}
