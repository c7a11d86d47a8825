//! Links to the original game. The reader of keys reads them back.

use form_urlencoded::Serializer;

use super::{Options, WriteError};
use crate::board::Board;

const BUILDER: &str = "https://bharathraja.in/catan";
const GAME_SERVER: &str = "https://catan-qvig.onrender.com";
const NEW_GAME: &str = "/game/new";

fn base<'a>(options: &'a Options, default: &'a str) -> Result<&'a str, WriteError> {
    let base = options.base_url.as_deref().unwrap_or(default);
    let is_web = base.starts_with("https://") || base.starts_with("http://");
    if !is_web || base.contains(|c: char| c.is_whitespace() || c.is_control() || "?#".contains(c)) {
        return Err(WriteError(
            "a base URL starts with http:// or https://, and has no space, ? or #".into(),
        ));
    }
    Ok(base)
}

pub(super) fn builder(board: &Board, options: &Options) -> Result<String, WriteError> {
    let query =
        Serializer::new(String::new()).append_pair("mapkey", &format!("{board:#}")).finish();
    Ok(format!("{}?{query}", base(options, BUILDER)?))
}

pub(super) fn game(board: &Board, options: &Options) -> Result<String, WriteError> {
    if !(2..=4).contains(&options.players) {
        return Err(WriteError(format!(
            "the original game takes 2 to 4 players, not {}",
            options.players
        )));
    }
    // Without `map_shuffle` the game would shuffle the board again.
    let config = serde_json::json!({"mapkey": board, "player_count": options.players, "map_shuffle": "none"});
    let fields = [("name", options.name.clone()), ("config", config.to_string())];
    let query = Serializer::new(String::new()).extend_pairs(fields).finish();
    let server = base(options, GAME_SERVER)?.trim_end_matches('/').trim_end_matches(NEW_GAME);
    Ok(format!("{server}{NEW_GAME}?{query}"))
}
