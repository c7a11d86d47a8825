//! Saving a game, without losing it or anything else.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapkey::game::Record;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::{files, output};

const MOST_SAVES: usize = 100_000;

pub struct Saves {
    /// From `--save`.
    chosen: Option<PathBuf>,
    /// What was saved last, and where.
    latest: Option<(Record, PathBuf)>,
}

impl Saves {
    /// Finds out now, rather than after the game, that `chosen` can't be written.
    pub fn new(chosen: Option<PathBuf>) -> Outcome<Self> {
        if let Some(path) = &chosen {
            check_replaceable(path)?;
            files::AtomicFile::create(path)
                .map_err(|error| Failure::file("write", path, &error))?;
        }
        Ok(Self { chosen, latest: None })
    }

    /// Saves to `path`, or else where it did last, or else to a new file.
    pub fn save(&mut self, record: &Record, path: Option<PathBuf>) -> Outcome {
        let usual = || self.chosen.clone().or(self.latest.as_ref().map(|(_, path)| path.clone()));
        let path = match path.or_else(usual) {
            Some(path) => {
                check_replaceable(&path)?;
                files::write(&path, record.to_json())?;
                path
            }
            None => save_anew(record)?,
        };
        announce(&path);
        self.latest = Some((record.clone(), path));
        Ok(())
    }

    pub fn finish(&mut self, record: &Record, is_unfinished: bool) -> Outcome {
        if self.chosen.is_some() {
            return self.save(record, None).or_else(|failure| {
                let code = failure.report();
                announce(&save_anew(record)?);
                Err(Failure::Reported(code))
            });
        }
        match &self.latest {
            _ if !is_unfinished => {}
            Some((saved, path)) if saved == record => announce(path),
            _ => announce(&save_anew(record)?),
        }
        Ok(())
    }
}

fn announce(path: &Path) {
    let path = path.display().to_string();
    let quote = if path.contains(' ') { "\"" } else { "" };
    output::status(format_args!(
        "Saved the game. To open it: mapkey play --load {quote}{path}{quote}"
    ));
}

/// A slip of the name must not cost a map or any other file.
fn check_replaceable(path: &Path) -> Outcome {
    let is_save =
        || files::read_text(path).is_ok_and(|text| text.is_empty() || Record::is_record(&text));
    if path.is_file() && !is_save() {
        return Err(Failure::Usage(format!(
            "{} exists and is not a save; choose another name",
            path.display()
        )));
    }
    Ok(())
}

/// In the current folder, or failing that in the temporary one.
fn save_anew(record: &Record) -> Outcome<PathBuf> {
    let json = record.to_json();
    under_a_free_name(Path::new(""), &json)
        .or_else(|_| under_a_free_name(&std::env::temp_dir(), &json))
        .map_err(|error| Failure::file("save the game in", &std::env::temp_dir(), &error))
}

fn under_a_free_name(folder: &Path, json: &str) -> io::Result<PathBuf> {
    let mut file = files::temporary_beside(&folder.join("save"))?;
    file.write_all(json.as_bytes())?;
    for number in 1..=MOST_SAVES {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("mapkey-save{suffix}.json"));
        match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(io::Error::other("it is full of saves"))
}
