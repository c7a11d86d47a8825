//! What is pinned and what is loose, apart from any rule.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::error::{Obstacle, ShuffleError};
use super::frames::Frames;
use super::hint::Hint;
use super::hold::Holds;
use super::leftovers::{self, Leftovers};
use super::options::{Desert, Options, Part, Ports};
use super::rules::RuleBits;
use crate::balance::land::{Land, PackedTile, pips_of};
use crate::balance::rule::Census;
use crate::balance::{Bounds, Rule};
use crate::board::{Board, Number, Resource, Slot, Template, Trade};
use crate::hex::Hex;
use crate::text::counted;

/// Every piece in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Deal {
    pub pieces: Vec<PackedTile>,
    pub trades: Vec<Trade>,
    /// Which of the problem's frames, if it has any.
    pub frame: usize,
}

impl Deal {
    /// Tells deals apart in 8 bytes. A collision, about one in 10⁷ runs of a million boards,
    /// only passes over a board.
    pub fn fingerprint(&self) -> u64 {
        let pieces = self.pieces.iter().map(|piece| piece.terrain << 4 | piece.number);
        let trades =
            self.trades.iter().map(|t| t.resource().map_or(0, |r| 1 + r as u8) << 4 | t.ratio());
        let (mut hash, mut word) = (crate::rng::mix(self.frame as u64), 1_u64);
        for byte in pieces.chain(trades) {
            word = word << 8 | u64::from(byte);
            if word >> 56 != 0 {
                (hash, word) = (crate::rng::mix(hash ^ word), 1);
            }
        }
        crate::rng::mix(hash ^ word)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    /// The board with a hole wherever something moves.
    pub template: Template,
    pub land: Land,
    pub bounds: Bounds,
    pub holds: Holds,
    /// The rules that the pinned pieces may break among themselves.
    pub excused: RuleBits,
    /// Each tile's pinned parts.
    pub written: Vec<PackedTile>,
    pub written_trades: Vec<Option<Trade>>,
    pub loose_deserts: usize,
    pub loose_terrain: Vec<u8>,
    /// The reds first.
    pub loose_numbers: Vec<u8>,
    pub loose_trades: Vec<Trade>,
    /// The tiles that a loose desert may take.
    pub desert_places: Vec<usize>,
    /// In the official mode, the only ways in which the numbers may lie.
    pub spirals: Option<Vec<Vec<u8>>>,
    pub frames: Frames,
}

impl Problem {
    pub fn new(board: &Template, options: &Options) -> Result<Self, Obstacle> {
        if board.has_holes() && !options.only.is_empty() {
            return Err(Obstacle::conflict(
                "in a template the holes say what moves, so no parts can be chosen",
                vec![Hint::MoveEverything],
            ));
        }
        let template = if board.has_holes() { board.clone() } else { with_holes(board, options) };
        let holds = Holds::new(board, options);
        let (template, frames) = match options.ports {
            Ports::Tokens => (template, Frames::default()),
            Ports::Fixed | Ports::Frame => {
                let (template, origin) = template.with_sea().map_err(ShuffleError::from)?;
                let locked = options.locked.iter().filter(|_| !board.has_holes());
                let locked: Vec<Hex> = locked.map(|hex| hex.minus(origin)).collect();
                Frames::fit(&template, options, &locked, &holds)?
            }
        };
        let land = Land::of(&template);
        let pieces_of = |board: &Template| -> Vec<PackedTile> {
            board.land().map(|(_, slot)| PackedTile::of(slot)).collect()
        };
        let trades_of = |board: &Template| -> Vec<Option<Trade>> {
            land.sites.iter().map(|site| board.slot_list()[site.slot].trade()).collect()
        };
        let (written, written_trades) = (pieces_of(&template), trades_of(&template));
        let mut loose = match board.has_holes() {
            true => leftovers::for_land(&written),
            false => lifted(&pieces_of(board), &written),
        };
        let mut loose_trades = if options.ports != Ports::Tokens {
            Vec::new()
        } else if board.has_holes() {
            leftovers::for_ports(&written_trades)
        } else {
            let ports = trades_of(board).into_iter().zip(&written_trades);
            ports.filter_map(|(trade, written)| trade.filter(|_| written.is_none())).collect()
        };
        // Sorted, so that a seed gives one board for one outline and one box of pieces.
        loose.terrain.sort_unstable();
        loose.numbers.sort_unstable_by_key(|&number| (!is_red(number), number));
        loose_trades.sort_unstable();

        Ok(Self {
            desert_places: desert_places(
                &template,
                &land,
                &written,
                loose.deserts,
                options.desert,
                &holds,
            )?,
            template,
            land,
            bounds: options.bounds(),
            holds,
            excused: RuleBits::empty(),
            written,
            written_trades,
            loose_deserts: loose.deserts,
            loose_terrain: loose.terrain,
            loose_numbers: loose.numbers,
            loose_trades,
            spirals: None,
            frames,
        })
    }

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for terrain in self.written.iter().map(|piece| &piece.terrain).chain(&self.loose_terrain) {
            census.tiles.get_mut(usize::from(*terrain)).into_iter().for_each(|tiles| *tiles += 1);
        }
        let numbers = self.written.iter().map(|piece| &piece.number).chain(&self.loose_numbers);
        numbers
            .filter(|&&number| number >= 2)
            .for_each(|&number| census.tokens[usize::from(number)] += 1);
        census
    }

