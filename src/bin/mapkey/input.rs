//! Working out what a BOARD argument is, and reading it.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use mapkey::app::text::{closest, decode};
use mapkey::limits::MAX_BYTES;
use mapkey::{Preset, Template, formats, shape};

use super::failure::{Batch, Failure, Outcome};
use super::lines;
use super::source::Source;
use super::{files, output};

pub const BOARD_HELP: &str = "`-`, a file in any format, a preset (base, extension), a share URL, a key, or the tiles in words";

pub enum Origin {
    Stdin,
    File(PathBuf),
    Text { name: String, text: String },
}

impl Origin {
    pub fn of(argument: &OsStr) -> Outcome<Self> {
        let (path, word) = (Path::new(argument), argument.to_string_lossy());
        if word == "-" {
            return Ok(Self::Stdin);
        }
        if path.symlink_metadata().is_ok() {
            // Already, since an output may be begun before its turn comes.
            files::note_file(path);
            return Ok(Self::File(path.to_owned()));
        }
        if let Ok(preset) = word.parse::<Preset>() {
            return Ok(Self::Text { name: preset.to_string(), text: preset.key().to_owned() });
        }
        let read = formats::read(&word);
        let is_a_list = word.contains(' ')
            && !word.contains('/')
            && read.diagnostics().iter().any(|found| found.rule == "bad-words");
        if read.template().is_ok() || is_a_list || !is_like_a_path(&word) {
            return Ok(Self::Text { name: "<key>".into(), text: word.into_owned() });
        }
        let preset = closest(&word, Preset::ALL.iter().map(|preset| preset.name()));
        let hint =
            preset.map(|name| format!("; did you mean the preset `{name}`?")).unwrap_or_default();
        Err(Failure::Usage(format!("no such file: {word}{hint}")))
    }

    /// The argument, or standard input when that is piped.
    pub fn or_piped(argument: Option<&OsString>) -> Outcome<Self> {
        match argument {
            Some(argument) => Self::of(argument),
            None if io::stdin().is_terminal() => {
                Err(Failure::Usage(format!("give a BOARD: {BOARD_HELP}")))
            }
            None => Ok(Self::Stdin),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => files::shown(path),
            Self::Text { name, .. } => name.clone(),
        }
    }

    fn open(&self) -> Outcome<(String, Box<dyn BufRead + '_>)> {
        let reader: Box<dyn BufRead> = match self {
            Self::Stdin => {
                files::note_stdin();
                Box::new(io::stdin().lock())
            }
            Self::File(path) => {
                let file = File::open(path).map_err(|error| Failure::file("read", path, &error))?;
                files::note_file(path);
                Box::new(BufReader::new(file))
            }
            Self::Text { text, .. } => Box::new(text.as_bytes()),
        };
        Ok((self.name(), reader))
    }

