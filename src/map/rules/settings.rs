//! The part of a rule set that a map can state.

use super::edition::Edition;
use super::fields::{FIELDS, Field, Rules};
use super::set::RuleSet;
use super::start::Start;
use super::value::Value;
use super::words::switch;
use crate::base::refusal::{Refusal, refusal};
use crate::base::text::{closest, listed, quoted};
use crate::map::board::{Bans, Bonus, Pieces, Setting, Settings, Symmetry};
use crate::map::want::Want;

/// The name of the setting that picks an edition.
const EDITION: &str = "rules";

/// A name that a setting can have.
#[derive(Clone, Copy)]
pub(crate) enum SettingName {
    Edition,
    Field(&'static Field),
    Frame,
    Box,
    Never,
    Want,
    Symmetry,
}

impl SettingName {
    const OTHERS: [Self; 6] =
        [Self::Edition, Self::Want, Self::Symmetry, Self::Box, Self::Never, Self::Frame];

    /// All that a map can state.
    pub fn all() -> impl Iterator<Item = Self> {
        let fields = FIELDS.iter().filter(|field| setting(field, field.standard()).is_ok());
        Self::OTHERS.into_iter().chain(fields.map(Self::Field))
    }

    /// What it does.
    pub fn about(self) -> String {
        let text = match self {
            Self::Field(field) => {
                return String::from_iter(field.about.iter().copied()).trim().into();
            }
            Self::Edition => "The built-in rule set that the map is played by.",
            Self::Frame => "The sea at the rim is the box's frame, along which no ship sails.",
            Self::Box => {
                "The tiles, tokens and ports that the holes take, zone by zone, as in `@box(MD,8,*3;b:AJ,4,5)`."
            }
            Self::Never => "The numbers that no shuffle puts on a terrain, as in `@never(A6,A8)`.",
            Self::Want => "What every board should be like, as in `@want(no red on ore)`.",
            Self::Symmetry => "How the board is the same from different sides.",
        };
        text.into()
    }

    /// Its values where they are few, or else an example.
    pub fn values(self) -> Vec<String> {
        fn all(values: &[impl ToString]) -> Vec<String> {
            values.iter().map(ToString::to_string).collect()
        }
        match (self, self.example()) {
            (Self::Edition, _) => all(Edition::ALL),
            (Self::Symmetry, _) => all(Symmetry::ALL),
            (_, Some(Setting::Switch(_))) => all(&[true, false]),
            (_, Some(Setting::Word(_))) => all(Start::ALL),
            (Self::Field(field), Some(Setting::Number(_))) if field.range.clone().count() < 12 => {
                all(&Vec::from_iter(field.range.clone()))
            }
            (_, example) => all(example.as_slice()),
        }
    }

    /// In any case, and with dashes or underscores. An unknown one comes back as the name that was
    /// likely meant.
    pub fn find(name: &str) -> Result<Self, Option<&'static str>> {
        let others = Self::OTHERS;
        if let Some(&other) = others.iter().find(|other| name.eq_ignore_ascii_case(other.name())) {
            return Ok(other);
        }
        let field = Field::find(name).map(Self::Field);
        field.map_err(|meant| meant.or_else(|| closest(name, others.map(Self::name))))
    }

