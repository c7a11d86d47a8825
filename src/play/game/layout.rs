//! A board as tables of small numbers, built once and shared by all its games until fog lifts.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::corner::{CornerFacts, Link, Way};
use super::crossing;
use crate::base::hex::{Corner, Direction, Hex};
use crate::map::board::{Board, CornerId, EdgeId, Number, Resource, Slot, Terrain, Tile, Topology};
use crate::map::rules::{Amount, Cards, Rules, Start};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LandTile {
    pub hex: Hex,
    /// The roll on which it pays; 0 for a desert.
    pub roll: u8,
    pub pips: u8,
    pub is_gold: bool,
    /// What it pays a settlement, gold's picks aside.
    pub crop: Cards,
    pub corners: [u16; 6],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeaTile {
    pub hex: Hex,
    /// The frame has none, so that no ship lies along it, and a pirate there does no harm.
    pub edges: ArrayVec<u16, 6>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub board: Board,
    /// In reading order, and then those found under fog.
    pub tiles: Vec<LandTile>,
    /// Likewise, where there are ships.
    pub seas: Vec<SeaTile>,
    /// By corner id.
    pub corners: Vec<CornerFacts>,
    /// By edge id.
    pub ends: Vec<[u16; 2]>,
    /// Of the whole board.
    pub pips: [u32; Resource::COUNT],
    /// A bit for each roll on which gold pays.
    pub gold_rolls: u16,
    /// What the bank asks without a port.
    pub bank_rates: Cards,
    pub robbers_start: Option<usize>,
    /// Whether every corner is land that a player may start on, as in the base game.
    pub is_plain: bool,
    pub has_ships: bool,
    has_regions: bool,
    /// Each slot's place among the land tiles, and among the sea tiles.
    place_of_slot: Vec<[Option<u16>; 2]>,
    /// The layout that the game began with, once fog has lifted.
    before_fog_lifted: Option<Arc<Self>>,
}

impl Layout {
    /// The board must be within the [limits](crate::limits), so that ids fit 16 bits.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let board = if rules.ports { board.clone() } else { board.without_ports() };
        let board = board.with_sorted_stack();
        let mut layout = Self {
            board: board.clone(),
            tiles: Vec::new(),
            seas: Vec::new(),
            corners: Vec::new(),
            ends: Vec::new(),
            pips: [0; Resource::COUNT],
            gold_rolls: 0,
            bank_rates: Cards::counted([rules.bank_rate; Resource::COUNT]),
            robbers_start: None,
            is_plain: true,
            has_ships: rules.has_ships(),
            has_regions: rules.has_bonus() || rules.has_ships(),
            place_of_slot: vec![[None; 2]; board.slot_list().len()],
            before_fog_lifted: None,
        };
        board.slots().for_each(|(hex, slot)| layout.add_tile(hex, slot));
        layout.robbers_start =
            board.robbers_start(rules.robber_on_twelve).and_then(|hex| layout.tile_at(hex));

        let topology = layout.topology();
        let facts = |(_, corner)| {
            let facts = layout.facts_of(corner);
            let is_start = match rules.start {
                Start::Anywhere => !facts.tiles.is_empty(),
                Start::Home => board.is_at_home(corner),
            };
            CornerFacts { is_start, ..facts }
        };
        let ends = topology.edges().map(|(_, edge)| edge.ends().map(|end| layout.id_of(end)));
        (layout.ends, layout.corners) = (ends.collect(), topology.corners().map(facts).collect());
        layout.is_plain = !rules.has_ships()
            && !board.has_fog()
            && layout.corners.iter().all(|facts| facts.is_start);
        layout.find_regions();
        for corner in (0..layout.corners.len()).filter(|_| rules.has_ships()) {
            layout.corners[corner].crossing = crossing::from(&layout.corners, corner);
        }
        layout
    }

    pub fn topology(&self) -> &Topology {
        if self.has_ships { self.board.topology_at_sea() } else { self.board.topology() }
    }

    fn id_of(&self, corner: Corner) -> u16 {
        self.topology().corner_id(corner).map_or(0, |id| id.0 as u16)
    }

    fn add_tile(&mut self, hex: Hex, slot: Slot) {
        let Some(index) = self.board.index_of(hex) else { return };
        if slot.is_land() {
            let tile = LandTile {
                hex,
                roll: slot.number().map_or(0, Number::get),
                pips: slot.pips(),
                is_gold: slot.terrain() == Some(Terrain::Gold),
                crop: slot.resource().map_or(Cards::NONE, |resource| Cards::of(resource, 1)),
                corners: hex.corners().map(|corner| self.id_of(corner)),
            };
            if let Some(resource) = slot.resource() {
                self.pips[resource as usize] += u32::from(tile.pips);
            }
            self.gold_rolls |= u16::from(tile.is_gold) << tile.roll;
            self.place_of_slot[index][0] = Some(self.tiles.len() as u16);
            self.tiles.push(tile);
        } else if slot.is_sea() && self.has_ships {
            let id = |side| self.topology().edge_id(hex.edge(side)).map_or(0, |id| id.0 as u16);
            let sides = if self.board.is_frame(hex) { &[] } else { &Direction::ALL[..] };
            let tile = SeaTile { hex, edges: sides.iter().copied().map(id).collect() };
            self.place_of_slot[index][1] = Some(self.seas.len() as u16);
            self.seas.push(tile);
        }
    }

    /// But for its regions, its crossing, and whether it is a start.
    fn facts_of(&self, corner: Corner) -> CornerFacts {
        let topology = self.topology();
        let id = |corner| topology.corner_id(corner).map(|id| id.0 as u16);
        let is_land = |hex| self.tile_at(hex).is_some();
        let is_sailed = |hex| self.sea_at(hex).is_some_and(|sea| !self.seas[sea].edges.is_empty());
        let ways_beside = |fits: &dyn Fn(Hex) -> bool| {
            let edges = corner.edges().into_iter().zip(corner.neighbours());
            let fitting = edges.filter(|(edge, _)| edge.hexes().into_iter().any(fits));
            let link =
                |(edge, to)| Some(Link { edge: topology.edge_id(edge)?.0 as u16, to: id(to)? });
            fitting.filter_map(link).collect()
        };
        let tiles = corner.hexes().into_iter().filter_map(|hex| Some(self.tile_at(hex)? as u16));
        let mut facts = CornerFacts {
            tiles: tiles.collect(),
            links: ways_beside(&is_land),
            lanes: ways_beside(&is_sailed),
            beside: corner.neighbours().into_iter().filter_map(id).collect(),
            pips: [0; Resource::COUNT],
            gold_pips: 0,
            quarter_pips: [0; Resource::COUNT],
            crossing: None,
            fog: 0,
            is_start: false,
            regions: ArrayVec::new(),
            rates: self.bank_rates,
        };
        for tile in corner.hexes().into_iter().filter_map(|hex| self.board.tile(hex)) {
            match tile {
                Tile::Producer(resource, number) => facts.pips[resource as usize] += number.pips(),
                Tile::Gold(number) => facts.gold_pips += number.pips(),
                Tile::Fog => facts.fog += 1,
                Tile::Desert | Tile::Sea(_) | Tile::TwoPorts(_) | Tile::Gap => {}
            }
        }
        facts.quarter_pips = facts.pips.map(|pips| 4 * pips + facts.gold_pips);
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

    fn find_regions(&mut self) {
        if !self.has_regions {
            return;
        }
        self.corners.iter_mut().for_each(|facts| facts.regions.clear());
        for (hexes, region) in self.board.regions().into_iter().zip(0..) {
            for hex in hexes {
                for corner in
                    self.tile_at(hex).into_iter().flat_map(|tile| self.tiles[tile].corners)
                {
                    let regions = &mut self.corners[usize::from(corner)].regions;
                    regions.extend((!regions.contains(&region)).then_some(region));
                }
            }
        }
    }

    /// As [`Board::lift_fog`], for this game alone. Gives the tile and its corners.
    pub(super) fn lift_fog(
        shared: &mut Arc<Self>,
        hex: Hex,
        drawn: usize,
        token: usize,
    ) -> Option<(Tile, [u16; 6])> {
        let original = Self::at_the_start(shared);
        let layout = Arc::make_mut(shared);
        layout.before_fog_lifted = Some(original);
        let tile = layout.board.lift_fog(hex, drawn, token)?;
        layout.add_tile(hex, tile.into());
        let corners = hex.corners().map(|corner| {
            let (id, facts) = (layout.id_of(corner), layout.facts_of(corner));
            let old = &mut layout.corners[usize::from(id)];
            *old = CornerFacts { is_start: old.is_start, crossing: old.crossing, ..facts };
            id
        });
        layout.find_regions();
        Some((tile, corners))
    }

    pub fn board_at_the_start(&self) -> &Board {
        self.before_fog_lifted.as_ref().map_or(&self.board, |before| &before.board)
    }

    pub(super) fn at_the_start(shared: &Arc<Self>) -> Arc<Self> {
        Arc::clone(shared.before_fog_lifted.as_ref().unwrap_or(shared))
    }

    #[inline]
    pub fn tile_at(&self, hex: Hex) -> Option<usize> {
        self.place_of_slot[self.board.index_of(hex)?][0].map(usize::from)
    }

    pub fn sea_at(&self, hex: Hex) -> Option<usize> {
        self.place_of_slot[self.board.index_of(hex)?][1].map(usize::from)
    }

    /// The tiles round a corner, each with its place among them all.
    #[inline]
    pub fn tiles_round(&self, corner: usize) -> impl Iterator<Item = (usize, &LandTile)> {
        self.corners[corner].tiles.iter().map(|&tile| (tile.into(), &self.tiles[usize::from(tile)]))
    }

    /// Whether an edge that is on the board has land beside it for a road, or sea for a ship.
    #[inline]
    pub fn bears(&self, edge: usize, way: Way) -> bool {
        let ways = self.corners[usize::from(self.ends[edge][0])].ways(way);
        ways.iter().any(|link| usize::from(link.edge) == edge)
    }

    /// Of an edge that is on the board.
    pub fn ends_of(&self, edge: EdgeId) -> [CornerId; 2] {
        self.ends[edge.0 as usize].map(|corner| CornerId(corner.into()))
    }
}
