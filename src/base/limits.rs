//! The sizes past which input is refused.

/// The most text that one board may take.
pub const MAX_BYTES: usize = 4 << 20;
/// The most text that a rule file may take.
pub const MAX_RULE_FILE_BYTES: usize = 64 << 10;
/// The most tiles on a board, sea included.
pub const MAX_TILES: usize = 50_000;
/// The most land tiles on a board that is shuffled or played. Fog counts as land.
pub const MAX_LAND: usize = 1_000;
/// The most sea tiles on a board that is played with ships.
pub const MAX_SEA: usize = 4_000;
/// The most wants of a map or a shuffle.
pub const MAX_WANTS: usize = 32;
/// The most characters of one want.
pub const MAX_WANT_LENGTH: usize = 200;
/// The moves in one turn after which a bot is taken never to end it. Only one that offers for ever
/// comes near.
pub const MAX_MOVES_IN_A_TURN: u32 = 10_000;
/// The numbers of players that a game can have.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=10;

/// A limit that the input is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// Past [`MAX_BYTES`].
    #[error("the input is over the limit of 4 MiB a board")]
    Bytes,
    /// Past [`MAX_TILES`].
    #[error("the board is over the limit of 50,000 tiles")]
    Tiles,
    /// Past [`MAX_LAND`], with this many land tiles.
    #[error("the board has {0} land tiles, over the limit of 1,000 to shuffle or play")]
    Land(usize),
    /// Outside [`PLAYERS`].
    #[error("a game takes 2 to 10 players, not {0}")]
    Players(usize),
    /// Past [`MAX_SEA`], with this many sea tiles.
    #[error("the board has {0} sea tiles, over the limit of 4,000 to play with ships")]
    Sea(usize),
    /// Over [`MAX_WANTS`].
    #[error("the wants are over the limit of 32")]
    Wants,
}

pub(crate) fn check_land(tiles: usize) -> Result<(), LimitError> {
    if tiles > MAX_LAND { Err(LimitError::Land(tiles)) } else { Ok(()) }
}

pub(crate) fn check_sea(tiles: usize) -> Result<(), LimitError> {
    if tiles > MAX_SEA { Err(LimitError::Sea(tiles)) } else { Ok(()) }
}

pub(crate) fn check_players(players: usize) -> Result<(), LimitError> {
    if PLAYERS.contains(&players) { Ok(()) } else { Err(LimitError::Players(players)) }
}
