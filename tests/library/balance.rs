use mapkey::balance::{Bounds, Rule, Score, violations};
use mapkey::{Board, Preset};

use crate::support::*;

#[test]
fn the_beginner_board_has_its_published_cibi() {
    let cibi = Score::of(&Board::base()).cibi.unwrap();
    insta::assert_snapshot!(serde_json::to_string_pretty(&cibi).unwrap());
    assert!((cibi.index - 0.1497).abs() < 0.00005);
}

#[test]
fn cibi_is_for_the_base_hexagon_alone() {
    assert!(Score::of(&Preset::Extension.board()).cibi.is_none());
}

#[test]
fn each_rule_is_broken_just_past_its_bound() {
    for (rule, meets, breaks) in [
        (Rule::AdjacentReds, "M6.F9", "M6.F8"),
        (Rule::AdjacentSameNumber, "M5.S.F5", "M5+F5"),
        (Rule::AdjacentRares, "M2.F11", "M2.F12"),
        (Rule::AdjacentSameTerrain, "D.S.D", "D.D"),
        (Rule::CornerPips, "M6.F5+G3", "M6.F5+G4"),
        (Rule::CornerPips, "M2.F3+G11", "M2.F3+G12"),
        (Rule::CornerPips, "M2.F3+D", "M2.F3+G2"),
        (Rule::StackedReds, "M6.M8.F6.F5", "M6.M8.F4.F5"),
        (Rule::RepeatedNumber, "M5.M5.F5", "M5.M5.F4"),
        (Rule::ResourcePips, "M6.F2", "M6.M8.F2.F12"),
        (Rule::RichPort, "S(r_O2).M4", "S(r_O2).M5"),
    ] {
        let is_broken = |key| !violations(&board(key), rule, &Bounds::default()).is_empty();
        assert_eq!([meets, breaks].map(is_broken), [false, true], "{rule}");
    }
}
