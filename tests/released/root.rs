use std::convert::Infallible;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Deref;
use std::str::FromStr;

use mapkey::{
    Board, Colour, Corner, CornerId, Direction, Edge, EdgeId, Hex, Number, ParseError, Port,
    Preset, Resource, Rng, Seed, Slot, Template, Terrain, Tile, Topology, Trade, UnknownName,
    diagnostic, limits,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn board_type() {
    implements!(Board, [AutoTraits, Clone, PartialEq, Eq, Hash, Deref<Target = Template>, Display, Debug, FromStr<Err = ParseError>, Serialize, DeserializeOwned]);
    let _: fn(&Board, Hex) -> Option<Tile> = Board::tile;
    let _: fn() -> Board = Board::base;
    fn tiles(this: &Board) -> impl Iterator<Item = (Hex, Tile)> + '_ + Send + Sync {
        Board::tiles(this)
    }
}

fn colour_type() {
    implements!(Colour, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Colour, [Red, Blue, Orange, White, Green, Purple, Yellow, Cyan, Magenta, Teal]);
    const _: &[Colour] = Colour::ALL;
    const fn name(this: Colour) -> &'static str {
        Colour::name(this)
    }
    const fn of_seat(seat: usize) -> Colour {
        Colour::of_seat(seat)
    }
}

fn corner_type() {
    implements!(Corner, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, Ord, PartialOrd]);
    let _: fn(Corner) -> [Hex; 3] = Corner::hexes;
    let _: fn(Corner) -> [Edge; 3] = Corner::edges;
    let _: fn(Corner) -> [Corner; 3] = Corner::neighbours;
}

fn corner_id_type() {
    implements!(
        CornerId,
        [
            AutoTraits,
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            Hash,
            PartialOrd,
            Ord,
            Serialize,
            DeserializeOwned,
            Display
        ]
    );
    let _: fn(u32) -> CornerId = CornerId;
}

fn direction_type(value: Direction) {
    implements!(
        Direction,
        [
            AutoTraits,
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            Hash,
            PartialOrd,
            Ord,
            Serialize,
            DeserializeOwned
        ]
    );
    numbered!(Direction, [TopRight, Right, BottomRight, BottomLeft, Left, TopLeft]);
    let (Direction::TopRight
    | Direction::Right
    | Direction::BottomRight
    | Direction::BottomLeft
    | Direction::Left
    | Direction::TopLeft) = value;
    const _: [Direction; 6] = Direction::ALL;
    const fn code(this: Direction) -> &'static str {
        Direction::code(this)
    }
    const fn turned(this: Direction, sixths: usize) -> Direction {
        Direction::turned(this, sixths)
    }
}

fn edge_type() {
    implements!(Edge, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, Ord, PartialOrd]);
    let _: fn(Edge) -> [Hex; 2] = Edge::hexes;
    let _: fn(Edge) -> [Corner; 2] = Edge::ends;
}

fn edge_id_type() {
    implements!(
        EdgeId,
        [
            AutoTraits,
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            Hash,
            PartialOrd,
            Ord,
            Serialize,
            DeserializeOwned,
            Display
        ]
    );
    let _: fn(u32) -> EdgeId = EdgeId;
}

fn hex_type(value: Hex) {
    implements!(
        Hex,
        [
            AutoTraits,
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            Hash,
            Serialize,
            DeserializeOwned,
            Display,
            Ord,
            PartialOrd
        ]
    );
    let Hex { q: _, r: _ } = value;
    let _: i32 = value.q;
    let _: i32 = value.r;
    let _: fn(Hex) -> [Hex; 6] = Hex::neighbours;
    let _: fn(Hex) -> [Corner; 6] = Hex::corners;
    let _: fn(Hex, Direction) -> Edge = Hex::edge;
    const fn new(q: i32, r: i32) -> Hex {
        Hex::new(q, r)
    }
    const fn step(this: Hex, side: Direction) -> Hex {
        Hex::step(this, side)
    }
}

