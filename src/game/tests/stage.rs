//! A game in which a test puts pieces and cards where it wants them.

use std::ops::{Deref, DerefMut};

pub use crate::game::*;
pub use crate::{Board, CornerId, EdgeId, Hex, Resource, Resource::*};

/// The middle of the base board.
pub const DESERT: Hex = Hex::new(0, 3);

/// Lumber, brick, sheep, wheat and ore.
pub fn cards(counts: [u32; 5]) -> Cards {
    Cards::counted(counts)
}

pub fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

pub struct Stage(Game);

impl Stage {
    /// The empty base board, where seat 0 has just rolled.
    pub fn base() -> Self {
        Self::on(&Board::base(), Rules::default())
    }

    pub fn on(board: &Board, rules: Rules) -> Self {
        let mut stage =
            Self(Game::new(board, Rules { loaded_dice: true, ..rules }, 1.into()).unwrap());
        // Past the turn on which the game looks for a stalemate.
        stage.turn = 1;
        stage.turn_of(0);
        stage
    }

    /// Starts a turn of `seat`, past the roll.
    pub fn turn_of(&mut self, seat: Seat) {
        self.begin_turn(seat, &mut |_| {});
        self.has_rolled = true;
        self.resume();
    }

    /// Starts a turn of seat 0 with this roll.
    pub fn roll(&mut self, sum: u8) {
        self.begin_turn(0, &mut |_| {});
        self.play(0, Action::LoadedRoll(sum));
    }

    /// The corners of a tile: N, NE, SE, S, SW, NW.
    pub fn round(&self, hex: Hex) -> [CornerId; 6] {
        hex.corners().map(|corner| self.board().topology().corner_id(corner).unwrap())
    }

    /// The zigzag of corners along the top of a row of land, from the left.
    pub fn zigzag(&self, row: i32) -> Vec<CornerId> {
        let tiles = self.board().land().filter(|(hex, _)| hex.r == row);
        let mut line: Vec<CornerId> =
            tiles.flat_map(|(hex, _)| [5, 0, 1].map(|index| self.round(hex)[index])).collect();
        line.dedup();
        line
    }

    pub fn edge(&self, a: CornerId, b: CornerId) -> EdgeId {
        self.board().topology().edge_between(a, b).unwrap()
    }

    fn fund(&mut self, seat: Seat, purchase: Purchase) {
        let price = self.rules.price(purchase);
        self.draw(seat, price);
    }

    pub fn settle(&mut self, seat: Seat, corner: CornerId) {
        self.fund(seat, Purchase::Settlement);
        self.build_settlement(seat, corner, &mut |_| {});
    }

    pub fn found_city(&mut self, seat: Seat, corner: CornerId) {
        self.settle(seat, corner);
        self.fund(seat, Purchase::City);
        self.upgrade(seat, corner, Purchase::City, &mut |_| {});
    }

    pub fn pave(&mut self, seat: Seat, path: &[CornerId]) {
        for ends in path.windows(2) {
            let edge = self.edge(ends[0], ends[1]);
            self.fund(seat, Purchase::Road);
            self.build_road(seat, edge, &mut |_| {});
        }
    }

    /// Hands `seat` a card that is ready to play.
    pub fn deal(&mut self, seat: Seat, card: Development) {
        self.deck[card as usize] -= 1;
        self.players[seat].ready[card as usize] += 1;
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, action: Action) {
        self.apply(seat, action).unwrap();
    }

    /// The reason for which `action` is refused, once it is clear that nothing changed.
    #[track_caller]
    pub fn refusal(&mut self, seat: Seat, action: Action) -> String {
        let before = self.0.clone();
        let refusal = self.apply(seat, action).unwrap_err();
        assert_eq!(self.0, before);
        assert!(!self.view(seat).legal_actions().contains(&action));
        refusal.to_string()
    }

    pub fn hand(&self, seat: Seat) -> Cards {
        self.view(seat).hand()
    }

    pub fn length(&self, seat: Seat) -> u32 {
        self.standing(seat).road_length
    }

    pub fn holder(&self, award: Award) -> Option<Seat> {
        self.holders[award as usize]
    }
}

impl Deref for Stage {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.0
    }
}
