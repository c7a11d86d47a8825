//! Where to settle next.

use mapkey::bots::{Bot, Kind};
use mapkey::game::{Action, Edition, Phase, RefusalKind, Rules, View};
use mapkey::playtest::{Advice, Adviser, Playtest, PlaytestError};
use mapkey::{Board, CornerId};

use crate::support::*;

fn advise(board: &Board, rules: Rules, taken: &[u32]) -> Result<Advice, PlaytestError> {
    let taken: Vec<CornerId> = taken.iter().copied().map(CornerId).collect();
    Adviser::new(board, rules).taken(&taken).games(80).run(1.into())
}

/// A `standard` bot whose settlements are chosen for it.
struct Told(Vec<CornerId>, Box<dyn Bot>);

impl Bot for Told {
    fn act(&mut self, view: View<'_>) -> Action {
        match view.phase() {
            Phase::SetupSettlement => Action::Settlement(self.0.remove(0)),
            _ => self.1.act(view),
        }
    }
}

#[test]
fn the_last_picks_chances_are_what_games_show() {
    let (base, rules, mut taken) = (Board::base(), Rules::default(), Vec::new());
    while taken.len() < 7 {
        taken.push(
            Adviser::new(&base, rules).taken(&taken).games(0).run(1.into()).unwrap().corners[0].id,
        );
    }
    let advice = Adviser::new(&base, rules).taken(&taken).games(0).run(1.into()).unwrap();
    let [best, worst] = [advice.corners.first(), advice.corners.last()].map(|corner| {
        let picks = [&taken[..], &[corner.unwrap().id]].concat();
        let bots = |seat: usize, seed| {
            Box::new(Told(vec![picks[seat], picks[7 - seat]], Kind::Standard.bot(seed))) as _
        };
        let won =
            Playtest::new(&base, rules).games(800).bots(bots).run(2.into()).unwrap().seats[0].share;
        assert!((won - corner.unwrap().chance.share).abs() < 0.06, "{won} for {corner:?}");
        won
    });
    assert!(best > worst + 0.1, "{best} and {worst}");
}

#[test]
fn every_legal_corner_is_ranked_with_a_road_of_its_own() {
    let base = Board::base();
    let advice = advise(&base, Rules::default(), &[12, 31]).unwrap();
    assert_eq!((advice.seat, advice.corners.len()), (Some(2), 54 - 8));
    assert!(advice.corners.is_sorted_by(|a, b| a.chance.share >= b.chance.share));
    for corner in &advice.corners {
        let (chance, road) = (corner.chance, corner.road.unwrap());
        assert!(chance.low <= chance.share && chance.share < chance.high);
        assert_eq!(base.topology().edge_between(corner.id, road.to), Some(road.id));
        assert_eq!(road.heading.starts_with("up"), road.to < corner.id);
    }
    assert_eq!(advice, on_threads(3, || advise(&base, Rules::default(), &[12, 31]).unwrap()));
    assert_eq!(advise(&base, Edition::Constructor.rules(4), &[]).unwrap().corners[0].road, None);
}

#[test]
fn a_draft_that_is_over_gives_each_seats_chance() {
    let advice = advise(&Board::base(), Rules::for_players(2), &[12, 0, 2, 31]).unwrap();
    assert_eq!((advice.seat, advice.corners.len()), (None, 0));
    assert!(advice.chances[0].low > 0.7 && advice.chances[1].high < 0.3, "{:?}", advice.chances);
}

#[test]
fn a_draft_that_cannot_be_is_refused_with_the_pick_and_the_cause() {
    for (key, taken, kind, words) in [
        (
            "base",
            &[12, 17][..],
            RefusalKind::BadTarget,
            "settlement 2, Blue's, can't be on corner 17",
        ),
        ("base", &[12, 12], RefusalKind::BadTarget, "settlement 2"),
        ("base", &[70_012], RefusalKind::Unknown, "corner 70012"),
        ("base", &[0, 2, 12, 31, 44], RefusalKind::WrongMoment, "over after 4 settlements"),
        ("M8", &[0, 5], RefusalKind::BadSetup, "no corner is left"),
    ] {
        let board = if key == "base" { Board::base() } else { board(key) };
        let Err(PlaytestError::Refused(refusal)) = advise(&board, Rules::for_players(2), taken)
        else {
            panic!("{taken:?}")
        };
        assert!(refusal.kind() == kind && refusal.to_string().contains(words), "{refusal:?}");
    }
    let barren = advise(&board("D.D.D.D-D.D.D.D.D"), Rules::for_players(2), &[]);
    assert!(matches!(barren, Err(PlaytestError::Unplayable(_))), "{barren:?}");
}
