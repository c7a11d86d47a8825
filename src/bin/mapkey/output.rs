//! Results on standard output, and everything else on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mapkey::app::text::{printable, printable_json};
use mapkey::playtest::Progress;
use serde::Serialize;

pub type Out = BufWriter<io::Stdout>;

pub fn stdout() -> Out {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

pub fn stdout_has_colour() -> bool {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub fn stderr_has_colour() -> bool {
    io::stderr().is_terminal() && AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// Writes to standard error. If that fails there is nobody left to tell.
pub fn tell(text: impl Display) {
    let _ = io::stderr().write_all(text.to_string().as_bytes());
}

fn labelled(label: &str, colour: u8, message: impl Display) {
    let label = if stderr_has_colour() {
        format!("\x1b[1;{colour}m{label}\x1b[0m")
    } else {
        label.to_owned()
    };
    tell(format_args!("{label}: {}\n", printable(&message.to_string())));
}

pub fn error(message: impl Display) {
    labelled("error", 91, message);
}

pub fn warn(message: impl Display) {
    labelled("warning", 33, message);
}

pub fn note(message: impl Display) {
    labelled("note", 92, message);
}

/// A line about how things went.
pub fn status(message: impl Display) {
    tell(format_args!("{}\n", printable(&message.to_string())));
}

/// Text that may hold a user's comments. A pipe or a log may end on a terminal too, so they are
/// made harmless wherever they go.
pub fn user_text(out: &mut Out, text: &str) -> io::Result<()> {
    text.lines().try_for_each(|line| {
        writeln!(out, "{}", Vec::from_iter(line.split('\t').map(printable)).join("\t"))
    })
}

/// A paragraph, broken between words to fit a terminal. In a file or a pipe it stays one line.
pub fn wrapped(text: &str) -> String {
    match terminal_size::terminal_size().filter(|_| io::stdout().is_terminal()) {
        Some((columns, _)) => textwrap::fill(text, usize::from(columns.0).min(100)),
        None => text.to_owned(),
    }
}

/// Rows in columns: that of the `names` to the left, and the others to the right.
pub fn table(out: &mut Out, rows: &[impl AsRef<[String]>], names: usize) -> io::Result<()> {
    let length = |cell: &String| textwrap::core::display_width(cell);
    let width = |column| rows.iter().filter_map(|row| row.as_ref().get(column)).map(length).max();
    let widths = Vec::from_iter((0..).map_while(width));
    let padded = |(column, cell): (usize, &String)| match " ".repeat(widths[column] - length(cell))
    {
        padding if column == names => format!("{}{padding}", printable(cell)),
        padding => format!("{padding}{}", printable(cell)),
    };
    rows.iter().try_for_each(|row| {
        writeln!(
            out,
            "{}",
            Vec::from_iter(row.as_ref().iter().enumerate().map(padded)).join("  ").trim_end()
        )
    })
}

/// One line of `--format json`.
pub fn json_line(out: &mut impl Write, fields: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable_json(&mapkey::app::calls::versioned(fields)))
}

/// A bar that shows on a terminal alone, and clears itself.
pub fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:32}} {{percent:>3}}% {{human_pos}} {unit}, {{eta}} left");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar =
        ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// A bar for a playtest or a search, which goes when they do.
pub fn watcher() -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let bar = progress(0, "games");
    move |progress| {
        bar.set_length(progress.planned as u64);
        bar.set_position(progress.games as u64);
        ControlFlow::Continue(())
    }
}

/// Sets the report on one board of several off from the last.
pub fn heading(
    out: &mut Out,
    name: &str,
    line: Option<usize>,
    is_one_of_many: bool,
) -> io::Result<()> {
    match line {
        Some(line) => writeln!(out, "\n== Line {line}"),
        None if is_one_of_many => writeln!(out, "\n== {}", printable(name)),
        None => Ok(()),
    }
}
