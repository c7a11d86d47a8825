use std::error::Error;
use std::fmt::{Debug, Display};

use mapkey::snapshot::{Change, ReadError, changes, read, write};
use mapkey::{Hex, Template};

use crate::{AutoTraits, implements};

fn free_items() {
    let _: fn(&Template, &Template) -> Vec<Change> = changes;
    let _: fn(&str) -> Result<Template, ReadError> = read;
    let _: fn(&Template) -> String = write;
}

fn change_type(value: Change) {
    implements!(Change, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Option<Hex> = value.tile;
    let _: String = value.message;
}

fn read_error_type() {
    implements!(ReadError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display]);
    let _: fn(u32) -> ReadError = ReadError::Version;
    let _: fn(String) -> ReadError = ReadError::Damaged;
}
