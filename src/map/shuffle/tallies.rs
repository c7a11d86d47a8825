//! The wants of a search, priced like the rules: by how far each is from being met.

use super::costs::BREACH;
use super::priced::PricedDeal;
use super::want_tables::WantTables;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::want::{Code, Counter, Form, Tally, code_of_port, code_of_tile};

#[derive(Clone, Debug, Default)]
pub(super) struct Tallies<'a> {
    /// Those on numbers alone come first.
    all: Vec<Tally<'a>>,
    /// How many of them count now.
    live: usize,
}

fn is_on_numbers(counter: &Counter) -> bool {
    !counter.minds_terrain && counter.form != Form::Ports
}

#[inline]
fn cost(counter: &Counter, count: i32) -> i32 {
    match counter.amount.miss(count) {
        miss if counter.is_of_pips => miss + i32::from(miss > 0),
        miss => BREACH * miss,
    }
}

impl<'a> Tallies<'a> {
    pub fn new(tables: Option<&'a WantTables>) -> Self {
        let tallies =
            |it: &'a WantTables| it.counters.iter().map(|own| Tally::new(own, &it.geography));
        let mut all = Vec::from_iter(tables.into_iter().flat_map(tallies));
        all.order_by_key(|tally| !is_on_numbers(tally.counter));
        Self { live: all.len(), all }
    }

    pub fn len(&self) -> usize {
        self.live
    }

    pub fn mind_ports(&self) -> bool {
        self.all.iter().any(|tally| tally.counter.form == Form::Ports)
    }

    /// Counts the wants on numbers afresh, and leaves the rest until there is terrain.
    pub fn count_numbers(&mut self, priced: &PricedDeal<'_>) {
        self.live = self.all.partition_point(|tally| is_on_numbers(tally.counter));
        self.lay_tiles(priced);
    }

    /// Counts them all afresh.
    pub fn count_all(&mut self, priced: &PricedDeal<'_>) {
        self.live = self.all.len();
        self.lay_tiles(priced);
        let frame = priced.problem.frames.0.get(priced.frame);
        for tally in self.all.iter_mut().filter(|tally| tally.counter.form == Form::Ports) {
            for (site, &trade) in priced.trades.iter().enumerate() {
                let trade = frame.map_or(Some(trade), |frame| frame.trades[site]);
                tally.lay(priced.cells.len() + site, code_of_port(trade));
            }
        }
    }

    fn lay_tiles(&mut self, priced: &PricedDeal<'_>) {
        for tally in &mut self.all[..self.live] {
            priced.tiles().for_each(|tile| tally.lay(tile, code_of_tile(priced.cells[tile].piece)));
        }
    }

    #[inline]
    pub fn lay(&mut self, place: usize, code: Code) {
        self.all[..self.live].iter_mut().for_each(|tally| tally.lay(place, code));
    }

    #[inline]
    pub fn cost(&self) -> i32 {
        self.all[..self.live].iter().map(|tally| cost(tally.counter, tally.count)).sum()
    }

    /// Their cost if these two were laid, or anything from `enough` up if it is that much.
    #[inline]
    pub fn cost_with(&mut self, pieces: [(usize, Code); 2], enough: i32) -> i32 {
        let mut sum = 0;
        for tally in &mut self.all[..self.live] {
            sum += cost(tally.counter, tally.count_with(pieces));
            if sum >= enough {
                break;
            }
        }
        sum
    }

    /// Any one that is not met.
    #[inline]
    pub fn unmet(&self, rng: &mut Rng) -> Option<&Tally<'a>> {
        let mut unmet = self.all[..self.live].iter().filter(|tally| tally.miss() > 0);
        match unmet.clone().count() {
            0 | 1 => unmet.next(),
            count => unmet.nth(rng.below(count)),
        }
    }
}
