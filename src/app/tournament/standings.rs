//! Ranking the players by their results.

use std::cmp::Reverse;

use serde::Serialize;

use super::results::{Entry, Fault, Game, Results};
use super::stage::Stage;
use crate::base::names::named_enum;
use crate::base::order::Order;
use crate::base::text::{counted, quoted};

/// A table with fewer has its points scaled up to so many players', unless all are duels.
const FULL_TABLE: usize = 4;
/// A last turn seldom brings more.
const MOST_OVER_THE_GOAL: u32 = 5;

named_enum! {
    /// What players are ranked by.
    #[derive(Default)]
    pub enum System as "system" {
        /// Wins; points; the sum of the shares; second places; third places.
        #[default]
        Wins = "wins",
        /// 5-3-2-1 for the places; points; the mean share; first, second and third places.
        Places = "places",
    }
}

/// How a tournament is scored.
#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    /// What ranks.
    pub system: System,
    /// The points that win. Any over it don't count.
    pub goal: u32,
}

/// A player's row. Its figures are those of the rounds before the cut.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Standing {
    /// From 1. Those who are tied share one.
    pub rank: usize,
    /// Their name.
    pub player: String,
    /// The games with a result.
    pub games: usize,
    /// Those that were won.
    pub wins: usize,
    /// Up to the goal in each game.
    pub points: u32,
    /// Of their tables' points, in percent: the sum under `wins`, and the mean under `places`.
    pub share: f64,
    /// Under `places`, what the places scored.
    pub score: Option<f64>,
    /// Their place at a semi-final's table.
    pub semi: Option<usize>,
    /// Their place in the final.
    pub r#final: Option<usize>,
    /// The first, second and third places.
    #[serde(skip)]
    podiums: [usize; 3],
    /// As in [`Results::names`].
    #[serde(skip)]
    pub(super) number: usize,
}

impl Standing {
    fn merit(&self, system: System) -> Reverse<[u64; 6]> {
        let exact = |figure: f64| (figure * 1e6).round() as u64;
        let [firsts, seconds, thirds] = self.podiums.map(|count| count as u64);
        let lead = if system == System::Wins { firsts } else { exact(self.score.unwrap_or(0.0)) };
        Reverse([lead, self.points.into(), exact(self.share), firsts, seconds, thirds])
    }
}

/// Each of a game's players' points and place, from 1, once it has a winner.
fn outcome(game: &Game, goal: u32) -> Option<Vec<(u32, usize)>> {
    let winner = game.winner()?;
    let points = |at: usize| game.entries[at].points.unwrap_or(0).min(goal);
    let (all, merit) = (0..game.entries.len(), |at: usize| (at == winner, points(at)));
    let place = |at: usize| 1 + all.clone().filter(|&other| merit(other) > merit(at)).count();
    Some(all.clone().map(|at| (points(at), place(at))).collect())
}

impl Scoring {
    /// By the rounds before the cut alone.
    pub(super) fn seeding(self, results: &Results) -> Result<Vec<Standing>, Fault> {
        let blank = |(number, name): (usize, &String)| Standing {
            number,
            player: name.clone(),
            score: (self.system == System::Places).then_some(0.0),
            ..Standing::default()
        };
        let mut all = Vec::from_iter(results.names.iter().enumerate().map(blank));
        let full = match results.games.iter().map(|game| game.entries.len()).max() {
            Some(largest @ 3..) => largest.max(FULL_TABLE),
            _ => 2,
        };
        results.games.iter().try_for_each(|game| self.count(game, full, &mut all))?;
        if self.system == System::Places {
            all.iter_mut().for_each(|own| own.share /= own.games.max(1) as f64);
        }
        all.order_by_key(|own| own.player.to_lowercase());
        rank_by(&mut all, |own| own.merit(self.system));
        Ok(all)
    }

    fn count(self, game: &Game, full: usize, all: &mut [Standing]) -> Result<(), Fault> {
        let Some(outcome) = outcome(game, self.goal) else { return Ok(()) };
        let total: u32 = outcome.iter().map(|&(points, _)| points).sum();
        let total = f64::from(total.max(1)) * full as f64 / outcome.len() as f64;
        for (entry, &(points, place)) in game.entries.iter().zip(&outcome) {
            let own = &mut all[entry.player];
            match game.stage {
                Stage::Semi => own.semi = Some(place),
                Stage::Final => own.r#final = Some(place),
                Stage::Round(_) => {
                    own.games += 1;
                    own.wins += usize::from(place == 1);
                    own.points += points;
                    own.share += 100.0 * f64::from(points) / total;
                    own.podiums.get_mut(place - 1).into_iter().for_each(|count| *count += 1);
                    if let Some(score) = &mut own.score {
                        let tied = outcome.iter().filter(|other| other.1 == place).count();
                        *score +=
                            scores(game)?[place - 1..][..tied].iter().sum::<f64>() / tied as f64;
                    }
                }
            }
        }
        Ok(())
    }

