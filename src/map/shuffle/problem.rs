//! What is pinned and what is loose, apart from any rule.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::error::ShuffleError;
use super::frames::Frames;
use super::hint::Hint;
use super::hold::Holds;
use super::lifting::with_holes;
use super::options::{Options, Ports};
use super::pairing::Pairing;
use super::pile::{Pile, tiles_in};
use super::rules::RuleBits;
use super::stack::Stack;
use super::{lost, orbits};
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::base::rng::mix;
use crate::map::balance::land::{Land, PackedTile, pips_of};
use crate::map::balance::rule::{Census, barriers};
use crate::map::balance::symmetry::Mates;
use crate::map::balance::{Bounds, Rule};
use crate::map::board::{Bans, Board, Resource, Settings, Slot, Template, Trade, Zone};
use crate::map::want::{Want, judge_all};

/// Every piece in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Deal {
    pub pieces: Vec<PackedTile>,
    pub trades: Vec<Trade>,
    /// Which of the problem's frames, if it has any.
    pub frame: usize,
    /// What the fog hides. It is dealt last, and until then the problem's template has it.
    pub stack: Vec<Slot>,
}

impl Deal {
    /// Tells deals apart in 8 bytes. A collision, about one in 10⁷ runs of a million boards,
    /// only passes over a board.
    pub fn fingerprint(&self) -> u64 {
        let pieces = self.pieces.iter().map(|piece| piece.terrain << 4 | piece.number);
        let trades =
            self.trades.iter().map(|t| t.resource().map_or(0, |r| 1 + r as u8) << 4 | t.ratio());
        // The order of the stack means nothing.
        let hidden = self.stack.iter().map(|&slot| PackedTile::of(slot));
        let stack = hidden.map(|piece| mix(u64::from(piece.terrain << 4 | piece.number)));
        let (mut hash, mut word) = (stack.fold(mix(self.frame as u64), u64::wrapping_add), 1_u64);
        for byte in pieces.chain(trades) {
            word = word << 8 | u64::from(byte);
            if word >> 56 != 0 {
                (hash, word) = (mix(hash ^ word), 1);
            }
        }
        mix(hash ^ word)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    /// The board with a hole wherever something moves, but for the fog.
    pub template: Template,
    /// The board as it was given, and where that has the first tile of `template`, which a frame
    /// may have given more sea.
    pub given: Arc<(Template, Hex)>,
    pub land: Land,
    pub bounds: Bounds,
    pub holds: Holds,
    /// The rules that the pinned pieces may break among themselves.
    pub excused: RuleBits,
    /// Each tile's pinned parts.
    pub written: Vec<PackedTile>,
    pub written_trades: Vec<Option<Trade>>,
    /// One for each zone but the fog.
    pub piles: Vec<Pile>,
    /// Which pile each tile takes from, and which each port.
    pub tile_piles: Vec<usize>,
    pub site_piles: Vec<usize>,
    pub stack: Option<Stack>,
    pub bans: Bans,
    /// The zones of nothing but deserts. In `land`, their tiles touch none.
    pub barriers: Vec<Zone>,
    /// The tiles that a loose desert may take.
    pub desert_places: Vec<usize>,
    /// In the official mode, the only ways in which the numbers may lie.
    pub spirals: Option<Vec<Vec<u8>>>,
    pub frames: Frames,
    /// The map's own, and then those of the options.
    pub wants: Vec<Want>,
    /// Under its symmetry, if it has one.
    pub mates: Option<Arc<Mates>>,
    /// What the lost pieces come to.
    pub note: Option<String>,
}

impl Problem {
    /// It is left to the caller to say where the deserts and the spirals may go.
    pub fn new(board: &Template, options: &Options) -> Result<Self, ShuffleError> {
        if board.has_holes() && !options.only.is_empty() {
            return Err(ShuffleError::conflict(
                "in a template the holes say what moves, so no parts can be chosen",
                vec![Hint::MoveEverything],
            ));
        }
        let template = if board.has_holes() { board.clone() } else { with_holes(board, options) };
        let holds = Holds::new(board, options);
        let ((template, frames), origin) = match options.ports {
            Ports::Tokens => ((template, Frames::default()), Hex::default()),
            Ports::Fixed | Ports::Frame => {
                let (template, origin) = template.with_sea()?;
                (Frames::fit(&template, options, &holds)?, origin)
            }
        };
        let unfit = |(_, cause)| ShuffleError::unsuitable(cause, vec![]);
        let (template, mut piles, mates) = match options.symmetry_of(board) {
            Some(symmetry) => {
                let (template, piles, mates) =
                    orbits::symmetric(board, &template, symmetry, options)?;
                (template, piles, Some(Arc::new(mates)))
            }
            None if board.has_holes() => {
                let piles = piles_for_holes(&template).map_err(unfit)?;
                (template, piles, None)
            }
            None => {
                let piles = Pile::lifted(board, &template);
                (template, piles, None)
            }
        };
        if options.ports != Ports::Tokens {
            piles.iter_mut().for_each(|pile| pile.trades.clear());
        }
        let note = lost::take_out(&options.without, &mut piles, &template)
            .map_err(|cause| ShuffleError::unsuitable(cause, vec![]))?;
        let stack = paired(&template, &mut piles).map_err(unfit)?;
        // The box is spent once its pieces are on the board.
        let settings = template.settings().only(|name| name != Settings::BOX);
        let template = template.with_settings(settings);
        let template = template.restacked(stack.iter().flat_map(Stack::any));

        let barriers = barriers(&template);
        let land = land_without(&template, &barriers);
        let pool = mates.as_ref().map(|mates| orbits::pools(&template, mates));
        let pile_at = |slot: usize| {
            let zone = template.zone_at(slot);
            piles.partition_point(|pile| pile.zone < pool.as_ref().map_or(zone, |pool| pool(zone)))
        };
        let slots = template.slot_list();
        Ok(Self {
            written: land.slots.iter().map(|&slot| PackedTile::of(slots[slot])).collect(),
            written_trades: land.sites.iter().map(|site| site.port(slots).trade()).collect(),
            tile_piles: land.slots.iter().map(|&slot| pile_at(slot)).collect(),
            site_piles: land.sites.iter().map(|site| pile_at(site.slot)).collect(),
            bans: template.settings().bans(),
            wants: template.settings().wants_and(&options.wants),
            mates,
            note,
            template,
            given: Arc::new((board.clone(), origin)),
            land,
            bounds: options.bounds(),
            holds,
            excused: RuleBits::empty(),
            piles,
            stack,
            barriers,
            desert_places: Vec::new(),
            spirals: None,
            frames,
        })
    }

