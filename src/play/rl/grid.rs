//! What an outline and a rule set leave room for. It is the same in every game of a task.

use crate::base::hex::Hex;
use crate::map::board::{Slot, Terrain};
use crate::play::game::Game;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The land and the fog in reading order, and then the sea if there are ships.
    pub hexes: Vec<Hex>,
    /// How many of them are land or fog.
    pub ashore: usize,
    /// Each slot's place among `hexes`.
    places: Vec<u32>,
    pub corners: usize,
    pub edges: usize,
    pub terrains: Vec<Terrain>,
    pub has_fog: bool,
}

impl Grid {
    /// Of a game that has not begun.
    pub fn new(game: &Game) -> Self {
        let (board, has_ships) = (game.board(), game.rules().has_ships());
        let those = |fits: fn(Slot) -> bool| board.slots().filter(move |&(_, slot)| fits(slot));
        let mut hexes = Vec::from_iter(those(|it| it.is_land() || it == Slot::FOG).map(|it| it.0));
        let ashore = hexes.len();
        hexes.extend(those(Slot::is_sea).map(|(hex, _)| hex).filter(|_| has_ships));
        let mut places = vec![0; board.slot_list().len()];
        for (&hex, place) in hexes.iter().zip(0..) {
            board.index_of(hex).into_iter().for_each(|slot| places[slot] = place);
        }
        let may_be_seen = |&terrain: &Terrain| match terrain {
            Terrain::Sea => has_ships || board.has_fog(),
            Terrain::Fog => board.has_fog(),
            _ => terrain != Terrain::Gap,
        };
        Self {
            hexes,
            ashore,
            places,
            corners: game.topology().corners().len(),
            edges: game.topology().edges().len(),
            terrains: Terrain::ALL.iter().copied().filter(may_be_seen).collect(),
            has_fog: board.has_fog(),
        }
    }

    #[inline]
    pub fn place(&self, game: &Game, hex: Hex) -> usize {
        game.board().index_of(hex).map_or(0, |slot| self.places[slot] as usize)
    }
}
