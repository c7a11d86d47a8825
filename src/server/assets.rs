//! The page, which is built into the program. Nothing is read from disk.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../../web/", $name)))),+]
    };
}

pub fn routes() -> Router {
    let files = embedded![
        "index.html",
        "style.css",
        "icon.svg",
        "address.js",
        "advice.js",
        "balance.js",
        "bars.js",
        "board.js",
        "box.js",
        "camera.js",
        "dom.js",
        "earlier.js",
        "editor.js",
        "edits.js",
        "entry.js",
        "findings.js",
        "gestures.js",
        "hex.js",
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
        "tabs.js",
        "tools.js",
        "typing.js",
    ];
    files.into_iter().fold(Router::new(), |router, (path, text)| {
        let (path, kind) = match path.rsplit('.').next() {
            Some("html") => ("/", "text/html; charset=utf-8"),
            Some("css") => (path, "text/css; charset=utf-8"),
            Some("svg") => (path, "image/svg+xml"),
            _ => (path, "text/javascript; charset=utf-8"),
        };
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