fn number_type() {
    implements!(Number, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, DeserializeOwned, TryFrom<i64, Error = String>, Display]);
    const fn new(value: u8) -> Option<Number> {
        Number::new(value)
    }
    const fn get(this: Number) -> u8 {
        Number::get(this)
    }
    const fn pips(this: Number) -> u8 {
        Number::pips(this)
    }
    const fn is_red(this: Number) -> bool {
        Number::is_red(this)
    }
}

fn parse_error_type() {
    implements!(ParseError, [AutoTraits, Clone, Debug, PartialEq, Eq, Display, Error]);
    let _: fn(&ParseError) -> &[diagnostic::Diagnostic] = ParseError::diagnostics;
}

fn port_type(value: Port) {
    implements!(Port, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash]);
    let Port { side: _, trade: _ } = value;
    let _: Direction = value.side;
    let _: Trade = value.trade;
}

fn preset_type() {
    implements!(Preset, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Preset, [Base, Extension]);
    const _: &[Preset] = Preset::ALL;
    let _: fn(Preset) -> Board = Preset::board;
    const fn name(this: Preset) -> &'static str {
        Preset::name(this)
    }
    const fn key(this: Preset) -> &'static str {
        Preset::key(this)
    }
}

fn resource_type() {
    implements!(Resource, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Resource, [Lumber, Brick, Sheep, Wheat, Ore]);
    const _: &[Resource] = Resource::ALL;
    const fn name(this: Resource) -> &'static str {
        Resource::name(this)
    }
    const fn terrain(this: Resource) -> Terrain {
        Resource::terrain(this)
    }
    const fn letter(this: Resource) -> char {
        Resource::letter(this)
    }
}

fn rng_type() {
    implements!(Rng, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: fn(Seed) -> Rng = Rng::new;
    let _: fn(&mut Rng, usize) -> usize = Rng::below;
    let _: fn(&mut Rng) -> f64 = Rng::fraction;
    fn shuffle<T>(this: &mut Rng, items: &mut [T]) {
        Rng::shuffle(this, items)
    }
}

fn seed_type() {
    implements!(Seed, [AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, From<u64>, From<&'static str>, FromStr<Err = Infallible>, Display, Serialize, DeserializeOwned]);
    const fn child(this: Seed, index: u64) -> Seed {
        Seed::child(this, index)
    }
}

fn slot_type() {
    implements!(Slot, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, From<Tile>, Display]);
    let _: fn(Tile) -> Slot = Slot::Tile;
    let _: Slot = Slot::AnyLand;
    let _: fn(Resource) -> Slot = Slot::AnyNumber;
    let _: fn(Number) -> Slot = Slot::AnyResource;
    let _: fn(Direction) -> Slot = Slot::AnyPort;
    const _: Slot = Slot::SEA;
    let _: fn(Slot) -> Option<Resource> = Slot::resource;
    let _: fn(Slot) -> Option<Trade> = Slot::trade;
    const fn tile(this: Slot) -> Option<Tile> {
        Slot::tile(this)
    }
    const fn is_land(this: Slot) -> bool {
        Slot::is_land(this)
    }
    const fn terrain(this: Slot) -> Option<Terrain> {
        Slot::terrain(this)
    }
    const fn number(this: Slot) -> Option<Number> {
        Slot::number(this)
    }
    const fn port_side(this: Slot) -> Option<Direction> {
        Slot::port_side(this)
    }
}

fn template_type() {
    implements!(Template, [AutoTraits, Clone, PartialEq, Eq, Hash, Display, Debug, From<Board>, FromStr<Err = ParseError>]);
    let _: fn(&Template, usize) -> Result<Template, limits::LimitError> = Template::rotated;
    let _: fn(&Template) -> Result<Template, limits::LimitError> = Template::mirrored;
    let _: fn(&Template, Hex) -> Option<Slot> = Template::get;
    let _: fn(&Template, Hex) -> bool = Template::is_land;
    let _: fn(&Template) -> usize = Template::land_count;
    let _: fn(&Template) -> Option<Hex> = Template::robber;
    let _: fn(&Template) -> &Topology = Template::topology;
    let _: fn(&Template) -> bool = Template::has_holes;
    let _: fn(&Template) -> Option<Board> = Template::to_board;
    let _: fn(&Template, Hex) -> String = Template::place;
    let _: fn(&Template, &mut String) = Template::push_key;
    fn from_slots(
        slots: impl IntoIterator<Item = (Hex, Slot)>,
    ) -> Result<Template, limits::LimitError> {
        Template::from_slots(slots)
    }
    fn slots(this: &Template) -> impl Iterator<Item = (Hex, Slot)> + '_ + Send + Sync {
        Template::slots(this)
    }
    fn land(this: &Template) -> impl Iterator<Item = (Hex, Slot)> + '_ + Send + Sync {
        Template::land(this)
    }
}

