//! Keeping a game on disk, without losing it or anything else.

use std::path::{Path, PathBuf};

use mapkey::game::Record;
use mapkey::limits::MAX_BYTES;

use crate::failure::{Failure, Outcome};
use crate::files::{self, AtomicFile, Purpose};
use crate::output;

const USUAL_NAME: &str = "mapkey-save.json";

/// A file, and the game that we know it to hold.
struct Saved {
    path: PathBuf,
    record: Option<Record>,
}

impl Saved {
    fn write(&mut self, record: &Record) -> Outcome {
        let purpose = Purpose::Save { before: self.record.as_ref() };
        files::write_for(purpose, &self.path, record.to_json())?;
        self.record = Some(record.clone());
        Ok(())
    }

    fn holds(&self, record: &Record) -> bool {
        self.record.as_ref() == Some(record)
    }
}

pub struct Saves {
    /// From `--save`.
    chosen: Option<Saved>,
    /// A new file that follows the game where `chosen` doesn't.
    spare: Option<Saved>,
    /// The file that `--load` or the last `save FILE` named.
    named: Option<Saved>,
    /// Whether a bare `save` means `named`.
    has_named: bool,
    has_warned: bool,
}

impl Saves {
    /// Finds out now, rather than after the game, that `chosen` can't be written.
    pub fn new(chosen: Option<PathBuf>, loaded: Option<(PathBuf, Record)>) -> Outcome<Self> {
        let named = loaded.map(|(path, record)| Saved { path, record: Some(record) });
        let mut saves =
            Self { chosen: None, spare: None, named, has_named: false, has_warned: false };
        if let Some(chosen) = chosen.map(|path| saves.known(path)) {
            AtomicFile::create_for(Purpose::Save { before: chosen.record.as_ref() }, &chosen.path)
                .map_err(|error| Failure::file("write", &chosen.path, &error))?;
            saves.chosen = Some(chosen);
        }
        Ok(saves)
    }

    fn known(&self, path: PathBuf) -> Saved {
        let mut files = [&self.chosen, &self.spare, &self.named].into_iter().flatten();
        let same = files.find(|saved| same_file::is_same_file(&saved.path, &path).unwrap_or(false));
        Saved { path, record: same.and_then(|saved| saved.record.clone()) }
    }

    /// Brings the disk up to date with a game in progress. A failure is told once.
    pub fn keep(&mut self, record: &Record) {
        if let Err(failure) = self.follow(record)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            failure.report();
        }
    }

    /// Writes to the chosen file, and if there is none or that fails, to the spare one.
    fn follow(&mut self, record: &Record) -> Outcome {
        // A device or a pipe would get the game once for each move.
        let is_a_file = |saved: &&mut Saved| saved.path.is_file() || !saved.path.exists();
        match self.chosen.as_mut().filter(is_a_file).map(|chosen| chosen.write(record)) {
            Some(Ok(())) => Ok(()),
            failed => self.write_spare(record).and(failed.unwrap_or(Ok(()))),
        }
    }

    /// In the current folder, or failing that in the temporary one.
    fn write_spare(&mut self, record: &Record) -> Outcome {
        if self.spare.as_mut().is_some_and(|spare| spare.write(record).is_ok()) {
            return Ok(());
        }
        let (json, elsewhere) = (record.to_json(), std::env::temp_dir());
        let path = files::write_anew(Path::new(USUAL_NAME), &json)
            .or_else(|_| files::write_anew(&elsewhere.join(USUAL_NAME), &json))
            .map_err(|error| Failure::file("save the game in", &elsewhere, &error))?;
        self.spare = Some(Saved { path, record: Some(record.clone()) });
        Ok(())
    }

    /// Saves to `path`, or else where it did last, as a point that the game goes on from.
    pub fn save(&mut self, record: &Record, path: Option<PathBuf>) -> Outcome {
        let usual = self.chosen.as_ref().or(self.named.as_ref().filter(|_| self.has_named));
        let saved = match path.or(usual.map(|saved| saved.path.clone())) {
            Some(path) => {
                let mut saved = self.known(path);
                saved.write(record)?;
                // The spare file is the user's own once they name it.
                self.spare.take_if(|spare| spare.path == saved.path);
                Some(saved)
            }
            None => self.write_spare(record).map(|()| self.spare.take())?,
        };
        saved.iter().for_each(announce);
        (self.named, self.has_named) = (saved, true);
        Ok(())
    }

    /// Leaves the game on disk if it is asked for or `is_wanted`, and no file besides.
    pub fn finish(mut self, record: &Record, is_wanted: bool) -> Outcome {
        let written = self.chosen.as_mut().map(|chosen| chosen.write(record));
        let failure =
            written.and_then(Result::err).map(|failure| Failure::Reported(failure.report()));
        let named = self.named.take().filter(|_| is_wanted);
        match [self.chosen.take(), named].into_iter().flatten().find(|saved| saved.holds(record)) {
            Some(saved) => {
                announce(&saved);
                self.delete_spare();
            }
            None if is_wanted || failure.is_some() => {
                self.write_spare(record)?;
                self.spare.iter().for_each(announce);
            }
            None => self.delete_spare(),
        }
        failure.map_or(Ok(()), Err)
    }

    /// Unless something else has been put there.
    fn delete_spare(&self) {
        let Some(Saved { path, record: Some(record) }) = &self.spare else { return };
        if files::read_text(path).is_ok_and(|text| text == record.to_json()) {
            let _ = std::fs::remove_file(path);
        }
    }
}

/// The command that goes on with the game in a file, as a shell wants it.
pub fn command_to_load(path: &Path) -> String {
    let name = path.display().to_string();
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    format!("mapkey play --load {}", shlex::try_quote(&name).unwrap_or_default())
}

fn announce(saved: &Saved) {
    output::status(format_args!("Saved the game. To open it: {}", command_to_load(&saved.path)));
    if saved.path.metadata().is_ok_and(|file| file.len() > MAX_BYTES as u64) {
        output::warn(
            "the save is over the 4 MiB that mapkey reads; cut its last actions to open it",
        );
    }
}
