//! Making a seating fair: first the short tables, then the opponents, then the seats. No step
//! undoes an earlier one.

use super::seating::Seating;
use crate::base::rng::Rng;

/// About a tenth of a second's worth, at three rounds.
const STEPS: usize = 1_500_000;
/// How much harm a swap may do and still be made now and then: at the start of a cooling, and at its end.
const HEAT: [f64; 2] = [0.6, 0.12];
const STEPS_OF_A_COOLING: usize = 100_000;
/// What a meeting too many weighs in the search, beside a mere repeat.
const WEIGHT_OF_EXCESS: i32 = 2;

/// The meetings past a pair's fair share, and then all repeated ones. Each counts for more than the
/// one before it, so that the lowest cost is the most even spread.
type Cost = [i32; 2];

impl Seating {
    /// Afterwards nobody has two more rounds at a short table than anybody else, as far as the past allows.
    pub(super) fn share_short_tables(&mut self) {
        let players = 0..self.places.len();
        let mut counts: Vec<usize> = players.clone().map(|one| self.short_rounds(one)).collect();
        let (rounds, before) =
            (self.tables.len(), Vec::from_iter(self.pasts.iter().map(|it| it.short_rounds)));
        loop {
            // What is past can't be swapped.
            let most = players.clone().filter(|&one| counts[one] > before[one]);
            let fewest = players.clone().filter(|&one| counts[one] < before[one] + rounds);
            let pair =
                most.max_by_key(|&one| counts[one]).zip(fewest.min_by_key(|&one| counts[one]));
            let Some((most, fewest)) = pair.filter(|&(a, b)| counts[a] > counts[b] + 1) else {
                return;
            };
            let differs =
                |&round: &usize| self.is_short(round, most) && !self.is_short(round, fewest);
            let Some(round) = (0..rounds).find(differs) else { return };
            self.swap(round, most, fewest);
            counts[most] -= 1;
            counts[fewest] += 1;
        }
    }

    /// Anneals by swaps between tables.
    pub(super) fn spread_meetings(&mut self, rng: &mut Rng) {
        let (players, rounds) = (self.places.len(), self.tables.len());
        let pairs_among = |players: usize| players * (players - 1) / 2;
        let meetings: usize = self.tables.iter().flatten().map(|it| pairs_among(it.len())).sum();
        let (mean, rest) = (meetings / pairs_among(players), meetings % pairs_among(players));
        let share = (mean + usize::from(rest > 0)).max(2) as i32;
        // What it would cost if all pairs met as nearly equally often as whole numbers allow.
        let floor =
            [0, (pairs_among(players) * mean * mean.saturating_sub(1) / 2 + rest * mean) as i32];

        let mut cost = self.cost(share);
        let (mut best, mut least) = (self.tables.clone(), cost);
        for step in 0..3 * STEPS / rounds.max(3) {
            if least <= floor {
                break;
            }
            let (round, one, other) = (rng.below(rounds), rng.below(players), rng.below(players));
            let of = |seating: &Self, player| seating.cost_in(round, player, rounds, share);
            let own = of(self, one);
            if own == [0, 0] || !self.may_swap(round, one, other) {
                continue;
            }
            let before = plus(own, of(self, other));
            self.swap(round, one, other);
            let change = plus(plus(of(self, one), of(self, other)), before.map(|part| -part));
            let harm = WEIGHT_OF_EXCESS * change[0] + change[1];
            let cooled = (step % STEPS_OF_A_COOLING) as f64 / STEPS_OF_A_COOLING as f64;
            let heat = HEAT[0] + cooled * (HEAT[1] - HEAT[0]);
            if harm > 0 && f64::from(harm) > -heat * libm::log(1.0 - rng.fraction()) {
                self.swap(round, one, other);
                continue;
            }
            cost = plus(cost, change);
            if cost < least {
                least = cost;
                best.clone_from(&self.tables);
            }
        }
        *self = Self::of_tables(best, std::mem::take(&mut self.pasts));
    }

    /// Whether they are at different tables, and the short tables would stay evenly shared.
    fn may_swap(&self, round: usize, one: usize, other: usize) -> bool {
        match [one, other].map(|player| self.is_short(round, player)) {
            [true, false] => self.short_rounds(one) > self.short_rounds(other),
            [false, true] => self.short_rounds(other) > self.short_rounds(one),
            _ => self.places[one][round].0 != self.places[other][round].0,
        }
    }

    /// What the player's opponents in `round` add to the meetings of the others among the first `rounds`.
    fn cost_in(&self, round: usize, player: usize, rounds: usize, share: i32) -> Cost {
        let rivals = self.table_of(round, player).iter().filter(|&&rival| rival != player);
        rivals.fold([0, 0], |cost, &rival| {
            let both = self.places[player][..rounds].iter().zip(&self.places[rival]);
            let met = both.filter(|(own, theirs)| own.0 == theirs.0).count() as i32;
            let before = self.pasts[player].rivals.iter().filter(|&&it| it == rival).count() as i32;
            let met = before + met - i32::from(round < rounds);
            plus(cost, [(met + 1 - share).max(0), met])
        })
    }

    fn cost(&self, share: i32) -> Cost {
        let of_round = |round: usize| {
            (0..self.places.len()).map(move |player| self.cost_in(round, player, round, share))
        };
        // Both of a pair count it.
        (0..self.tables.len()).flat_map(of_round).fold([0, 0], plus).map(|part| part / 2)
    }

    /// Changes the order of play at the tables, until nobody has one seat twice more than another.
    /// Short tables may forbid that, since they lack the last seat.
    pub(super) fn share_seats(&mut self) {
        let seats = self.tables[0][0].len();
        // Each pass but the last makes the shares more even, so they come to an end.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for player in 0..self.places.len() {
                for pair in 0..seats * seats {
                    has_changed |= self.trade_seats(player, pair / seats, pair % seats);
                }
            }
        }
    }

    /// Gives a player who has the seat `from` too often the seat `to` once. Whoever gets too much
    /// of `from` by that passes it on in turn. If somebody can't, nothing changes.
    fn trade_seats(&mut self, mut player: usize, from: usize, to: usize) -> bool {
        let has_too_much = |seating: &Self, player: usize| {
            let count = |seat| seating.seats_of(player).filter(|&it| it == seat).count();
            count(from) > count(to) + 1
        };
        let mut traded: Vec<(usize, usize)> = Vec::new();
        while has_too_much(self, player) {
            let mut places = self.places[player].iter().enumerate();
            let next = places.find(|&(round, &(table, seat))| {
                seat == from
                    && to < self.tables[round][table].len()
                    && !traded.contains(&(round, table))
            });
            let Some((round, &(table, _))) = next else {
                for (round, table) in traded {
                    self.swap(
                        round,
                        self.tables[round][table][from],
                        self.tables[round][table][to],
                    );
                }
                return false;
            };
            let other = self.tables[round][table][to];
            self.swap(round, player, other);
            traded.push((round, table));
            player = other;
        }
        !traded.is_empty()
    }
}

fn plus(a: Cost, b: Cost) -> Cost {
    [a[0] + b[0], a[1] + b[1]]
}
