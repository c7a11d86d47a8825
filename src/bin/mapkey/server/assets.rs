//! The pages, which are built into the program. Nothing is read from disk.

use axum::Router;
use axum::http::header;
use axum::response::Redirect;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

pub fn routes() -> Router {
    // Relative, since a proxy may serve us under a path of its own.
    let router = Router::new().route("/play", get(async || Redirect::permanent("play/")));
    let served = WEB.dirs().filter(|folder| !folder.path().ends_with("site")).chain([&WEB]);
    served.flat_map(Dir::files).fold(router, |router, file| {
        let path = format!("/{}", file.path().to_string_lossy());
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("js") => "text/javascript; charset=utf-8",
            _ => return router,
        };
        let file = get(async move || ([(header::CONTENT_TYPE, kind)], file.contents()));
        router.route(path.trim_end_matches("index.html"), file)
    })
}
