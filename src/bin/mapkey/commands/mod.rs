//! A file for each command.

mod advise;
mod api;
mod check;
mod convert;
mod diff;
mod explain;
mod fmt;
mod improve;
mod lsp;
mod manual;
mod new;
mod pack;
mod play;
mod render;
mod review;
mod rules;
mod score;
mod serve;
mod shuffle;
mod shuffle_hints;
mod simulate;
mod snapshot;
mod standings;

use super::failure::Outcome;
use super::output::Out;

#[derive(clap::Subcommand)]
pub enum Command {
    Shuffle(shuffle::Shuffle),
    Pack(pack::Pack),
    Standings(standings::Standings),
    New(new::New),
    Render(render::Render),
    Serve(serve::Serve),
    Check(check::Check),
    Explain(explain::Explain),
    Fmt(fmt::Fmt),
    Convert(convert::Convert),
    Diff(diff::Diff),
    Snapshot(snapshot::Snapshot),
    Lsp(lsp::Lsp),
    Score(score::Score),
    Simulate(simulate::Simulate),
    Improve(improve::Improve),
    Advise(advise::Advise),
    Play(play::Play),
    Review(review::Review),
    Rules(rules::Rules),
    Api(api::Api),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// `definition` gives the whole command line, for the commands that describe it.
    pub fn run(self, definition: fn() -> clap::Command, out: &mut Out) -> Outcome {
        match self {
            Self::Shuffle(command) => command.run(out),
            Self::Pack(command) => command.run(out),
            Self::Standings(command) => command.run(out),
            Self::New(command) => command.run(out),
            Self::Render(command) => command.run(out),
            Self::Serve(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Explain(command) => command.run(out),
            Self::Fmt(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Snapshot(command) => command.run(out),
            Self::Diff(command) => command.run(out),
            Self::Lsp(command) => command.run(),
            Self::Score(command) => command.run(out),
            Self::Simulate(command) => command.run(out),
            Self::Improve(command) => command.run(out),
            Self::Advise(command) => command.run(out),
            Self::Play(command) => command.run(out),
            Self::Review(command) => command.run(out),
            Self::Rules(command) => command.run(out),
            Self::Api(command) => command.run(out),
            Self::Completions(command) => command.run(definition(), out),
            Self::Man(command) => command.run(definition(), out),
        }
    }
}
