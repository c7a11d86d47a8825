//! Weighing corners by the network, and checking the best by games.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::advice::{Advice, AdvisedCorner, AdvisedRoad, Chance, Taken};
use super::error::PlaytestError;
use super::game::{Trace, play_from};
use super::job::{Job, MOST_BATCHES, Queue};
use super::run::DEFAULT_TURNS;
use crate::base::hex::Point;
use crate::base::order::Order;
use crate::base::refusal::{Refusal, require};
use crate::base::rng::Seed;
use crate::map::board::{Board, Colour, CornerId, EdgeId, Topology};
use crate::play::game::{Action, Game, Outcome, Phase, Rules, Vocabulary, Way};
use crate::play::opening::{Care, Draft, Picks, Prospect, Survey};

/// The corners that real games are played from.
const FINALISTS: usize = 8;
/// The least by which the network's chance for a corner is taken to be off, as a variance.
const LEAST_DOUBT: f64 = 0.015 * 0.015;
/// What is taken for it while few games have been played, and how many count as much as that guess.
const FIRST_DOUBT: f64 = 0.04 * 0.04;
const GAMES_OF_A_GUESS: f64 = 600.0;

/// Weighs the corners for the next settlement of a draft.
///
/// ```
/// use mapkey::game::Rules;
/// use mapkey::playtest::Adviser;
/// use mapkey::{Board, CornerId};
///
/// let (board, taken) = (Board::base(), [CornerId(12), CornerId(31)]);
/// let advice = Adviser::new(&board, Rules::default()).taken(&taken).games(200).run(1.into())?;
/// assert_eq!(advice.seat, Some(2));
/// println!("{}", advice.corners[0].tiles);
/// # Ok::<(), mapkey::playtest::PlaytestError>(())
/// ```
#[must_use]
pub struct Adviser<'a> {
    board: &'a Board,
    rules: Rules,
    taken: &'a [CornerId],
    games: usize,
}

/// What games from one position showed that the network did not foresee.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Surprise {
    games: f64,
    sum: f64,
    variance: f64,
}

