//! What a table is set up with: its board, its rules and its manners.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::Timer;
use crate::base::limits::check_players;
use crate::base::object::{Object, brief};
use crate::base::refusal::{refusal, require};
use crate::base::rng::Seed;
use crate::map::board::{Board, Template};
use crate::map::formats;
use crate::map::notation::Preset;
use crate::map::shape::{Scenario, usual_board};
use crate::map::shuffle::{self, Options, Ports, Shuffler};
use crate::map::tabletop::Outline;
use crate::play::game::{Game, Record, Refusal, RuleSet, Rules};
use crate::play::playtest::Playtest;

/// A picture of more is too slow to play on, and too large to keep for thousands of tables.
const MOST_TILES: usize = 5_000;
const VERSION: u32 = 1;
const USUAL_OFFERS: u32 = 8;
const WALKING_PACE: u32 = 800;
const MOST_OFFERS: u32 = 50;
const SLOWEST_PACE: u32 = 5_000;

/// Where a table's boards come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    /// The usual board for the players, shuffled.
    Usual,
    Scenario(Scenario),
    /// A key, with its holes.
    Map(String),
}

/// It is stored, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// 0 in what mapkey 0.1 stored.
    #[serde(default)]
    version: u32,
    pub(super) source: Source,
    /// What the host said of the rules, over what the map does.
    pub(super) stated: RuleSet,
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) timer: Option<Timer>,
    /// How many offers a player may make in a turn.
    pub(super) offers: u32,
    /// The milliseconds that a bot waits before a move, so that people can follow.
    pub(super) pace: u32,
    pub(super) public: bool,
    pub(super) random_order: bool,
}

impl Setup {
    /// That of a table that goes on from a save.
    pub(super) fn of_record(record: &Record) -> Result<Self, Refusal> {
        let (board, rules) = (record.board.clone(), record.rules);
        Ok(Self {
            version: VERSION,
            source: Source::read(&board.to_string())?,
            stated: rules.into(),
            board,
            rules,
            timer: None,
            offers: USUAL_OFFERS,
            pace: WALKING_PACE,
            public: false,
            random_order: false,
        })
    }

    /// With the rules that its game was played by, if an earlier release stored it.
    pub(super) fn migrated(self) -> Self {
        match self.version {
            0 => {
                Self { version: VERSION, rules: self.rules.migrated_from_0_1(&self.board), ..self }
            }
            _ => self,
        }
    }
}

/// The fields of a request. One that is absent keeps its value, or takes its default.
#[derive(Debug, Default)]
pub(super) struct SetupFields {
    mapkey: Option<String>,
    shuffle: bool,
    players: Option<usize>,
    points: Option<u32>,
    rules: Option<RuleSet>,
    timer: Option<Option<Timer>>,
    offers: Option<u32>,
    pace: Option<u32>,
    public: Option<bool>,
    random_order: Option<bool>,
}

impl SetupFields {
    pub fn read(fields: &mut Object) -> Result<Self, Refusal> {
        Ok(Self {
            mapkey: fields.optional("mapkey")?,
            shuffle: fields.optional("shuffle")?.unwrap_or(false),
            players: fields.optional("players")?,
            points: fields.optional("points")?,
            rules: fields.optional("rules")?,
            timer: fields.optional("timer")?.map(timer).transpose()?,
            offers: fields.optional("offers")?,
            pace: fields.optional("pace")?,
            public: fields.optional("public")?,
            random_order: fields.optional("random_order")?,
        })
    }

    /// The set-up that these fields make of `old`, or of the defaults.
    pub fn granted(&self, old: Option<&Setup>, seed: Seed) -> Result<Setup, Refusal> {
        let given = self.source()?;
        let stated = self.stated(self.players(given.as_ref()), old)?;
        let source = given.or_else(|| Some(old?.source.clone())).unwrap_or(Source::Usual);
        let map = source.map(&stated, seed)?;
        let rules = stated.on(map.settings()).rules()?;
        let is_alike = |old: &&Setup| {
            let suits = old.rules.players == rules.players || matches!(source, Source::Map(_));
            old.source == source && suits && !self.shuffle
        };
        let board = match old.filter(is_alike) {
            Some(old) => Ok(old.board.clone()),
            None if self.shuffle || source == Source::Usual => {
                let has_frame = source == Source::Usual && Outline::of(&map).is_some();
                let ports = if has_frame { Ports::Frame } else { Ports::Tokens };
                Shuffler::new(&map, &Options { ports, ..Options::default() })
                    .map(|shuffler| shuffler.shuffle(seed))
            }
            None => shuffle::filled(&map, seed),
        };
        let board = board.map_err(|error| refusal!(BadSetup, "{error}"))?;
        require_room(&board, rules, seed)?;

        let offers = self.offers.or(old.map(|old| old.offers)).unwrap_or(USUAL_OFFERS);
        let pace = self.pace.or(old.map(|old| old.pace)).unwrap_or(0);
        require!(offers <= MOST_OFFERS, OverLimit, "`offers` takes up to {MOST_OFFERS} a turn");
        require!(pace <= SLOWEST_PACE, OverLimit, "`pace` takes up to {SLOWEST_PACE} milliseconds");
        Ok(Setup {
            version: VERSION,
            source,
            stated,
            board,
            rules,
            timer: self.timer.or(old.map(|old| old.timer)).flatten(),
            offers,
            pace,
            public: self.public.or(old.map(|old| old.public)).unwrap_or(false),
            random_order: self.random_order.or(old.map(|old| old.random_order)).unwrap_or(false),
        })
    }

