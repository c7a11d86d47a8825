//! Reading, checking, drawing and shuffling. `BOARD=path` adds a board of your own.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mapkey::render::Picture;
use mapkey::shape::Shape;
use mapkey::shuffle::{Mode, Options, Shuffler};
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

    group.throughput(Throughput::Elements(BOARDS as u64));
    for &mode in Mode::ALL {
        let (shuffler, core) =
            (Shuffler::new(&Board::base(), &options(mode, false)).unwrap(), common::one_core());
        let draw_many = |seed| core.install(|| shuffler.boards(seed, BOARDS).count());
        group.bench_function(format!("many boards/{mode}"), |b| {
            b.iter_batched(&mut seed, draw_many, BatchSize::SmallInput)
        });
    }
}

criterion_group! {
    name = benches;
    config = common::criterion();
    targets = text, shuffling
}
criterion_main!(benches);