    /// Each tile's pinned parts as the template has them. A proof may rewrite `written`.
    pub fn pinned(&self) -> impl Iterator<Item = PackedTile> + '_ {
        self.land.slots.iter().map(|&slot| PackedTile::of(self.template.slot_list()[slot]))
    }

    /// The numbers that are pinned to `resource`.
    pub fn pinned_to(&self, resource: Resource) -> impl Iterator<Item = u8> + '_ {
        let is_own =
            move |piece: &PackedTile| piece.resource() == Some(resource) && piece.pips() > 0;
        self.pinned().filter(is_own).map(|piece| piece.number)
    }

    /// The fewest and the most pips that `resource` can have, given what is pinned.
    pub fn pip_reach(&self, resource: Resource) -> RangeInclusive<usize> {
        let census = self.census();
        let pips = |number: u8| pips_of(number) as usize;
        let mut free: Vec<usize> = census
            .numbers()
            .flat_map(|(number, copies)| vec![pips(number.get()); copies])
            .collect();
        free.sort_unstable();
        for taken in Resource::ALL.iter().flat_map(|&resource| self.pinned_to(resource)) {
            if let Ok(at) = free.binary_search(&pips(taken)) {
                free.remove(at);
            }
        }
        let own: usize = self.pinned_to(resource).map(pips).sum();
        let open = census.tiles[resource as usize] - self.pinned_to(resource).count();
        own + free.iter().take(open).sum::<usize>()
            ..=own + free.iter().rev().take(open).sum::<usize>()
    }

    /// Whether any piece that `rule` looks at is loose.
    pub fn has_loose_pieces_for(&self, rule: Rule) -> bool {
        let (numbers, terrain) = (!self.loose_numbers.is_empty(), !self.loose_terrain.is_empty());
        match rule {
            Rule::AdjacentReds
            | Rule::AdjacentSameNumber
            | Rule::AdjacentRares
            | Rule::CornerPips => numbers,
            Rule::AdjacentSameTerrain => terrain,
            Rule::StackedReds | Rule::RepeatedNumber | Rule::ResourcePips => numbers || terrain,
            Rule::RichPort => {
                numbers || terrain || !self.loose_trades.is_empty() || !self.frames.is_empty()
            }
        }
    }

    /// The same problem with every number, and so every desert, pinned as in `layout`.
    pub fn with_numbers(&self, layout: &[u8]) -> Self {
        let pin = |(piece, &number): (&PackedTile, &u8)| match number {
            1 => PackedTile::DESERT,
            _ => PackedTile { number, ..*piece },
        };
        Self {
            written: self.written.iter().zip(layout).map(pin).collect(),
            loose_deserts: 0,
            loose_numbers: Vec::new(),
            desert_places: Vec::new(),
            spirals: None,
            template: self.template.clone(),
            land: self.land.clone(),
            bounds: self.bounds.clone(),
            holds: self.holds.clone(),
            excused: self.excused,
            written_trades: self.written_trades.clone(),
            loose_terrain: self.loose_terrain.clone(),
            loose_trades: self.loose_trades.clone(),
            frames: self.frames.clone(),
        }
    }

    /// The same problem with the ports of one frame written in.
    pub fn with_frame(&self, frame: usize) -> Self {
        let mut slots = self.template.slot_list().to_vec();
        self.put_ports(&mut slots, self.frames.0[frame].trades.iter().copied());
        let template = self.template.refilled(slots);
        let land = Land::of(&template);
        let trades = land.sites.iter().map(|site| template.slot_list()[site.slot].trade());
        Self {
            written_trades: trades.collect(),
            template,
            land,
            frames: Frames::default(),
            ..self.clone()
        }
    }

    #[inline]
    fn put_ports(&self, slots: &mut [Slot], trades: impl Iterator<Item = Option<Trade>>) {
        for (site, trade) in self.land.sites.iter().zip(trades) {
            if let Slot::AnyPort(side) = slots[site.slot] {
                slots[site.slot] = trade.map_or(Slot::SEA, |_| Slot::port(side, trade));
            }
        }
    }

    pub fn board(&self, deal: &Deal) -> Board {
        let mut slots = self.template.slot_list().to_vec();
        for (&slot, piece) in self.land.slots.iter().zip(&deal.pieces) {
            slots[slot] = piece.slot();
        }
        match self.frames.0.get(deal.frame) {
            Some(frame) => self.put_ports(&mut slots, frame.trades.iter().copied()),
            None => self.put_ports(&mut slots, deal.trades.iter().copied().map(Some)),
        }
        Board::whole(self.template.refilled(slots))
    }
}

