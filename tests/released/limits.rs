use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use mapkey::limits::{LimitError, MAX_BYTES, MAX_LAND, MAX_TILES, PLAYERS};

use crate::{AutoTraits, implements};

fn free_items() {
    const _: usize = MAX_BYTES;
    const _: usize = MAX_LAND;
    const _: usize = MAX_TILES;
    const _: RangeInclusive<usize> = PLAYERS;
}

fn limit_error_type() {
    implements!(LimitError, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Error, Display]);
    let _: LimitError = LimitError::Bytes;
    let _: LimitError = LimitError::Tiles;
    let _: fn(usize) -> LimitError = LimitError::Land;
    let _: fn(usize) -> LimitError = LimitError::Players;
}