    /// Gives `use_it` the whole input as one board.
    pub fn with<T>(&self, use_it: impl FnOnce(Source<'_>) -> Outcome<T>) -> Outcome<T> {
        let (name, reader) = self.open()?;
        let bytes = files::read_bounded(reader)
            .map_err(|error| Failure::file("read", name.as_ref(), &error))?;
        let text = decode(&bytes);
        let file =
            if let Self::File(path) = self { Some((path.as_path(), &bytes[..])) } else { None };
        use_it(Source {
            name: &name,
            text: text.as_deref().map_err(|error| *error),
            line: None,
            file,
            fence: None,
        })
    }

    /// Gives `use_it` each board: the whole input, or with `by_line` each line that has one.
    pub fn for_each(
        &self,
        by_line: bool,
        mut use_it: impl FnMut(Source<'_>) -> Outcome,
    ) -> Outcome {
        if !by_line {
            return self.with(use_it);
        }
        let (name, reader) = self.open()?;
        let unreadable = |error| Failure::file("read", name.as_ref(), &error);
        let mut lines = lines::of_text(reader, MAX_BYTES);
        let (mut batch, mut is_empty) = (Batch::default(), true);
        for line in 1.. {
            let Some(bytes) = lines.next_line().map_err(unreadable)? else { break };
            let text = decode(bytes);
            let text = text.as_deref().map(str::trim_end).map_err(|error| *error);
            if !text.is_ok_and(|text| is_blank(text.trim_start())) {
                is_empty = false;
                batch.note(use_it(Source {
                    name: &name,
                    text,
                    line: Some(line),
                    file: None,
                    fence: None,
                }))?;
            }
        }
        if is_empty {
            Err(Failure::Board(format!("{name}: the input is empty")))
        } else {
            batch.finish()
        }
    }
}

/// Whether a line is empty, or a comment that gives no cause for a warning.
fn is_blank(line: &str) -> bool {
    let is_quiet =
        || formats::read(line).diagnostics().iter().all(|found| found.rule == "empty-input");
    line.is_empty() || (line.starts_with('#') || line.starts_with("//")) && is_quiet()
}

/// Whether a word that is neither a file nor a valid key was more likely meant as a file.
fn is_like_a_path(word: &str) -> bool {
    if word.contains("://") || word.contains(['\n', '{', '"', '`']) || word.trim().is_empty() {
        return false;
    }
    let has_extension = [".mapkey", ".json", ".txt", ".game"]
        .iter()
        .any(|ending| word.to_lowercase().ends_with(ending));
    let is_like_a_tile = |piece: &&str| {
        piece.chars().nth(1).is_none_or(|second| second.is_ascii_digit() || "(?".contains(second))
    };
    let pieces: Vec<&str> =
        word.split(['.', '+', '-', ',', ' ']).filter(|piece| !piece.is_empty()).collect();
    let has_settings = word.trim_start_matches([' ', '\'']).starts_with('@');
    has_extension
        || !has_settings
            && (word.contains('/') && !word.contains("//")
                || 2 * pieces.iter().copied().filter(is_like_a_tile).count() <= pieces.len())
}

/// The board of `shuffle`, `play` and `serve`, which have one even when none is given.
pub fn template_or_usual(argument: Option<&OsString>, players: usize) -> Outcome<Template> {
    match argument {
        Some(argument) => Origin::of(argument)?.with(|source| source.template()),
        None => shape::usual_board(players).map_err(Failure::usage),
    }
}

/// One board, or one on each line.
#[derive(clap::Args)]
pub struct Input {
    #[arg(help = BOARD_HELP)]
    pub board: Option<OsString>,
    /// Read a board from each line
    #[arg(long)]
    pub lines: bool,
}

impl Input {
    pub fn for_each(&self, use_it: impl FnMut(Source<'_>) -> Outcome) -> Outcome {
        Origin::or_piped(self.board.as_ref())?.for_each(self.lines, use_it)
    }
}

/// Any number of boards and folders of them.
#[derive(clap::Args)]
pub struct Inputs {
    /// `-`, files in any format, folders of *.mapkey, presets, share URLs or keys
    #[arg(value_name = "BOARD")]
    boards: Vec<OsString>,
    /// Read a board from each line
    #[arg(long)]
    pub lines: bool,
}

impl Inputs {
    /// Whether there may be more than one board.
    pub fn are_many(&self) -> bool {
        self.lines
            || self.boards.len() > 1
            || self.boards.iter().any(|board| Path::new(board).is_dir())
    }

    /// With the files in a folder that have these endings. Each says whether the user named it.
    pub fn origins(&self, endings: &[&str]) -> Vec<(Outcome<Origin>, bool)> {
        let mut origins = Vec::new();
        for argument in &self.boards {
            if !Path::new(argument).is_dir() {
                origins.push((Origin::of(argument), true));
                continue;
            }
            let found = files::ending_in(argument.as_ref(), endings);
            if found.is_empty() {
                output::warn(format_args!(
                    "there is no *.mapkey file under {}",
                    argument.display()
                ));
            }
            origins.extend(found.into_iter().map(|path| (path.map(Origin::File), false)));
        }
        origins.extend(self.boards.is_empty().then(|| (Origin::or_piped(None), true)));
        origins
    }

    pub fn for_each(&self, mut use_it: impl FnMut(Source<'_>) -> Outcome) -> Outcome {
        let mut batch = Batch::default();
        for (origin, _) in self.origins(&files::MAPS) {
            batch.note(origin.and_then(|origin| origin.for_each(self.lines, &mut use_it)))?;
        }
        batch.finish()
    }
}
