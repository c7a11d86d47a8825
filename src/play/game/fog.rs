//! Lifting the fog. A tile is drawn from the stack only when it is found, so that a game holds no
//! secret about the board, but for its seed.

use super::event::{EventKind, Log};
use super::layout::Layout;
use super::seats::Seat;
use super::state::Game;
use crate::base::hex::Hex;
use crate::base::rng::Rng;
use crate::map::board::{EdgeId, Tile};
use crate::map::rules::Cards;

impl Game {
    /// `seat` has just put a road or a ship on `edge`.
    #[inline(never)]
    pub(super) fn lift_fog_round(&mut self, seat: Seat, edge: EdgeId, log: &mut impl Log) {
        let mut picks = 0;
        for end in self.layout.ends_of(edge) {
            let has_fog = self.layout.corners[end.0 as usize].fog > 0;
            let corner = has_fog.then(|| self.layout.topology().corner(end)).flatten();
            for hex in corner.into_iter().flat_map(|corner| corner.hexes()) {
                if self.layout.board.tile(hex) == Some(Tile::Fog) {
                    picks +=
                        u32::from(matches!(self.lift_fog(seat, hex, log), Some(Tile::Gold(_))));
                }
            }
        }
        self.grant_picks(seat, picks);
    }

    fn lift_fog(&mut self, seat: Seat, hex: Hex, log: &mut impl Log) -> Option<Tile> {
        let left = self.layout.board.stack().len();
        let mut rng = Rng::new(self.chance.fog.child(left as u64));
        let drawn = rng.below(left);
        let token = match &self.layout.board.tokens_for(drawn)[..] {
            tokens @ [_, ..] if !self.rules.fixed_fog_tokens => tokens[rng.below(tokens.len())],
            _ => drawn,
        };
        let (tile, corners) = Layout::lift_fog(&mut self.layout, hex, drawn, token)?;
        self.emit(log, seat, EventKind::Found(hex, tile));
        self.pieces.finds += 1;
        for corner in corners {
            self.pieces.review(&self.layout, corner.into());
        }
        let Some(found) = self.layout.tile_at(hex).map(|tile| &self.layout.tiles[tile]) else {
            return Some(tile);
        };
        // A settlement of set-up may be there already.
        for building in corners.into_iter().filter_map(|corner| self.pieces.building(corner.into()))
        {
            self.players[building.seat()].income[usize::from(found.roll)] +=
                found.crop.times(building.level());
        }
        self.collect(seat, Cards::least(found.crop, self.bank), log);
        Some(tile)
    }
}
