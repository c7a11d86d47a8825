//! A board as tables of small numbers, built once and shared by all its games.

use super::Cards;
use crate::board::{Board, Number, Resource, Slot, Tile};
use crate::hex::Hex;

/// Up to `N` items, inline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Few<T, const N: usize> {
    items: [T; N],
    len: u8,
}

impl<T: Copy + Default, const N: usize> Default for Few<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], len: 0 }
    }
}

impl<T: Copy, const N: usize> Few<T, N> {
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }

    pub fn swap_remove(&mut self, index: usize) {
        self.len -= 1;
        self.items[index] = self.items[usize::from(self.len)];
    }
}

impl<T, const N: usize> std::ops::Deref for Few<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len).min(N)]
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for Few<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}

/// A land tile.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Field {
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
pub(crate) struct Site {
    pub fields: Few<u16, 3>,
    pub links: Few<Link, 3>,
    /// The corners that the distance rule reaches, across water too.
    pub beside: Few<u16, 3>,
    pub pips: [u8; Resource::COUNT],
    /// What the bank asks of someone who has built here.
    pub rates: Cards,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub board: Board,
    /// In reading order.
    pub fields: Vec<Field>,
    /// By corner id.
    pub sites: Vec<Site>,
    /// By edge id.
    pub ends: Vec<[u16; 2]>,
    field_of_slot: Vec<Option<u16>>,
}

/// What the bank asks without a port.
pub(crate) const BANK_RATES: Cards = Cards::counted([4; Resource::COUNT]);

impl Map {
    /// The board must be within [`MAX_LAND`](crate::limits::MAX_LAND), so that ids fit 16 bits.
    pub fn new(board: &Board) -> Self {
        let topology = board.topology();
        let id = |corner| topology.corner_id(corner).map(|id| id.0 as u16);
        let field = |(hex, slot): (Hex, Slot)| Field {
            hex,
            roll: slot.number().map_or(0, Number::get),
            pips: slot.pips(),
            crop: slot.resource().map_or(Cards::NONE, |resource| Cards::of(resource, 1)),
            corners: hex.corners().map(|corner| id(corner).unwrap_or(0)),
        };
        let mut indices = 0..;
        let field_of_slot = board
            .slots()
            .map(|(_, slot)| if slot.is_land() { indices.next() } else { None })
            .collect();
        let ends =
            topology.edges().map(|(_, edge)| edge.ends().map(|end| id(end).unwrap_or(0))).collect();
        let mut map = Self {
            board: board.clone(),
            fields: board.land().map(field).collect(),
            sites: Vec::new(),
            ends,
            field_of_slot,
        };

        for (_, corner) in topology.corners() {
            let link =
                |(edge, to)| Some(Link { edge: topology.edge_id(edge)?.0 as u16, to: id(to)? });
            let mut site = Site {
                fields: corner
                    .hexes()
                    .into_iter()
                    .filter_map(|hex| Some(map.field_at(hex)? as u16))
                    .collect(),
                links: corner
                    .edges()
                    .into_iter()
                    .zip(corner.neighbours())
                    .filter_map(link)
                    .collect(),
                beside: corner.neighbours().into_iter().filter_map(id).collect(),
                pips: [0; Resource::COUNT],
                rates: BANK_RATES,
            };
            for hex in corner.hexes() {
                match board.tile(hex) {
                    Some(Tile::Producer(resource, number)) => {
                        site.pips[resource as usize] += number.pips()
                    }
                    Some(Tile::Sea(Some(port))) if hex.edge(port.side).ends().contains(&corner) => {
                        let takes = |lane| {
                            port.trade.resource().is_none_or(|resource| resource as usize == lane)
                        };
                        let rates = std::array::from_fn(|lane| {
                            if takes(lane) { port.trade.ratio().into() } else { 4 }
                        });
                        site.rates = site.rates.least(Cards::counted(rates));
                    }
                    _ => {}
                }
            }
            map.sites.push(site);
        }
        map
    }

    #[inline]
    pub fn field_at(&self, hex: Hex) -> Option<usize> {
        self.field_of_slot[self.board.index_of(hex)?].map(usize::from)
    }
}
