use mapkey::app::edit::{self, Change};
use mapkey::{Hex, Number, Resource, Template, Terrain, notation};
use proptest::prelude::*;

use crate::support::*;

fn edited(text: &str, change: Change) -> String {
    edit::apply(&notation::parse(text), change)
        .map_or_else(|error| error.to_string(), |edited| edited.text)
}

#[test]
fn each_change_leaves_the_rest_of_the_text_alone() {
    let text = "S.S # north\n-S . M8.S(l_O2)\n+F5.S\n";
    let (sea, ore, port, wheat) =
        (Hex::new(-1, 1), Hex::new(0, 1), Hex::new(1, 1), Hex::new(-1, 2));
    let changes = [
        Change::Number { at: ore, number: Number::new(11).unwrap() },
        Change::Swap { at: ore, with: wheat },
        Change::Terrain { at: ore, terrain: Terrain::Sea },
        Change::AddLand { at: Hex::new(0, 0) },
        Change::Port { at: sea, resource: Some(Resource::Brick) },
        Change::TurnPort { at: port },
        Change::Port { at: ore, resource: None },
        Change::AddLand { at: Hex::new(i32::MAX, i32::MIN) },
    ];
    insta::assert_snapshot!(
        changes
            .map(|change| format!("{change:?}\n{}\n", edited(text, change).trim_end()))
            .join("\n")
    );
}

#[test]
fn sea_that_came_with_land_goes_with_it() {
    let text = "# Hills\nS.S.S\n-S.M8.F5.S  # the mine\n+S.S.S\n";
    for at in [Hex::new(0, 0), Hex::new(-1, 1), Hex::new(1, 2)] {
        let grown = edit::apply(&notation::parse(text), Change::AddLand { at }).unwrap();
        let at = Hex::new(at.q - grown.origin.q, at.r - grown.origin.r);
        assert_eq!(edited(&grown.text, Change::Terrain { at, terrain: Terrain::Sea }), text);
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn painting_changes_that_tile_and_keeps_other_land_and_all_comments(
        key in any_key(),
        place: prop::sample::Index,
        terrain in prop::sample::select(Terrain::ALL),
    ) {
        let (document, before) = (notation::parse(&key), key.parse::<Template>()?);
        let at = *place.get(&edit::places(&before));
        let edited = edit::apply(&document, Change::Terrain { at, terrain })?;
        let after: Template = edited.text.parse()?;
        let now_at = |hex: Hex| after.get(Hex::new(hex.q - edited.origin.q, hex.r - edited.origin.r));
        match now_at(at) {
            Some(slot) => prop_assert_eq!(slot.terrain(), Some(terrain)),
            None => prop_assert!([Terrain::Sea, Terrain::Gap].contains(&terrain)),
        }
        prop_assert!(before.land().all(|(hex, slot)| hex == at || now_at(hex) == Some(slot)));
        prop_assert_eq!(edited.text.matches(['#', 'é']).count(), key.matches(['#', 'é']).count());
    }
}
