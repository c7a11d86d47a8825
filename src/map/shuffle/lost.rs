//! A box that has lost some pieces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::pile::{Pile, tiles_in};
use crate::base::names::UnknownName;
use crate::base::text::{NUMBER_WORDS, listed};
use crate::map::balance::land::pips_of;
use crate::map::board::{Number, Template, Terrain};

/// A piece that a box has lost. It is read from a word such as `sheep` or `9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lost {
    /// A tile that takes a token.
    Tile(Terrain),
    /// A token.
    Token(Number),
}

crate::base::names::json_schema!(Lost, {"type": "string"});

impl FromStr for Lost {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let word = word.trim();
        let tiles = || Terrain::ALL.iter().copied().filter(|terrain| terrain.is_productive());
        let tile = tiles().find(|it| it.synonyms().any(|name| name.eq_ignore_ascii_case(word)));
        let token = word.parse().ok().and_then(Number::new).map(Self::Token);
        tile.map(Self::Tile).or(token).ok_or_else(|| {
            let names = tiles().map(Terrain::common_name).chain(["a token's number"]);
            UnknownName::new("piece", word, &Vec::from_iter(names))
        })
    }
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(terrain) => f.pad(terrain.common_name()),
            Self::Token(number) => number.fmt(f),
        }
    }
}

impl<'de> Deserialize<'de> for Lost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Lost {
    /// Such as "one sheep tile and two 9s".
    fn in_words(pieces: &[Self]) -> String {
        let firsts = pieces.iter().enumerate().filter(|&(at, piece)| !pieces[..at].contains(piece));
        listed(firsts.map(|(_, piece)| {
            let count = pieces.iter().filter(|&other| other == piece).count();
            let figure = NUMBER_WORDS.get(count).map_or(count.to_string(), |word| (*word).into());
            let noun = if let Self::Tile(_) = piece { " tile" } else { "" };
            format!("{figure} {piece}{noun}{}", if count > 1 { "s" } else { "" })
        }))
    }

    fn take_from(self, pile: &mut Pile) -> bool {
        let (pieces, piece) = match self {
            Self::Tile(terrain) => (&mut pile.terrain, terrain as u8),
            Self::Token(number) => (&mut pile.numbers, number.get()),
        };
        pieces.iter().position(|&own| own == piece).map(|at| pieces.remove(at)).is_some()
    }
}

/// Takes the pieces out of the piles, with a desert for each pair of a tile and a token. Gives a
/// note on that, and on any that must leave with them.
pub(super) fn take_out(
    lost: &[Lost],
    piles: &mut [Pile],
    template: &Template,
) -> Result<Option<String>, String> {
    if lost.is_empty() {
        return Ok(None);
    }
    let sizes = Vec::from_iter(piles.iter().map(|pile| [pile.terrain.len(), pile.numbers.len()]));
    for piece in lost {
        if !piles.iter_mut().any(|pile| piece.take_from(pile)) {
            return Err(format!(
                "the box can't have lost so many: no {piece} is left among the pieces that move"
            ));
        }
    }
    let (mut leaving, mut deserts) = (Vec::new(), 0);
    for (pile, [tiles, tokens]) in piles.iter_mut().zip(sizes) {
        let pairs = (tiles - pile.terrain.len()).max(tokens - pile.numbers.len());
        let room = tiles_in(template, pile.zone).filter(|hole| hole.takes_desert()).count();
        if pairs > 0 && pile.deserts + pile.seas + pairs > room {
            return Err("a lost piece leaves a desert, which needs a place where both the tile and the number move".into());
        }
        while let Some(piece) = spare(pile, [tiles - pairs, tokens - pairs]) {
            piece.take_from(pile);
            leaving.push(piece);
        }
        (pile.deserts, deserts) = (pile.deserts + pairs, deserts + pairs);
    }
    let more = match deserts {
        1 => "one more desert".to_owned(),
        _ => format!("{deserts} more deserts"),
    };
    let also = if leaving.is_empty() {
        String::new()
    } else {
        format!(". Leave out {} too", Lost::in_words(&leaving))
    };
    let lost = Lost::in_words(lost);
    Ok(Some(format!(
        "Without {lost}, the board has {more}: turn a spare tile over, or leave a hole{also}."
    )))
}

/// The piece that will be missed least, if the pile has more than these.
fn spare(pile: &Pile, [tiles, tokens]: [usize; 2]) -> Option<Lost> {
    if pile.terrain.len() > tiles {
        // Of the commonest, sheep are the least in demand.
        let kinds = pile
            .terrain
            .chunk_by(u8::eq)
            .map(|like| (like.len(), Terrain::ALL[usize::from(like[0])]));
        return kinds
            .max_by_key(|&(count, it)| (count, it == Terrain::Grassland))
            .map(|it| Lost::Tile(it.1));
    }
    let poorest = pile.numbers.iter().copied().min_by_key(|&number| pips_of(number));
    poorest.and_then(Number::new).map(Lost::Token).filter(|_| pile.numbers.len() > tokens)
}
