use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use mapkey::bots::{Bot, Kind};
use mapkey::{Seed, UnknownName};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn kind_type() {
    implements!(Kind, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Kind, [Standard, Random]);
    const _: &[Kind] = Kind::ALL;
    let _: fn(Kind, Seed) -> Box<dyn Bot> = Kind::bot;
    const fn name(this: Kind) -> &'static str {
        Kind::name(this)
    }
}
