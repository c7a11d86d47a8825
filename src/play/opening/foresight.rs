//! Picks that imagine the rest of the draft.

use super::best::best;
use super::draft::Draft;
use super::habits::Picker;
use super::overseas::opening_ship;
use super::room::promise_of_each_road;
use crate::base::order::Order;
use crate::base::rng::{Rng, Seed};
use crate::play::game::{Seat, Way};
use crate::play::network::BySeat;

/// The endings of a draft over which a road is judged.
const ENDINGS: u8 = 100;

/// The share of imagined drafts in which the later picks are keen, and not casual.
const RESPECT: f64 = 0.25;

/// How hard a player thinks.
#[derive(Clone, Copy)]
pub(crate) struct Care {
    /// The corners that are still in the running, and the drafts imagined for each.
    rounds: [(usize, u32); 3],
    /// In so many of those it overlooks what a pick does to the others' room.
    rough_rounds: usize,
}

impl Care {
    /// A good player's, who now and then takes a corner that is only nearly the best.
    pub const GOOD: Self = Self { rounds: [(16, 2), (7, 4), (3, 8)], rough_rounds: 2 };
    /// The `expert` bot's and the adviser's.
    pub const UTMOST: Self = Self { rounds: [(64, 24), (20, 64), (8, 200)], rough_rounds: 0 };
}

/// A corner that has been weighed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prospect {
    pub corner: u16,
    drafts: u32,
    sum: f32,
    squares: f32,
}

impl Prospect {
    /// The picker's chance of winning with it.
    pub fn chance(&self) -> f32 {
        self.sum / self.drafts.max(1) as f32
    }

    /// How much that may be off for want of more drafts, as a variance.
    pub fn doubt(&self) -> f32 {
        let drafts = self.drafts.max(1) as f32;
        (self.squares / drafts - self.chance() * self.chance()).max(0.0) / drafts
    }
}

impl Draft<'_> {
    /// The corners that the next seat might take, the best first.
    pub fn prospects(&mut self, care: Care, seed: Seed) -> Vec<Prospect> {
        let (Some(seat), made) = (self.seat(), self.picks().len()) else { return Vec::new() };
        let mut field = self.field(care.rounds[0].0);
        let is_last = made + 1 == 2 * self.players();
        let mut imagined = 0;
        let rounds = care.rounds.into_iter().take(if is_last { 1 } else { usize::MAX });
        for (round, (left, drafts)) in rounds.enumerate() {
            let is_rough = round < care.rough_rounds && !is_last;
            let (left, drafts) = (left.min(field.len()), if is_last { 1 } else { drafts });
            // Every corner meets the same rivals, which makes them quicker to tell apart.
            let seeds = (imagined..imagined + drafts).map(|number| seed.child(number.into()));
            let tables = Vec::from_iter(seeds.map(|seed| self.imagine_a_table(seed)));
            for prospect in &mut field[..left] {
                self.push(prospect.corner);
                for table in &tables {
                    let chance = match self.finish_among(table) {
                        Some(()) if is_rough => self.rough_chance(seat),
                        Some(()) => self.chances()[seat],
                        None => 0.0,
                    };
                    (prospect.sum, prospect.squares) =
                        (prospect.sum + chance, prospect.squares + chance * chance);
                    self.rewind(made + 1);
                }
                prospect.drafts += drafts;
                self.rewind(made);
            }
            imagined += drafts;
            field[..left].order_by(|a, b| b.chance().total_cmp(&a.chance()));
        }
        field
    }

    /// So many open corners that are worth a thought.
    fn field(&self, size: usize) -> Vec<Prospect> {
        let mut corners: Vec<u16> = self
            .open_corners()
            .take(if self.own_first().is_some() { 2 * size } else { size })
            .collect();
        if let Some(first) = self.own_first() {
            let score = |corner: u16| self.survey.pair_score(first, corner);
            corners.order_by(|&a, &b| score(b).total_cmp(&score(a)));
        }
        corners
            .into_iter()
            .take(size)
            .map(|corner| Prospect { corner, drafts: 0, sum: 0.0, squares: 0.0 })
            .collect()
    }

    fn imagine_a_table(&self, seed: Seed) -> BySeat<Picker> {
        let rng = &mut Rng::new(seed);
        match rng.fraction() < RESPECT {
            true => Picker::keen_table(self.players(), rng),
            false => Picker::casual_table(self.players(), rng),
        }
    }

    /// It fails if the board runs out of room.
    pub fn imagine_the_rest(&mut self, seed: Seed) -> Option<()> {
        self.finish_among(&self.imagine_a_table(seed))
    }

    /// With good players in every seat. It fails if the board runs out of room.
    pub fn finish_well(&mut self, care: Care, seed: Seed) -> Option<()> {
        self.finish(|draft, _| {
            let seed = seed.child(draft.picks().len() as u64);
            Some(draft.prospects(care, seed).first()?.corner)
        })
    }

    /// Shows `visit` some ways in which the draft may end.
    fn for_each_ending(&mut self, seed: Seed, mut visit: impl FnMut(&Self)) {
        let made = self.picks().len();
        for number in 0..ENDINGS {
            if self.imagine_the_rest(seed.child(number.into())).is_some() {
                visit(self);
            }
            self.rewind(made);
        }
    }

    /// The chance of `seat`, as things stand.
    pub fn outlook(&mut self, seat: Seat, seed: Seed) -> f32 {
        let mut sum = 0.0;
        self.for_each_ending(seed, |ending| sum += ending.chances()[seat]);
        sum / f32::from(ENDINGS)
    }

    /// The edge for the latest pick's ship, if one does better than a road there.
    pub fn ship(&self) -> Option<usize> {
        opening_ship(self.survey.facts(*self.picks().last()?))
    }

    /// The ship for the latest pick, or else its road: towards the corners that are likely to be left, and worth most.
    pub fn way(&mut self, seed: Seed) -> Option<(Way, usize)> {
        let (made, home) = (self.picks().len(), *self.picks().last()?);
        if let Some(edge) = self.ship() {
            return Some((Way::Ship, edge));
        }
        let (seat, mut promises) = ((made - 1).min(2 * self.players() - made), [0.0; 3]);
        self.for_each_ending(seed, |ending| {
            let ways = promise_of_each_road(ending, seat, home);
            promises.iter_mut().zip(ways).for_each(|(sum, promise)| *sum += promise);
        });
        let (link, _) =
            best(self.survey.facts(home).links.iter().zip(promises), |&(_, promise)| promise)?;
        Some((Way::Road, link.edge.into()))
    }
}