    pub fn source(&self) -> Result<Option<Source>, Refusal> {
        self.mapkey.as_deref().map(Source::read).transpose()
    }

    /// How many play, if these fields say: outright, in their rules, or in the map that they give.
    pub fn players(&self, given: Option<&Source>) -> Option<usize> {
        self.players.or_else(|| self.rules.as_ref()?.stated_players()).or_else(|| {
            let Source::Map(key) = given? else { return None };
            let own = RuleSet::from(read_map(key).ok()?.settings());
            let is_unusual = own.players() != RuleSet::default().players();
            own.stated_players().or(is_unusual.then(|| own.players()))
        })
    }

    fn stated(&self, players: Option<usize>, old: Option<&Setup>) -> Result<RuleSet, Refusal> {
        let given = self.rules.as_ref().or(old.map(|old| &old.stated));
        let mut stated = given.cloned().unwrap_or_default();
        // People are in their seats already, so a map or rule set that names no number keeps theirs.
        if let Some(players) = players.or(old.map(|old| old.rules.players)) {
            check_players(players)?;
            stated.set("players", players)?;
        }
        self.points.into_iter().try_for_each(|points| stated.set("points", points))?;
        Ok(stated)
    }
}

/// A board that only sometimes runs out of corners is let through.
fn require_room(board: &Board, rules: Rules, seed: Seed) -> Result<(), Refusal> {
    const TRIALS: usize = 6;
    Game::with_rules(board, rules, seed)?;
    let trials = Playtest::new(board, rules).games(TRIALS).turns(0).run(seed);
    require!(
        !trials.is_ok_and(|report| report.unfinished.no_room == TRIALS),
        BadSetup,
        "the board is too small for {} players to start on",
        rules.players
    );
    Ok(())
}

fn timer(given: Value) -> Result<Option<Timer>, Refusal> {
    let unreadable = |why: &str| refusal!(Unreadable, "in `timer`, {why}");
    match given {
        Value::Bool(is_on) => Ok(is_on.then(Timer::default)),
        Value::Object(_) => {
            let timer = Timer::deserialize(given).map_err(|error| unreadable(&brief(&error)))?;
            timer.check().map(Some)
        }
        _ => Err(unreadable("give true, false, or the seconds for setup, roll, turn and choice")),
    }
}

impl Source {
    fn read(text: &str) -> Result<Self, Refusal> {
        let name = text.trim();
        if name.eq_ignore_ascii_case("usual") {
            return Ok(Self::Usual);
        } else if let Ok(scenario) = name.parse() {
            return Ok(Self::Scenario(scenario));
        }
        let map = read_map(name.parse::<Preset>().map_or(text, |preset| preset.key()))?;
        let tiles = map.slot_list().len();
        require!(
            tiles <= MOST_TILES,
            OverLimit,
            "a table takes up to {MOST_TILES} tiles, sea included, and this board has {tiles}"
        );
        Ok(Self::Map(map.to_string()))
    }

    fn map(&self, stated: &RuleSet, seed: Seed) -> Result<Template, Refusal> {
        match self {
            Self::Usual => Ok(usual_board(stated.players())?),
            Self::Scenario(scenario) => scenario
                .template(stated.players(), seed)
                .map_err(|error| refusal!(BadSetup, "{error}")),
            Self::Map(key) => read_map(key),
        }
    }
}

fn read_map(text: &str) -> Result<Template, Refusal> {
    let map = formats::read(text).to_play().cloned();
    map.map_err(|error| refusal!(Unreadable, "the board can't be read: {error}"))
}
