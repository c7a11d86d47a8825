//! Links to the original game. The reader of keys reads them back.

use form_urlencoded::Serializer;
use serde_json::json;

use super::options::Options;
use super::original;
use super::written::{WriteError, WriteErrorKind};
use crate::map::board::Board;
use crate::map::rules::Rules;

const BUILDER: &str = "https://bharathraja.in/catan";
const GAME_SERVER: &str = "https://catan-qvig.onrender.com";
const NEW_GAME: &str = "/game/new";
const MOST_PLAYERS: usize = 4;
/// With more, the fork saresq/catanFullEndea plays a board of its own in place of the link's.
const MOST_PLAYERS_OF_A_FORK: usize = 6;
/// Node refuses a request of over 16 KiB before the body, and a browser's headers take some.
const LONGEST_GAME_LINK: usize = 15 * 1024;

/// The settings that a game's config has a field for, with that field.
pub(super) const CONFIG_FIELDS: [(&str, &str); 4] = [
    ("players", "player_count"),
    ("points", "win_points"),
    ("largest_army", "largest_army_count"),
    ("longest_road", "longest_road_count"),
];

/// The original would read settings as sea.
fn key(board: &Board) -> String {
    format!("{:#}", board.without_settings())
}

fn base<'a>(options: &'a Options, default: &'a str) -> Result<&'a str, WriteError> {
    let base = options.base_url.as_deref().unwrap_or(default);
    let is_web = base.starts_with("https://") || base.starts_with("http://");
    if !is_web || base.contains(|c: char| c.is_whitespace() || c.is_control() || "?#".contains(c)) {
        return Err(WriteError::new(
            WriteErrorKind::BaseUrl,
            "a base URL starts with http:// or https://, and has no space, ? or #",
        ));
    }
    Ok(base)
}

pub(super) fn builder(
    board: &Board,
    options: &Options,
    warnings: &mut Vec<String>,
) -> Result<String, WriteError> {
    warnings.extend(original::shuffler_fault(board));
    warnings.extend(original::missing_desert(board));
    warnings.extend(original::differences(board));
    let query = Serializer::new(String::new()).append_pair("mapkey", &key(board)).finish();
    Ok(format!("{}?{query}", base(options, BUILDER)?))
}

pub(super) fn game(
    board: &Board,
    options: &Options,
    warnings: &mut Vec<String>,
) -> Result<String, WriteError> {
    let server = base(options, GAME_SERVER)?.trim_end_matches('/').trim_end_matches(NEW_GAME);
    let is_public = host(server).eq_ignore_ascii_case(host(GAME_SERVER));
    let is_chosen = options.overrides_map || options.players != Options::default().players;
    let players = if is_chosen { options.players } else { Rules::of_map(board.settings()).players };
    let (who, most) = if is_public {
        ("the original game", MOST_PLAYERS)
    } else {
        ("a fork of the original game", MOST_PLAYERS_OF_A_FORK)
    };
    if !(2..=most).contains(&players) {
        let message = format!("{who} takes 2 to {most} players, not {players}");
        return Err(WriteError::new(WriteErrorKind::Players, message));
    }
    for crash in
        [original::missing_desert(board), original::no_room(board, players)].into_iter().flatten()
    {
        if is_public {
            let message = format!("{crash}, which ends the games of everyone on it");
            return Err(WriteError::new(WriteErrorKind::CrashesServer, message));
        }
        warnings.push(crash);
    }
    warnings.extend(original::little_room(board, players));
    warnings.extend(original::differences(board));

    // Without `map_shuffle` the game would shuffle the board again.
    let mut config = json!({"mapkey": key(board), "player_count": players, "map_shuffle": "none"});
    for (setting, field) in CONFIG_FIELDS {
        if let Some(value) = board.settings().get(setting).filter(|_| config[field].is_null()) {
            config[field] = json!(value);
        }
    }
    let fields = [("name", options.name.clone()), ("config", config.to_string())];
    let query = Serializer::new(String::new()).extend_pairs(fields).finish();
    if query.len() > LONGEST_GAME_LINK {
        warnings.push(
            "this link is too long for the original's server, which reads 16 KiB of a request"
                .into(),
        );
    }
    Ok(format!("{server}{NEW_GAME}?{query}"))
}

fn host(url: &str) -> &str {
    url.split_once("://").and_then(|(_, rest)| rest.split(['/', ':']).next()).unwrap_or(url)
}
