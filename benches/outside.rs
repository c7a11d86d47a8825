//! What an outside bot's decision costs us: its message alone, and then with pipes and threads.

use std::io::{self, BufRead, Write};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use criterion::{Criterion, Throughput};
use mapkey::Board;
use mapkey::api::{Channel, OutsideBot};
use mapkey::game::{Refusal, Rules};
use mapkey::playtest::Playtest;

#[allow(dead_code)]
mod common;

const GAMES: usize = 10;
/// With this argument, the benchmark is its own outside bot.
const BE_A_BOT: &str = "--be-a-bot";

static DECISIONS: AtomicU64 = AtomicU64::new(0);

/// One of the listed actions. It parses nothing, so that nearly all the time is ours.
fn choose(line: &str) -> Option<&str> {
    let list = line.strip_prefix(r#"{"type":"decide""#)?.rsplit_once(r#""actions":["#)?.1;
    let list = list.split_once(']')?.0;
    let starts: Vec<usize> = list.match_indices(r#"{"action""#).map(|(at, _)| at).collect();
    let index = line.len() % starts.len();
    Some(&list[starts[index]..starts.get(index + 1).map_or(list.len(), |next| next - 1)])
}

struct InMemory;

impl Channel for InMemory {
    fn tell(&mut self, _: String) {}

    fn ask(&mut self, line: String) -> Result<String, Refusal> {
        DECISIONS.fetch_add(1, Ordering::Relaxed);
        Ok(choose(&line).unwrap().to_owned())
    }
}

/// Both play the same games, with an outside bot in every seat, and are rated in decisions a second.
fn deciding(c: &mut Criterion) {
    let (mut group, core, board) =
        (c.benchmark_group("outside"), common::one_core(), Board::base());
    let playtest = Playtest::new(&board, Rules::default())
        .games(GAMES)
        .bots(|_, seed| Box::new(OutsideBot::new(InMemory, seed)));
    let run = || core.install(|| playtest.run(1.into()).unwrap());
    let mean_turns = run().mean_turns;
    group.throughput(Throughput::Elements(DECISIONS.load(Ordering::Relaxed)));
    group.bench_function("in memory", |b| b.iter(run));

    let mut command = Command::new(env!("CARGO_BIN_EXE_mapkey"));
    command.args(["simulate", "base", "--seed=1", "--threads=1", "--format=json"]);
    command.arg(format!("--games={GAMES}"));
    command.arg(format!("--bot=exec:'{}' {BE_A_BOT}", std::env::current_exe().unwrap().display()));
    group.bench_function("through pipes", |b| {
        b.iter(|| {
            let output = command.output().unwrap();
            let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!((report["mean_turns"].as_f64().unwrap() - mean_turns).abs() < 1e-6);
        })
    });
}

fn main() {
    if std::env::args().any(|argument| argument == BE_A_BOT) {
        let mut out = io::stdout().lock();
        for line in io::BufReader::with_capacity(1 << 16, io::stdin()).lines() {
            choose(&line.unwrap()).into_iter().for_each(|move_| writeln!(out, "{move_}").unwrap());
        }
        return;
    }
    let mut criterion = common::criterion().configure_from_args();
    deciding(&mut criterion);
    criterion.final_summary();
}
