//! How a bot likes to play. Copies of one style would measure their own opening, not the board.

use crate::base::rng::Rng;
use crate::map::board::Resource;

#[derive(Clone, Debug)]
pub(crate) struct Style {
    /// What a pip of each resource is worth.
    pub weights: [f32; Resource::COUNT],
    /// What a resource that it lacks is worth besides, in pips.
    pub variety: f32,
    /// How much it makes of a port's better rates.
    pub ports: f32,
    /// How far its eye for an opening corner may be off, as a fraction of the corner's worth.
    pub whim: f32,
    /// Over 1 it leans to cities and cards; under 1, to settlements and roads.
    pub inwardness: f32,
}

/// The ways that people open. Weights are for lumber, brick, sheep, wheat and ore.
const SCHOOLS: [Style; 5] = [
    // The most pips.
    Style { weights: [1.0; 5], variety: 0.3, ports: 0.3, whim: 0.3, inwardness: 1.0 },
    // All five resources.
    Style { weights: [1.0; 5], variety: 2.5, ports: 0.5, whim: 0.3, inwardness: 1.0 },
    // Ore and wheat.
    Style {
        weights: [0.7, 0.7, 0.95, 1.3, 1.35],
        variety: 1.0,
        ports: 0.6,
        whim: 0.3,
        inwardness: 1.15,
    },
    // Roads.
    Style {
        weights: [1.3, 1.3, 0.85, 0.95, 0.6],
        variety: 1.0,
        ports: 0.6,
        whim: 0.3,
        inwardness: 0.85,
    },
    // A port.
    Style { weights: [1.0; 5], variety: 0.7, ports: 2.2, whim: 0.3, inwardness: 1.0 },
];

impl Style {
    /// One with no favourite, and a steady eye.
    pub const PLAIN: Self =
        Self { weights: [1.0; 5], variety: 1.5, ports: 0.7, whim: 0.2, inwardness: 1.0 };

    /// What it takes a corner for in set-up, misjudging it a little.
    #[inline]
    pub fn glance(&self, worth: f32, rng: &mut Rng) -> f32 {
        worth * (1.0 + self.whim * (rng.fraction() as f32 - 0.5))
    }

    /// What one more pip of each resource is worth to it, and what any is worth besides.
    #[inline]
    pub(super) fn wants(&self, pips: &[f32; 5]) -> [[f32; 5]; 2] {
        let per_pip =
            |lane: usize| self.weights[lane] / (1.0 + 0.02 * (1.0 + self.variety) * pips[lane]);
        let for_any =
            |lane: usize| if pips[lane] == 0.0 { self.variety * self.weights[lane] } else { 0.0 };
        [std::array::from_fn(per_pip), std::array::from_fn(for_any)]
    }

    /// One of the schools, with a personal slant on each of its tastes.
    pub fn draw(rng: &mut Rng) -> Self {
        let school = &SCHOOLS[rng.below(SCHOOLS.len())];
        let mut slanted =
            |taste: f32, spread: f32| taste * (1.0 + spread * (2.0 * rng.fraction() as f32 - 1.0));
        Self {
            weights: school.weights.map(|weight| slanted(weight, 0.3)),
            variety: slanted(school.variety, 0.6),
            ports: slanted(school.ports, 0.5),
            whim: slanted(school.whim, 0.8),
            inwardness: slanted(school.inwardness, 0.1),
        }
    }
}
