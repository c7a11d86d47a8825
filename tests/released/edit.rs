use std::error::Error;
use std::fmt::{Debug, Display};

use mapkey::edit::{Change, EditError, Edited, apply, places, replace};
use mapkey::{Hex, Number, Resource, Template, Terrain, notation};
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements};

fn free_items() {
    let _: fn(&notation::Document<'_>, Change) -> Result<Edited, EditError> = apply;
    let _: fn(&Template) -> Vec<Hex> = places;
    let _: fn(&notation::Document<'_>, &Template) -> String = replace;
}

fn change_type() {
    implements!(Change, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned]);
    let _ = |at: Hex, terrain: Terrain| Change::Terrain { at, terrain };
    let _ = |at: Hex, number: Number| Change::Number { at, number };
    let _ = |at: Hex, with: Hex| Change::Swap { at, with };
    let _ = |at: Hex| Change::AddLand { at };
    let _ = |at: Hex, resource: Option<Resource>| Change::Port { at, resource };
    let _ = |at: Hex| Change::TurnPort { at };
}

fn edit_error_type() {
    implements!(EditError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display]);
}

fn edited_type(value: Edited) {
    implements!(Edited, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: String = value.text;
    let _: Hex = value.origin;
}
