//! How each seat tends to open, and how often it runs out of room.

use std::collections::BTreeMap;

use serde::Serialize;

use super::game::Trace;
use crate::base::order::Order;
use crate::map::board::{Board, CornerId, Resource};
use crate::play::game::{Game, Seat, View, Way};

/// With fewer buildings than this, a player who can settle no more can hardly win.
const ENOUGH_BUILDINGS: usize = 4;

/// How one seat tends to open. A fraction is of the games that got past set-up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Profile {
    /// Its commonest pair of settlements, in their order. None for a template.
    pub corners: Vec<UsualCorner>,
    /// The pips of its two settlements, on average.
    pub pips: f64,
    /// The resources that its settlements ever failed to yield, the most often missing first.
    pub missing: Vec<Missing>,
    /// How often it ended with under four buildings, and no free corner within two roads or ships.
    pub boxed_in: f64,
}

/// A corner that a seat often takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UsualCorner {
    /// The corner.
    pub id: CornerId,
    /// Its tiles and ports, in words.
    pub tiles: String,
    /// How often the seat took it at that pick, with any other corner.
    pub share: f64,
}

/// A resource that an opening does not yield.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Missing {
    /// The resource.
    pub resource: Resource,
    /// How often the seat went without.
    pub share: f64,
}

/// What a [`Profile`] is made from.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct ProfileSums {
    games: u64,
    /// By the corners of the first settlement and the second.
    pairs: BTreeMap<[u32; 2], u64>,
    pips: u64,
    missing: [u64; Resource::COUNT],
    boxed_in: u64,
}

impl ProfileSums {
    pub fn add(&mut self, game: &Game, trace: &Trace, seat: Seat) {
        let (view, mut yields) = (game.view(seat), [0.0; Resource::COUNT]);
        let own = trace.openings.iter().filter(|&&(owner, _)| owner == seat);
        let mut pair = [0; 2];
        for (pick, &(_, corner)) in pair.iter_mut().zip(own) {
            *pick = corner.0;
            let facts = &view.layout().corners[corner.0 as usize];
            add_each(&mut yields, &facts.yields());
            self.pips += u64::from(facts.all_pips());
        }
        self.games += 1;
        *self.pairs.entry(pair).or_default() += 1;
        add_each(&mut self.missing, &yields.map(|pips| u64::from(pips == 0.0)));
        self.boxed_in += u64::from(is_boxed_in(view));
    }

    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.pips += other.pips;
        self.boxed_in += other.boxed_in;
        for (&pair, games) in &other.pairs {
            *self.pairs.entry(pair).or_default() += games;
        }
        add_each(&mut self.missing, &other.missing);
    }

    /// `board` is that of all the games, if they had one.
    pub fn profile(&self, board: Option<&Board>) -> Profile {
        let mean = |sum: u64| sum as f64 / self.games.max(1) as f64;
        let commonest = self.pairs.iter().max_by_key(|&(_, games)| games);
        let usual = |order: usize| {
            let id = CornerId(commonest?.0[order]);
            let games = self.pairs.iter().filter(|(pair, _)| pair[order] == id.0);
            let share = mean(games.map(|(_, games)| games).sum());
            Some(UsualCorner { id, tiles: board?.corner_in_words(id), share })
        };
        let lacks = Resource::ALL.iter().zip(self.missing).filter(|&(_, games)| games > 0);
        let mut missing: Vec<_> =
            lacks.map(|(&resource, games)| Missing { resource, share: mean(games) }).collect();
        missing.order_by(|a, b| b.share.total_cmp(&a.share));
        Profile {
            corners: (0..2).filter_map(usual).collect(),
            pips: mean(self.pips),
            missing,
            boxed_in: mean(self.boxed_in),
        }
    }
}

fn is_boxed_in(view: View<'_>) -> bool {
    let has_room = |corner: usize| {
        Way::BOTH
            .into_iter()
            .any(|way| view.leads_on(corner, way) && has_room_within(view, corner, 2, way))
    };
    view.buildings_of(view.seat()).count() < ENOUGH_BUILDINGS && !view.own_corners().any(has_room)
}

fn has_room_within(view: View<'_>, corner: usize, steps: u32, way: Way) -> bool {
    let (pieces, facts) = (view.pieces(), &view.layout().corners[corner]);
    let mut free = facts.ways(way).iter().filter(|link| pieces.is_free(link.edge.into()));
    pieces.is_open(corner)
        || facts.fog > 0
        || steps > 0
            && pieces.is_passable(view.seat(), corner)
            && free.any(|link| has_room_within(view, link.to.into(), steps - 1, way))
}

pub(super) fn add_each<T: Copy + std::ops::AddAssign>(sums: &mut [T], more: &[T]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += more);
}