    /// Where a hex of the template is in the user's own key.
    pub fn place(&self, hex: Hex) -> String {
        let (board, origin) = &*self.given;
        board.place(hex.plus(*origin))
    }

    /// The tiles that take from a pile, in reading order.
    pub fn tiles_of(&self, pile: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.land.len()).filter(move |&tile| self.tile_piles[tile] == pile)
    }

    /// How many tiles get a loose token or a loose desert.
    pub fn number_holes(&self) -> usize {
        self.piles.iter().map(|pile| pile.numbers.len() + pile.deserts).sum()
    }

    /// Pinned or loose.
    pub fn deserts_in(&self, zone: Zone) -> usize {
        let is_in_zone = |&slot: &usize| self.template.zone_at(slot) == zone;
        let tiles = self.land.slots.iter().zip(self.pinned()).filter(|(slot, _)| is_in_zone(slot));
        let loose = self.piles.iter().filter(|pile| pile.zone == zone).map(|pile| pile.deserts);
        tiles.filter(|&(_, piece)| piece == PackedTile::DESERT).count() + loose.sum::<usize>()
    }

    /// Whether a deal, from a walk that knows only the rules, meets the rest.
    pub fn is_wanted(&self, deal: &Deal) -> bool {
        let is_allowed = |(&slot, piece): (&usize, &PackedTile)| {
            let choices = self.template.slot_list()[slot].choices();
            choices.is_none_or(|choices| choices.bits() >> piece.terrain & 1 == 1)
        };
        let is_met = |board: Board| {
            self.mates.as_ref().is_none_or(|mates| mates.unlike(&board, &self.land).is_empty())
                && judge_all(&board, &self.wants).iter().all(|judged| judged.is_met)
        };
        self.land.slots.iter().zip(&deal.pieces).all(is_allowed)
            && (self.wants.is_empty() && self.mates.is_none() || is_met(self.board(deal)))
    }

