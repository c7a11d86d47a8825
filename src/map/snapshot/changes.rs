//! How one board differs from another, once the two are laid over each other.

use std::collections::BTreeMap;

use crate::base::hex::Hex;
use crate::base::text::counted;
use crate::map::board::{Cell, Setting, Settings, Slot, Template};

/// How many pieces of the old board vote on where the new one lies, and how many places are tried.
const VOTERS: usize = 40;
const CANDIDATES: usize = 6;

/// One difference between two boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Where it is on the new board, if that has a tile there.
    pub tile: Option<Hex>,
    /// Such as "row 2, tile 2: M10 → M11".
    pub message: String,
    /// For a tile, such as "ore 10 becomes ore 11".
    pub in_words: Option<String>,
}

impl Change {
    fn of_the_whole(message: String) -> Self {
        Self { tile: None, message, in_words: None }
    }
}

/// How `new` differs from `old`: its settings, its pieces in reading order, and then its plain sea.
/// The two are aligned first, and turned if that explains most. It is empty just when they are equal.
///
/// ```
/// let changes = mapkey::snapshot::changes(&"M10.G2".parse()?, &"S.S+M11.G2".parse()?);
/// assert_eq!(changes[0].message, "row 2, tile 1: M10 → M11");
/// assert_eq!(changes[1].message, "2 sea tiles added");
/// # Ok::<(), mapkey::ParseError>(())
/// ```
pub fn changes(old: &Template, new: &Template) -> Vec<Change> {
    let mut changes = changed_settings(old.settings(), new.settings());
    let mut tiles = changed_tiles(old, new, true);
    if 2 * tiles.len() > new.land_count().max(4) {
        let turns = [false, true].into_iter().flat_map(|it| (0..6).map(move |sixths| (it, sixths)));
        let turned = |(is_mirrored, sixths): (bool, usize)| {
            let old = if is_mirrored { old.mirrored().ok()? } else { old.clone() };
            let how = match (is_mirrored, 60 * sixths) {
                (true, 0) => "mirrored".into(),
                (true, degrees) => format!("mirrored, and turned {degrees}° clockwise"),
                (false, degrees) => format!("turned {degrees}° clockwise"),
            };
            let whole = Change::of_the_whole(format!("the board is {how}"));
            Some([vec![whole], changed_tiles(&old.rotated(sixths).ok()?, new, false)].concat())
        };
        let best = turns.skip(1).filter_map(turned).min_by_key(Vec::len);
        tiles = best.filter(|turned| 3 * turned.len() <= tiles.len()).unwrap_or(tiles);
    }
    changes.extend(tiles);
    changes
}

fn is_piece(cell: Cell) -> bool {
    cell != Slot::SEA.into() && cell != Slot::GAP.into()
}

/// What to add to a hex of `old` so that the most pieces lie on their like in `new`.
fn shift(old: &Template, new: &Template) -> Hex {
    let [before, after] =
        [old, new].map(|it| Vec::from_iter(it.cells().filter(|&(_, it)| is_piece(it))));
    let mut votes = BTreeMap::<Hex, usize>::new();
    for &(hex, cell) in before.iter().step_by(before.len().div_ceil(VOTERS).max(1)) {
        let alike = after.iter().filter(|other| other.1 == cell);
        alike.for_each(|other| *votes.entry(other.0.minus(hex)).or_default() += 1);
    }
    let mut voted = Vec::from_iter(votes);
    voted.sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
    let firsts = before.first().zip(after.first()).map(|(old, new)| new.0.minus(old.0));
    let voted = voted.into_iter().take(CANDIDATES).map(|(shift, _)| shift);
    let cost = |&shift: &Hex| -> usize {
        let cost = |&(hex, cell): &(Hex, Cell)| match new.cell(hex.plus(shift)) {
            Some(other) if other == cell => 0,
            Some(other) if is_piece(other) && other.slot().is_land() == cell.slot().is_land() => 1,
            _ => 3,
        };
        before.iter().map(cost).sum()
    };
    [Hex::default()].into_iter().chain(firsts).chain(voted).min_by_key(cost).unwrap_or_default()
}

/// `has_its_key` tells whether `old` is as the user wrote it, so that its places can be named.
fn changed_tiles(old: &Template, new: &Template, has_its_key: bool) -> Vec<Change> {
    let shift = shift(old, new);
    let mut hexes = Vec::from_iter(old.slots().map(|(hex, _)| hex.plus(shift)));
    hexes.extend(new.slots().map(|(hex, _)| hex));
    hexes.sort();
    hexes.dedup();
    let (mut changes, mut blanks) = (Vec::new(), BTreeMap::<_, usize>::new());
    for hex in hexes {
        match [old.cell(hex.minus(shift)), new.cell(hex)] {
            [before, after] if before == after => {}
            [Some(blank), None] if !is_piece(blank) => {
                *blanks.entry((blank.slot().is_sea(), "removed")).or_default() += 1
            }
            [None, Some(blank)] if !is_piece(blank) => {
                *blanks.entry((blank.slot().is_sea(), "added")).or_default() += 1
            }
            cells => {
                let [was, is] =
                    cells.map(|cell| cell.map_or("nothing".into(), |it| it.to_string()));
                let [meant, means] = cells.map(|cell| cell.map_or("nothing".into(), in_words));
                let place = match cells[1] {
                    Some(_) => new.place(hex),
                    None if has_its_key => format!("old {}", old.place(hex.minus(shift))),
                    None => "off the board".into(),
                };
                let (tile, in_words) =
                    (cells[1].map(|_| hex), Some(format!("{meant} becomes {means}")));
                changes
                    .push(Change { tile, message: format!("{place}: {was} → {is}"), in_words });
            }
        }
    }
    let summary = |((is_sea, how), count)| {
        Change::of_the_whole(format!(
            "{} {how}",
            counted(count, if is_sea { "sea tile" } else { "gap" })
        ))
    };
    // Turning a key pads it anew.
    changes.into_iter().chain(blanks.into_iter().filter(|_| has_its_key).map(summary)).collect()
}

fn in_words(cell: Cell) -> String {
    let zone =
        (cell.zone() != Default::default()).then(|| format!(" in {}", cell.zone().in_words()));
    let side = cell.slot().port_side().map(|side| format!(" on side {}", side.code()));
    [Some(cell.slot().in_words()), side, zone].into_iter().flatten().collect()
}

fn changed_settings(old: &Settings, new: &Settings) -> Vec<Change> {
    let added = new.iter().filter(|(name, value)| old.counterpart(name, value).is_none());
    let change = |(name, value): (&str, Setting)| {
        let values = [old, new].map(|settings| settings.counterpart(name, &value));
        let [was, is] = values.clone().map(|it| it.map_or("nothing".into(), |it| it.spelled(name)));
        (values[0] != values[1]).then(|| Change::of_the_whole(format!("setting: {was} → {is}")))
    };
    old.iter().chain(added).filter_map(change).collect()
}
