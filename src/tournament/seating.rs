//! Who sits where in each round, so that players meet new opponents and take new seats.

use crate::rng::{Rng, Seed};
use crate::sorting::Sorting;

/// About a tenth of a second's worth, at three rounds.
const STEPS: usize = 2_000_000;
/// What each repeat costs: of an opponent, of a seat, and of a table that is not full.
const COSTS: [i32; 3] = [2, 3, 1];
/// How much harm a swap may do and still be made now and then: at the start of a cooling, and at its end.
const HEAT: [f64; 2] = [1.0, 0.25];
const STEPS_OF_A_COOLING: usize = 250_000;
/// Products in the field of four elements. Plain multiples of four tables would soon meet again.
const OF_FOUR: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// A table and a seat at it, both from 0.
type Place = (usize, usize);

/// The players are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// By round and table, in the order of play.
    tables: Vec<Vec<Vec<usize>>>,
    /// By player and round.
    places: Vec<Vec<Place>>,
}

impl Seating {
    /// Tables differ by one player at most. None may be empty.
    pub(super) fn draw(players: usize, tables: usize, rounds: usize, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut seating = Self::in_columns(players, tables, rounds, &mut rng);
        let mut cost: i32 = (0..players).map(|player| seating.cost_of(player)).sum();
        let (mut best, mut least) = (seating.tables.clone(), cost);
        for step in 0..3 * STEPS / rounds.max(3) {
            if least == 0 {
                break;
            }
            let (round, one) = (rng.below(rounds), rng.below(players));
            let table = &seating.tables[round][rng.below(tables)];
            // Most swaps keep the seats, which start out right.
            let own_seat = table.get(seating.places[one][round].1).filter(|_| rng.below(4) > 0);
            let other = own_seat.copied().unwrap_or(table[rng.below(table.len())]);
            let before = seating.cost_in(round, one);
            if before == 0 {
                continue;
            }
            let before = before + seating.cost_in(round, other);
            seating.swap(round, one, other);
            let change = seating.cost_in(round, one) + seating.cost_in(round, other) - before;
            let cooled = (step % STEPS_OF_A_COOLING) as f64 / STEPS_OF_A_COOLING as f64;
            let heat = HEAT[0] + cooled * (HEAT[1] - HEAT[0]);
            if change > 0 && f64::from(change) > -heat * libm::log(1.0 - rng.fraction()) {
                seating.swap(round, one, other);
                continue;
            }
            cost += change;
            if cost < least {
                least = cost;
                best.clone_from(&seating.tables);
            }
        }
        Self::of_tables(best, players)
    }

    /// The players stand in columns, one for each seat. Each round, column n moves on n tables, and
    /// all move on a seat. With enough tables, nothing is left to mend.
    fn in_columns(players: usize, tables: usize, rounds: usize, rng: &mut Rng) -> Self {
        let mut order = Vec::from_iter(0..players);
        rng.shuffle(&mut order);
        let seats = players.div_ceil(tables);
        let table = |round: usize, table: usize| {
            let columns = (0..seats).map(|seat| (seat + round) % seats);
            let place = |column: usize| match tables {
                4 => column * tables + (table ^ OF_FOUR[column % 4][round % 4]),
                _ => column * tables + (table + column * round) % tables,
            };
            columns.filter_map(|column| order.get(place(column)).copied()).collect::<Vec<_>>()
        };
        let round = |round: usize| {
            let mut all: Vec<_> = (0..tables).map(|number| table(round, number)).collect();
            all.order_by_key(|table| std::cmp::Reverse(table.len()));
            all
        };
        Self::of_tables((0..rounds).map(round).collect(), players)
    }

    fn of_tables(tables: Vec<Vec<Vec<usize>>>, players: usize) -> Self {
        let mut places = vec![Vec::new(); players];
        for (number, table) in tables.iter().flat_map(|round| round.iter().enumerate()) {
            table
                .iter()
                .enumerate()
                .for_each(|(seat, &player)| places[player].push((number, seat)));
        }
        Self { tables, places }
    }

    fn swap(&mut self, round: usize, one: usize, other: usize) {
        let [first, second] = [one, other].map(|player| self.places[player][round]);
        (self.places[one][round], self.places[other][round]) = (second, first);
        self.tables[round][first.0][first.1] = other;
        self.tables[round][second.0][second.1] = one;
    }

    /// What a player's place in `round` has in common with those in the `others`, as [`COSTS`] counts.
    fn repeats(
        &self,
        round: usize,
        player: usize,
        others: impl Iterator<Item = usize>,
    ) -> [i32; 3] {
        let (own, mut repeats) = (&self.places[player], [0; 3]);
        let table = |round: usize| &self.tables[round][own[round].0];
        for other in others {
            let met =
                table(round).iter().filter(|&&rival| self.places[rival][other].0 == own[other].0);
            repeats[0] += met.count() as i32 - 1;
            repeats[1] += i32::from(own[other].1 == own[round].1);
            repeats[2] +=
                i32::from(table(round).len().max(table(other).len()) < self.tables[0][0].len());
        }
        repeats
    }

    fn cost_in(&self, round: usize, player: usize) -> i32 {
        let others = (0..self.tables.len()).filter(|&other| other != round);
        self.repeats(round, player, others)
            .iter()
            .zip(COSTS)
            .map(|(count, cost)| count * cost)
            .sum()
    }

    /// Over the players, it adds up to the cost of the whole.
    fn cost_of(&self, player: usize) -> i32 {
        let rounds = (0..self.tables.len()).map(|round| self.repeats(round, player, 0..round));
        rounds
            .map(|[met, seat, short]| met * COSTS[0] / 2 + seat * COSTS[1] + short * COSTS[2])
            .sum()
    }

    /// Each table's players, in the order of play.
    pub fn tables(&self, round: usize) -> &[Vec<usize>] {
        &self.tables[round]
    }

    /// The player's table and seat in each round.
    pub fn places(&self, player: usize) -> &[Place] {
        &self.places[player]
    }

    /// What is repeated, in a sentence.
    pub fn summary(&self) -> String {
        let (mut pairs, mut players) = (0, 0);
        for (player, places) in self.places.iter().enumerate() {
            let tables = self.tables.iter().zip(places).flat_map(|(round, place)| &round[place.0]);
            let mut rivals: Vec<usize> = tables.copied().filter(|&rival| rival > player).collect();
            rivals.order();
            pairs += rivals.chunk_by(|a, b| a == b).filter(|meetings| meetings.len() > 1).count();
            let is_repeat =
                |round: usize| places[..round].iter().any(|place| place.1 == places[round].1);
            players += usize::from((0..places.len()).any(is_repeat));
        }
        let meetings = match pairs {
            0 => "No two players meet twice".into(),
            1 => "One pair of players meets more than once".into(),
            _ => format!("{pairs} pairs of players meet more than once"),
        };
        match players {
            0 => format!("{meetings}, and nobody has the same seat twice."),
            1 => format!("{meetings}, and one player has a seat more than once."),
            _ => format!("{meetings}, and {players} players have a seat more than once."),
        }
    }
}
