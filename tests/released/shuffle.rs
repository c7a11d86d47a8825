use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mapkey::shuffle::{
    Boards, Desert, Mode, Options, Part, ShuffleError, Shuffled, Shuffler, Unmet, filled,
};
use mapkey::{Board, Hex, Seed, Template, UnknownName, balance, limits};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(&Template, Seed) -> Result<Board, ShuffleError> = filled;
}

fn boards_type<'a>() {
    implements!(Boards<'a>, [AutoTraits, Iterator<Item = Result<Shuffled, ShuffleError>>]);
}

fn desert_type() {
    implements!(Desert, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Desert, [Any, Center, Coast]);
    const _: &[Desert] = Desert::ALL;
    const fn name(this: Desert) -> &'static str {
        Desert::name(this)
    }
}

fn mode_type() {
    implements!(Mode, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Mode, [Balanced, Official, Random]);
    const _: &[Mode] = Mode::ALL;
    const fn name(this: Mode) -> &'static str {
        Mode::name(this)
    }
}

fn options_type(value: Options) {
    implements!(Options, [AutoTraits, Clone, Debug, Default, PartialEq, Eq, DeserializeOwned]);
    let _: Mode = value.mode;
    let _: Vec<Part> = value.only;
    let _: Vec<Hex> = value.locked;
    let _: Vec<balance::Rule> = value.allow;
    let _: Vec<balance::Rule> = value.require;
    let _: Option<RangeInclusive<u8>> = value.corner_pips;
    let _: Option<u8> = value.resource_slack;
    let _: Desert = value.desert;
    let _: bool = value.optimize;
    let _: fn(&Options, balance::Rule) -> bool = Options::insists_on;
}

fn part_type() {
    implements!(Part, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Part, [Tiles, Numbers, Ports]);
    const _: &[Part] = Part::ALL;
    const fn name(this: Part) -> &'static str {
        Part::name(this)
    }
}

fn shuffle_error_type() {
    implements!(ShuffleError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display, From<limits::LimitError>]);
    let _: fn(limits::LimitError) -> ShuffleError = ShuffleError::Limit;
    let _: fn(String) -> ShuffleError = ShuffleError::Conflict;
    let _: fn(String) -> ShuffleError = ShuffleError::Unsuitable;
    let _: fn(Unmet) -> ShuffleError = ShuffleError::Unmet;
    let _ = |found: usize| ShuffleError::Exhausted { found };
    let _ = |found: usize| ShuffleError::GaveUp { found };
}

fn shuffled_type(value: Shuffled) {
    implements!(Shuffled, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Board = value.board;
    let _: Option<Seed> = value.seed;
}

fn shuffler_type() {
    implements!(Shuffler, [AutoTraits, Clone, Debug]);
    let _: fn(&Template, &Options) -> Result<Shuffler, ShuffleError> = Shuffler::new;
    let _: fn(&Shuffler) -> Vec<balance::Rule> = Shuffler::rules;
    let _: fn(&Shuffler) -> &[Unmet] = Shuffler::dropped;
    let _: fn(&Shuffler, Seed) -> Board = Shuffler::shuffle;
    let _: fn(&Shuffler, Seed, usize) -> Boards<'_> = Shuffler::boards;
}

fn unmet_type(value: Unmet) {
    implements!(Unmet, [AutoTraits, Clone, Debug, PartialEq, Eq, Display]);
    let _: balance::Rule = value.rule;
    let _: Vec<balance::Rule> = value.along_with;
    let _: Option<String> = value.proof;
}
