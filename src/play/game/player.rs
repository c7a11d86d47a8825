//! All that one seat has.

use arrayvec::ArrayVec;

use super::fleet::Fleet;
use super::network::RoadNetwork;
use crate::map::board::Resource;
use crate::map::rules::{Cards, Deck, Development, MOST_BUILDINGS, Purchase, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub hand: Cards,
    /// By the ports alone, even where rates are dynamic.
    pub rates: Cards,
    /// What each roll pays, with the robber's tile left out. Deserts are under 0.
    pub income: [Cards; 13],
    /// Development cards that may be played, and those that were bought this turn.
    pub ready: Deck,
    pub fresh: Deck,
    pub knights: u32,
    /// Those that everyone can see.
    pub points: u32,
    /// The pieces still to be built, by [`Purchase`].
    left: [u32; Purchase::ALL.len()],
    /// The corners of the buildings of each level.
    buildings: [ArrayVec<u16, MOST_BUILDINGS>; Purchase::BUILDINGS.len()],
    /// Empty where there is no longest road.
    pub network: RoadNetwork,
    pub fleet: Fleet,
    /// Where there is a bonus: the corners of set-up, and the first in each later region.
    pub footholds: Vec<u16>,
    pub new_regions: usize,
}

impl Player {
    pub fn new(rules: &Rules) -> Self {
        Self {
            hand: Cards::NONE,
            rates: Cards::counted([rules.bank_rate; Resource::COUNT]),
            income: [Cards::NONE; 13],
            ready: Deck::default(),
            fresh: Deck::default(),
            knights: 0,
            points: 0,
            left: std::array::from_fn(|piece| rules.stock(Purchase::ALL[piece])),
            buildings: Default::default(),
            network: RoadNetwork::default(),
            fleet: Fleet::default(),
            footholds: Vec::new(),
            new_regions: 0,
        }
    }

    #[inline]
    pub fn holds(&self, card: Development) -> u32 {
        u32::from(self.ready[card as usize]) + u32::from(self.fresh[card as usize])
    }

    #[inline]
    pub fn development_cards(&self) -> u32 {
        Development::ALL.iter().map(|&card| self.holds(card)).sum()
    }

    #[inline]
    pub fn hidden_points(&self, rules: &Rules) -> u32 {
        self.holds(Development::Point)
            + rules.points_of_knights_held(self.holds(Development::Knight))
    }

    #[inline]
    pub fn left(&self, piece: Purchase) -> u32 {
        self.left[piece as usize]
    }

    #[inline]
    pub fn take(&mut self, piece: Purchase) {
        self.left[piece as usize] -= 1;
    }

    /// The corners of one kind of building, the newest last until one is taken away.
    #[inline]
    pub fn corners_of(&self, building: Purchase) -> &[u16] {
        &self.buildings[building.level() - 1]
    }

    pub fn buildings(&self) -> impl Iterator<Item = usize> + '_ {
        self.buildings.iter().flatten().map(|&corner| corner.into())
    }

    pub fn add_building(&mut self, building: Purchase, corner: usize, rules: &Rules) {
        self.buildings[building.level() - 1].push(corner as u16);
        self.left[building.level()] -= 1;
        self.points += rules.points_of(building);
    }

    pub fn remove_building(&mut self, building: Purchase, corner: usize, rules: &Rules) {
        let corners = &mut self.buildings[building.level() - 1];
        if let Some(at) = corners.iter().position(|&own| usize::from(own) == corner) {
            corners.swap_remove(at);
            self.left[building.level()] += 1;
            self.points -= rules.points_of(building);
        }
    }
}
