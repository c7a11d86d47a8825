//! Doing something again whenever maps are saved.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use mapkey::app::config::Config;
use notify::{Event, RecursiveMode, Watcher};

use super::config::folder_of;
use super::failure::{Failure, Outcome};
use super::{files, output};

/// An editor's save is several events, which come within this.
const SETTLING: Duration = Duration::from_millis(50);

/// Runs `work` now, and after each change to a file or to a folder's maps, until it is stopped.
pub fn each_save(path: &Path, mut work: impl FnMut() -> Outcome) -> Outcome {
    let unwatched = |error| Failure::Usage(format!("can't watch {}: {error}", path.display()));
    let (sender, events) = mpsc::channel::<notify::Result<Event>>();
    let mut watcher = notify::recommended_watcher(sender).map_err(unwatched)?;
    // Editors save by replacing the file, so its folder is watched.
    let (folder, mode) = match path.is_dir() {
        true => (path, RecursiveMode::Recursive),
        false => (folder_of(path), RecursiveMode::NonRecursive),
    };
    watcher.watch(folder, mode).map_err(unwatched)?;
    let is_input = |changed: &Path| match path.is_dir() {
        true => files::has_ending(changed, &files::MAPS) || changed.ends_with(Config::FILE),
        false => changed.file_name() == path.file_name(),
    };
    let is_save =
        |event: Event| !event.kind.is_access() && event.paths.iter().any(|it| is_input(it));
    output::status(format_args!("Watching {}. Ctrl+C stops.", path.display()));
    loop {
        match work() {
            Ok(()) => output::status("Drawn."),
            Err(failure) => drop(failure.report()),
        }
        if !events.iter().flatten().any(is_save) {
            return Ok(());
        }
        while events.recv_timeout(SETTLING).is_ok() {}
    }
}
