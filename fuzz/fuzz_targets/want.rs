//! Any want.
#![no_main]

use mapkey::Board;
use mapkey::want::{Want, completions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(text.is_char_boundary(completions(text).0));
    match text.parse::<Want>() {
        Ok(want) => {
            let board: Board =
                format!("@want({want}) {}", Board::base()).parse().expect("a key holds it");
            assert!(board.settings().wants().eq([&want]));
            want.judge(&board);
        }
        Err(error) => assert!(text.get(error.range).is_some()),
    }
});
