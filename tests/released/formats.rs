use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use mapkey::formats::{Format, Options, WriteError, Written, read, write};
use mapkey::{Board, UnknownName, notation};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(&str) -> notation::Document<'_> = read;
    let _: fn(&Board, Format, &Options) -> Result<Written, WriteError> = write;
}

fn format_type() {
    implements!(Format, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Format, [Mapkey, Json, Url, GameUrl, Visualizer, Constructor, Catanatron]);
    const _: &[Format] = Format::ALL;
    const fn name(this: Format) -> &'static str {
        Format::name(this)
    }
}

fn options_type(value: Options) {
    implements!(Options, [AutoTraits, Clone, Debug, PartialEq, Eq, Default]);
    let _: Option<String> = value.base_url;
    let _: String = value.name;
    let _: usize = value.players;
}

fn write_error_type() {
    implements!(WriteError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display]);
}

fn written_type(value: Written) {
    implements!(Written, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: String = value.text;
    let _: Vec<String> = value.warnings;
}
