//! The files under a folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};

pub const MAPS: [&str; 1] = [".mapkey"];
pub const MAPS_AND_PAGES: [&str; 3] = [".mapkey", ".md", ".markdown"];

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// In order, and without those that are hidden or that git ignores.
pub fn ending_in(folder: &Path, endings: &[&str]) -> Vec<Outcome<PathBuf>> {
    let entries =
        ignore::WalkBuilder::new(folder).ignore(false).sort_by_file_name(Ord::cmp).build();
    let is_file = |entry: &ignore::DirEntry| {
        entry.file_type().is_some_and(|kind| kind.is_file()) || !entry.path().is_dir()
    };
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            // Annotations and SARIF want a path with no dot before it.
            let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
            (has_ending(path, endings) && is_file(&entry)).then(|| Ok(path.into()))
        }
        Err(error) => {
            let path =
                if let ignore::Error::WithPath { path, .. } = &error { path } else { folder };
            let cause = io::Error::from(error.io_error()?.kind());
            Some(Err(Failure::file("read", path, &cause)))
        }
    });
    found.collect()
}
