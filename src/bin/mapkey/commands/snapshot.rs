use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapkey::app::text::{counted, for_github, printable};
use mapkey::diagnostic::LineIndex;
use mapkey::snapshot::{self, Change};
use mapkey::{Template, formats, scene};

use crate::config::ConfigArgs;
use crate::failure::{Batch, Failure, Outcome};
use crate::files;
use crate::input::Origin;
use crate::output::{self, Out};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  mapkey snapshot maps/ --update
  mapkey snapshot maps/
  mapkey snapshot maps/ --pictures changed/

The snapshot of a.mapkey is a.mapkey.snapshot, beside it. Commit both.";
const SNAPSHOTS: &str = ".mapkey.snapshot";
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
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Human,
    /// An annotation for each change
    Github,
}

impl Snapshot {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (mut batch, mut differing) = (Batch::default(), 0);
        let projects = self.config.projects()?;
        let found = |ending| -> Outcome<Vec<_>> {
            let mut kept = Vec::new();
            for path in files::ending_in(&self.dir, &[ending]) {
                let map = |it: &PathBuf| {
                    if ending == SNAPSHOTS { it.with_extension("") } else { it.clone() }
                };
                if !(self.dir.is_dir()
                    && path.as_ref().map_or(Ok(false), |it| projects.excludes(&map(it)))?)
                {
                    kept.push(path);
                }
            }
            Ok(kept)
        };
        let (boards, stored) = (found(files::MAPS[0])?, found(SNAPSHOTS)?.into_iter().flatten());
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
            match self.format {
                Format::Human => writeln!(
                    out,
                    "{}: the board is gone",
                    printable(&files::shown(&orphan.with_extension("")))
                )?,
                Format::Github => annotate(&files::shown(&orphan), (1, "the board is gone"), out)?,
            }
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
        let read = |source: Source<'_>| {
            Ok((source.template()?, source.text.unwrap_or_default().to_owned()))
        };
        let (board, text) = Origin::File(path.to_owned()).with(read)?;
        let (stored, name) = (with_ending(path, ".snapshot"), files::shown(path));
        let changes = match self.stored_board(&stored)? {
            Some(old) if old == board => return Ok(false),
            old => old.map(|old| snapshot::changes(&old, &board)).unwrap_or_default(),
        };
        match self.format {
            Format::Human => describe(&name, &changes, out)?,
            Format::Github if changes.is_empty() => annotate(&name, (1, "the board is new"), out)?,
            Format::Github => {
                let (document, lines) = (formats::read(&text), LineIndex::new(&text));
                for change in changes.iter().take(MOST_CHANGES_SHOWN) {
                    let span =
                        change.tile.and_then(|hex| document.span_of(hex)).unwrap_or_default();
                    annotate(&name, (lines.position(span.start()).line, &change.message), out)?;
                }
            }
        }
        if let Some(folder) = self.pictures.as_ref().filter(|_| !changes.is_empty()) {
            let inside =
                path.strip_prefix(&self.dir).ok().filter(|inside| inside.file_name().is_some());
            let file = folder
                .join(inside.or(path.file_name().map(Path::new)).unwrap_or(path))
                .with_extension("svg");
            files::create_folder(file.parent().unwrap_or(folder))?;
            files::write(&file, scene::changes(&board, &changes).title(name).svg())?;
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

fn describe(name: &str, changes: &[Change], out: &mut Out) -> io::Result<()> {
    writeln!(out, "{}: {}", printable(name), if changes.is_empty() { "new" } else { "changed" })?;
    for change in changes.iter().take(MOST_CHANGES_SHOWN) {
        writeln!(out, "  {}", change.message)?;
    }
    if changes.len() > MOST_CHANGES_SHOWN {
        writeln!(out, "  and {} more", changes.len() - MOST_CHANGES_SHOWN)?;
    }
    Ok(())
}

fn annotate(name: &str, (line, message): (usize, &str), out: &mut Out) -> io::Result<()> {
    let [file, message] = [for_github(name, true), for_github(message, false)];
    writeln!(out, "::error file={file},line={line},title=snapshot::{message}")
}
