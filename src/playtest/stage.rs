//! The stages of a long job, marked so that a crew of workers can share them out.
//! Without a crew, each is simply done.

#[cfg(feature = "crew")]
pub(super) use super::crew::{once, shared};
#[cfg(not(feature = "crew"))]
use super::{
    piece::Piece,
    progress::{GameCounter, PlaytestError},
};

#[cfg(not(feature = "crew"))]
pub(super) fn shared<T>(
    _: &GameCounter<'_>,
    work: impl Fn(Piece) -> Result<T, PlaytestError>,
) -> Result<Vec<T>, PlaytestError> {
    Ok(vec![work(Piece::WHOLE)?])
}

#[cfg(not(feature = "crew"))]
pub(super) fn once<T>(
    _: &GameCounter<'_>,
    work: impl FnOnce() -> Result<T, PlaytestError>,
) -> Result<T, PlaytestError> {
    work()
}
