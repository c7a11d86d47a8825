//! The flags that say which pieces of a whole board stay.

use mapkey::shuffle::Part;
use mapkey::{Hex, Slot, Template};

use super::args::one_of;
use super::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct MoveArgs {
    /// Move only these parts of a whole board
    #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of(Part::ALL, Part::name))]
    pub only: Vec<Part>,
    /// Keep these tiles of a whole board: 2:3, or 'row 2, tile 3' as messages have it. Rows and
    /// tiles count as in the key, with the sea
    #[arg(long, value_name = "ROW:TILE", value_parser = places)]
    lock: Vec<Places>,
}

/// Each a row and a tile.
#[derive(Clone)]
struct Places(Vec<[usize; 2]>);

fn places(list: &str) -> Result<Places, &'static str> {
    let list = list.to_lowercase().replace(char::is_whitespace, "");
    let list = list.replace("row", "").replace(",tile", ":").replace("tile", ":");
    let place = |word: &str| {
        let (row, tile) = word.split_once(':')?;
        Some([row.parse().ok()?, tile.parse().ok()?])
    };
    let places = list.split(',').map(place).collect::<Option<_>>();
    places.map(Places).ok_or("write a row and a tile, such as 4:3")
}

impl MoveArgs {
    pub fn locked(&self, board: &Template) -> Outcome<Vec<Hex>> {
        if board.has_holes() && !self.lock.is_empty() {
            return Err(Failure::usage(
                "a template keeps all that is written in it; leave out --lock",
            ));
        }
        let hex = |&[row, tile]: &[usize; 2]| {
            let missing =
                || Failure::Usage(format!("the board has no tile {tile} in row {row} to lock"));
            let hex = board.hex_at(row, tile).ok_or_else(missing)?;
            if board.has_piece(hex) { Ok(hex) } else { Err(nothing_to_lock(board, hex)) }
        };
        self.lock.iter().flat_map(|places| &places.0).map(hex).collect()
    }
}

fn nothing_to_lock(board: &Template, hex: Hex) -> Failure {
    let what = if board.get(hex) == Some(Slot::GAP) { "a gap" } else { "plain sea" };
    let example = board.land().next().map(|(first, slot)| {
        format!(", so the first land, {}, is at {}", slot.in_words(), board.place(first))
    });
    Failure::Usage(format!(
        "{} is {what}, which has nothing to lock; rows and tiles count the sea too{}",
        board.place(hex),
        example.unwrap_or_default()
    ))
}
