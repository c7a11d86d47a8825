//! A board as tables of small numbers, built once and shared by all its games.

use arrayvec::ArrayVec;

use crate::board::{Board, CornerId, EdgeId, Number, Resource, Slot};
use crate::hex::{Corner, Hex};
use crate::rules::{Amount, Cards, Rules};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LandTile {
    pub hex: Hex,
    /// The roll on which it pays; 0 for a desert.
    pub roll: u8,
    pub pips: u8,
    /// What it pays a settlement.
    pub crop: Cards,
    pub corners: [u16; 6],
}

/// An edge that can hold a road, and the corner at its far end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub edge: u16,
    pub to: u16,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CornerFacts {
    pub tiles: ArrayVec<u16, 3>,
    pub links: ArrayVec<Link, 3>,
    /// The corners that the distance rule reaches, across water too.
    pub beside: ArrayVec<u16, 3>,
    pub pips: [u8; Resource::COUNT],
    /// What the bank asks of someone who has built here.
    pub rates: Cards,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub board: Board,
    /// In reading order.
    pub tiles: Vec<LandTile>,
    /// By corner id.
    pub corners: Vec<CornerFacts>,
    /// By edge id.
    pub ends: Vec<[u16; 2]>,
    /// Of the whole board.
    pub pips: [u32; Resource::COUNT],
    /// What the bank asks without a port.
    pub bank_rates: Cards,
    pub robbers_start: Option<usize>,
    tile_of_slot: Vec<Option<u16>>,
}

impl Layout {
    /// The board must be within [`MAX_LAND`](crate::limits::MAX_LAND), so that ids fit 16 bits.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let topology = board.topology();
        let id = |corner| topology.corner_id(corner).map_or(0, |id| id.0 as u16);
        let tile = |(hex, slot): (Hex, Slot)| LandTile {
            hex,
            roll: slot.number().map_or(0, Number::get),
            pips: slot.pips(),
            crop: slot.resource().map_or(Cards::NONE, |resource| Cards::of(resource, 1)),
            corners: hex.corners().map(id),
        };
        let mut indices = 0..;
        let index_if_land = |(_, slot): (Hex, Slot)| slot.is_land().then(|| indices.next())?;
        let mut layout = Self {
            board: if rules.ports { board.clone() } else { board.without_ports() },
            tiles: board.land().map(tile).collect(),
            corners: Vec::new(),
            ends: topology.edges().map(|(_, edge)| edge.ends().map(id)).collect(),
            bank_rates: Cards::counted([rules.bank_rate; Resource::COUNT]),
            pips: std::array::from_fn(|kind| {
                let tiles =
                    board.land().filter(|(_, slot)| slot.resource() == Some(Resource::ALL[kind]));
                tiles.map(|(_, slot)| u32::from(slot.pips())).sum()
            }),
            robbers_start: None,
            tile_of_slot: board.slots().map(index_if_land).collect(),
        };
        layout.robbers_start = board.robber().and_then(|hex| layout.tile_at(hex));
        layout.corners = topology.corners().map(|(_, corner)| layout.facts_of(corner)).collect();
        layout
    }

    fn facts_of(&self, corner: Corner) -> CornerFacts {
        let topology = self.board.topology();
        let id = |corner| topology.corner_id(corner).map(|id| id.0 as u16);
        let link = |(edge, to)| Some(Link { edge: topology.edge_id(edge)?.0 as u16, to: id(to)? });
        let tiles = corner.hexes().into_iter().filter_map(|hex| Some(self.tile_at(hex)? as u16));
        let mut facts = CornerFacts {
            tiles: tiles.collect(),
            links: corner.edges().into_iter().zip(corner.neighbours()).filter_map(link).collect(),
            beside: corner.neighbours().into_iter().filter_map(id).collect(),
            pips: [0; Resource::COUNT],
            rates: self.bank_rates,
        };
        for slot in corner.hexes().into_iter().filter_map(|hex| self.board.get(hex)) {
            slot.resource().into_iter().for_each(|kind| facts.pips[kind as usize] += slot.pips());
        }
        for trade in self.board.ports_at(corner).map(|port| port.trade) {
            for &resource in Resource::ALL {
                if trade.resource().is_none_or(|taken| taken == resource) {
                    let ratio = Amount::whole(trade.ratio().into());
                    facts.rates[resource] = facts.rates[resource].min(ratio);
                }
            }
        }
        facts
    }

    #[inline]
    pub fn tile_at(&self, hex: Hex) -> Option<usize> {
        self.tile_of_slot[self.board.index_of(hex)?].map(usize::from)
    }

    /// The tiles round a corner, each with its place among them all.
    #[inline]
    pub fn tiles_round(&self, corner: usize) -> impl Iterator<Item = (usize, &LandTile)> {
        self.corners[corner].tiles.iter().map(|&tile| (tile.into(), &self.tiles[usize::from(tile)]))
    }

    /// Of an edge that is on the board.
    pub fn ends_of(&self, edge: EdgeId) -> [CornerId; 2] {
        self.ends[edge.0 as usize].map(|corner| CornerId(corner.into()))
    }
}
