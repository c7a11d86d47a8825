//! The rules as look-up tables, filled in from their definitions in `balance`.

use super::pile::is_red;
use super::problem::Problem;
use super::rules::{RuleBit, RuleBits};
use super::want_tables::WantTables;
use crate::map::balance::land::{PackedTile, TERRAIN_LANES, pips_of, terrain_lane};
use crate::map::balance::rule::is_rich;
use crate::map::board::{Number, Resource, Trade};

/// A cost for each number that a tile could have. Adding two is one vector instruction.
pub(super) type Lanes = [u8; 16];

/// What one broken rule costs. A pair of tiles shares two corners, and pays half at each.
pub(super) const BREACH: i32 = 2;
const UNLIMITED: i32 = 1 << 20;

#[derive(Clone, Debug)]
pub(super) struct Costs {
    pub rules: RuleBits,
    /// By the numbers on the two other tiles of a corner.
    corner: [[Lanes; 16]; 16],
    /// For two touching tiles of one resource, or of gold.
    pub same_resource: i32,
    /// Whether each number is too good for a port of its own resource.
    pub is_rich: [bool; 16],
    /// What each resource may take on an empty board.
    pub allowances: Allowances,
    /// One for each tile, or none at all if no rule is excused.
    pub excuses: Vec<Excuse>,
    /// `None` where the rules are all there is to meet.
    pub wants: Option<WantTables>,
}

/// The part of a tile's costs that pinned pieces alone cause. It is the same in every deal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Excuse {
    /// What its pinned number costs among those pinned round it.
    pub number_cost: u8,
    /// How many pinned neighbours have its pinned resource.
    pub same_resource: u8,
    /// How many pinned ports it is too rich for.
    pub rich_ports: u8,
}

impl Costs {
    pub fn new(problem: &Problem, rules: RuleBits) -> Self {
        let mut costs = Self::unexcused(problem, rules);
        let excused = rules & problem.excused;
        if !excused.is_empty() {
            costs.excuses = Self::unexcused(problem, excused).of_pinned_pieces(problem);
            costs.allowances.make_room_for_pins(problem, excused);
        }
        costs.allowances.ban(problem);
        costs
    }

    pub fn with_wants(self, wants: Option<WantTables>) -> Self {
        Self { wants, ..self }
    }

    fn of_pinned_pieces(&self, problem: &Problem) -> Vec<Excuse> {
        let pinned: Vec<PackedTile> = problem.pinned().chain([PackedTile::NONE]).collect();
        let excuse = |(tile, neighbours): (usize, &[usize; 6])| {
            let (own, round) = (pinned[tile], neighbours.map(|next| pinned[next]));
            let is_alike = |resource| own.resource().is_some() && own.resource() == resource;
            let alike =
                round.iter().filter(|other| own.is_productive() && own.terrain == other.terrain);
            let alike = alike.count();
            let ports =
                problem.land.sites.iter().zip(&problem.written_trades).filter(|(site, trade)| {
                    site.tiles.contains(&tile) && is_alike(trade.and_then(Trade::resource))
                });
            let number = usize::from(own.number);
            let number_cost = self.among(round.map(|other| other.number))[number];
            Excuse {
                number_cost: if own.number == PackedTile::NONE.number { 0 } else { number_cost },
                same_resource: if self.same_resource > 0 { alike as u8 } else { 0 },
                rich_ports: if self.is_rich[number] { ports.count() as u8 } else { 0 },
            }
        };
        problem.land.neighbours.iter().enumerate().map(excuse).collect()
    }

    fn unexcused(problem: &Problem, rules: RuleBits) -> Self {
        let clash = |a: u8, b: u8| match Number::new(a).zip(Number::new(b)) {
            Some((a, b)) => rules.iter().any(|bit| bit.rule().parts(a, b)),
            None => {
                [a, b] == [PackedTile::DESERT.number; 2]
                    && rules.contains(RuleBit::AdjacentSameTerrain)
            }
        };
        let clashes: [Lanes; 16] = by_number(|a| by_number(|b| clash(a, b).into()));
        let corner_cost = |a: u8, b: u8, own: u8| {
            let miss = problem.bounds.corner_miss([a, b, own].map(|number| pips_of(number) as u8));
            let is_missed = rules.contains(RuleBit::CornerPips) && miss > 0;
            let pairs = clashes[usize::from(own)][usize::from(a)]
                + clashes[usize::from(own)][usize::from(b)];
            pairs + if is_missed { 1 + miss.min(8) } else { 0 }
        };
        Self {
            rules,
            corner: by_number(|a| by_number(|b| by_number(|own| corner_cost(a, b, own)))),
            same_resource: if rules.contains(RuleBit::AdjacentSameTerrain) { BREACH } else { 0 },
            is_rich: by_number(|number| {
                rules.contains(RuleBit::RichPort) && Number::new(number).is_some_and(is_rich)
            }),
            allowances: Allowances::new(problem, rules),
            excuses: Vec::new(),
            wants: None,
        }
    }

    #[inline]
    pub fn corner(&self, a: u8, b: u8) -> &Lanes {
        &self.corner[usize::from(a & 15)][usize::from(b & 15)]
    }

    /// What each number would cost on a tile whose neighbours, clockwise, have `numbers`.
    #[inline]
    pub fn among(&self, numbers: [u8; 6]) -> Lanes {
        let mut sum = [0; 16];
        for side in 0..6 {
            let corner = self.corner(numbers[side], numbers[(side + 1) % 6]);
            sum = std::array::from_fn(|lane| u8::wrapping_add(sum[lane], corner[lane]));
        }
        sum
    }
}

