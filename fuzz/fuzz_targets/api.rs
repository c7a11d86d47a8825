//! Any lines, as requests and as an outside bot's answers, in a game that is under way. The first
//! byte chooses the rule set, and the second says how far the game is.
#![no_main]

use mapkey::Board;
use mapkey::api::{Channel, OutsideBot, Session, Settings};
use mapkey::bots::{Bot, Kind};
use mapkey::game::{Edition, Game, Refusal, Rules};

struct Says<'a>(&'a str);

impl Channel for Says<'_> {
    fn tell(&mut self, _: String) {}

    fn ask(&mut self, _: String) -> Result<String, Refusal> {
        Ok(self.0.to_owned())
    }
}

fn as_requests(edition: Edition, is_decimal: bool, moves: u8, lines: &str) {
    let (mut session, mut settings) = (Session::new(1.into()), Settings::default());
    (settings.rules, settings.is_standard, settings.is_decimal) =
        (edition.into(), true, is_decimal);
    session.set_settings(settings).unwrap();
    let players = ["Ann", "Bo"].map(|name| session.add_player(name).unwrap());
    while session.add_bot("Bot", Kind::Random).is_ok() {}
    for &player in players.iter().cycle().take(moves.into()) {
        if let Some(chosen) = session.legal_actions(player).unwrap().pop() {
            session.perform_action(player, chosen).unwrap();
        }
    }
    let seen = |session: &Session| (session.game_state(players[0]), session.events(players[0], 0));
    for line in lines.lines() {
        let before = seen(&session);
        if session.answer(line).starts_with(r#"{"ok":false"#) {
            assert_eq!(seen(&session), before);
        }
    }
}

fn as_answers(rules: Rules, moves: u8, lines: &str) {
    let mut game = Game::with_rules(&Board::base(), rules, 1.into()).unwrap();
    let mut opener = Kind::Random.bot(1.into());
    for _ in 0..moves {
        let Some(seat) = game.next_to_act() else { return };
        game.apply(seat, opener.act(game.view(seat))).unwrap();
    }
    for line in lines.lines() {
        let Some(seat) = game.next_to_act() else { return };
        if let Ok(action) = OutsideBot::new(Says(line), 1.into()).try_act(game.view(seat)) {
            game.apply(seat, action).unwrap();
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[rules, moves], lines)) = bytes.split_first_chunk() else { return };
    let (edition, lines) =
        (Edition::ALL[usize::from(rules) % Edition::ALL.len()], String::from_utf8_lossy(lines));
    as_requests(edition, rules >= 128, moves, &lines);
    as_answers(edition.rules(4), moves, &lines);
});
