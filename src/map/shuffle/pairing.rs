//! Giving each tile of a zone a token that `@never` lets it have, wherever they lie.

use std::ops::ControlFlow;

use super::pile::Pile;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::board::{Bans, Number, Slot, Terrain};

/// A tile without its token, or a token without its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Half<T> {
    pub piece: T,
    /// The hole in which it is written, if it is not loose.
    pub place: Option<usize>,
}

impl<T: Copy> Half<T> {
    /// Two of one kind can take each other's partners.
    fn kind(&self) -> (T, bool) {
        (self.piece, self.place.is_some())
    }
}

/// Each tile has the token with its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pairing {
    tiles: Vec<Half<Terrain>>,
    tokens: Vec<Half<Number>>,
    bans: Bans,
}

impl Pairing {
    /// `None` proves that there is none.
    pub fn new(written: &[Slot], pile: &Pile, bans: Bans) -> Option<Self> {
        fn halves<T>(
            written: &[Slot],
            part: fn(Slot) -> Option<T>,
            loose: impl Iterator<Item = T>,
        ) -> Vec<Half<T>> {
            let holes = written.iter().enumerate().filter(|(_, slot)| slot.tile().is_none());
            let pinned =
                holes.filter_map(|(at, &hole)| Some(Half { piece: part(hole)?, place: Some(at) }));
            pinned.chain(loose.map(|piece| Half { piece, place: None })).collect()
        }
        let terrain = pile.terrain.iter().map(|&lane| Terrain::ALL[usize::from(lane)]);
        let numbers = pile.numbers.iter().copied().filter_map(Number::new);
        let mut tiles = halves(written, Slot::terrain, terrain);
        tiles.order_by_key(Half::kind);
        Self { tiles, tokens: halves(written, Slot::number, numbers), bans }.mended()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Half<Terrain>, Half<Number>)> + '_ {
        self.tiles.iter().copied().zip(self.tokens.iter().copied())
    }

    /// The same pieces, paired at random.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let mut shuffled = self.clone();
        rng.shuffle(&mut shuffled.tiles);
        rng.shuffle(&mut shuffled.tokens);
        shuffled.mended().unwrap_or_else(|| self.clone())
    }

    fn fits(&self, tile: Half<Terrain>, token: Half<Number>) -> bool {
        tile.place.and(token.place).is_none() && !self.bans.forbid(tile.piece, token.piece)
    }

    /// Keeps the pairs that fit, and finds each other tile a token by an augmenting path.
    fn mended(mut self) -> Option<Self> {
        let fits = |at: usize| self.fits(self.tiles[at], self.tokens[at]);
        let mut owners = Vec::from_iter((0..self.tiles.len()).map(|at| fits(at).then_some(at)));
        for tile in (0..self.tiles.len()).filter(|&tile| !fits(tile)) {
            self.find_token(tile, &mut owners, &mut Vec::new()).then_some(())?;
        }
        let tokens = self.tokens.clone();
        owners
            .into_iter()
            .flatten()
            .zip(tokens)
            .for_each(|(tile, token)| self.tokens[tile] = token);
        Some(self)
    }

    /// One tile of each kind is `asked` to take another token, so it goes at most 12 deep.
    fn find_token(
        &self,
        tile: usize,
        owners: &mut [Option<usize>],
        asked: &mut Vec<(Terrain, bool)>,
    ) -> bool {
        let half = self.tiles[tile];
        if asked.contains(&half.kind()) {
            return false;
        }
        asked.push(half.kind());
        let mut fitting = (0..owners.len()).filter(|&at| self.fits(half, self.tokens[at]));
        let token = fitting.clone().find(|&at| owners[at].is_none()).or_else(|| {
            fitting.find(|&at| owners[at].is_some_and(|own| self.find_token(own, owners, asked)))
        });
        token.map(|token| owners[token] = Some(tile)).is_some()
    }

    /// Every pairing that differs by more than a swap of like pieces, unless it takes over `steps`.
    pub fn all(&self, mut steps: usize) -> Option<Vec<Self>> {
        let (mut walked, mut all) = (self.clone(), Vec::new());
        walked.walk(0, &mut steps, &mut all).is_continue().then_some(all)
    }

    fn walk(&mut self, tile: usize, steps: &mut usize, all: &mut Vec<Self>) -> ControlFlow<()> {
        let Some(left) = steps.checked_sub(self.tiles.len()) else { return ControlFlow::Break(()) };
        *steps = left;
        let Some(&half) = self.tiles.get(tile) else {
            all.push(self.clone());
            return ControlFlow::Continue(());
        };
        // Like tiles take their tokens in rising order.
        let before = tile.checked_sub(1).filter(|&at| self.tiles[at].kind() == half.kind());
        let (least, mut tried) = (before.map(|at| self.tokens[at].kind()), Vec::new());
        for other in tile..self.tokens.len() {
            let token = self.tokens[other];
            if self.fits(half, token)
                && Some(token.kind()) >= least
                && !tried.contains(&token.kind())
            {
                tried.push(token.kind());
                self.tokens.swap(tile, other);
                self.walk(tile + 1, steps, all)?;
                self.tokens.swap(tile, other);
            }
        }
        ControlFlow::Continue(())
    }
}
