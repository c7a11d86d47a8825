//! Any lines, in a game that is under way. The first byte says how far.
#![no_main]

use mapkey::api::{Session, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&moves, lines)) = bytes.split_first() else { return };
    let (mut session, mut settings) = (Session::new(1.into()), Settings::default());
    (settings.num_players, settings.is_standard, settings.is_decimal) = (2, true, true);
    session.set_settings(settings).unwrap();
    let players = ["Ann", "Bo"].map(|name| session.add_player(name).unwrap());
    for &player in players.iter().cycle().take(moves.into()) {
        if let Some(chosen) = session.legal_actions(player).unwrap().pop() {
            session.perform_action(player, chosen).unwrap();
        }
    }
    for line in String::from_utf8_lossy(lines).lines() {
        let before = session.game_state(players[0]);
        if session.answer(line).starts_with(r#"{"ok":false"#) {
            assert_eq!(session.game_state(players[0]), before);
        }
    }
});
