//! A game in which a test puts pieces and cards where it wants them.

use std::ops::{Deref, DerefMut};

use crate::play::game::decision::Decision;
pub use crate::play::game::*;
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

pub fn seafarers() -> Rules {
    Edition::Seafarers.rules(4)
}

pub fn between_seas(tiles: &str) -> Board {
    let sea = vec!["S"; tiles.split('.').count() + 1].join(".");
    format!("{sea} + {tiles} - {sea}").parse().unwrap()
}

pub struct Stage(Game);

impl Stage {
    /// The empty base board, where seat 0 has just rolled.
    pub fn base() -> Self {
        Self::on(&Board::base(), Rules::default())
    }

    /// A row of `tiles` between two of sea, and the zigzag of corners along its top. Tile `n` has
    /// corners `2n` to `2n + 2`.
    pub fn at_sea(tiles: &str, rules: Rules) -> (Self, Vec<CornerId>) {
        let stage = Self::on(&between_seas(tiles), rules);
        let line = stage.zigzag_over(stage.board().slots().map(|(hex, _)| hex), 1);
        (stage, line)
    }

    /// Tile `n` of a row, both from 0.
    pub fn tile(&self, row: i32, n: usize) -> Hex {
        self.board().slots().map(|(hex, _)| hex).filter(|hex| hex.r == row).nth(n).unwrap()
    }

    pub fn on(board: &Board, rules: Rules) -> Self {
        let mut stage =
            Self(Game::with_rules(board, Rules { loaded_dice: true, ..rules }, 1.into()).unwrap());
        // Past the turn on which the game looks for a stalemate.
        stage.turn.number = 1;
        stage.turn_of(0);
        stage
    }

    /// Starts a turn of `seat`, past the roll.
    pub fn turn_of(&mut self, seat: Seat) {
        self.begin_turn(seat, &mut |_| {});
        self.later.clear();
        self.ask(seat, Decision::Main);
    }

    /// Starts a turn of seat 0 with this roll.
    pub fn roll(&mut self, sum: u8) {
        self.begin_turn(0, &mut |_| {});
        self.play(0, Action::LoadedRoll(sum));
    }

    /// The corners of a tile: N, NE, SE, S, SW, NW.
    pub fn round(&self, hex: Hex) -> [CornerId; 6] {
        hex.corners().map(|corner| self.topology().corner_id(corner).unwrap())
    }

    /// The zigzag of corners along the top of a row of land, from the left.
    pub fn zigzag(&self, row: i32) -> Vec<CornerId> {
        self.zigzag_over(self.board().land().map(|(hex, _)| hex), row)
    }

    fn zigzag_over(&self, hexes: impl Iterator<Item = Hex>, row: i32) -> Vec<CornerId> {
        let tiles = hexes.filter(|hex| hex.r == row);
        let mut line: Vec<CornerId> =
            tiles.flat_map(|hex| [5, 0, 1].map(|index| self.round(hex)[index])).collect();
        line.dedup();
        line
    }

    pub fn edge(&self, a: CornerId, b: CornerId) -> EdgeId {
        self.topology().edge_between(a, b).unwrap()
    }

    pub fn fund(&mut self, seat: Seat, purchase: Purchase) {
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
            self.build_way(seat, edge, Way::Road, &mut |_| {});
        }
    }

    /// With ships from an earlier turn.
    pub fn sail(&mut self, seat: Seat, path: &[CornerId]) {
        for ends in path.windows(2) {
            let edge = self.edge(ends[0], ends[1]);
            self.fund(seat, Purchase::Ship);
            self.build_way(seat, edge, Way::Ship, &mut |_| {});
        }
        self.players[seat].fleet.age();
    }

    /// Pays for a piece of seat 0's, and tells what came of it.
    #[track_caller]
    pub fn buy_for_0(&mut self, purchase: Purchase, action: Action) -> Vec<EventKind> {
        self.fund(0, purchase);
        self.kinds(0, action)
    }

    #[track_caller]
    pub fn kinds(&mut self, seat: Seat, action: Action) -> Vec<EventKind> {
        let mut kinds = Vec::new();
        self.apply_with(seat, action, |event| kinds.push(event.kind)).unwrap();
        kinds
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