    /// Says that there is no setting `name`.
    pub fn unknown(name: &str, meant: Option<&str>) -> String {
        let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
        format!("there is no setting {}{hint}", quoted(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Edition => EDITION,
            Self::Field(field) => field.name,
            Self::Frame => Settings::FRAME,
            Self::Box => Settings::BOX,
            Self::Never => Settings::NEVER,
            Self::Want => Settings::WANT,
            Self::Symmetry => Settings::SYMMETRY,
        }
    }

    /// The value that `word` spells. It never names a file or a program, since keys come from
    /// strangers.
    pub fn read(self, word: Option<&str>) -> Result<Setting, String> {
        match self {
            Self::Edition => {
                let word = word.unwrap_or_default().trim();
                word.parse().map(|edition: Edition| Setting::Word(edition.name())).map_err(|_| {
                    let names = listed(Edition::ALL);
                    format!("a map's rules are one of {names}, not {}", quoted(word))
                })
            }
            Self::Field(field) => {
                setting(field, field.standard())?;
                setting(field, field.read(word)?)
            }
            Self::Frame => {
                switch(word).map(Setting::Switch).ok_or_else(|| "frame is true or false".into())
            }
            Self::Box => Pieces::read(word.unwrap_or_default()).map(Setting::Pieces),
            Self::Never => Bans::read(word.unwrap_or_default()).map(Setting::Bans),
            Self::Want => match word.unwrap_or_default().parse::<Want>() {
                Ok(want) => Ok(Setting::Want(want.into())),
                Err(error) => Err(error.to_string()),
            },
            Self::Symmetry => match word.unwrap_or_default().trim().parse::<Symmetry>() {
                Ok(symmetry) => Ok(Setting::Word(symmetry.name())),
                Err(error) => Err(error.to_string()),
            },
        }
    }

    /// A setting to show its form by.
    pub fn example(self) -> Option<Setting> {
        match self {
            Self::Edition => Some(Setting::Word(Edition::Paired.name())),
            Self::Field(field) => match field.standard() {
                Value::Start(_) => Some(Setting::Word(Start::Home.name())),
                Value::Bonus(_) => Bonus::new(&[1, 2]).map(Setting::Bonus),
                value => setting(field, value).ok(),
            },
            Self::Frame => Some(Setting::Switch(true)),
            Self::Box => self.read(Some("MD,8,*3;b:AJ,4,5")).ok(),
            Self::Never => self.read(Some("A6,A8")).ok(),
            Self::Want => self.read(Some("no red on ore")).ok(),
            Self::Symmetry => self.read(Some("turn")).ok(),
        }
    }
}

fn setting(field: &Field, value: Value) -> Result<Setting, String> {
    match value {
        Value::Number(number) => Ok(Setting::Number(number)),
        Value::Switch(is_on) => Ok(Setting::Switch(is_on)),
        Value::Start(start) => Ok(Setting::Word(start.name())),
        Value::Bonus(bonus) => Ok(Setting::Bonus(bonus)),
        Value::Cards(_) => {
            Err(format!("a map can't state {}; only a rule file has prices", field.name))
        }
    }
}

/// What a map states.
impl From<&Settings> for RuleSet {
    fn from(settings: &Settings) -> Self {
        let mut set = Self::default();
        for (name, value) in settings.iter().filter(|(name, _)| Settings::is_rule(name)) {
            // The readers have let no other settings in.
            let _ = set.set(name, value);
        }
        set
    }
}

impl RuleSet {
    /// What a map's settings come to under this rule set, which overrides them. A map with ships
    /// can't be played without them, so another edition leaves it its ships, pirate and points.
    ///
    /// ```
    /// use mapkey::game::{Edition, RuleSet};
    ///
    /// let map: mapkey::Template = "@rules(seafarers) M8.S.G5".parse()?;
    /// let rules = RuleSet::from(Edition::Paired).on(map.settings()).rules()?;
    /// assert_eq!((rules.paired, rules.ships, rules.points), (true, 15, 12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn on(&self, map: &Settings) -> Self {
        let (mut set, own) = (Self::from(map), Rules::of_map(map));
        if let Some(edition) = self.edition.filter(|&it| own.has_ships() && it != set.edition()) {
            let has_robber = edition.rules(own.players).robber;
            let kept = Rules { pirate: own.pirate && has_robber, ..own };
            let fields =
                FIELDS.iter().filter(|it| ["ships", "pirate", "points"].contains(&it.name));
            set.changes.extend(fields.map(|field| (field, (field.get)(&kept))));
        }
        set.then(self)
    }

    /// As a map's settings: its edition, its players and what differs from those. It is refused if
    /// no game can be played by it, or it changes a price, which a map can't state.
    ///
    /// ```
    /// let set = mapkey::game::RuleSet::from_toml("rules = 'paired'\npoints = 12")?;
    /// assert_eq!(set.to_settings()?.to_string(), "@rules(paired) @points(12)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_settings(&self) -> Result<Settings, Refusal> {
        let (usual, mut settings) =
            (self.edition().rules(self.rules()?.players), Settings::default());
        if let Some(edition) = self.edition {
            settings.insert(EDITION, Setting::Word(edition.name()));
        }
        for field in FIELDS {
            let is_news = |&value: &Value| field.name == "players" || value != (field.get)(&usual);
            if let Some(value) = self.stated(field.name).filter(is_news) {
                let value = setting(field, value).map_err(|why| refusal!(BadSetup, "{why}"))?;
                settings.insert(field.name, value);
            }
        }
        Ok(settings)
    }
}

impl Rules {
    /// What a map's settings come to, whether or not a game can be played by them.
    pub(crate) fn of_map(settings: &Settings) -> Self {
        let set = RuleSet::from(settings);
        set.unchecked(set.players())
    }
}
