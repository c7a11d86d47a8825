//! A game as one seat sees it, in JSON.

use serde::Serialize;

use crate::base::hex::Hex;
use crate::map::board::{Board, CornerId, EdgeId};
use crate::map::rules::{Cards, Development, Goods, Purchase};
use crate::play::game::{Counter, Phase, Seat, Standing, View};

#[derive(Serialize)]
pub(super) struct Position<'a> {
    mapkey: &'a Board,
    phase: Phase,
    turn: u32,
    current: Seat,
    waiting_for: Vec<Seat>,
    /// These three are the viewer's own.
    hand: Cards,
    development_cards: Goods,
    points: u32,
    players: Vec<Standing>,
    bank: Cards,
    deck: u32,
    robber: Option<Hex>,
    pirate: Option<Hex>,
    buildings: Vec<Building>,
    roads: Vec<Way>,
    ships: Vec<Way>,
    offer: Option<Offer>,
}

#[derive(Serialize)]
struct Building {
    corner: CornerId,
    seat: Seat,
    kind: Purchase,
}

#[derive(Serialize)]
struct Way {
    edge: EdgeId,
    seat: Seat,
}

#[derive(Serialize)]
struct Offer {
    give: Goods,
    get: Goods,
    accepted: Vec<Seat>,
    counters: Vec<Counter>,
}

impl<'a> Position<'a> {
    pub fn of(view: View<'a>) -> Self {
        let building = |(corner, _)| {
            let building = view.building(corner)?;
            Some(Building { corner, seat: building.seat(), kind: building.kind() })
        };
        let ways = |owner: fn(View<'a>, EdgeId) -> Option<Seat>| {
            let edges = view.topology().edges();
            edges.filter_map(|(edge, _)| Some(Way { edge, seat: owner(view, edge)? })).collect()
        };
        let held = |goods: Goods, &card: &Development| goods.with(card, view.holds(card));
        Self {
            mapkey: view.board(),
            phase: view.phase(),
            turn: view.turn(),
            current: view.current(),
            waiting_for: view.waiting_for().collect(),
            hand: view.hand(),
            development_cards: Development::ALL.iter().fold(Goods::default(), held),
            points: view.points(),
            players: view.standings().collect(),
            bank: view.bank(),
            deck: view.deck_size(),
            robber: view.robber(),
            pirate: view.pirate(),
            buildings: view.topology().corners().filter_map(building).collect(),
            roads: ways(View::road),
            ships: ways(View::ship),
            offer: view.offer().map(|offer| Offer {
                give: offer.give,
                get: offer.get,
                accepted: offer.takers().collect(),
                counters: offer.counters().collect(),
            }),
        }
    }
}
