//! The calls under the Python and npm packages. Their own tests compare them with the command line.

use std::ops::ControlFlow;

use mapkey::app::calls::{self, Dealer, Game, Outsider};
use mapkey::bots::{Bot, Kind};
use mapkey::game::Action;
use serde_json::Value;

fn played(steps: usize) -> Game {
    let mut game = Game::new(None, "", 1.into()).unwrap();
    for _ in 0..steps {
        game.step(None, game.suggest(Kind::Standard, 1.into()).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_bad_text_or_option_has_a_kind_and_a_cause() {
    let error = calls::key("F5.X5").unwrap_err();
    assert!(error.kind == "bad-board" && error.diagnostics.unwrap().get().contains("unknown-tile"));
    let error = Dealer::new(None, r#"{"options": {"mode": "offical"}}"#).err().unwrap();
    assert_eq!(
        (error.kind, &*error.message),
        ("bad-option", "unknown mode `offical`; did you mean `official`?")
    );
    assert_eq!(Dealer::new(Some("M6.F8"), "").err().unwrap().kind, "unsuitable");
}

#[test]
fn a_game_is_saved_and_goes_on_alike() {
    let (mut game, refused) = (played(200), Action::Steal(9));
    let mut loaded = Game::load(&game.save().unwrap()).unwrap();
    assert!(game.step(None, refused).is_err());
    while let Ok(action) = game.suggest(Kind::Standard, 2.into()) {
        game.step(None, action).and(loaded.step(None, action)).unwrap();
    }
    assert!(game.inner().outcome().is_some() && game.inner() == loaded.inner());
}

#[test]
fn a_resampled_game_looks_the_same_and_keeps_what_was_counted() {
    let hands = |game: &Game| [1, 2, 3].map(|seat| game.inner().view(seat).hand());
    let after_setup = played(16);
    assert_eq!(hands(&after_setup.resample(0, 1.into())), hands(&after_setup));
    let mut differs = false;
    for steps in (100..400).step_by(20) {
        let game = played(steps);
        for (seat, seed) in (0..4).zip(1..) {
            let other = game.resample(seat, seed.into());
            assert!(other.view(Some(seat)) == game.view(Some(seat)) && other.save().is_err());
            differs |= hands(&other) != hands(&game);
        }
    }
    assert!(differs);
}

#[test]
fn a_function_takes_a_seat_in_a_playtest() {
    let own = |_, seed| -> Box<dyn Bot> {
        Box::new(Outsider::new(seed, |game: Game| game.suggest(Kind::Standard, 0.into())))
    };
    let options =
        r#"{"games": 20, "bots": [{"own": "mine"}, {"ours": "random"}, {"ours": "random"}]}"#;
    let report = calls::simulate("base", options, 1.into(), &own, &|_| ControlFlow::Continue(()));
    let report: Value = serde_json::from_str(&report.unwrap()).unwrap();
    assert!(
        report["bots"][0] == "mine" && report["seats"][0]["wins"].as_u64() > Some(15),
        "{report}"
    );
    let stopped = calls::advise("base", "", 1.into(), &|_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err().kind, "cancelled");
}
