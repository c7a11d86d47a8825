//! Boards that are the same from several sides.

use mapkey::balance::{Bounds, broken_rules};
use mapkey::game::Rules;
use mapkey::notation::parse;
use mapkey::playtest::Improver;
use mapkey::shape::{Shape, usual_for_shuffle};
use mapkey::shuffle::{Options, Shuffler};
use mapkey::{Board, Hex, Slot, Symmetry, Template, lint};

use crate::shuffle::options;
use crate::support::*;

fn land(board: &Template) -> Vec<Slot> {
    board.land().map(|(_, slot)| slot).collect()
}

/// By turning the whole key, which the shuffler never does.
fn has(board: &Template, symmetry: Symmetry) -> bool {
    let is_same = |other: Template| land(&other) == land(board);
    match symmetry {
        Symmetry::Turn => is_same(board.rotated(3).unwrap()),
        Symmetry::Thirds => is_same(board.rotated(2).unwrap()),
        Symmetry::Sixths => is_same(board.rotated(1).unwrap()),
        _ => (0..6).any(|sixths| is_same(board.mirrored().unwrap().rotated(sixths).unwrap())),
    }
}

fn findings(text: &str) -> Vec<String> {
    let all = lint::check(&parse(text), &Default::default()).into_iter();
    all.filter(|it| it.rule == "asymmetric").map(|it| it.message).collect()
}

fn refusal(key: &str, set: impl FnOnce(&mut Options)) -> String {
    Shuffler::new(&key.parse().unwrap(), &options(set)).unwrap_err().cause
}

#[test]
fn a_blank_outline_is_dealt_by_orbit() {
    for &symmetry in Symmetry::ALL {
        for blank in [
            usual_for_shuffle(4, Some(symmetry)).unwrap(),
            Shape::Hexagon.template(37, 0.into()).unwrap(),
        ] {
            let map =
                format!("@symmetry({symmetry}) @want(no red on ore) {blank}").parse().unwrap();
            let shuffler = Shuffler::new(&map, &Options::default()).unwrap();
            for board in shuffler.boards(1.into(), 5).map(|drawn| drawn.unwrap().board) {
                assert!(
                    has(&board, symmetry) && findings(&board.to_string()).is_empty(),
                    "{board}"
                );
                let broken = broken_rules(&board, &Bounds::default());
                assert!(shuffler.rules().iter().all(|rule| !broken.contains(rule)), "{board}");
            }
        }
    }
}

#[test]
fn a_whole_board_keeps_its_pieces_and_a_pin_holds_its_mate() {
    let duel = board("@symmetry(turn) S(br_O2).M8.G4-S.F5.D.F5+S.G4.M8.S(tl_O2)");
    let options = options(|o| (o.locked, o.optimize) = (vec![Hex::new(1, 0)], true));
    let shuffled = Shuffler::new(&duel, &options).unwrap().shuffle(1.into());
    assert!(has(&shuffled, Symmetry::Turn) && land(&shuffled)[6].to_string() == "M8", "{shuffled}");
    let mirrored = Shuffler::new(
        &Board::base(),
        &crate::shuffle::options(|o| o.symmetry = Some(Symmetry::Mirror)),
    );
    assert!(has(&mirrored.unwrap().shuffle(1.into()), Symmetry::Mirror));
    let zones = "@symmetry(turn) M?:b.?:b.S.?.?.?.S.?:c.?4:c".parse().unwrap();
    let filled = mapkey::shuffle::filled(&zones, 1.into()).unwrap();
    assert!(has(&filled, Symmetry::Turn) && land(&filled)[0].to_string() == "M4", "{filled}");
}

#[test]
fn what_is_odd_is_named() {
    let turn = |options: &mut Options| options.symmetry = Some(Symmetry::Turn);
    let keys = [&Board::base().to_string(), "?.?+?", "M8.?.F5"];
    insta::assert_snapshot!(keys.map(|key| refusal(key, turn)).join("\n"));
    assert_eq!(
        findings("@symmetry(turn) M5.D.M9"),
        ["M5 and M9 are mates under @symmetry(turn), and differ"]
    );
    assert_eq!(findings("@symmetry(turn) S(r_O2).D.S(l_*3)").len(), 1);
    assert_eq!(findings("@symmetry(turn) S(r_O2).M5.D.M?"), [""; 0]);
    assert!(findings("@symmetry(thirds) D.D")[0].contains("has no mate"));
}

#[test]
fn improve_keeps_it() {
    let blank = format!("@symmetry(turn) {}", usual_for_shuffle(4, Some(Symmetry::Turn)).unwrap());
    let board = mapkey::shuffle::filled(&blank.parse().unwrap(), 1.into()).unwrap();
    let move_it = ["no red on the coast on ore", "some 2 on ore"].map(|it| it.parse().unwrap());
    let found =
        Improver::new(&board, Rules::default()).wants(&move_it).effort(0.01).run(1.into()).unwrap();
    assert!(has(&found.board, Symmetry::Turn) && found.swaps.len() >= 2, "{}", found.board);
}

#[test]
fn no_rule_is_dropped_for_one_that_is_dropped_too() {
    let board = usual_for_shuffle(4, Some(Symmetry::Sixths)).unwrap();
    let shuffler =
        Shuffler::new(&board, &options(|it| it.symmetry = Some(Symmetry::Sixths))).unwrap();
    let mut company = shuffler.dropped().iter().flat_map(|unmet| &unmet.along_with);
    assert!(shuffler.dropped().len() > 1 && company.all(|rule| shuffler.rules().contains(rule)));
}
