//! What is kept of each game: a row, a save, or both.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapkey::app::calls::Subject;
use mapkey::game::{Outcome as Ending, Record};
use mapkey::playtest::Played;
use serde_json::json;

use crate::bots::Contestant;
use crate::failure::{Failure, Outcome};
use crate::files::{self, Purpose};
use crate::output;
use crate::rows::{Csv, Row};
use crate::terminal::command_to_load;

const FAILED_GAME: &str = "mapkey-failed-game.json";

struct RowFile {
    path: PathBuf,
    /// Opened for the first board, when the inputs that it must not replace are known.
    file: Option<File>,
    /// Absent for JSON lines.
    csv: Option<Csv>,
}

pub struct GameLog {
    rows: Option<RowFile>,
    records: Option<PathBuf>,
    /// The seats that the columns allow for, if that may be more than the first game has.
    widest: Option<usize>,
    /// Which of several boards is being played, from 1.
    board: Option<usize>,
    /// Once a bot or a file has failed, no more boards are played.
    pub has_failed: bool,
}

impl GameLog {
    pub fn new(
        rows: Option<PathBuf>,
        records: Option<PathBuf>,
        widest: Option<usize>,
        has_many_boards: bool,
    ) -> Outcome<Self> {
        let row_file = |path: PathBuf| match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some("csv") => Ok(RowFile { path, file: None, csv: Some(Csv::default()) }),
            Some("jsonl") => Ok(RowFile { path, file: None, csv: None }),
            _ => Err(Failure::Usage(format!(
                "can't tell what to write from the name {}; end it in .csv or .jsonl",
                path.display()
            ))),
        };
        let rows = rows.map(row_file).transpose()?;
        records.iter().try_for_each(|folder| files::create_folder(folder))?;
        Ok(Self { rows, records, widest, board: has_many_boards.then_some(0), has_failed: false })
    }

    pub fn is_wanted(&self) -> bool {
        self.rows.is_some() || self.records.is_some()
    }

    pub fn begin_board(&mut self) -> Outcome {
        self.board = self.board.map(|number| number + 1);
        if let Some(RowFile { path, file: file @ None, .. }) = &mut self.rows {
            let opened = files::stream(path).map_err(|error| Failure::file("write", path, &error));
            *file = Some(opened.inspect_err(|_| self.has_failed = true)?);
        }
        Ok(())
    }

    /// For a game that a bot broke off, it says how to see that game again.
    pub fn add(
        &mut self,
        subject: &Subject,
        bots: &[&Contestant],
        played: &Played,
    ) -> Outcome<Option<String>> {
        let saved =
            played.record.as_ref().map(|record| self.save(played, record)).transpose()?.flatten();
        if played.is_broken_off {
            return Ok(saved.map(|path| {
                format!("That was game {}; to open it: {}", played.number, command_to_load(&path))
            }));
        }
        if let Some(rows) = &mut self.rows {
            let written = rows.write(subject, bots, played, self.widest.unwrap_or(0));
            written.map_err(|error| Failure::file("write", &rows.path, &error))?;
        }
        Ok(None)
    }

    fn save(&self, played: &Played, record: &Record) -> Outcome<Option<PathBuf>> {
        let Some(folder) = &self.records else {
            let saved = played
                .is_broken_off
                .then(|| files::write_anew(Path::new(FAILED_GAME), record.to_json()));
            let elsewhere =
                |_| files::write_anew(&std::env::temp_dir().join(FAILED_GAME), record.to_json());
            return Ok(saved.and_then(|saved| saved.or_else(elsewhere).ok()));
        };
        let board = self.board.map(|number| format!("board-{number}-")).unwrap_or_default();
        let path = folder.join(format!("{board}game-{}.json", played.number));
        files::write_for(Purpose::Playtest, &path, record.to_json()).map(|()| Some(path))
    }
}

impl RowFile {
    /// In one piece, so that a run which is cut short leaves whole rows.
    fn write(
        &mut self,
        subject: &Subject,
        bots: &[&Contestant],
        played: &Played,
        seats: usize,
    ) -> io::Result<()> {
        let mut text = Vec::with_capacity(1 << 10);
        self.spell(&mut text, subject, bots, played, seats)?;
        self.file.iter_mut().try_for_each(|file| file.write_all(&text))
    }

    fn spell(
        &mut self,
        text: &mut Vec<u8>,
        subject: &Subject,
        bots: &[&Contestant],
        played: &Played,
        seats: usize,
    ) -> io::Result<()> {
        let (key, outcome) = (format!("{:#}", played.board), outcome_name(played));
        let Some(csv) = &mut self.csv else {
            let seats = played.seats.iter().map(|seat| {
                json!({"bot": bots[seat.bot].to_string(), "opening": seat.opening, "points": seat.points})
            });
            let fields = json!({
                "game": played.number, "seed": played.seed, "winner": played.winner(), "outcome": outcome,
                "turns": played.turns, "seats": seats.collect::<Vec<_>>(), "mapkey": key, "source": subject.source,
            });
            return output::json_line(text, &fields);
        };
        let mut row = Row::default();
        row.put("game", played.number).put("seed", played.seed).put("winner", played.winner());
        row.put("outcome", outcome).put("turns", played.turns);
        for index in 0..seats.max(played.seats.len()) {
            let seat = played.seats.get(index);
            row.put(format!("bot_{index}"), seat.map(|seat| bots[seat.bot].to_string()))
                .put_all(format!("opening_{index}"), seat.iter().flat_map(|seat| &seat.opening))
                .put(format!("points_{index}"), seat.map(|seat| seat.points));
        }
        row.put("mapkey", key).put("source", &subject.source);
        csv.write(text, &row)
    }
}

/// As the report's `unfinished` names the causes.
fn outcome_name(played: &Played) -> &'static str {
    match played.outcome {
        Some(Ending::Won(_)) => "won",
        Some(Ending::NoRoom) => "no_room",
        Some(_) => "stalemate",
        None => "out_of_turns",
    }
}
