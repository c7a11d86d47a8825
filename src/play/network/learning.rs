//! Fitting a network to the seats' shares of the wins, by Kingma and Ba's Adam.

use super::layer::{BySeat, Network, SCALE, softmax};
use crate::base::rng::Rng;

pub(crate) struct Learner<const N: usize, const UNITS: usize> {
    pub network: Network<N, UNITS>,
    gradient: Network<N, UNITS>,
    /// Running means of the gradient, and of its square.
    mean: Network<N, UNITS>,
    square: Network<N, UNITS>,
}

impl<const N: usize, const UNITS: usize> Learner<N, UNITS> {
    pub fn new(rng: &mut Rng) -> Self {
        let network = Network::filled(|| 0.3 * (rng.fraction() as f32 - 0.5));
        let [gradient, mean, square] = [0.0, 0.0, 1.0].map(|start| Network::filled(|| start));
        Self { network, gradient, mean, square }
    }

    /// Adds the gradient of one position's cross-entropy, and gives the chances that it foresaw.
    pub fn show(&mut self, position: &[[f32; N]], shares: &[f32]) -> BySeat<f32> {
        let Self { network, gradient, .. } = self;
        let units: BySeat<[f32; UNITS]> = position.iter().map(|own| network.units(own)).collect();
        let chances = softmax(units.iter().map(|own| network.score_of_units(own)).collect());
        let mut backs = BySeat::new();
        for (seat, units) in units.iter().enumerate() {
            let error = chances[seat] - shares[seat];
            let mut back = network.in_score;
            (0..UNITS).for_each(|unit| back[unit] *= if units[unit] > 0.0 { error } else { 0.0 });
            add(&mut gradient.biases, &back, 1.0);
            add(&mut gradient.in_score, units, error);
            backs.push(back);
        }
        // Row by row, so that each is stored once.
        for (feature, row) in gradient.by_feature.iter_mut().enumerate() {
            let mut sums = *row;
            backs.iter().zip(position).for_each(|(back, own)| add(&mut sums, back, own[feature]));
            *row = sums;
        }
        chances
    }

    /// Learns from what it was shown since the last step.
    pub fn step(&mut self, rate: f32) {
        let slopes = self.gradient.rows().zip(self.mean.rows().zip(self.square.rows()));
        for (weights, (slopes, (means, squares))) in self.network.rows().zip(slopes) {
            for unit in 0..weights.len() {
                let slope = std::mem::take(&mut slopes[unit]);
                // The small terms keep an idle weight's means from becoming denormal, and so slow.
                means[unit] = 0.9 * means[unit] + 0.1 * slope + 1e-20;
                squares[unit] = 0.999 * squares[unit] + 0.001 * slope * slope + 1e-12;
                weights[unit] -=
                    rate * (means[unit] / (squares[unit].sqrt() + 1e-3) + 0.002 * weights[unit]);
            }
        }
    }

    /// What [`Network::read`] reads.
    pub fn into_text(mut self) -> String {
        let whole = |weight: f32| ((weight * SCALE).round() as i32).to_string();
        self.network.rows().map(|row| row.map(whole).join(" ") + "\n").collect()
    }
}

impl<const N: usize, const UNITS: usize> Network<N, UNITS> {
    fn rows(&mut self) -> impl Iterator<Item = &mut [f32; UNITS]> {
        self.by_feature.iter_mut().chain([&mut self.biases, &mut self.in_score])
    }
}

#[inline]
fn add<const UNITS: usize>(sums: &mut [f32; UNITS], more: &[f32; UNITS], times: f32) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * times);
}