    pub fn census(&self) -> Census {
        self.census_of(|_| true)
    }

    /// That of some piles' zones.
    pub fn census_of(&self, is_counted: impl Fn(usize) -> bool) -> Census {
        let mut census = Census::default();
        for (piece, _) in self.written.iter().zip(&self.tile_piles).filter(|own| is_counted(*own.1))
        {
            census.add_tile(piece.terrain);
            census.add_token(piece.number);
        }
        for (_, pile) in self.piles.iter().enumerate().filter(|&(index, _)| is_counted(index)) {
            pile.terrain.iter().for_each(|&terrain| census.add_tile(terrain));
            pile.numbers.iter().for_each(|&number| census.add_token(number));
        }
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

    /// The fewest and the most pips that `resource` can have, given the zones and what is pinned.
    pub fn pip_reach(&self, resource: Resource) -> RangeInclusive<usize> {
        let pips = |number: u8| pips_of(number) as usize;
        let (mut least, mut most) = (0, 0);
        for pile in 0..self.piles.len() {
            let census = self.census_of(|counted| counted == pile);
            let mut free: Vec<usize> = census
                .numbers()
                .flat_map(|(number, copies)| vec![pips(number.get()); copies])
                .collect();
            free.order();
            let (mut own, mut open) = (0, census.tiles[resource as usize]);
            let in_zone = self.pinned().zip(&self.tile_piles).filter(|&(_, &at)| at == pile);
            for (piece, _) in in_zone.filter(|(piece, _)| piece.is_productive() && piece.pips() > 0)
            {
                if let Ok(at) = free.binary_search(&pips(piece.number)) {
                    free.remove(at);
                }
                if piece.resource() == Some(resource) {
                    (own, open) = (own + pips(piece.number), open - 1);
                }
            }
            least += own + free.iter().take(open).sum::<usize>();
            most += own + free.iter().rev().take(open).sum::<usize>();
        }
        least..=most
    }

    /// Whether any piece that `rule` looks at is loose.
    pub fn has_loose_pieces_for(&self, rule: Rule) -> bool {
        let any = |count: fn(&Pile) -> usize| self.piles.iter().any(|pile| count(pile) > 0);
        let (numbers, terrain) = (any(|pile| pile.numbers.len()), any(|pile| pile.terrain.len()));
        match rule {
            Rule::AdjacentReds
            | Rule::AdjacentSameNumber
            | Rule::AdjacentRares
            | Rule::CornerPips => numbers,
            Rule::AdjacentSameTerrain => terrain,
            Rule::StackedReds | Rule::RepeatedNumber | Rule::ResourcePips => numbers || terrain,
            Rule::RichPort => {
                numbers || terrain || any(|pile| pile.trades.len()) || !self.frames.is_empty()
            }
        }
    }

    /// The same problem with every number, and so every desert, pinned as in `layout`.
    pub fn with_numbers(&self, layout: &[u8]) -> Self {
        let pin = |(piece, &number): (&PackedTile, &u8)| match number {
            1 => PackedTile::DESERT,
            _ => PackedTile { number, ..*piece },
        };
        let emptied = |pile: &Pile| Pile { deserts: 0, numbers: Vec::new(), ..pile.clone() };
        Self {
            written: self.written.iter().zip(layout).map(pin).collect(),
            piles: self.piles.iter().map(emptied).collect(),
            desert_places: Vec::new(),
            spirals: None,
            ..self.clone()
        }
    }

    /// The same problem with the ports of one frame written in.
    pub fn with_frame(&self, frame: usize) -> Self {
        let mut slots = self.template.slot_list().to_vec();
        self.put_ports(&mut slots, self.frames.0[frame].trades.iter().copied());
        let template = self.template.refilled(slots);
        let land = land_without(&template, &self.barriers);
        let trades = land.sites.iter().map(|site| site.port(template.slot_list()).trade());
        Self {
            written_trades: trades.collect(),
            site_piles: vec![0; land.sites.len()],
            template,
            land,
            frames: Frames::default(),
            ..self.clone()
        }
    }

    #[inline]
    fn put_ports(&self, slots: &mut [Slot], trades: impl Iterator<Item = Option<Trade>>) {
        for (site, trade) in self.land.sites.iter().zip(trades) {
            match slots[site.slot] {
                Slot::AnyPort(side) => {
                    slots[site.slot] = trade.map_or(Slot::SEA, |_| Slot::port(side, trade))
                }
                Slot::AnyPorts(_) => site.put(slots, trade),
                _ => {}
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
        Board::whole(self.template.refilled(slots).restacked(deal.stack.iter().copied()))
    }
}

/// Whether each seed shuffles the two into the same board.
pub(crate) fn are_alike(boards: [&Template; 2], options: &Options) -> bool {
    let pieces = |board| {
        let Problem { template, piles, stack, frames, .. } = Problem::new(board, options).ok()?;
        Some((template, piles, stack, frames))
    };
    boards[0].land_count() == boards[1].land_count()
        && pieces(boards[0]).is_some_and(|first| Some(first) == pieces(boards[1]))
}

/// The name of a setting, and why no shuffle can obey it.
type Unfit = (&'static str, String);

/// The setting that keeps a template's holes from being filled, if one does.
pub(crate) fn unfit_setting(template: &Template) -> Option<Unfit> {
    let is_stated = template.settings().iter().any(|(name, _)| !Settings::is_rule(name));
    // How many pieces it needs may not be known yet.
    let is_settled = !super::coast::is_open(template);
    let is_shuffled =
        is_stated && is_settled && template.has_holes() && template.check_land().is_ok();
    is_shuffled.then(|| paired(template, &mut piles_for_holes(template)?))?.err()
}

fn piles_for_holes(template: &Template) -> Result<Vec<Pile>, Unfit> {
    Pile::for_holes(template).map_err(|why| (Settings::BOX, why))
}

/// Makes sure that each zone can obey `@never`, and takes the fog's pile out as its stack.
fn paired(template: &Template, piles: &mut Vec<Pile>) -> Result<Option<Stack>, Unfit> {
    let bans = template.settings().bans();
    let pair = |pile: &Pile| {
        let written = Vec::from_iter(tiles_in(template, pile.zone));
        let pairing = Pairing::new(&written, pile, bans).ok_or_else(|| {
            let zone = pile.zone.in_words();
            (Settings::NEVER, format!("@never({bans}) is impossible with the pieces of {zone}"))
        })?;
        Ok(Stack { written, pile: pile.clone(), pairing })
    };
    let fog = piles.pop_if(|pile| pile.zone == Zone::FOG);
    piles.iter().filter(|_| !bans.is_empty()).try_for_each(|pile| pair(pile).map(drop))?;
    fog.as_ref().map(pair).transpose()
}

/// To every rule, a barrier is as good as sea.
fn land_without(template: &Template, barriers: &[Zone]) -> Land {
    let mut land = Land::of(template);
    for tile in 0..land.len() {
        if barriers.contains(&template.zone_at(land.slots[tile])) {
            land.cut_off(tile);
        }
    }
    land
}
