//! Lines from a terminal, with editing, history and completion, or from a pipe.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};

use mapkey::app::text::printable;
use mapkey::{Colour, Resource};
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::command::{LONGEST_LINE, PIECES, PLAYABLE, USAGE};
use crate::lines;
use crate::output::Out;
use crate::signals;

pub struct Keyboard {
    editor: Option<Editor<Completion, DefaultHistory>>,
    /// Lines from the pipe, and `None` for its end or for Ctrl-C.
    lines: Receiver<Option<String>>,
    /// Until the first line is wanted, so that bots alone leave the input unread.
    sender: Option<SyncSender<Option<String>>>,
    interrupted: Arc<AtomicBool>,
}

impl Keyboard {
    pub fn new() -> Self {
        let ((sender, lines), interrupted) =
            (mpsc::sync_channel(1), Arc::new(AtomicBool::new(false)));
        let (wake, flag) = (sender.clone(), Arc::clone(&interrupted));
        signals::listen(move || {
            flag.store(true, Ordering::Relaxed);
            let _ = wake.try_send(None);
        });
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut editor = is_interactive.then(|| Editor::with_config(config).ok()).flatten();
        editor.iter_mut().for_each(|editor| editor.set_helper(Some(Completion)));
        Self { editor, lines, sender: Some(sender), interrupted }
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub fn read(&mut self, prompt: &str, out: &mut Out) -> io::Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            out.flush()?;
            return Ok(editor.readline(prompt).ok());
        }
        if let Some(sender) = self.sender.take() {
            std::thread::spawn(move || pump(&sender));
        }
        write!(out, "{prompt}")?;
        out.flush()?;
        let line = self.lines.recv().ok().flatten();
        // Echoed, so that the output reads as the game went.
        let echo: String = line.iter().flat_map(|line| line.chars().take(200)).collect();
        writeln!(out, "{}", printable(&echo))?;
        out.flush()?;
        Ok(line)
    }
}

/// On a thread of its own, since a read that is waiting doesn't notice Ctrl-C.
fn pump(sender: &SyncSender<Option<String>>) {
    let mut lines = lines::of_text(io::stdin().lock(), 2 * LONGEST_LINE);
    while let Ok(Some(bytes)) = lines.next_line() {
        let line = String::from_utf8_lossy(bytes);
        if sender.send(Some(line.trim_end_matches(['\r', '\n']).to_owned())).is_err() {
            return;
        }
    }
    let _ = sender.send(None);
}

struct Completion;

impl rustyline::completion::Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..at].rfind(' ').map_or(0, |space| space + 1);
        let (before, begun) = (line[..start].to_lowercase(), line[start..at].to_lowercase());
        let resources = Resource::ALL.iter().map(|resource| resource.name());
        let names: Vec<&str> = match before.split_whitespace().collect::<Vec<_>>()[..] {
            [] => USAGE.map(|(name, _)| name).into(),
            ["build"] => PIECES.into(),
            ["play"] => PLAYABLE.into(),
            ["board"] => vec!["nodes", "edges", "tiles"],
            ["decline"] => vec!["all"],
            ["steal" | "accept"] | ["trade", "with"] => {
                Colour::ALL.iter().map(|colour| colour.name()).collect()
            }
            ["trade"] => resources.chain(["with"]).collect(),
            ["trade", ..] => resources.chain(["for"]).collect(),
            ["bank" | "discard" | "pick" | "play" | "robber", ..] => resources.collect(),
            _ => Vec::new(),
        };
        let names = names.into_iter().map(|name| name.to_lowercase() + " ");
        Ok((start, names.filter(|name| name.starts_with(&begun)).collect()))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}
