//! Shuffling the board of a text.

use serde::{Deserialize, Serialize};

use super::hints;
use super::players::{self, rules, usual_for};
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use crate::app::tournament::{Dealt, Found, Recipe, Series};
use crate::base::hex::Hex;
use crate::base::rng::Seed;
use crate::base::text::{counted, listed};
use crate::map::balance::Rule;
use crate::map::board::Template;
use crate::map::edit;
use crate::map::notation::Document;
use crate::map::shape::usual_for_shuffle;
use crate::map::shuffle::{Hint, Options, Ports, ShuffleError, Shuffler};
use crate::play::game::RuleSet;
use crate::play::playtest::Queue;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ShuffleRequest {
    text: String,
    #[serde(default)]
    options: Options,
    seed: Option<String>,
    /// For the search for a fair board, and for `resize`.
    players: Option<usize>,
    /// Whether one of the usual boards gives way to the usual one for the players.
    #[serde(default)]
    resize: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Shuffled {
    text: String,
    seed: String,
    /// The command line that makes this board again.
    command: String,
    /// Where the locked tiles are now.
    locked: Vec<Hex>,
    warnings: Vec<String>,
    /// For its sheet: its wants, and the pieces to leave out.
    notes: Vec<String>,
}

/// A shuffle that is ready to draw from.
pub(super) struct Planned {
    pub series: Series,
    pub players: usize,
    board: Template,
    locked: Vec<Hex>,
    /// What was asked to stay, but has no place on a board of another size.
    not_kept: Vec<String>,
}

impl ShuffleRequest {
    pub fn document(&self) -> Result<Document<'_>, Refusal> {
        read(&self.text)
    }

    pub async fn answer(&self, fresh: Seed, queue: &Queue<'_>) -> Result<Shuffled, Refusal> {
        Ok(self.first_board(fresh, false, queue).await?.0)
    }

    pub fn plan(&self, fresh: Seed, is_fair: bool) -> Result<Planned, Refusal> {
        let (mut board, mut options) =
            (read(&self.text)?.template()?.clone(), self.options.clone());
        let players =
            self.players.or(players::stated(&board)).unwrap_or(RuleSet::default().players());
        // The frame's ports have none, and the page asks for a frame unless it is told otherwise.
        if options.symmetry_of(&board).is_some() {
            options.ports = Ports::Tokens;
        }
        let all_moves = options.locked.is_empty() && options.only.is_empty();
        let mut not_kept = Vec::new();
        if self.resize
            && usual_for(&board).is_some_and(|suited| all_moves || !suited.contains(&players))
        {
            board = usual_for_shuffle(players, options.symmetry)
                .map_err(|error| RefusalKind::OverLimit.because(error))?;
            let locks = Some(options.locked.len()).filter(|&locks| locks > 0);
            not_kept.extend(locks.map(|locks| format!("the {}", counted(locks, "locked tile"))));
            not_kept.extend((!options.only.is_empty()).then(|| "what was not to move".into()));
            (options.locked, options.only) = (Vec::new(), Vec::new());
        }
        // Scoring each of thousands of entrants would take minutes that nobody could cancel.
        options.optimize &= !is_fair;
        let series = Series {
            shuffler: shuffler(&board, &options)?,
            recipe: Recipe::new(&board, &options, players, is_fair.then_some(&[])),
            seed: self.seed.clone().unwrap_or_else(|| fresh.to_string()),
            fair: is_fair.then(|| rules(&board, self.players)).transpose()?,
        };
        Ok(Planned { series, players, board, locked: options.locked, not_kept })
    }

    pub async fn first_board(
        &self,
        fresh: Seed,
        is_fair: bool,
        queue: &Queue<'_>,
    ) -> Result<(Shuffled, Dealt), Refusal> {
        let planned = self.plan(fresh, is_fair)?;
        let first = planned.deal(0..1, &[], queue).await?.pop();
        let dealt =
            first.ok_or_else(|| RefusalKind::Failed.because("the shuffle gave no board"))?;
        let shuffled = Shuffled {
            text: edit::replace(&self.document()?, &dealt.board),
            seed: planned.series.seed.clone(),
            command: planned.series.command(&dealt),
            locked: planned.locked_on(&dealt.board),
            notes: planned
                .series
                .notes(&Dealt { fair: None, evidence: None, board: dealt.board.clone(), ..dealt })
                .collect(),
            warnings: planned.warnings(),
        };
        Ok((shuffled, dealt))
    }
}

/// Bounds that cross are advised to change places only if some board would meet them then.
fn shuffler(board: &Template, options: &Options) -> Result<Shuffler, ShuffleError> {
    Shuffler::new(board, options).map_err(|mut error| {
        if let [Hint::SetCornerPips(pips)] = &error.hints[..] {
            let advised = Options { corner_pips: Some(pips.clone()), ..options.clone() };
            if Shuffler::new(board, &advised).is_err() {
                error.hints = vec![Hint::WidenCornerPips, Hint::StopRequiring(Rule::CornerPips)];
            }
        }
        error
    })
}

impl Planned {
    /// It doesn't search again for a fair board that is among those `found`.
    pub async fn deal(
        &self,
        places: std::ops::Range<usize>,
        found: &[Found],
        queue: &Queue<'_>,
    ) -> Result<Vec<Dealt>, Refusal> {
        let (mut all, mut shuffles) =
            (Vec::<Dealt>::new(), self.series.shuffles(places.end).skip(places.start));
        for place in places.clone() {
            queue.pause().await?;
            queue.repeat(places.end - 1 - place);
            let given: Vec<_> = all.iter().map(|dealt| dealt.board.clone()).collect();
            let Some(rules) = self.series.fair else {
                all.extend(shuffles.next().transpose()?);
                continue;
            };
            match found.iter().find_map(|found| self.series.recalled(place, found)) {
                Some(dealt) => all.push(dealt),
                None => all.push(self.series.search(rules, place, &given, queue).await?),
            }
        }
        Ok(all)
    }

    /// Where the locked tiles are on one of its boards. A frame may bring sea that the key lacked.
    pub fn locked_on(&self, dealt: &Template) -> Vec<Hex> {
        let corner = |board: &Template| board.land().next().map_or(Hex::default(), |(hex, _)| hex);
        let shift = corner(dealt).minus(corner(&self.board));
        self.locked.iter().map(|hex| hex.plus(shift)).collect()
    }

    pub fn warnings(&self) -> Vec<String> {
        let resized = (!self.not_kept.is_empty()).then(|| {
            format!(
                "The board for {} players has another shape, so it can't keep {}.",
                self.players,
                listed(&self.not_kept)
            )
        });
        // The map's author chose `@never` over that rule, and no control can change it.
        let dropped = self.series.shuffler.dropped().iter().filter(|unmet| !unmet.is_due_to_never);
        let dropped = dropped.map(|unmet| {
            let lead = if unmet.is_excused { "" } else { "Dropped a rule: " };
            format!("{lead}{}.", hints::of_unmet(unmet))
        });
        let shuffler = &self.series.shuffler;
        let few = shuffler.few_layouts().map(|few| hints::of_few_layouts(&few));
        resized.into_iter().chain(dropped).chain(few).collect()
    }
}
