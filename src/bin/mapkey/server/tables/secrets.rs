//! Ids, tokens and secrets, all from the system's generator.

use std::fmt;

use mapkey::game::Secret;
use sha2::{Digest, Sha256};

use super::refusal::Denied;

/// Without the letters that are mistaken for digits, since ids are read out.
const ID_LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;

fn entropy<const BYTES: usize>() -> Result<[u8; BYTES], Denied> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| Denied::failed(format!("no entropy: {error}")))?;
    Ok(bytes)
}

/// Whoever knows it can watch the table, and take a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId([u8; ID_LENGTH]);

impl TableId {
    pub fn fresh() -> Result<Self, Denied> {
        Ok(Self(entropy()?.map(|byte: u8| ID_LETTERS[usize::from(byte) % ID_LETTERS.len()])))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let letters: [u8; ID_LENGTH] = text.to_ascii_lowercase().as_bytes().try_into().ok()?;
        letters.iter().all(|letter| ID_LETTERS.contains(letter)).then_some(Self(letters))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

pub fn fresh_token() -> Result<String, Denied> {
    entropy::<16>().map(base16::encode)
}

pub fn fresh_secret() -> Result<Secret, Denied> {
    entropy().map(Secret::from)
}

/// What is stored of a token. It has 128 random bits, so a fast hash is enough.
pub fn key_of(token: &str) -> String {
    base16::encode(Sha256::digest(token))
}
