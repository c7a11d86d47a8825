//! The scenarios of Seafarers.

use super::{new_world, scenario_keys};
use crate::base::names::named_enum;
use crate::base::rng::{Rng, Seed};
use crate::map::board::Template;

named_enum! {
    /// A scenario of Seafarers. Its template states its rules, its pieces and its limits.
    ///
    /// ```
    /// use mapkey::shape::Scenario;
    ///
    /// let template = Scenario::FogIslands.template(4, 0.into())?;
    /// let board = mapkey::shuffle::filled(&template, "friday".into())?;
    /// assert_eq!((board.land_count(), board.stack().len()), (17, 12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum Scenario as "scenario" {
        /// Heading for New Shores.
        NewShores = "new-shores",
        /// The Four Islands.
        FourIslands = "four-islands",
        /// The Fog Islands.
        FogIslands = "fog-islands",
        /// Through the Desert.
        ThroughTheDesert = "through-the-desert",
        /// New World.
        NewWorld = "new-world",
    }
}

/// A number of players for which a scenario has no map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has maps for 3 to 6 players, and none for {1}")]
pub struct PlayersError(Scenario, usize);

impl Scenario {
    /// The numbers of players that there are maps for.
    pub(crate) const PLAYERS: [usize; 4] = [3, 4, 5, 6];

    /// What it is about, in a line.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::NewShores => {
                "Start on the main island, and race for the small ones and their gold"
            }
            Self::FourIslands => "Start on one island or two, and score for reaching the others",
            Self::FogIslands => "Sail into the fog between two islands, and keep what you find",
            Self::ThroughTheDesert => "Reach new land over the desert, or over the sea",
            Self::NewWorld => "Islands that the seed draws, with a point for each new one",
        }
    }

    /// Its template for 3 to 6 players. Only [`Scenario::NewWorld`] looks at the seed.
    pub fn template(self, players: usize, seed: Seed) -> Result<Template, PlayersError> {
        let size = Self::PLAYERS.iter().position(|&size| size == players).map(|size| size.min(2));
        let template = size.and_then(|size| {
            let key = match self {
                Self::NewShores => scenario_keys::NEW_SHORES[size],
                Self::FourIslands => scenario_keys::FOUR_ISLANDS[size],
                Self::FogIslands => scenario_keys::FOG_ISLANDS[size],
                Self::ThroughTheDesert => scenario_keys::THROUGH_THE_DESERT[size],
                Self::NewWorld => scenario_keys::NEW_WORLD[size / 2],
            };
            let template = format!("@rules(seafarers) @players({players}) {key}").parse().ok()?;
            match self {
                Self::NewWorld => new_world::drawn(&template, players > 4, &mut Rng::new(seed)),
                _ => Some(template),
            }
        });
        template.ok_or(PlayersError(self, players))
    }
}
