//! Who sits where in each round.

use super::past::Past;
use crate::base::rng::{Rng, Seed};

/// Products in the field of four elements. Plain multiples of four tables would soon meet again.
const OF_FOUR: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// A table and a seat at it, both from 0.
type Place = (usize, usize);

/// The players are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    /// By round and table, in the order of play.
    pub(super) tables: Vec<Vec<Vec<usize>>>,
    /// By player and round.
    pub(super) places: Vec<Vec<Place>>,
    /// By player: the rounds before these.
    pub(super) pasts: Vec<Past>,
}

impl Seating {
    /// Tables differ by one player at most. None may be empty.
    pub(super) fn draw(pasts: Vec<Past>, tables: usize, rounds: usize, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let mut seating = Self::in_columns(pasts, tables, rounds, &mut rng);
        seating.share_short_tables();
        seating.spread_meetings(&mut rng);
        seating.share_seats();
        seating
    }

    /// The players stand in columns, one for each seat. Each round, column n moves on n tables, and
    /// all move on a seat. With enough tables, nothing is left to mend.
    fn in_columns(pasts: Vec<Past>, tables: usize, rounds: usize, rng: &mut Rng) -> Self {
        let players = pasts.len();
        // The same seed would bring the first rounds' tables back.
        (0..pasts.iter().map(|past| past.rivals.len()).max().unwrap_or(0))
            .for_each(|_| _ = rng.below(2));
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
            all.sort_by_key(|table| std::cmp::Reverse(table.len()));
            all
        };
        Self::of_tables((0..rounds).map(round).collect(), pasts)
    }

    pub(super) fn of_tables(tables: Vec<Vec<Vec<usize>>>, pasts: Vec<Past>) -> Self {
        let mut places = vec![Vec::new(); pasts.len()];
        for (number, table) in tables.iter().flat_map(|round| round.iter().enumerate()) {
            table
                .iter()
                .enumerate()
                .for_each(|(seat, &player)| places[player].push((number, seat)));
        }
        Self { tables, places, pasts }
    }

    pub(super) fn swap(&mut self, round: usize, one: usize, other: usize) {
        let [first, second] = [one, other].map(|player| self.places[player][round]);
        (self.places[one][round], self.places[other][round]) = (second, first);
        self.tables[round][first.0][first.1] = other;
        self.tables[round][second.0][second.1] = one;
    }

    /// The player's table in that round, with the player.
    pub(super) fn table_of(&self, round: usize, player: usize) -> &[usize] {
        &self.tables[round][self.places[player][round].0]
    }

    /// Whether that table has fewer players than the first.
    pub(super) fn is_short(&self, round: usize, player: usize) -> bool {
        self.table_of(round, player).len() < self.tables[0][0].len()
    }

    pub(super) fn short_rounds(&self, player: usize) -> usize {
        let now = (0..self.tables.len()).filter(|&round| self.is_short(round, player)).count();
        self.pasts[player].short_rounds + now
    }

    /// In every round, with those that were played.
    pub(super) fn seats_of(&self, player: usize) -> impl Iterator<Item = usize> {
        self.pasts[player].seats.iter().copied().chain(self.places[player].iter().map(|it| it.1))
    }

    /// Each table's players, in the order of play.
    pub fn tables(&self, round: usize) -> &[Vec<usize>] {
        &self.tables[round]
    }

    /// The player's table and seat in each round.
    pub fn places(&self, player: usize) -> &[Place] {
        &self.places[player]
    }

    /// What is repeated, in a sentence or two.
    pub fn summary(&self) -> String {
        let (mut pairs, mut players, mut most_meetings) = (0, 0, 0);
        for (player, places) in self.places.iter().enumerate() {
            let tables = self.tables.iter().zip(places).flat_map(|(round, place)| &round[place.0]);
            let rivals = tables.chain(&self.pasts[player].rivals).copied();
            let mut rivals = Vec::from_iter(rivals.filter(|&rival| rival > player));
            rivals.sort();
            for meetings in rivals.chunk_by(|a, b| a == b).map(<[usize]>::len) {
                pairs += usize::from(meetings > 1);
                most_meetings = most_meetings.max(meetings);
            }
            let seats = Vec::from_iter(self.seats_of(player));
            players += usize::from((0..seats.len()).any(|at| seats[..at].contains(&seats[at])));
        }
        let often = if most_meetings > 2 && pairs > 1 { "from twice to " } else { "" };
        let meetings = match pairs {
            0 => "No two players meet twice".into(),
            1 => format!("One pair of players meets {}", times(most_meetings)),
            _ => format!("{pairs} pairs of players meet {often}{}", times(most_meetings)),
        };
        let seats = match players {
            0 => "nobody has the same seat twice".into(),
            1 => "one player has a seat more than once".into(),
            _ => format!("{players} players have a seat more than once"),
        };
        let short = match (0..self.places.len()).map(|player| self.short_rounds(player)).max() {
            None | Some(0) => String::new(),
            Some(most) => format!(" Nobody is at a short table more than {}.", times(most)),
        };
        format!("{meetings}, and {seats}.{short}")
    }
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}
