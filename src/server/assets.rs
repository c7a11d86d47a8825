//! The pages, which are built into the program. Nothing is read from disk.

use axum::Router;
use axum::http::header;
use axum::response::Redirect;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../web/", $name)))),+]
    };
}

const BUILDER: &[(&str, &str)] = &embedded![
    "address.js",
    "advice.js",
    "balance.js",
    "bars.js",
    "base.css",
    "board.js",
    "box.js",
    "camera.js",
    "dom.js",
    "dragging.js",
    "earlier.js",
    "editor.js",
    "edits.js",
    "entry.js",
    "findings.js",
    "gestures.js",
    "hex.js",
    "icon.svg",
    "index.html",
    "jobs.js",
    "keys.js",
    "laying.js",
    "library.js",
    "locks.js",
    "main.js",
    "memory.js",
    "offers.js",
    "options.js",
    "pack.js",
    "patch.js",
    "pieces.js",
    "players.js",
    "playtest.js",
    "sea.js",
    "share.js",
    "shares.js",
    "shuffle.js",
    "start.js",
    "store.js",
    "style.css",
    "tabs.js",
    "tools.js",
    "typing.js",
];

const GAME: &[(&str, &str)] = &embedded![
    "play/bank.js",
    "play/banner.js",
    "play/board.css",
    "play/chart.js",
    "play/controls.js",
    "play/dock.css",
    "play/dock.js",
    "play/ending.js",
    "play/figures.js",
    "play/game.css",
    "play/habits.js",
    "play/home.js",
    "play/host.js",
    "play/index.html",
    "play/journal.js",
    "play/keys.js",
    "play/ledger.js",
    "play/links.js",
    "play/lobby.css",
    "play/lobby.js",
    "play/main.js",
    "play/memory.js",
    "play/menu.js",
    "play/offer.js",
    "play/own.js",
    "play/picker.js",
    "play/pieces.js",
    "play/places.js",
    "play/questions.js",
    "play/refusal.js",
    "play/reload.js",
    "play/replay.js",
    "play/settings.js",
    "play/sheet.js",
    "play/sheets.js",
    "play/sounds.js",
    "play/standings.js",
    "play/store.js",
    "play/targets.js",
    "play/theme.js",
    "play/trade.js",
    "play/words.js",
    "play/your-turn.svg",
];

pub fn routes() -> Router {
    // Relative, since a proxy may serve us under a path of its own.
    let router = Router::new().route("/play", get(async || Redirect::permanent("play/")));
    BUILDER.iter().chain(GAME).fold(router, |router, &(path, text)| {
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let file = get(async move || ([(header::CONTENT_TYPE, kind)], text));
        router.route(path.trim_end_matches("index.html"), file)
    })
}
