//! What a file says of shuffling: `random-terrain`, and the tiles with a `+`.

use super::file::File;
use super::findings::Findings;
use super::map::MapTile;
use crate::base::hex::Hex;
use crate::map::notation::Document;
use crate::map::shuffle::as_template;

#[derive(Default)]
pub(super) struct Shuffle {
    is_for_each_game: bool,
    pinned: Vec<Hex>,
}

impl Shuffle {
    /// The file has the board's first tile at `origin`.
    pub fn read(
        file: &File<'_>,
        tiles: &[MapTile<'_>],
        origin: Hex,
        findings: &mut Findings<'_>,
    ) -> Self {
        let line = file.line("random-terrain");
        if let Some(line) = line {
            let help = "a key, a picture or advice is of the tiles as they are written";
            findings.note(line.text, "each game on this file shuffles its tiles", help);
        }
        let pinned: Vec<_> = tiles.iter().filter(|tile| tile.text.ends_with('+')).collect();
        if let Some(first) = pinned.first() {
            let help = "a key has no such mark; there, a zone of its own keeps a tile in place";
            findings.note(first.text, "a shuffle of this file leaves the tiles with a +", help);
        }
        let pinned = pinned.iter().map(|tile| tile.hex.minus(origin)).collect();
        Self { is_for_each_game: line.is_some(), pinned }
    }

    pub fn added_to(self, document: Document<'_>) -> Document<'_> {
        let board = document.template().ok().filter(|_| self.is_for_each_game);
        let to_play = board.and_then(|board| as_template(board, &self.pinned));
        document.with_shuffle(to_play, self.pinned)
    }
}
