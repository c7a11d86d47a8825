use std::time::Duration;

use criterion::Criterion;
use mapkey::Board;

pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
}

pub fn one_core() -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap()
}

/// The base board, our 84-tile map, and the file that `BOARD` names.
pub fn boards() -> Vec<(String, Board)> {
    let wide = include_str!("../../fixtures/valid/wide-world.mapkey").parse().unwrap();
    let given = std::env::var("BOARD")
        .ok()
        .map(|path| ("BOARD".into(), std::fs::read_to_string(path).unwrap().parse().unwrap()));
    [("base".into(), Board::base()), ("84 tiles".into(), wide)].into_iter().chain(given).collect()
}
