//! Reading, checking, drawing and shuffling. `BOARD=path` adds a board of your own.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mapkey::app::tournament::{Pack, Recipe, Results, Room, Series};
use mapkey::render::Picture;
use mapkey::shape::{Scenario, Shape};
use mapkey::shuffle::{Mode, Options, Ports, Shuffler, filled};
use mapkey::{Board, Preset, Template, formats, lint};

mod common;

/// A block of land, 200 tiles wide.
fn huge_key(tiles: usize) -> String {
    let row = |first: usize| {
        ["J5", "C9", "G4", "F10", "M3", "D", "F6"]
            .into_iter()
            .cycle()
            .skip(first)
            .take(200)
            .collect::<Vec<_>>()
            .join(".")
    };
    (0..tiles / 200).map(|index| row(index * 3)).collect::<Vec<_>>().join("\n+")
}

fn text(c: &mut Criterion) {
    let keys = [
        ("base", Preset::Base.key().to_owned()),
        ("4,000 tiles", huge_key(4_000)),
        ("40,000 tiles", huge_key(40_000)),
    ];
    for (name, key) in keys {
        let (mut group, board) = (c.benchmark_group(name), key.parse::<Board>().unwrap());
        group.bench_function("parse", |b| b.iter(|| black_box(&key).parse::<Board>()));
        group.bench_function("check", |b| {
            b.iter(|| lint::check(&formats::read(black_box(&key)), &lint::Options::default()))
        });
        group.bench_function("svg", |b| b.iter(|| Picture::new(black_box(&board)).svg()));
    }
}

fn shuffling(c: &mut Criterion) {
    const BOARDS: usize = 10_000;
    let mut group = c.benchmark_group("shuffle");
    let options = |mode, optimize| {
        let mut options = Options::default();
        (options.mode, options.optimize) = (mode, optimize);
        options
    };
    let mut seeds = 0u64..;
    let mut seed = || seeds.next().unwrap().into();

    let large: Template = Shape::Hexagon.template(900, 0.into()).unwrap();
    let mut cases = vec![
        ("900 tiles".to_owned(), large, false),
        ("optimize".to_owned(), Board::base().into(), true),
    ];
    cases.extend(common::boards().into_iter().map(|(name, board)| (name, board.into(), false)));
    for (name, board, optimize) in cases {
        let options = options(Mode::Balanced, optimize);
        let plan_and_draw = |seed| Shuffler::new(&board, &options).unwrap().shuffle(seed);
        group.bench_function(format!("one board/{name}"), |b| {
            b.iter_batched(&mut seed, plan_and_draw, BatchSize::SmallInput)
        });
    }

    // As `mapkey new` and `mapkey shuffle` do it: the template, the plan and one board.
    for &scenario in Scenario::ALL {
        let shuffle = |seed| filled(&scenario.template(4, seed).unwrap(), seed).unwrap();
        group.bench_function(format!("scenario/{scenario}"), |b| {
            b.iter_batched(&mut seed, shuffle, BatchSize::SmallInput)
        });
    }

    group.throughput(Throughput::Elements(BOARDS as u64));
    let framed = [Ports::Fixed, Ports::Frame].map(|ports| (Mode::Balanced, ports));
    for (mode, ports) in Mode::ALL.iter().map(|&mode| (mode, Ports::Tokens)).chain(framed) {
        let mut options = options(mode, false);
        options.ports = ports;
        let (shuffler, core) =
            (Shuffler::new(&Board::base(), &options).unwrap(), common::one_core());
        let draw_many = |seed| core.install(|| shuffler.boards(seed, BOARDS).count());
        group.bench_function(format!("many boards/{mode}/{ports}"), |b| {
            b.iter_batched(&mut seed, draw_many, BatchSize::SmallInput)
        });
    }
}

fn packing(c: &mut Criterion) {
    let pack = || {
        let (board, options) = (Board::base(), Options::default());
        let (shuffler, recipe) =
            (Shuffler::new(&board, &options).unwrap(), Recipe::new(&board, &options, 4, None));
        let series = Series { shuffler, recipe, seed: "cup".into(), fair: None };
        let names = (0..400).map(|player| format!("Player {player}")).collect();
        let room =
            Room::new(3, Some(100), 4, names, &Results::read("").unwrap(), 1.into()).unwrap();
        let boards = series.shuffles(3).collect::<Result<Vec<_>, _>>().unwrap();
        Pack {
            title: None,
            theme: Default::default(),
            room: &room,
            series: &series,
            boards: &boards,
        }
        .write(Vec::new())
    };
    c.bench_function("pack of 3 rounds of 100 tables", |b| b.iter(pack));
}

criterion_group! {
    name = benches;
    config = common::criterion();
    targets = text, shuffling, packing
}
criterion_main!(benches);
