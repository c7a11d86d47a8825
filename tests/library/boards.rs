use mapkey::shape::{Shape, tiles_for};
use mapkey::{Board, CornerId, Hex, Preset, Template, balance, lint, notation, shuffle};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn corners_are_numbered_by_height_then_from_the_left() {
    let base = Board::base();
    let ids = |hex: Hex| hex.corners().map(|corner| base.topology().corner_id(corner).unwrap().0);
    assert_eq!(
        (ids(Hex::new(0, 1)), ids(Hex::new(0, 5))),
        ([0, 4, 8, 12, 7, 3], [41, 46, 50, 53, 49, 45])
    );
    assert_eq!(base.topology().ends(mapkey::EdgeId(0)), Some([CornerId(0), CornerId(3)]));
}

#[test]
fn the_robber_starts_on_the_last_desert_or_off_the_board() {
    assert_eq!(board("D.F5-D.M8").robber(), Some(Hex::new(-1, 1)));
    assert_eq!(board("F5").robber(), None);
}

#[test]
fn a_corner_has_each_port_whose_side_ends_there() {
    let board = board("S(br_O2).S(bl_*3)+M8");
    let ports =
        |corner| board.ports_at(corner).map(|port| port.trade.to_string()).collect::<Vec<_>>();
    let [top, right, lower, ..] = Hex::new(0, 1).corners().map(ports);
    assert_eq!([top, right, lower], [vec!["2:1 ore", "3:1 any"], vec!["3:1 any"], vec![]]);
}

#[test]
fn every_kind_of_slot_has_its_words() {
    let template: Template = "M8.D.S.S(l_*3).?.M?.?8.S(l_?)".parse().unwrap();
    assert_eq!(
        template.slots().map(|(_, slot)| slot.in_words()).collect::<Vec<_>>(),
        ["ore 8", "desert", "sea", "3:1 any port", "open land", "ore", "open land 8", "open port"]
    );
}

fn warnings(board: &Board) -> Vec<&'static str> {
    let findings = lint::check(&notation::parse(&board.to_string()), &lint::Options::default());
    findings
        .iter()
        .filter(|finding| finding.severity != mapkey::diagnostic::Severity::Note)
        .map(|finding| finding.rule)
        .collect()
}

#[test]
fn the_presets_and_the_examples_have_no_warning() {
    for preset in Preset::ALL {
        assert!(warnings(&preset.board()).is_empty(), "{preset}");
    }
    for (name, text) in files("examples/boards") {
        assert!(
            warnings(&shuffle::filled(&text.parse().unwrap(), 1.into()).unwrap()).is_empty(),
            "{name}"
        );
    }
    assert_eq!(board(&read("fixtures/valid/wide-world.mapkey")).land_count(), 84);
}

#[test]
fn every_shape_fills_to_a_board_with_no_warning_but_islands() {
    for &shape in Shape::ALL {
        for tiles in
            [2, 6, 8, 10].map(|players| tiles_for(players).unwrap()).into_iter().chain([12, 100])
        {
            let board =
                shuffle::filled(&shape.template(tiles, 3.into()).unwrap(), 1.into()).unwrap();
            assert_eq!(board.land_count(), tiles);
            let is_expected = |rule: &&str| shape == Shape::Islands && *rule == "separate-islands";
            assert!(warnings(&board).iter().all(is_expected), "{shape} of {tiles}");
        }
    }
}

/// The key without the sea that pads it, which turning adds to.
fn trimmed(board: &Template) -> Template {
    Template::from_slots(board.slots().filter(|&(_, slot)| slot != mapkey::Slot::SEA)).unwrap()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn six_turns_or_two_flips_give_the_board_back(board in any_board()) {
        let turned = (0..6).try_fold(Template::from(board.clone()), |board, _| board.rotated(1))?;
        prop_assert_eq!(trimmed(&turned), trimmed(&board));
        prop_assert_eq!(trimmed(&board.mirrored()?.mirrored()?), trimmed(&board));
    }

    #[test]
    fn turning_and_flipping_keep_what_touches_what(board in any_board(), sixths in 0..6usize) {
        let broken = |board: &Template| balance::broken_rules(board, &balance::Bounds::default());
        let facing_land = |board: &Template| {
            board.slots().filter(|&(hex, slot)| slot.port_side().is_some_and(|side| board.is_land(hex.step(side)))).count()
        };
        let moved = board.rotated(sixths)?.mirrored()?;
        prop_assert_eq!((broken(&moved), facing_land(&moved)), (broken(&board), facing_land(&board)));
    }
}