fn by_number<T>(entry: impl Fn(u8) -> T) -> [T; 16] {
    std::array::from_fn(|index| entry(index as u8))
}

/// How much more one resource may take. Below zero, it has too much.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    copies: [i32; 16],
    reds: i32,
    /// The pips that it may still gain, and those that it could lose.
    pub pip_room: i32,
    pub pip_surplus: i32,
}

impl Allowance {
    const ANY: Self = Self {
        copies: [UNLIMITED; 16],
        reds: UNLIMITED,
        pip_room: UNLIMITED,
        pip_surplus: UNLIMITED,
    };

    #[inline]
    fn pip_cost(&self, gain: i32) -> i32 {
        (gain - self.pip_room).max(0) + (-gain - self.pip_surplus).max(0)
    }

    /// Whether it has more of `number`, or of reds like it, than it may.
    #[inline]
    pub fn has_too_many(&self, number: u8) -> bool {
        (self.copies[usize::from(number & 15)] < 0) | ((self.reds < 0) & (pips_of(number) == 5))
    }

    /// Whether a tile with `number` has a part in what is wrong with the resource.
    #[inline]
    pub fn blames(&self, number: u8) -> bool {
        self.has_too_many(number) | (self.pip_room < 0) | (self.pip_surplus < 0)
    }

    /// The change in cost if a tile's number went from `old` to a different `new`.
    #[inline]
    pub fn exchange_cost(&self, old: u8, new: u8) -> i32 {
        let (old_pips, new_pips) = (pips_of(old), pips_of(new));
        let copies = i32::from(self.copies[usize::from(new & 15)] <= 0)
            - i32::from(self.copies[usize::from(old & 15)] < 0);
        let more_reds = i32::from(new_pips == 5) - i32::from(old_pips == 5);
        let reds = (more_reds - self.reds).max(0) - (-self.reds).max(0);
        BREACH * (copies + reds) + self.pip_cost(new_pips - old_pips) - self.pip_cost(0)
    }
}

/// An [`Allowance`] for each terrain. Desert and sea may take anything, and gold all that is not banned.
#[derive(Clone, Debug)]
pub(super) struct Allowances([Allowance; TERRAIN_LANES]);

impl Allowances {
    fn new(problem: &Problem, rules: RuleBits) -> Self {
        let census = problem.census();
        let mut allowances = [Allowance::ANY; TERRAIN_LANES];
        for (allowance, &resource) in allowances.iter_mut().zip(Resource::ALL) {
            if rules.contains(RuleBit::StackedReds) {
                allowance.reds = census.quota(census.reds()) as i32;
            }
            for (number, copies) in
                census.numbers().filter(|_| rules.contains(RuleBit::RepeatedNumber))
            {
                allowance.copies[usize::from(number.get())] = census.quota(copies) as i32;
            }
            if rules.contains(RuleBit::ResourcePips) {
                let window = census.pip_window(resource, problem.bounds.resource_slack);
                (allowance.pip_room, allowance.pip_surplus) =
                    (*window.end() as i32, -(*window.start() as i32));
            }
        }
        Self(allowances)
    }

    /// Stretches each bound just as far as the pinned pieces force it.
    fn make_room_for_pins(&mut self, problem: &Problem, excused: RuleBits) {
        for (allowance, &resource) in self.0.iter_mut().zip(Resource::ALL) {
            let pinned: Vec<u8> = problem.pinned_to(resource).collect();
            if excused.contains(RuleBit::StackedReds) {
                let reds = pinned.iter().filter(|&&number| is_red(number)).count();
                allowance.reds = allowance.reds.max(reds as i32);
            }
            if excused.contains(RuleBit::RepeatedNumber) {
                for (number, room) in (0..).zip(&mut allowance.copies) {
                    *room = (*room).max(pinned.iter().filter(|&&own| own == number).count() as i32);
                }
            }
            if excused.contains(RuleBit::ResourcePips) {
                let (least, most) = problem.pip_reach(resource).into_inner();
                allowance.pip_room = allowance.pip_room.max(least as i32);
                allowance.pip_surplus = allowance.pip_surplus.max(-(most as i32));
            }
        }
    }

    /// Leaves no room for the tiles of `@never`, but for those that are pinned.
    fn ban(&mut self, problem: &Problem) {
        for (terrain, number) in problem.bans.tiles() {
            let banned = PackedTile { terrain: terrain as u8, number: number.get() };
            let room = &mut self.0[terrain as usize].copies[usize::from(banned.number)];
            *room = (*room).min(problem.pinned().filter(|&piece| piece == banned).count() as i32);
        }
    }

    #[inline]
    pub fn of(&self, terrain: u8) -> &Allowance {
        &self.0[terrain_lane(terrain)]
    }

    /// Counts a piece in, or with a `sign` of -1, out.
    #[inline]
    pub fn count(&mut self, piece: PackedTile, sign: i32) {
        let allowance = &mut self.0[terrain_lane(piece.terrain)];
        allowance.copies[usize::from(piece.number & 15)] -= sign;
        allowance.reds -= sign * i32::from(piece.pips() == 5);
        allowance.pip_room -= sign * piece.pips();
        allowance.pip_surplus += sign * piece.pips();
    }
}