impl<'a> Adviser<'a> {
    /// For the first settlement of a game by `rules`.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self { board, rules, taken: &[], games: 8_000 / rules.players.max(4) }
    }

    /// After these settlements, in the order of the draft: up the seats, and then down.
    pub fn taken(self, taken: &'a [CornerId]) -> Self {
        Self { taken, ..self }
    }

    /// With this many games among the best corners, to check the network. By default 2,000 for four.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Weighs the corners.
    pub fn run(&self, seed: Seed) -> Result<Advice, PlaytestError> {
        self.job(seed).run()
    }

    /// The same as a job, to watch or to share out.
    pub fn job(&self, seed: Seed) -> Job<'_, Result<Advice, PlaytestError>> {
        Job::new(async move |queue| self.advise(seed, &queue).await)
    }

    async fn advise(&self, seed: Seed, queue: &Queue<'_>) -> Result<Advice, PlaytestError> {
        let survey = Arc::new(Survey::new(Game::with_rules(self.board, self.rules, seed)?));
        queue.plan(self.games);
        let taken = self.checked(survey.game.clone())?;
        let picks: Picks = taken.iter().map(|taken| taken.id.0 as u16).collect();
        let mut draft = Draft::new(&survey, &picks);
        let Some(seat) = draft.seat() else {
            let surprises =
                play_each(&survey, vec![picks], self.games, seed, queue).await?.concat();
            let doubt = doubt_of_the_network(&surprises, self.games)?;
            let chance =
                |(chance, surprise): (f32, Surprise)| surprise.correct(chance.into(), doubt, 0.0);
            let chances = draft.chances().into_iter().zip(surprises).map(chance).collect();
            return Ok(Advice {
                seat: None,
                taken,
                corners: Vec::new(),
                chances,
                has_ships: self.rules.has_ships(),
            });
        };
        let prospects = draft.prospects(Care::UTMOST, seed.child(0));
        let with =
            |prospect: &Prospect| picks.iter().copied().chain([prospect.corner]).collect::<Picks>();
        let finalists = &prospects[..FINALISTS.min(prospects.len())];
        let (drafts, games) =
            (finalists.iter().map(with), self.games.div_ceil(finalists.len().max(1)));
        let played = play_each(&survey, drafts.collect(), games, seed.child(1), queue).await?;
        let surprises = Vec::from_iter(played.iter().map(|seats| seats[seat]));
        let doubt = doubt_of_the_network(&surprises, self.games)?;
        let advised = |(place, prospect): (usize, &Prospect)| {
            let (id, surprise) = (
                CornerId(prospect.corner.into()),
                surprises.get(place).copied().unwrap_or_default(),
            );
            let road = self
                .rules
                .setup_roads
                .then(|| Draft::new(&survey, &with(prospect)).way(seed.child(2)))
                .flatten();
            AdvisedCorner {
                id,
                chance: surprise.correct(prospect.chance().into(), doubt, prospect.doubt().into()),
                tiles: survey.game.board().corner_in_words(id),
                pips: survey.game.public_view().layout().corners[id.0 as usize].all_pips().into(),
                road: road.and_then(|(way, edge)| {
                    described(survey.game.topology(), id, way, EdgeId(edge as u32))
                }),
            }
        };
        let mut corners: Vec<_> = prospects.par_iter().enumerate().map(advised).collect();
        corners.order_by(|a, b| b.chance.share.total_cmp(&a.chance.share));
        Ok(Advice {
            seat: Some(seat),
            taken,
            corners,
            chances: Vec::new(),
            has_ships: self.rules.has_ships(),
        })
    }

    /// The engine judges each settlement.
    fn checked(&self, mut game: Game) -> Result<Vec<Taken>, Refusal> {
        let (players, given) = (self.rules.players, self.taken.len());
        require!(
            given <= 2 * players,
            WrongMoment,
            "the draft is over after {} settlements for {players} players, and {given} are given",
            2 * players
        );
        let mut taken = Vec::new();
        for (&id, number) in self.taken.iter().zip(1..) {
            let Some(seat) = game.next_to_act() else { break };
            let (words, settlement) =
                (Vocabulary { corner: "corner", ..Vocabulary::OURS }, Action::Settlement(id));
            let checked = game.view(seat).check_in(&words, settlement);
            checked.and_then(|()| game.apply(seat, settlement)).map_err(|refusal| {
                let colour = Colour::of_seat(seat);
                Refusal::new(
                    refusal.kind(),
                    format_args!(
                        "settlement {number}, {colour}'s, can't be on corner {id}: {refusal}"
                    ),
                )
            })?;
            while let (Phase::SetupRoad | Phase::Gold, Some(&any)) =
                (game.phase(), game.view(seat).legal_actions().first())
            {
                game.apply(seat, any)?;
            }
            taken.push(Taken { id, seat });
        }
        require!(
            game.outcome() != Some(Outcome::NoRoom),
            BadSetup,
            "the draft can't go on: no corner is left after {} of {} settlements",
            taken.len(),
            2 * players
        );
        Ok(taken)
    }
}

fn described(topology: &Topology, from: CornerId, way: Way, id: EdgeId) -> Option<AdvisedRoad> {
    let to = topology.ends(id)?.into_iter().find(|&end| end != from)?;
    let (Point { x, y }, Point { x: to_x, y: to_y }) =
        (topology.corner(from)?.point(), topology.corner(to)?.point());
    let ways = [["up and left", "up", "up and right"], ["down and left", "down", "down and right"]];
    Some(AdvisedRoad {
        id,
        to,
        heading: ways[usize::from(to_y > y)][usize::from(to_x >= x) + usize::from(to_x > x)],
        is_ship: way == Way::Ship,
    })
}

