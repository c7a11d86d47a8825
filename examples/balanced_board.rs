//! Shuffles a balanced board, and prints its key and its picture.
//!
//! `cargo run --example balanced_board -- friday`

use mapkey::Board;
use mapkey::render::Picture;
use mapkey::shuffle::{Desert, Options, Shuffler};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).unwrap_or_default();
    let options = Options::default().desert(Desert::Center);

    let board = Shuffler::new(&Board::base(), &options)?.shuffle(seed.as_str().into());
    println!("{board}\n\n{}", Picture::new(&board).text(false)?);
    Ok(())
}
