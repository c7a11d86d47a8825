use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use mapkey::shape::{Shape, SizeError, tiles_for, usual_board};
use mapkey::{Seed, Template, UnknownName, limits};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(usize) -> Result<usize, limits::LimitError> = tiles_for;
    let _: fn(usize) -> Result<Template, limits::LimitError> = usual_board;
}

fn shape_type() {
    implements!(Shape, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Shape, [Hexagon, Oblong, Ring, Islands, Coast]);
    const _: &[Shape] = Shape::ALL;
    let _: fn(Shape, usize, Seed) -> Result<Template, SizeError> = Shape::template;
    const fn name(this: Shape) -> &'static str {
        Shape::name(this)
    }
}

fn size_error_type() {
    implements!(SizeError, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Error, Display]);
}
