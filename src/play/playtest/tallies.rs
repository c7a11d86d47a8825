//! The games of both kinds that a verdict rests on.

use super::good::GoodTally;
use super::tally::Tally;
use super::verdict::{Sample, TOLERANCES, Verdict};

/// How the players open. It indexes whatever is kept by kind.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Openers {
    Casual,
    Good,
}

pub(super) struct Tallies {
    pub casual: Tally,
    pub good: GoodTally,
}

impl Tallies {
    pub fn games(&self, kind: Openers) -> usize {
        match kind {
            Openers::Casual => self.casual.games,
            Openers::Good => self.good.tally.games,
        }
    }

    pub fn samples(&self, kind: Openers) -> Vec<Sample> {
        match kind {
            Openers::Casual => Sample::of_each(&self.casual.wins),
            Openers::Good => self.good.samples(),
        }
    }

    pub fn verdict(&self, kind: Openers) -> Verdict {
        match kind {
            Openers::Casual => Verdict::of(&self.samples(kind), TOLERANCES[kind as usize]),
            Openers::Good => self.good.verdict(),
        }
    }
}
