//! What a shuffle is asked for.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::lost::Lost;
use crate::base::hex::Hex;
use crate::base::names::named_enum;
use crate::base::setters::setters;
use crate::map::balance::{Bounds, Rule};
use crate::map::board::{Symmetry, Template};
use crate::map::want::Want;

named_enum! {
    /// Which rules a shuffle starts from.
    #[derive(Default)]
    pub enum Mode as "mode" {
        /// All nine rules.
        #[default]
        Balanced = "balanced",
        /// The rulebook's spiral of numbers, with terrain and ports placed to meet
        /// `adjacent-same-terrain` and the last four rules.
        Official = "official",
        /// Only `adjacent-reds`.
        Random = "random",
    }
}

named_enum! {
    /// A kind of piece that a shuffle moves. Deserts move only when tiles and numbers both do.
    pub enum Part as "part" {
        /// The terrain.
        Tiles = "tiles",
        /// The number tokens.
        Numbers = "numbers",
        /// What the ports trade. Their sites stay, unless a [frame](Ports) lays them.
        Ports = "ports",
    }
}

named_enum! {
    /// Where deserts may go.
    #[derive(Default)]
    pub enum Desert as "desert place" {
        /// Anywhere.
        #[default]
        Any = "any",
        /// As near the middle as they fit without touching.
        Center = "center",
        /// Beside the sea.
        Coast = "coast",
    }
}

named_enum! {
    /// How a shuffle lays the ports.
    #[derive(Default)]
    pub enum Ports as "way to lay ports" {
        /// As loose tokens, on the board's own sites.
        #[default]
        Tokens = "tokens",
        /// As they are printed on the box's frame, with its pieces in the rulebook's order.
        Fixed = "fixed",
        /// The same, with its pieces in any order.
        Frame = "frame",
    }
}

/// What a shuffle is asked for. The default is a balanced board with every piece moved.
///
/// ```
/// use mapkey::shuffle::{Desert, Options};
///
/// let options = Options::default().desert(Desert::Center).corner_pips(6..=10);
/// assert_eq!(options.corner_pips, Some(6..=10));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// Which rules to start from.
    pub mode: Mode,
    /// What may move on a whole board; empty for everything.
    pub only: Vec<Part>,
    /// Tiles of a whole board that stay as they are.
    pub locked: Vec<Hex>,
    /// Rules of the mode that may be broken.
    pub allow: Vec<Rule>,
    /// Rules that must be met, and are never dropped.
    pub require: Vec<Rule>,
    /// Bounds for [`Rule::CornerPips`], which is then required.
    pub corner_pips: Option<RangeInclusive<u8>>,
    /// The bound for [`Rule::ResourcePips`], which is then required.
    pub resource_slack: Option<u8>,
    /// Where deserts may go.
    pub desert: Desert,
    /// Search for the best score that keeps the rules. Later releases may find better boards
    /// for the same seed.
    pub optimize: bool,
    /// How the ports are laid. A frame needs the outline of `base` or `extension`.
    pub ports: Ports,
    /// What every board must be like, besides the map's own `@want`s. Rules of the mode give way.
    pub wants: Vec<Want>,
    /// In place of the map's own `@symmetry`.
    pub symmetry: Option<Symmetry>,
    /// Pieces that the box has lost. Deserts take their places.
    pub without: Vec<Lost>,
    /// Whether [`Mode::Official`] lays its spiral clockwise.
    pub clockwise: bool,
}

setters!(Options {
    mode: (Mode),
    only: all(Part),
    locked: all(Hex),
    allow: all(Rule),
    require: all(Rule),
    corner_pips: Some(RangeInclusive<u8>),
    resource_slack: Some(u8),
    desert: (Desert),
    optimize: (bool),
    ports: (Ports),
    wants: all(Want),
    symmetry: Some(Symmetry),
    without: all(Lost),
    clockwise: (bool),
});

impl Options {
    /// Whether `rule` is required, by name or by a bound.
    pub fn insists_on(&self, rule: Rule) -> bool {
        self.require.contains(&rule)
            || rule == Rule::CornerPips && self.corner_pips.is_some()
            || rule == Rule::ResourcePips && self.resource_slack.is_some()
    }

    /// The symmetry that a shuffle of `board` has.
    pub fn symmetry_of(&self, board: &Template) -> Option<Symmetry> {
        self.symmetry.or(board.settings().symmetry())
    }

    pub(super) fn moves(&self, part: Part) -> bool {
        self.only.is_empty() || self.only.contains(&part)
    }

    pub(super) fn bounds(&self) -> Bounds {
        let default = Bounds::default();
        Bounds {
            corner_pips: self.corner_pips.clone().unwrap_or(default.corner_pips),
            resource_slack: self.resource_slack.unwrap_or(default.resource_slack),
        }
    }
}