    /// The final's players by their places in it, those of the semi-finals, and then the rest.
    pub fn standings(self, results: &Results) -> Result<Vec<Standing>, Fault> {
        let mut all = self.seeding(results)?;
        let mut reached = vec![None; results.names.len()];
        for stage in [Stage::Semi, Stage::Final] {
            results.players_in(stage).for_each(|player| reached[player] = Some(stage));
        }
        rank_by(&mut all, |own| (Reverse(reached[own.number]), own.r#final, own.rank));
        for own in &mut all {
            own.share = (own.share * 100.0).round() / 100.0;
            own.score = own.score.map(|score| (score * 100.0).round() / 100.0);
        }
        Ok(all)
    }

    /// If every winner has more than the goal: the least that one has.
    pub fn likelier_goal(self, results: &Results) -> Option<u32> {
        let winners = results.games.iter().filter_map(|game| game.entries[game.winner()?].points);
        winners.min().filter(|&least| least > self.goal)
    }

    /// The results that may be slips, though they can be ranked.
    pub fn doubts(self, results: &Results) -> impl Iterator<Item = Fault> {
        results.games.iter().filter_map(move |game| self.doubt(game, results))
    }

    pub(crate) fn doubt(self, game: &Game, results: &Results) -> Option<Fault> {
        let points = |entry: &Entry| entry.points.unwrap_or(0);
        let (winner, top) =
            (&game.entries[game.winner()?], game.entries.iter().max_by_key(|it| points(it))?);
        let [won, most] = [winner, top].map(|it| (quoted(&results.names[it.player]), points(it)));
        let cause = if most.1 > self.goal.saturating_add(MOST_OVER_THE_GOAL) {
            format!(
                "{} has {} points at {}, and they count as {}",
                most.0,
                most.1,
                game.in_words(),
                self.goal
            )
        } else if won.1 < most.1.min(self.goal) {
            format!(
                "{} won {} with {} points, though {} has {}",
                won.0,
                game.in_words(),
                won.1,
                most.0,
                most.1
            )
        } else {
            return None;
        };
        Some(Fault { line: top.line, cause })
    }

    /// How far the tournament has come, and what ranks it.
    pub fn summary(self, results: &Results) -> String {
        let played = results.games.iter().filter(|game| game.winner().is_some()).count();
        let system = match self.system {
            System::Wins => "wins, points, and the sum of the shares of their tables' points",
            System::Places => {
                "the score for places, points, and the mean share of their tables' points"
            }
        };
        let who = match results.games.last().is_some_and(|game| game.stage.number().is_none()) {
            true => {
                "Finalists rank by their places, and semi-finalists come next. By the rounds before the cut, players"
            }
            false => "Players",
        };
        let champion = results.games_in(Stage::Final).find_map(|game| {
            Some(format!("{} won the final. ", results.names[game.entries[game.winner()?].player]))
        });
        format!(
            "{}{played} of {} played. {who} rank by {system}.",
            champion.unwrap_or_default(),
            counted(results.games.len(), "game")
        )
    }
}

fn scores(game: &Game) -> Result<&'static [f64], Fault> {
    match game.entries.len() {
        3 => Ok(&[5.0, 3.0, 1.0]),
        4 => Ok(&[5.0, 3.0, 2.0, 1.0]),
        players => Err(Fault {
            line: game.line(),
            cause: format!(
                "places are scored at tables of 3 and 4, and this one has {players}; rank by wins"
            ),
        }),
    }
}

fn rank_by<K: Ord>(all: &mut [Standing], key: impl Fn(&Standing) -> K) {
    all.order_by_key(&key);
    let mut rank = 1;
    let ties = Vec::from_iter(all.chunk_by(|a, b| key(a) == key(b)).map(<[Standing]>::len));
    for tied in ties {
        all[rank - 1..][..tied].iter_mut().for_each(|own| own.rank = rank);
        rank += tied;
    }
}
