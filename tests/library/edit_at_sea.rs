//! Changes to maps with gold, fog, zones, gaps and ships.

use mapkey::app::edit::{self, Change};
use mapkey::{Hex, Number, Slot, Template, Terrain, Zone, notation};
use proptest::prelude::*;

use crate::support::*;

fn edited(text: &str, change: Change) -> String {
    edit::apply(&notation::parse(text), change)
        .map_or_else(|error| error.to_string(), |edited| edited.text.trim_end().to_owned())
}

#[test]
fn each_change_keeps_fog_and_zones_whole() {
    let at = |q| Hex::new(q, 0);
    let paint = |q, terrain| Change::Terrain { at: at(q), terrain };
    let swap = |q, other| Change::Swap { at: at(q), with: at(other) };
    let put_in = |q, zone| Change::Zone { at: at(q), zone };
    let number = |q| Change::Number { at: at(q), number: Number::new(3).unwrap() };
    let c = Zone::named('c').unwrap();
    for (change, expected) in [
        (paint(3, Terrain::Clay), "M8.S.S.C5:b.~G4.~S"),
        (paint(0, Terrain::Gold), "A8.S.S.A5:b.~G4.~S"),
        (paint(3, Terrain::Fog), "M8.S.S.~A5.~G4.~S"),
        (paint(1, Terrain::Fog), "M8.~S.S.A5:b.~G4.~S"),
        (paint(3, Terrain::Sea), "M8.S.S.S.~G4.~S"),
        (paint(3, Terrain::Gap), "M8.S.S._.~G4.~S"),
        (paint(4, Terrain::Clay), "M8.S.S.A5:b.C4:b.~S"),
        (paint(2, Terrain::Desert), "M8.S.D:b.A5:b.~G4.~S"),
        (number(3), "M8.S.S.A3:b.~G4.~S"),
        (number(4), "that tile is under fog; lift the fog first"),
        (swap(0, 3), "A5.S.S.M8:b.~G4.~S"),
        (swap(3, 2), "M8.S.A5:b.S.~G4.~S"),
        (swap(4, 3), "M8.S.S.~G4.A5:b.~S"),
        (put_in(0, c), "M8:c.S.S.A5:b.~G4.~S"),
        (put_in(3, Zone::HOME), "M8.S.S.A5.~G4.~S"),
        (put_in(4, Zone::HOME), "M8.S.S.A5:b.G4.~S"),
        (put_in(5, c), "M8.S.S.A5:b.~G4.S"),
        (put_in(0, Zone::FOG), "~M8.S.S.A5:b.~G4.~S"),
        (put_in(1, c), "only land and ports go in a zone"),
    ] {
        assert_eq!(edited("M8.S.S.A5:b.~G4.~S", change), expected, "{change:?}");
    }
}

#[test]
fn new_gold_never_gets_a_red_number() {
    let key = "M2.M3.M4.M5.M9.M10.M11.M12.S.S";
    let paint = |terrain| edited(key, Change::Terrain { at: Hex::new(9, 0), terrain });
    assert!(paint(Terrain::Clay).ends_with("C6") && paint(Terrain::Gold).ends_with("A4"));
}

#[test]
fn with_ships_open_sea_stays_and_grows_at_the_rim() {
    let text = "@ships(15)\nS.S.S\n-S.M8.S.S.S  # far out\n+S.S.S";
    let number = Change::Number { at: Hex::new(0, 1), number: Number::new(5).unwrap() };
    assert_eq!(edited(text, number), text.replace("M8", "M5"));
    for at in [Hex::new(4, 1), Hex::new(2, -1), Hex::new(-2, 1), Hex::new(1, 3)] {
        let sea = Change::Terrain { at, terrain: Terrain::Sea };
        let grown = edit::apply(&notation::parse(text), sea).unwrap();
        let seas = |key: &str| key.matches('S').count();
        assert_eq!(seas(&grown.text), seas(text) + 1, "{at}");
        let at = Hex::new(at.q - grown.origin.q, at.r - grown.origin.r);
        assert_eq!(edited(&grown.text, Change::Terrain { at, terrain: Terrain::Gap }), text);
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_change_leaves_all_other_land_and_fog_as_it_was(
        before in any_board_at_sea(),
        place: prop::sample::Index,
        terrain in prop::sample::select(Terrain::ALL),
    ) {
        let (key, at) = (before.to_string(), *place.get(&edit::places(&before)));
        let edited = edit::apply(&notation::parse(&key), Change::Terrain { at, terrain })?;
        let after: Template = edited.text.parse()?;
        let now_at = |hex: Hex| after.cell(Hex::new(hex.q - edited.origin.q, hex.r - edited.origin.r));
        let mut kept = before.cells().filter(|(hex, cell)| *hex != at && (cell.slot().is_land() || cell.face() == Slot::FOG));
        prop_assert!(kept.all(|(hex, cell)| now_at(hex) == Some(cell)));
        prop_assert_eq!(after.settings(), before.settings());
        match now_at(at) {
            Some(cell) => prop_assert_eq!(cell.face().terrain(), Some(terrain)),
            None => prop_assert!([Terrain::Sea, Terrain::Gap].contains(&terrain)),
        }
    }
}
