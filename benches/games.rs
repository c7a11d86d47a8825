//! The engine, the bots, the API and saves. `BOARD=path` adds a board of your own.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use mapkey::api::{Session, Settings};
use mapkey::bots::Kind;
use mapkey::game::{Edition, Game, Record, RuleSet, Rules};
use mapkey::playtest::{Adviser, FairSearch, Improver, Playtest};
use mapkey::shuffle::{Options, Shuffler};
use mapkey::{Board, Rng, shape, shuffle};

mod common;

/// Random players are rated in turns a second, and standard ones in games.
fn playing(c: &mut Criterion) {
    let (mut group, core) = (c.benchmark_group("play"), common::one_core());
    for (name, board) in common::boards() {
        for kind in [Kind::Standard, Kind::Random] {
            let playtest =
                Playtest::new(&board, Rules::default()).games(500).bots(|_, seed| kind.bot(seed));
            let run = || core.install(|| playtest.run(1.into()).unwrap());
            let report = run();
            let each = if kind == Kind::Random { report.mean_turns } else { 1.0 };
            group.throughput(Throughput::Elements((each * report.games as f64) as u64));
            group.bench_function(format!("{kind}/{name}"), |b| b.iter(run));
        }
    }
}

/// In games a second, on four players' boards.
fn scenarios(c: &mut Criterion) {
    let (mut group, core) = (c.benchmark_group("sea"), common::one_core());
    group.throughput(Throughput::Elements(200));
    for scenario in shape::Scenario::ALL {
        let board = shuffle::filled(&scenario.template(4, 1.into()).unwrap(), 1.into()).unwrap();
        let rules = RuleSet::from(board.settings()).rules().unwrap();
        let playtest = Playtest::new(&board, rules).games(200);
        group.bench_function(format!("standard/{scenario}"), |b| {
            b.iter(|| core.install(|| playtest.run(1.into()).unwrap()))
        });
    }
}

/// Few games, since each takes it a hundred times as long.
fn expert(c: &mut Criterion) {
    let (mut group, core, board) = (c.benchmark_group("play"), common::one_core(), Board::base());
    let playtest = Playtest::new(&board, Rules::default()).games(10).all(Kind::Expert);
    group.throughput(Throughput::Elements(10));
    group.bench_function("expert/base", |b| {
        b.iter(|| core.install(|| playtest.run(1.into()).unwrap()))
    });
}

/// In turns a second. Each rule set is beside `standard` for as many players, on the same board.
fn rule_sets(c: &mut Criterion) {
    let (mut group, core) = (c.benchmark_group("rules"), common::one_core());
    let mut cases: Vec<_> = Edition::ALL
        .iter()
        .flat_map(|&edition| [Edition::Standard, edition].map(|set| (edition.usual_players(), set)))
        .collect();
    cases.sort();
    cases.dedup();
    for (players, edition) in cases {
        let board = shuffle::filled(&shape::usual_board(players).unwrap(), 1.into()).unwrap();
        for kind in [Kind::Standard, Kind::Random] {
            let playtest = Playtest::new(&board, edition.rules(players)).games(200).all(kind);
            let run = || core.install(|| playtest.run(1.into()).unwrap());
            let report = run();
            group
                .throughput(Throughput::Elements((report.mean_turns * report.games as f64) as u64));
            group.bench_function(format!("{kind} bots/{players} players/{edition}"), |b| {
                b.iter(run)
            });
        }
    }
}

/// On all cores, as the commands run them.
fn fairness(c: &mut Criterion) {
    let (mut group, rules) = (c.benchmark_group("fairness"), Rules::default());
    let shuffler = Shuffler::new(&Board::base(), &Options::default()).unwrap();
    let (board, seed) = (shuffler.shuffle("friday".into()), 1.into());
    group.sample_size(10);
    group.bench_function("advise", |b| b.iter(|| Adviser::new(&board, rules).run(seed)));
    let playtest = Playtest::new(&board, rules).games(10_000).good_openings(true);
    group.bench_function("simulate", |b| b.iter(|| playtest.run(seed)));
    group.bench_function("fair", |b| b.iter(|| FairSearch::new(&shuffler, rules).run(seed)));
    group.bench_function("improve", |b| b.iter(|| Improver::new(&board, rules).run(seed)));
}

fn requests(c: &mut Criterion) {
    let (mut session, mut rng) = (Session::new(1.into()), Rng::new(1.into()));
    session.set_settings(Settings::default()).unwrap();
    let players = ["Ann", "Bo", "Cy", "Di"].map(|name| session.add_player(name).unwrap());
    // Well into a game, so that there are pieces to report.
    for &player in players.iter().cycle().take(1_200) {
        let moves = session.legal_actions(player).unwrap();
        if !moves.is_empty() {
            session.perform_action(player, moves[rng.below(moves.len())]).unwrap();
        }
    }
    let mover = players
        .into_iter()
        .find(|&player| !session.legal_actions(player).unwrap().is_empty())
        .unwrap();
    for name in ["getGameState", "getLegalActions"] {
        let request = format!(r#"{{"request": "{name}", "player": {}}}"#, mover.0);
        c.bench_function(&format!("api/{name}"), |b| b.iter(|| session.answer(&request)));
    }
}

fn loading(c: &mut Criterion) {
    let mut record = Record::new(Board::base(), Rules::default(), 1.into());
    let (mut game, mut rng) =
        (Game::with_rules(&record.board, record.rules, record.seed).unwrap(), Rng::new(1.into()));
    while let Some(seat) = game.next_to_act() {
        let action = game.view(seat).random_action(&mut rng).unwrap();
        game.apply(seat, action).unwrap();
        record.actions.push((seat, action));
    }
    let (name, save) = (format!("load a save of {} moves", record.actions.len()), record.to_json());
    c.bench_function(&name, |b| b.iter(|| Record::from_json(&save).unwrap().replay().unwrap()));
}

criterion_group! {
    name = benches;
    config = common::criterion();
    targets = playing, scenarios, expert, rule_sets, fairness, requests, loading
}
criterion_main!(benches);