/// Whether each seed shuffles the two into the same board.
pub(crate) fn are_alike(boards: [&Template; 2], options: &Options) -> bool {
    let pieces = |board| {
        let Problem {
            template,
            loose_deserts,
            loose_terrain,
            loose_numbers,
            loose_trades,
            frames,
            ..
        } = Problem::new(board, options).ok()?;
        Some((template, loose_deserts, loose_terrain, loose_numbers, loose_trades, frames))
    };
    boards[0].land_count() == boards[1].land_count()
        && pieces(boards[0]).is_some_and(|first| Some(first) == pieces(boards[1]))
}

pub(super) fn is_red(number: u8) -> bool {
    Number::new(number).is_some_and(Number::is_red)
}

/// A whole board, with the parts that may move taken off.
fn with_holes(board: &Template, options: &Options) -> Template {
    let [tiles, numbers, ports] =
        [Part::Tiles, Part::Numbers, Part::Ports].map(|part| options.moves(part));
    let locked: BTreeSet<Hex> = options.locked.iter().copied().collect();
    let lift = |(hex, slot): (Hex, Slot)| match slot.port_side() {
        _ if locked.contains(&hex) => slot,
        Some(side) if ports => Slot::AnyPort(side),
        _ if slot.is_land() && tiles && numbers => Slot::AnyLand,
        _ if slot.resource().is_some() => {
            Slot::producer(slot.resource().filter(|_| !tiles), slot.number().filter(|_| !numbers))
        }
        _ => slot,
    };
    board.refilled(board.slots().map(lift).collect())
}

/// The parts of `whole` that are missing from `written`.
fn lifted(whole: &[PackedTile], written: &[PackedTile]) -> Leftovers {
    let mut loose = Leftovers { deserts: 0, terrain: Vec::new(), numbers: Vec::new() };
    for (&piece, &left) in whole.iter().zip(written) {
        if piece == PackedTile::DESERT {
            loose.deserts += usize::from(left != piece);
        } else {
            loose.terrain.extend((left.terrain != piece.terrain).then_some(piece.terrain));
            loose.numbers.extend((left.number != piece.number).then_some(piece.number));
        }
    }
    loose
}

fn desert_places(
    template: &Template,
    land: &Land,
    written: &[PackedTile],
    loose: usize,
    wish: Desert,
    holds: &Holds,
) -> Result<Vec<usize>, Obstacle> {
    let pinned: Vec<usize> =
        (0..land.len()).filter(|&tile| written[tile] == PackedTile::DESERT).collect();
    let mut places: Vec<usize> = match wish {
        Desert::Any => (0..land.len()).collect(),
        Desert::Coast => (0..land.len()).filter(|&tile| land.touching(tile).count() < 6).collect(),
        Desert::Center => middle(land, pinned.len() + loose),
    };
    let impossible = |why: String, way: Option<Hint>| {
        let place = if wish == Desert::Coast { "on the coast" } else { "in the centre" };
        let cause = format!("it is impossible to keep deserts {place}: {why}");
        Err(Obstacle::unsuitable(cause, way.into_iter().chain([Hint::DesertAnywhere]).collect()))
    };
    let hold = holds.on_deserts();
    if let Some(&tile) = pinned.iter().find(|tile| !places.contains(tile)) {
        let place = template.place(land.hexes[tile]);
        return impossible(format!("the one at {place} is {hold}"), Some(hold.hint()));
    }
    if places.len() < pinned.len() + loose {
        let (deserts, room) = (pinned.len() + loose, counted(places.len(), "tile"));
        return impossible(format!("{deserts} deserts must go on {room}"), None);
    }
    places.retain(|&tile| written[tile] == PackedTile::NONE);
    places.sort_unstable();
    if places.len() < loose {
        let (deserts, room) = (counted(loose, "desert"), counted(places.len(), "free tile"));
        let why = format!("{deserts} must go on {room} there, and the rest is {hold}");
        return impossible(why, Some(hold.hint()));
    }
    Ok(places)
}

/// The smallest disc round the middle of the land in which `deserts` fit without touching.
fn middle(land: &Land, deserts: usize) -> Vec<usize> {
    let distances: Vec<i64> =
        land.offsets().iter().map(|[x, y]| ((x * x + y * y) * 1e6).round() as i64).collect();
    let mut nearest: Vec<usize> = (0..land.len()).collect();
    nearest.sort_by_key(|&tile| distances[tile]);
    let mut disc = Vec::new();
    for ring in nearest.chunk_by(|&a, &b| distances[a] == distances[b]) {
        disc.extend_from_slice(ring);
        let mut is_taken = vec![false; land.len()];
        for &tile in disc.iter().rev() {
            is_taken[tile] = land.touching(tile).all(|other| !is_taken[other]);
        }
        if is_taken.iter().filter(|&&taken| taken).count() >= deserts {
            break;
        }
    }
    disc
}
