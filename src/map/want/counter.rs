//! A want on one outline, as tables: each piece has a small value in each place, and the want's
//! form says how those values make its count.

use super::geography::{Geography, Situation};
use super::sentence::{Amount, Measure, Things, Tiles, Want, Word};
use crate::base::order::Order;
use crate::map::balance::land::{PRODUCTIVE, PackedTile};
use crate::map::board::{Number, Resource, Terrain, Trade};

/// A piece as an index into a table.
pub(crate) type Code = u8;
type Table = [u8; 128];

/// A place with nothing on it. Its value is always 0.
pub(crate) const UNDEALT: Code = code_of_tile(PackedTile::NONE);

#[inline]
pub(crate) const fn code_of_tile(piece: PackedTile) -> Code {
    piece.terrain << 4 | piece.number
}

#[inline]
pub(crate) fn code_of_port(trade: Option<Trade>) -> Code {
    trade.map_or(UNDEALT, |it| it.resource().map_or(Resource::COUNT as u8, |own| own as u8))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// The sum of the values.
    Sum,
    /// Touching tiles of which one has bit 0, and the other bit 1.
    Pairs,
    /// Touching tiles that agree above bit 0, and of which one has that bit.
    Alike,
    /// Corners whose tiles' values come to this amount.
    Corners(Amount),
    /// Sites that share a bit with a tile beside them.
    Ports,
    /// The numbers, kept above bit 1, that a tile with bit 0 and a tile with bit 1 both have.
    Shared,
}

#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub form: Form,
    pub amount: Amount,
    /// Whether it counts pips, of which one swap moves several.
    pub is_of_pips: bool,
    /// Whether some terrain other than desert matters to it, and whether some number does.
    pub minds_terrain: bool,
    pub minds_numbers: bool,
    tables: Vec<Table>,
    /// By place.
    table_of: Vec<u16>,
}

impl Counter {
    pub fn new(want: &Want, geography: &Geography) -> Self {
        let things = &*want.things;
        let form = match things {
            Things::Sum(_) | Things::Strays(..) => Form::Sum,
            Things::Pairs(..) => Form::Pairs,
            Things::SameTerrain(_) | Things::SameNumber(_) => Form::Alike,
            Things::Corners(amount, _) => Form::Corners(*amount),
            Things::Ports(..) => Form::Ports,
            Things::SharedNumbers(..) => Form::Shared,
        };
        // Tiles have one table if they fit the same words for places.
        let fitting = |at: &Situation| {
            want.words().fold(0_u128, |bits, word| bits << 1 | u128::from(is_place(word, at)))
        };
        let (mut keys, mut tables) = (Vec::new(), vec![[0; 128], port_table(things)]);
        let mut table_at = |at: &Situation| {
            let key = fitting(at);
            2 + keys.iter().position(|&known| known == key).unwrap_or_else(|| {
                keys.push(key);
                tables.push(tile_table(|piece| value(things, piece, at)));
                keys.len() - 1
            }) as u16
        };
        let table_of = Vec::from_iter(geography.situations.iter().map(&mut table_at));
        let is_of_pips = matches!(things, Things::Sum(Measure::Pips(_)));
        Self { is_of_pips, ..Self::of_tables(form, want.amount, tables, table_of, geography) }
    }

    /// Counts the tiles that are none of the terrains which their place `allows`, as bits.
    pub fn of_choices(allows: &[u8], geography: &Geography) -> Self {
        let mut kinds = allows.to_vec();
        kinds.order();
        kinds.dedup();
        let table = |&bits: &u8| tile_table(|piece| !bits >> piece.terrain & 1);
        let tables = [[0; 128]; 2].into_iter().chain(kinds.iter().map(table)).collect();
        let table_of = allows.iter().map(|bits| 2 + kinds.partition_point(|it| it < bits) as u16);
        Self::of_tables(Form::Sum, Amount::NONE, tables, table_of.collect(), geography)
    }

