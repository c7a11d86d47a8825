//! A layout under an insta snapshot, as text and as SVG.
//!
//! `cargo test --example layout_snapshot`; after a change, `cargo insta review`.

use mapkey::Board;

fn long_isle() -> Result<Board, mapkey::ParseError> {
    include_str!("boards/long-isle.mapkey").parse()
}

fn main() -> Result<(), mapkey::ParseError> {
    println!("{}", long_isle()?);
    Ok(())
}

#[test]
fn the_layout_is_unchanged() {
    let board = long_isle().unwrap();
    insta::assert_snapshot!("key", board.to_string());
    // This one also changes when mapkey's drawing style does.
    insta::assert_binary_snapshot!(
        "picture.svg",
        mapkey::render::Picture::new(&board).svg().into_bytes()
    );
}
