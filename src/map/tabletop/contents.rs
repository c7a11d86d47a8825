//! How the pieces of a board differ from those in a box.

use std::collections::BTreeMap;

use super::outline::BoxSet;
use crate::base::hex::Hex;
use crate::base::text::listed;
use crate::map::board::{Number, Slot, Template, Terrain, Zone};

/// What people call the piece of one kind that a slot has.
type Kind = fn(Slot) -> Option<String>;

const TILES: Kind = |slot| match slot.terrain().filter(|_| slot.is_land())? {
    Terrain::Desert => Some("desert".into()),
    terrain => Some(format!("{} tile", terrain.common_name())),
};
const TOKENS: Kind = |slot| slot.number().map(|number| number.to_string());
const PORTS: Kind = |slot| slot.trade().map(|_| slot.in_words());

/// How a board's tiles, its tokens or its ports are not the box's.
pub(crate) struct Difference {
    /// Such as "a third 3, and no 12".
    pub words: String,
    /// Those with a piece of which there are too many.
    pub tiles: Vec<Hex>,
}

fn each_piece(slot: Slot) -> impl Iterator<Item = Slot> {
    slot.ports().chain(slot.is_land().then_some(slot))
}

/// By name: how many the board has, and how many the box.
fn counts(board: &Template, set: BoxSet, kind: Kind) -> BTreeMap<String, [usize; 2]> {
    let mut counts: BTreeMap<String, [usize; 2]> = BTreeMap::new();
    for (whose, pieces) in [board, &set.contents()].into_iter().enumerate() {
        let names = pieces.slot_list().iter().copied().flat_map(each_piece).filter_map(kind);
        names.for_each(|name| counts.entry(name).or_default()[whose] += 1);
    }
    counts
}

/// Pieces that stay in the box count only on a whole board of its size.
pub(crate) fn differences(board: &Template, set: BoxSet) -> impl Iterator<Item = Difference> + '_ {
    let takes_all = board.land_count() == set.tiles() && !board.has_holes();
    [TILES, TOKENS, PORTS].into_iter().filter_map(move |kind| {
        let counts = counts(board, set, kind);
        let surplus = counts.iter().filter(|(_, [own, boxed])| own > boxed);
        let lacking = counts.iter().filter(|(_, [own, boxed])| own < boxed && takes_all);
        let halves = [
            listed(surplus.map(|(name, &[own, boxed])| too_many(name, own, boxed))),
            listed(lacking.map(|(name, &[own, _])| too_few(name, own))),
        ];
        let halves: Vec<String> = halves.into_iter().filter(|half| !half.is_empty()).collect();
        let is_surplus = |slot| kind(slot).is_some_and(|name| counts[&name][0] > counts[&name][1]);
        let tiles =
            board.slots().filter(|&(_, slot)| each_piece(slot).any(is_surplus)).map(|(hex, _)| hex);
        (!halves.is_empty())
            .then(|| Difference { words: halves.join(", and "), tiles: tiles.collect() })
    })
}

/// The tiles and tokens that `board` has not used.
pub(crate) fn left_in_the_box(board: &Template, set: BoxSet) -> Vec<String> {
    let all = [TILES, TOKENS].into_iter().flat_map(|kind| counts(board, set, kind));
    all.flat_map(|(name, [own, boxed])| vec![one(&name); boxed.saturating_sub(own)]).collect()
}

fn one(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['o', '8']) || name == "11" { "an" } else { "a" })
}

fn too_many(name: &str, own: usize, boxed: usize) -> String {
    const ORDINALS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
    match boxed.checked_sub(1).and_then(|index| ORDINALS.get(index)) {
        Some(ordinal) if own == boxed + 1 => format!("a {ordinal} {name}"),
        _ if own == 1 => one(name),
        _ => format!("{} {name}s", in_words(own)),
    }
}

fn too_few(name: &str, own: usize) -> String {
    match own {
        0 => format!("no {name}"),
        1 => format!("only one {name}"),
        _ => format!("only {} {name}s", in_words(own)),
    }
}

/// Beside a token's number, a count in figures would be hard to read.
fn in_words(count: usize) -> String {
    crate::base::text::NUMBER_WORDS
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.into())
}

/// The tiles and tokens that a zone has not used: of the map's `@box`, or else of the real one.
pub(crate) fn spare_pieces(board: &Template, zone: Zone) -> (Vec<Terrain>, Vec<Number>) {
    fn spare<T: Copy + PartialEq>(
        boxed: &[T],
        real: &Template,
        used: &[Slot],
        part: fn(Slot) -> Option<T>,
    ) -> Vec<T> {
        let real = real.land().filter_map(|(_, slot)| part(slot));
        let mut left = if boxed.is_empty() { real.collect() } else { boxed.to_vec() };
        for piece in used.iter().copied().filter_map(part) {
            left.iter().position(|&it| it == piece).map(|at| left.remove(at));
        }
        left
    }
    let (boxed, real) =
        (board.settings().pieces(), BoxSet::for_tiles(board.land_count()).contents());
    let used = Vec::from_iter(board.cells().filter(|it| it.1.zone() == zone).map(|it| it.1.slot()));
    let boxed = boxed.of(zone);
    (
        spare(&boxed.tiles, &real, &used, Slot::terrain),
        spare(&boxed.numbers, &real, &used, Slot::number),
    )
}
