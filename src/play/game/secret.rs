//! Chance that no player can work out from what they have seen of it.

use std::fmt;

use chacha20::ChaCha20Rng;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::state::Game;
use crate::base::rng::{Rng, Seed};

/// A ChaCha20 key that decides a game's dice, deck, thefts and fog, in place of its seed.
///
/// Each step of the game draws from a stream of its own, so what one shows says nothing of another.
/// In JSON it is 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "base16")] [u8; 32]);

impl Secret {
    /// The streams that no step reaches, for what a host draws before the game.
    const SPARE: u64 = 1 << 63;

    fn stream(&self, number: u64) -> ChaCha20Rng {
        let mut stream = ChaCha20Rng::from_seed(self.0);
        stream.set_stream(number);
        stream
    }

    /// A seed that may become known without harm to the secret.
    pub(crate) fn seed(&self, number: u32) -> Seed {
        self.stream(Self::SPARE + u64::from(number)).next_u64().into()
    }
}

/// The bytes should come from the system's own generator.
impl From<[u8; 32]> for Secret {
    fn from(key: [u8; 32]) -> Self {
        Self(key)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Game {
    /// Has the next action, which is number `step` from 0, take its chance from `secret`.
    pub(crate) fn draw_from(&mut self, secret: Option<&Secret>, step: usize) {
        let Some(mut stream) = secret.map(|secret| secret.stream(step as u64)) else { return };
        let [dice, draws, thefts] = [(); 3].map(|()| Rng::from_stream(&mut stream));
        self.chance = Chance { dice, draws, thefts, fog: stream.next_u64().into(), given: None };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha20() {
        // RFC 8439, appendix A.1: the first bytes for a key and a nonce of zeros.
        let first = Secret::from([0; 32]).stream(0).next_u64().to_le_bytes();
        assert_eq!(first, [0x76, 0xb8, 0xe0, 0xad, 0xa0, 0xf1, 0x3d, 0x90]);
    }
}
