//! An export warns of all that the receiving program would lose or fail on.

use std::collections::{BTreeMap, BTreeSet};

use mapkey::formats::{self, Format, Options, WriteError, WriteErrorKind, Written};
use mapkey::game::Game;
use mapkey::{Board, Preset, Rng, scene};
use serde_json::Value;

use crate::support::*;

const OWN_SERVER: Option<&str> = Some("http://localhost:3000");

fn base_with(old: &str, new: &str) -> Board {
    assert!(Preset::Base.key().contains(old));
    board(&Preset::Base.key().replacen(old, new, 1))
}

fn warnings(board: &Board, format: Format) -> Vec<String> {
    formats::write(board, format, &Options::default()).unwrap().warnings
}

fn game_link(board: &Board, players: usize, base_url: Option<&str>) -> Result<Written, WriteError> {
    let mut options = Options::default();
    (options.players, options.base_url) = (players, base_url.map(str::to_owned));
    formats::write(board, Format::GameUrl, &options)
}

#[track_caller]
fn assert_warns(warnings: &[String], cause: &str) {
    assert!(warnings.iter().any(|warning| warning.contains(cause)), "{warnings:?}");
}

#[test]
fn the_base_board_gets_no_warning_but_for_lost_ports() {
    for &format in Format::ALL {
        let has_no_ports = matches!(format, Format::Visualizer | Format::Constructor);
        assert_eq!(warnings(&Board::base(), format).len(), usize::from(has_no_ports), "{format}");
    }
}

#[test]
fn a_link_that_crashes_the_server_is_written_only_for_ones_own() {
    let public = [None, Some("http://Catan-qvig.onrender.com/game/new")];
    for (board, cause) in [(base_with(".D.", ".G9."), "no desert"), (board("M8.D+F5"), "too small")]
    {
        for base_url in public {
            let error = game_link(&board, 4, base_url).unwrap_err();
            assert_eq!(error.kind(), WriteErrorKind::CrashesServer);
            assert!(error.to_string().contains(cause), "{error}");
        }
        assert_warns(&game_link(&board, 4, OWN_SERVER).unwrap().warnings, cause);
    }
    let flower = board("M8.F5-J4.D.G9+C6.F3");
    assert_warns(&game_link(&flower, 4, None).unwrap().warnings, "may run out of corners");
    let roomy = game_link(&flower, 3, None).unwrap();
    assert_eq!(roomy.warnings, [""; 0]);
    assert!(roomy.text.starts_with("https://catan-qvig.onrender.com/game/new?"));
}

#[test]
fn five_and_six_players_need_a_fork() {
    let extension = board(Preset::Extension.key());
    assert!(game_link(&extension, 6, OWN_SERVER).unwrap().text.contains("player_count%22%3A6"));
    for (players, base_url, message) in [
        (5, None, "the original game takes 2 to 4 players, not 5"),
        (0, None, "the original game takes 2 to 4 players, not 0"),
        (7, OWN_SERVER, "a fork of the original game takes 2 to 6 players, not 7"),
    ] {
        let error = game_link(&extension, players, base_url).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (WriteErrorKind::Players, message));
    }
}

#[test]
fn a_link_warns_of_what_the_original_plays_otherwise() {
    for format in [Format::Url, Format::GameUrl] {
        for (board, cause) in [
            (base_with("W2", "W3"), "W3 and *2, and this board has 1 such port"),
            (base_with("*3", "*2"), "W3 and *2, and this board has 1 such port"),
            (base_with("*3).S.", "*3).S(bl_O2)."), "on a corner, and this board has 1 such corner"),
            (base_with("M10.G2.J9", "M10.S.J9"), ""),
            (base_with(".G4.C10.S\n-S.F9.J11.D", ".S.C10.S\n-S.F9.D.S"), "this board has 1 strait"),
        ] {
            let warnings = warnings(&board, format);
            assert_eq!(warnings.len(), usize::from(!cause.is_empty()), "{board}: {warnings:?}");
            assert!(warnings.iter().all(|warning| warning.ends_with(cause)), "{warnings:?}");
        }
    }
}

#[test]
fn an_open_coast_matters_only_where_the_original_shuffles() {
    let imported = formats::write(&Board::base(), Format::Visualizer, &Options::default()).unwrap();
    let imported = formats::read(&imported.text).board().unwrap();
    for format in [Format::Mapkey, Format::Url] {
        assert_warns(&warnings(&imported, format), "shuffler fails");
    }
    assert_eq!(warnings(&imported, Format::GameUrl), [""; 0]);
}

#[test]
fn a_game_link_warns_when_it_is_too_long_to_be_read() {
    let wide = board(&format!("D{}", ".M8".repeat(6_000)));
    assert_warns(&warnings(&wide, Format::GameUrl), "too long");
}

#[test]
fn catanatron_and_the_visualizer_need_a_hexagon_with_a_desert() {
    for format in [Format::Catanatron, Format::Visualizer] {
        assert_warns(&warnings(&base_with(".D.", ".G9."), format), "no desert");
        assert_warns(&warnings(&board(Preset::Extension.key()), format), "hexagons of 7 and 19");
        assert_warns(&warnings(&board("M8.F5.J4.D.G9.C6.F3"), format), "hexagons of 7 and 19");
        assert_eq!(warnings(&board("M8.F5-J4.D.G9+C6.F3"), format), [""; 0]);
    }
}

/// Builds the state's roads in their order, as the visualizer does, and counts them.
fn build_roads(state: &str) -> u32 {
    let state: Value = serde_json::from_str(state).unwrap();
    let place = |piece: &Value, node: &str| {
        (piece[node].as_u64().unwrap(), piece["owner"].as_str().unwrap().to_owned())
    };
    let buildings = state["buildings"].as_array().unwrap().iter();
    let owners: BTreeMap<_, _> = buildings.map(|building| place(building, "node")).collect();
    let mut reached: BTreeSet<_> = owners.clone().into_iter().collect();
    let roads = state["roads"].as_array().unwrap();
    for road in roads {
        let ends = ["a", "b"].map(|end| place(road, end));
        assert!(ends.iter().any(|end| reached.contains(end)), "{road} leads on from nothing");
        reached.extend(
            ends.into_iter().filter(|(node, owner)| owners.get(node).is_none_or(|it| it == owner)),
        );
    }
    roads.len() as u32
}

#[test]
fn the_visualizers_roads_lead_on_from_their_owners_pieces_or_are_told_of() {
    let mut cut_games = 0;
    for seed in 0..40 {
        let mut game = Game::new(&Board::base(), seed.into()).unwrap();
        let mut rng = Rng::new(seed.into());
        while let Some(seat) = game.next_to_act() {
            game.apply(seat, game.view(seat).random_action(&mut rng).unwrap()).unwrap();
        }
        let state = scene::visualizer_state(&game).unwrap();
        let roads: u32 = game.public_view().standings().map(|standing| standing.roads).sum();
        match roads - build_roads(&state.text) {
            0 => assert_eq!(state.warnings, [""; 0]),
            left_out => {
                assert_warns(&state.warnings, &format!("leaves out {left_out} road"));
                cut_games += 1;
            }
        }
    }
    assert!((1..30).contains(&cut_games), "{cut_games}");
}