/// So many games from each of some drafts. For each, it gives a surprise for each seat.
async fn play_each(
    survey: &Arc<Survey>,
    drafts: Vec<Picks>,
    games: usize,
    seed: Seed,
    queue: &Queue<'_>,
) -> Result<Vec<Vec<Surprise>>, PlaytestError> {
    const BATCH: usize = 250;
    let (count, step) = (drafts.len(), BATCH * MOST_BATCHES / FINALISTS);
    let mut sums = vec![vec![Surprise::default(); survey.rules().players]; count];
    for first in (0..games).step_by(step) {
        let (survey, drafts, end) = (survey.clone(), drafts.clone(), games.min(first + step));
        let batch = move |batch: usize| {
            let start = first + batch / count * BATCH;
            play(&survey, &drafts[batch % count], start..end.min(start + BATCH), seed)
        };
        let batches =
            queue.share(count * (end - first).div_ceil(BATCH), count * (end - first), batch);
        for (batch, seats) in batches.await?.into_iter().enumerate() {
            for (sum, more) in sums[batch % count].iter_mut().zip(seats) {
                (sum.games, sum.sum) = (sum.games + more.games, sum.sum + more.sum);
                sum.variance += more.variance;
            }
        }
    }
    Ok(sums)
}

/// Finishes the draft as the network imagines it, and plays on. It gives a surprise for each seat.
fn play(
    survey: &Survey,
    picks: &[u16],
    games: Range<usize>,
    seed: Seed,
) -> Result<Vec<Surprise>, PlaytestError> {
    let (mut draft, mut surprises) =
        (Draft::new(survey, picks), vec![Surprise::default(); survey.rules().players]);
    for seed in games.map(|number| seed.child(number as u64)) {
        draft.rewind(picks.len());
        let Some(()) = draft.imagine_the_rest(seed.child(u64::MAX)) else { continue };
        let mut game = survey.game.rematch(seed);
        play_from(&mut game, draft.picks(), seed, DEFAULT_TURNS, &mut Trace::default())?;
        let Some(Outcome::Won(winner)) = game.outcome() else { continue };
        for (seat, (own, chance)) in
            surprises.iter_mut().zip(draft.chances().into_iter().map(f64::from)).enumerate()
        {
            own.games += 1.0;
            own.sum += f64::from(seat == winner) - chance;
            own.variance += (chance * (1.0 - chance)).max(0.02);
        }
    }
    Ok(surprises)
}

/// How much more the surprises differ than the dice explain, which grows where a board or its
/// rules are unlike any that the network learnt from.
fn doubt_of_the_network(surprises: &[Surprise], games: usize) -> Result<f64, PlaytestError> {
    let played = surprises.iter().filter(|surprise| surprise.games > 0.0);
    let excesses: Vec<f64> =
        played.map(|own| (own.sum * own.sum - own.variance) / (own.games * own.games)).collect();
    if games > 0 && excesses.is_empty() {
        let cause = "no corner wins here, since no game had a winner: the board is too small, or nobody can reach the points";
        return Err(PlaytestError::Unplayable(cause.into()));
    }
    let seen = (excesses.iter().sum::<f64>() / excesses.len().max(1) as f64).max(LEAST_DOUBT);
    Ok(FIRST_DOUBT + (seen - FIRST_DOUBT) * games as f64 / (games as f64 + GAMES_OF_A_GUESS))
}

impl Surprise {
    /// The network's `chance`, moved towards the games by as much as they are the more precise.
    fn correct(self, chance: f64, doubt: f64, of_drafts: f64) -> Chance {
        let games = self.games.max(1.0);
        let trust =
            if self.games > 0.0 { doubt / (doubt + self.variance / (games * games)) } else { 0.0 };
        let share = (chance + trust * self.sum / games).clamp(0.0, 1.0);
        let spread = 1.96 * ((1.0 - trust) * doubt + of_drafts).sqrt();
        Chance { share, low: (share - spread).max(0.0), high: (share + spread).min(1.0) }
    }
}
