//! The flags that say which pieces of a whole board stay.

use mapkey::app::calls;
use mapkey::shuffle::Part;
use mapkey::{Hex, Template};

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
        let places = Vec::from_iter(self.lock.iter().flat_map(|places| &places.0).copied());
        calls::locked(board, &places).map_err(Failure::Usage)
    }
}
