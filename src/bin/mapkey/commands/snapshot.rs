use std::io::Write;
use std::path::{Path, PathBuf};

use mapkey::Template;
use mapkey::app::text::{counted, printable};
use mapkey::render::{Mark, Picture};
use mapkey::snapshot::{self, Change};

use crate::failure::{Batch, Failure, Outcome};
use crate::files;
use crate::input::Origin;
use crate::output::{self, Out};

const EXAMPLES: &str = "\
Examples:
  mapkey snapshot maps/ --update
  mapkey snapshot maps/
  mapkey snapshot maps/ --pictures changed/

The snapshot of a.mapkey is a.mapkey.snapshot, beside it. Commit both.";
const MOST_CHANGES_SHOWN: usize = 40;

/// Compare each board in a folder with its stored snapshot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Snapshot {
    /// A folder of *.mapkey files, or one such file
    dir: PathBuf,
    /// Store the boards as they are now, and delete the snapshots of boards that are gone
    #[arg(long)]
    update: bool,
    /// Draw each changed board into DIR, with the changed tiles marked
    #[arg(long, value_name = "DIR")]
    pictures: Option<PathBuf>,
}

impl Snapshot {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (mut batch, mut differing) = (Batch::default(), 0);
        let boards = files::keys_under(&self.dir);
        let stored = files::ending_in(&self.dir, ".mapkey.snapshot").into_iter().flatten();
        let orphans: Vec<PathBuf> =
            stored.filter(|path| path.with_extension("").symlink_metadata().is_err()).collect();
        if boards.is_empty() && orphans.is_empty() {
            return Err(Failure::Usage(format!(
                "there is no *.mapkey file under {}",
                self.dir.display()
            )));
        }
        let mut count = 0;
        for path in boards {
            let differs = path.and_then(|path| self.compare(&path, out));
            count += usize::from(differs.is_ok());
            batch.note(differs.map(|differs| differing += usize::from(differs)))?;
        }
        for orphan in orphans {
            writeln!(
                out,
                "{}: the board is gone",
                printable(&files::shown(&orphan.with_extension("")))
            )?;
            differing += 1;
            if self.update {
                batch.note(Self::delete(&orphan))?;
            }
        }
        out.flush()?;
        let compared = format!("Compared {}", counted(count, "board"));
        match differing {
            0 if count == 0 => {}
            0 => output::status(format_args!("{compared}: no changes.")),
            _ if self.update => output::status(format_args!("{compared}: updated {differing}.")),
            _ => {
                output::status(format_args!(
                    "{compared}: {differing} changed. If that is meant, pass --update."
                ));
                batch.note(Err(Failure::Reported(1)))?;
            }
        }
        batch.finish()
    }

    /// Reports how a board differs from its snapshot, and says whether it does.
    fn compare(&self, path: &Path, out: &mut Out) -> Outcome<bool> {
        let board = Origin::File(path.to_owned()).with(|source| source.template())?;
        let (stored, name) = (with_ending(path, ".snapshot"), files::shown(path));
        let changes = match self.stored_board(&stored)? {
            Some(old) if old == board => return Ok(false),
            old => old.map(|old| snapshot::changes(&old, &board)).unwrap_or_default(),
        };
        writeln!(
            out,
            "{}: {}",
            printable(&name),
            if changes.is_empty() { "new" } else { "changed" }
        )?;
        changes
            .iter()
            .take(MOST_CHANGES_SHOWN)
            .try_for_each(|change| writeln!(out, "  {}", change.message))?;
        if changes.len() > MOST_CHANGES_SHOWN {
            writeln!(out, "  and {} more", changes.len() - MOST_CHANGES_SHOWN)?;
        }
        if let Some(folder) = self.pictures.as_ref().filter(|_| !changes.is_empty()) {
            let inside =
                path.strip_prefix(&self.dir).ok().filter(|inside| inside.file_name().is_some());
            let file = folder
                .join(inside.or(path.file_name().map(Path::new)).unwrap_or(path))
                .with_extension("svg");
            files::create_folder(file.parent().unwrap_or(folder))?;
            files::write(&file, marked(&board, &changes).title(name).svg())?;
        }
        if self.update {
            files::write(&stored, snapshot::write(&board))?;
        }
        Ok(true)
    }

    /// Only what is known to be a snapshot.
    fn delete(orphan: &Path) -> Outcome {
        snapshot::read(&files::read_text(orphan)?).map_err(|error| {
            Failure::Board(format!("{} is left as it is: {error}", orphan.display()))
        })?;
        std::fs::remove_file(orphan).map_err(|error| Failure::file("delete", orphan, &error))
    }

    fn stored_board(&self, path: &Path) -> Outcome<Option<Template>> {
        if !path.exists() {
            return Ok(None);
        }
        match snapshot::read(&files::read_text(path)?) {
            // One of a later version may hold what this one can't, so it is never replaced.
            Err(snapshot::ReadError::Damaged(_)) if self.update => Ok(None),
            read => read
                .map(Some)
                .map_err(|error| Failure::Board(format!("{}: {error}", path.display()))),
        }
    }
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn marked<'a>(board: &'a Template, changes: &[Change]) -> Picture<'a> {
    let marks = changes
        .iter()
        .zip(1..)
        .filter_map(|(change, number)| Some(Mark::new(change.tile?, number)));
    let notes =
        changes.iter().zip(1..).map(|(change, number)| format!("{number}. {}", change.message));
    Picture::new(board).marks(marks).notes(notes.take(MOST_CHANGES_SHOWN))
}