    /// The first two tables are those of the sea and of the sites.
    fn of_tables(
        form: Form,
        amount: Amount,
        tables: Vec<Table>,
        mut table_of: Vec<u16>,
        geography: &Geography,
    ) -> Self {
        table_of.push(0);
        table_of.resize(geography.place_count(), 1);
        let differs_from = |plain: fn(PackedTile) -> PackedTile| {
            let at = |table: &Table, piece| table[usize::from(code_of_tile(piece))];
            tables[2..]
                .iter()
                .any(|it| numbered().any(|piece| at(it, piece) != at(it, plain(piece))))
        };
        let minds_terrain = differs_from(|piece| PackedTile { terrain: 0, ..piece });
        let minds_numbers = differs_from(|piece| PackedTile { number: 2, ..piece });
        Self { form, amount, is_of_pips: false, minds_terrain, minds_numbers, tables, table_of }
    }

    #[inline]
    pub fn value(&self, place: usize, code: Code) -> u8 {
        self.tables[usize::from(self.table_of[place])][usize::from(code & 127)]
    }

    /// Whether two pieces have the same value in every tile's place.
    pub fn confuses(&self, a: PackedTile, b: PackedTile) -> bool {
        let [a, b] = [a, b].map(|piece| usize::from(code_of_tile(piece)));
        self.tables[2..].iter().all(|table| table[a] == table[b])
    }
}

fn numbered() -> impl Iterator<Item = PackedTile> {
    let numbers = || (2..=12).filter(|&number| Number::new(number).is_some());
    PRODUCTIVE
        .into_iter()
        .flat_map(move |terrain| numbers().map(move |number| PackedTile { terrain, number }))
}

/// The search lays numbers before terrain, so a number has a value on any terrain.
fn tile_table(value: impl Fn(PackedTile) -> u8) -> Table {
    let mut table = [0; 128];
    numbered().for_each(|piece| table[usize::from(code_of_tile(piece))] = value(piece));
    for barren in [PackedTile::DESERT, PackedTile::NONE] {
        table.copy_within(..16, usize::from(barren.terrain) << 4);
    }
    let desert = value(PackedTile::DESERT);
    table.chunks_mut(16).for_each(|row| row[usize::from(PackedTile::DESERT.number)] = desert);
    table
}

fn port_table(things: &Things) -> Table {
    let mut table = [0; 128];
    if let Things::Ports(kind, tiles) = things {
        let resources = Resource::ALL.iter().copied().map(Some).chain([None]);
        for (entry, resource) in table.iter_mut().zip(resources) {
            let bits = if tiles.is_some() { 1 } else { bit_of(resource) };
            *entry = if kind.is_none_or(|kind| kind == resource) { bits } else { 0 };
        }
    }
    table
}

fn bit_of(resource: Option<Resource>) -> u8 {
    resource.map_or(0, |resource| 1 << resource as u8)
}

fn value(things: &Things, piece: PackedTile, at: &Situation) -> u8 {
    let is = |tiles: &Tiles| {
        let fits = |&word: &Word| is_piece(word, piece) || is_place(word, at);
        u8::from(tiles.iter().all(|kind| kind.iter().any(fits)))
    };
    let has_token = u8::from(piece != PackedTile::DESERT);
    match things {
        Things::Sum(measure) | Things::Corners(_, measure) => match measure {
            Measure::Tiles(tiles) => is(tiles),
            Measure::Pips(tiles) => is(tiles) * piece.pips() as u8,
        },
        Things::Strays(tiles, place) => is(tiles) & !is(place),
        Things::Pairs(first, second) => is(first) | is(second) << 1,
        Things::SameTerrain(tiles) => is(tiles) | (1 + piece.terrain) << 1,
        Things::SameNumber(tiles) => has_token * (is(tiles) | piece.number << 1),
        Things::Ports(_, Some(tiles)) => is(tiles),
        Things::Ports(_, None) => bit_of(piece.resource()),
        Things::SharedNumbers(first, second) => match is(first) | is(second) << 1 {
            0 => 0,
            bits => has_token * (bits | piece.number << 2),
        },
    }
}

fn is_piece(word: Word, piece: PackedTile) -> bool {
    match word {
        Word::Terrain(terrain) => Terrain::ALL[usize::from(piece.terrain)] == terrain,
        Word::Number(number) => piece.number == number.get(),
        Word::Red => piece.pips() == 5,
        Word::Rare => piece.pips() == 1,
        _ => false,
    }
}

fn is_place(word: Word, at: &Situation) -> bool {
    match word {
        Word::Land => true,
        Word::Coast => at.is_coast,
        Word::Inland => !at.is_coast,
        Word::Center => at.is_center,
        Word::Row(row) => at.row == row,
        Word::Zone(zone) => at.zone == zone,
        _ => false,
    }
}
