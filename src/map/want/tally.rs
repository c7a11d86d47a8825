//! A want's count, kept up to date as pieces are laid. The linter lays each once; the shuffler
//! lays them millions of times.

use super::counter::{Code, Counter, Form};
use super::geography::Geography;

#[derive(Clone, Debug)]
pub(crate) struct Tally<'a> {
    pub counter: &'a Counter,
    geography: &'a Geography,
    /// By place.
    values: Vec<u8>,
    /// For [`Form::Shared`]: how many tiles of either set have each number.
    holders: [[u16; 2]; 16],
    pub count: i32,
}

impl<'a> Tally<'a> {
    /// With nothing laid.
    pub fn new(counter: &'a Counter, geography: &'a Geography) -> Self {
        let count = match counter.form {
            Form::Corners(amount) if amount.least == 0 => geography.land.corner_count() as i32,
            _ => 0,
        };
        let values = vec![0; geography.place_count()];
        Self { counter, geography, values, holders: Default::default(), count }
    }

    /// How far its count is from the want's amount.
    #[inline]
    pub fn miss(&self) -> i32 {
        self.counter.amount.miss(self.count)
    }

    pub fn value_at(&self, place: usize) -> u8 {
        self.values[place]
    }

    /// For [`Form::Shared`]: which numbers each set has, as bits.
    pub fn numbers_held(&self) -> u32 {
        self.holders.as_flattened().iter().fold(0, |bits, &tiles| bits << 1 | u32::from(tiles > 0))
    }

    #[inline]
    pub fn lay(&mut self, place: usize, code: Code) {
        self.set(place, self.counter.value(place, code));
    }

    #[inline]
    fn set(&mut self, place: usize, value: u8) {
        let old = self.values[place];
        if value == old {
            return;
        }
        if self.counter.form == Form::Shared {
            self.hold(old, u16::MAX);
            self.hold(value, 1);
        } else {
            self.count += self.part(place, value) - self.part(place, old);
        }
        self.values[place] = value;
    }

    /// The count, if these two were laid.
    #[inline]
    pub fn count_with(&mut self, [(a, first), (b, second)]: [(usize, Code); 2]) -> i32 {
        let (old_a, old_b, count) = (self.values[a], self.values[b], self.count);
        self.lay(a, first);
        self.lay(b, second);
        let then = self.count;
        if self.counter.form == Form::Shared {
            self.set(a, old_a);
            self.set(b, old_b);
        }
        (self.values[a], self.values[b], self.count) = (old_a, old_b, count);
        then
    }

    #[inline]
    fn hold(&mut self, value: u8, change: u16) {
        let holders = &mut self.holders[usize::from(value >> 2 & 15)];
        self.count -= i32::from(!holders.contains(&0));
        holders[0] = holders[0].wrapping_add(change * u16::from(value & 1));
        holders[1] = holders[1].wrapping_add(change * u16::from(value >> 1 & 1));
        self.count += i32::from(!holders.contains(&0));
    }

    /// Whether what lies at `place` has a part in the count.
    #[inline]
    pub fn involves(&self, place: usize) -> bool {
        let value = self.values[place];
        match self.counter.form {
            Form::Shared => !self.holders[usize::from(value >> 2 & 15)].contains(&0),
            Form::Corners(amount) if amount.least == 0 => self.part(place, value) > 0,
            Form::Ports if place < self.geography.land.len() => {
                let is_served =
                    |&site: &usize| self.values[self.geography.place_of_site(site)] & value > 0;
                self.geography.sites_beside[place].iter().any(is_served)
            }
            _ => value > 0 && self.part(place, value) > 0,
        }
    }

    /// How much of the count is at `place`, if it has this value.
    #[inline]
    fn part(&self, place: usize, own: u8) -> i32 {
        let land = &self.geography.land;
        let Some(neighbours) = land.neighbours.get(place) else {
            let tiles = land.sites[place - land.len() - 1].tiles;
            return i32::from(tiles.iter().any(|&tile| self.values[tile] & own > 0));
        };
        let round = || neighbours.map(|next| self.values[next]);
        let count = |flags: [bool; 6]| flags.into_iter().map(i32::from).sum();
        match self.counter.form {
            Form::Sum => own.into(),
            Form::Pairs => {
                count(round().map(|other| (own >> 1 & other | other >> 1 & own) & 1 > 0))
            }
            Form::Alike => count(round().map(|other| (own ^ other < 2) & ((own | other) & 1 > 0))),
            Form::Corners(amount) => {
                let round = round();
                let sum = |side: usize| i32::from(own + round[side] + round[(side + 1) % 6]);
                count(std::array::from_fn(|side| amount.miss(sum(side)) == 0))
            }
            Form::Ports => {
                let is_served = |&&site: &&usize| {
                    let value = |&tile: &usize| if tile == place { own } else { self.values[tile] };
                    let beside = land.sites[site].tiles.iter().map(value).fold(0, |a, b| a | b);
                    beside & self.values[self.geography.place_of_site(site)] > 0
                };
                self.geography.sites_beside[place].iter().filter(is_served).count() as i32
            }
            Form::Shared => 0,
        }
    }
}