fn terrain_type() {
    implements!(Terrain, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Terrain, [Jungle, Clay, Grassland, Fields, Mountain, Desert, Sea]);
    const _: &[Terrain] = Terrain::ALL;
    let _: fn(Terrain) -> Option<Resource> = Terrain::resource;
    const fn name(this: Terrain) -> &'static str {
        Terrain::name(this)
    }
    const fn letter(this: Terrain) -> char {
        Terrain::letter(this)
    }
}

fn tile_type() {
    implements!(Tile, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, Display]);
    let _: fn(Resource, Number) -> Tile = Tile::Producer;
    let _: Tile = Tile::Desert;
    let _: fn(Option<Port>) -> Tile = Tile::Sea;
    let _: fn(Tile) -> Option<Resource> = Tile::resource;
    const fn terrain(this: Tile) -> Terrain {
        Tile::terrain(this)
    }
    const fn number(this: Tile) -> Option<Number> {
        Tile::number(this)
    }
    const fn port(this: Tile) -> Option<Port> {
        Tile::port(this)
    }
    const fn is_land(this: Tile) -> bool {
        Tile::is_land(this)
    }
}

fn topology_type() {
    implements!(Topology, [AutoTraits, Clone, Debug]);
    let _: fn(&Topology, CornerId) -> Option<Corner> = Topology::corner;
    let _: fn(&Topology, EdgeId) -> Option<Edge> = Topology::edge;
    let _: fn(&Topology, Corner) -> Option<CornerId> = Topology::corner_id;
    let _: fn(&Topology, Edge) -> Option<EdgeId> = Topology::edge_id;
    let _: fn(&Topology, EdgeId) -> Option<[CornerId; 2]> = Topology::ends;
    let _: fn(&Topology, CornerId, CornerId) -> Option<EdgeId> = Topology::edge_between;
    fn corners(
        this: &Topology,
    ) -> impl ExactSizeIterator<Item = (CornerId, Corner)> + '_ + Send + Sync {
        Topology::corners(this)
    }
    fn edges(this: &Topology) -> impl ExactSizeIterator<Item = (EdgeId, Edge)> + '_ + Send + Sync {
        Topology::edges(this)
    }
}

fn trade_type() {
    implements!(
        Trade,
        [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display]
    );
    const _: Trade = Trade::ANY;
    const fn new(resource: Option<Resource>, ratio: u8) -> Option<Trade> {
        Trade::new(resource, ratio)
    }
    const fn two_for_one(resource: Resource) -> Trade {
        Trade::two_for_one(resource)
    }
    const fn resource(this: Trade) -> Option<Resource> {
        Trade::resource(this)
    }
    const fn ratio(this: Trade) -> u8 {
        Trade::ratio(this)
    }
}

fn unknown_name_type() {
    implements!(UnknownName, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display]);
}
