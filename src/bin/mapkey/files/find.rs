//! The files under a folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};

/// How the files start that macOS keeps its attributes in, and Emacs its locks.
const SIDECARS: [&str; 2] = ["._", ".#"];

/// Every `*.mapkey` under a folder, in order. Hidden folders are passed over.
pub fn keys_under(folder: &Path) -> Vec<Outcome<PathBuf>> {
    ending_in(folder, ".mapkey")
}

pub fn ending_in(folder: &Path, ending: &str) -> Vec<Outcome<PathBuf>> {
    let is_hidden_folder = |entry: &walkdir::DirEntry| {
        entry.depth() > 0
            && entry.file_type().is_dir()
            && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden_folder(entry));
    let is_wanted = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        name.ends_with(ending)
            && !SIDECARS.iter().any(|start| name.starts_with(start))
            && !path.is_dir()
    };
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => is_wanted(entry.path()).then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            Some(Err(Failure::file(
                "read",
                &path,
                &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
            )))
        }
    });
    found.collect()
}
