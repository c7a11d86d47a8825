//! The settlements of set-up, which can be taken back.

use arrayvec::ArrayVec;

use super::glance::SIDE_BY_SIDE;
use super::survey::Survey;
use crate::base::limits::PLAYERS;
use crate::play::game::Seat;

/// Corners, in the order of the snake draft.
pub(crate) type Picks = ArrayVec<u16, { 2 * *PLAYERS.end() }>;

/// The picks that bear on a corner, a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// Those on it or beside it.
    pub closing: u32,
    /// Those two roads away.
    pub near: u32,
    /// Those three roads away.
    pub far: u32,
}

#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub(super) survey: &'a Survey,
    picks: Picks,
    claims: Vec<Claims>,
    /// [`Claims::closing`] again, in the order of the survey's shelves.
    closing_by_rank: Vec<[u32; SIDE_BY_SIDE]>,
    /// The picks on each tile.
    pub(super) on_tile: Vec<u32>,
}

impl<'a> Draft<'a> {
    /// One in which these legal picks have been made.
    pub fn new(survey: &'a Survey, picks: &[u16]) -> Self {
        let claims = vec![Claims::default(); survey.spots.len()];
        let on_tile = vec![0; survey.layout().tiles.len()];
        let mut closing_by_rank = vec![[0; SIDE_BY_SIDE]; survey.shelves.len()];
        // The last shelf's empty places are closed by a pick that never comes.
        closing_by_rank.as_flattened_mut()[survey.ranking.len()..].fill(1 << 31);
        let mut draft = Self { survey, picks: Picks::new(), claims, closing_by_rank, on_tile };
        picks.iter().for_each(|&corner| draft.push(corner));
        draft
    }

    pub fn picks(&self) -> &Picks {
        &self.picks
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.survey.rules().players
    }

    /// Who picks next, unless all have picked twice.
    #[inline]
    pub fn seat(&self) -> Option<Seat> {
        let made = self.picks.len();
        Some(made.min((2 * self.players() - 1).checked_sub(made)?))
    }

    /// The first settlement of the seat that picks next, if it has one.
    #[inline]
    pub(super) fn own_first(&self) -> Option<u16> {
        self.picks.get(self.seat()?).copied()
    }

    /// Where the two picks of `seat` come in the draft.
    #[inline]
    pub fn turns_of(&self, seat: Seat) -> [usize; 2] {
        [seat, 2 * self.players() - 1 - seat]
    }

    /// Of a finished draft.
    #[inline]
    pub fn pair_of(&self, seat: Seat) -> [u16; 2] {
        self.turns_of(seat).map(|turn| self.picks[turn])
    }

    #[inline]
    pub(super) fn claims(&self, corner: u16) -> Claims {
        self.claims[usize::from(corner)]
    }

    #[inline]
    pub(super) fn closing_by_rank(&self) -> &[[u32; SIDE_BY_SIDE]] {
        &self.closing_by_rank
    }

    #[inline]
    pub(super) fn is_open(&self, corner: u16) -> bool {
        self.claims(corner).closing == 0
    }

    /// The best first, at a glance.
    #[inline]
    pub fn open_corners(&self) -> impl Iterator<Item = u16> + '_ {
        self.survey.ranking.iter().copied().filter(|&corner| self.is_open(corner))
    }

    #[inline]
    pub fn push(&mut self, corner: u16) {
        self.toggle(corner);
        self.picks.push(corner);
    }

    /// Takes back all but so many picks.
    #[inline]
    pub fn rewind(&mut self, picks: usize) {
        while let Some(corner) = (self.picks.len() > picks).then(|| self.picks.pop()).flatten() {
            self.toggle(corner);
        }
    }

    #[inline]
    fn toggle(&mut self, corner: u16) {
        let (bit, facts, spot) =
            (1 << self.picks.len(), self.survey.facts(corner), self.survey.spot(corner));
        let mut close = |&at: &u16| {
            self.claims[usize::from(at)].closing ^= bit;
            let by_rank =
                self.closing_by_rank.as_flattened_mut().get_mut(self.survey.spot(at).rank);
            by_rank.into_iter().for_each(|closing| *closing ^= bit);
        };
        close(&corner);
        facts.beside.iter().for_each(close);
        spot.near.iter().flatten().for_each(|&at| self.claims[usize::from(at)].near ^= bit);
        spot.far.iter().for_each(|&at| self.claims[usize::from(at)].far ^= bit);
        facts.tiles.iter().for_each(|&tile| self.on_tile[usize::from(tile)] ^= bit);
    }
}
