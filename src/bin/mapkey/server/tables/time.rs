//! The time of day, which unlike an `Instant` means the same after a restart.

use std::time::{SystemTime, UNIX_EPOCH};

use mapkey::app::room::Time;

pub const MINUTE: Time = 60_000;
pub const DAY: Time = 24 * 60 * MINUTE;

pub fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Time)
}
