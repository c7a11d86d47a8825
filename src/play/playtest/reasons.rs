//! Why a seat is favoured, and why games drag.

use super::good::GoodOpenings;
use super::profile::Profile;
use super::report::{Reason, Report};
use super::tallies::Tallies;
use super::verdict::{Sample, Verdict, gaps};
use crate::base::text::listed;
use crate::map::balance::is_scarce;
use crate::map::board::{Board, Colour, Resource};
use crate::play::game::{Purchase, Rules, Seat};

/// Games drag when their median is this many times the usual.
const DRAG: f64 = 1.45;
/// The share of games with no winner that is worth a word.
const STALLING: f64 = 0.02;
/// A difference between seats in how often something happens that is worth a word.
const NOTABLE: f64 = 0.1;

impl Report {
    /// With good openings and reasons. `board` is that of all the games, if they had one.
    pub(super) fn thorough(
        Tallies { casual, good }: &Tallies,
        has_rotated: bool,
        rules: &Rules,
        board: Option<&Board>,
    ) -> Self {
        let (mut report, good) = (Self::new(casual, has_rotated), good.report(board));
        report.profiles = casual.profiles.iter().map(|sums| sums.profile(board)).collect();
        let circles = [
            ("good openers", good.verdict, &good.samples, &good.profiles),
            ("casual players", report.verdict, &report.samples(), &report.profiles),
        ];
        let uneven = circles.into_iter().filter(|circle| circle.1 != Verdict::Fair);
        let of_seats = uneven.flat_map(|(among, _, seats, profiles)| {
            extremes(seats).map(move |seat| Reason {
                seat: Some(seat),
                text: explain(seat, among, seats, profiles),
            })
        });
        let of_games = report.drag(rules).into_iter().chain(report.stall(&good, rules));
        let of_games = of_games.map(|text| Reason { seat: None, text });
        Self { reasons: of_games.chain(of_seats).collect(), good_openings: Some(good), ..report }
    }

    fn stall(&self, good: &GoodOpenings, rules: &Rules) -> Option<String> {
        let [casual, good] = [(self.finished, self.games), (good.finished, good.games)]
            .map(|(finished, games)| 1.0 - finished as f64 / games.max(1) as f64);
        let mend = match self.unfinished.no_room {
            0 => format!(
                "Players run out of room or of cards short of {} points: add land, or play to fewer points",
                rules.points
            ),
            _ => "Set-up runs out of corners: add land, or seat fewer".into(),
        };
        // Games that were cut short at an ordinary length show nothing about the board.
        let were_cut = self.unfinished.out_of_turns > 0 && self.mean_turns < usual_turns(rules);
        (self.finished > 0 && casual.max(good) >= STALLING && !were_cut).then(|| {
            let [casual, good] = [100.0 * casual, 100.0 * good];
            format!("Nobody wins {casual:.0}% of games among casual players, and {good:.0}% among good openers. {mend}.")
        })
    }

    fn drag(&self, rules: &Rules) -> Option<String> {
        let (median, usual) = (self.turns.median, usual_turns(rules));
        if self.finished == 0 || f64::from(median) < DRAG * usual {
            return None;
        }
        let all_pips: u32 = self.resources.iter().map(|demand| demand.pips).sum();
        let scarce =
            self.resources.iter().filter(|demand| is_scarce(demand.pips, all_pips)).map(|demand| {
                let supply = match demand.pips {
                    0 => format!("no tile yields {}", demand.resource),
                    pips => {
                        format!("{} has {pips} of the board's {all_pips} pips", demand.resource)
                    }
                };
                format!(
                    "{supply}, so {:.0} cards of it are bought from the bank in a game",
                    demand.bought
                )
            });
        let (pips, boxed_in) =
            (mean(&self.profiles, |own| own.pips), mean(&self.profiles, |own| own.boxed_in));
        let poor = (pips < 16.0)
            .then(|| format!("an opening has {pips:.0} pips, where the base game's has 20"));
        let crowded = (boxed_in > 0.4)
            .then(|| format!("players end up boxed in {:.0}% of the time", 100.0 * boxed_in));
        let mut causes: Vec<String> = scarce.chain(poor).chain(crowded).collect();
        if causes.is_empty() {
            causes.push("no resource is scarce and there is room, so look to the rules".into());
        }
        Some(format!(
            "Games drag: half take {median} turns or more, where about {usual:.0} are usual. {}.",
            capitalised(&causes.join("; "))
        ))
    }
}

/// Fitted to the medians of `standard` bots on balanced boards, which hardly depend on the players.
fn usual_turns(rules: &Rules) -> f64 {
    let to_gain = f64::from(rules.points.saturating_sub(2 * rules.settlement_points));
    let slowed = |is_slower: bool, by: f64| if is_slower { by } else { 1.0 };
    (13.0 + 6.6 * to_gain)
        * slowed(!rules.player_trade, 1.2)
        * slowed(rules.stock(Purchase::Card) == 0, 1.25)
}

/// The seats that are shown to be off even, and are furthest off each way.
fn extremes(seats: &[Sample]) -> impl Iterator<Item = Seat> + use<> {
    let by_share =
        |a: &(Seat, [f64; 2]), b: &(Seat, [f64; 2])| seats[a.0].share.total_cmp(&seats[b.0].share);
    let favoured = gaps(seats).enumerate().filter(|(_, [least, _])| *least > 0.0).max_by(by_share);
    let hindered = gaps(seats).enumerate().filter(|(_, [_, most])| *most < 0.0).min_by(by_share);
    favoured.into_iter().chain(hindered).map(|(seat, _)| seat)
}

/// Names only the differences from the other seats that point the same way as the seat's share.
fn explain(seat: Seat, among: &str, seats: &[Sample], profiles: &[Profile]) -> String {
    let (own, share) = (&profiles[seat], seats[seat].share);
    let sign = (share - 1.0 / seats.len() as f64).signum();
    let of_others = |measure: &dyn Fn(&Profile) -> f64| {
        (profiles.len() as f64 * mean(profiles, measure) - measure(own))
            / (profiles.len() - 1) as f64
    };
    let how_often = |what: &str, measure: &dyn Fn(&Profile) -> f64| {
        let [own, theirs] = [measure(own), of_others(measure)];
        (sign * (theirs - own) >= NOTABLE).then(|| {
            format!(
                "{what} in {:.0}% of games (the others in {:.0}%)",
                100.0 * own,
                100.0 * theirs.max(0.0)
            )
        })
    };
    let their_pips = of_others(&|profile| profile.pips);
    let pips = (sign * (own.pips - their_pips) >= 0.3)
        .then(|| format!("opens on {:.1} pips (the others on {their_pips:.1})", own.pips));
    let lack = |profile: &Profile, resource| {
        profile
            .missing
            .iter()
            .find(|missing| missing.resource == resource)
            .map_or(0.0, |missing| missing.share)
    };
    let edge = |&resource: &_| {
        sign * (of_others(&|profile| lack(profile, resource)) - lack(own, resource))
    };
    let telling = Resource::ALL.iter().copied().max_by(|a, b| edge(a).total_cmp(&edge(b)));
    let missing = telling.and_then(|resource| {
        how_often(&format!("starts with no {resource}"), &|profile| lack(profile, resource))
    });
    let causes: Vec<String> =
        [pips, missing, how_often("is boxed in", &|profile| profile.boxed_in)]
            .into_iter()
            .flatten()
            .collect();

    let mut text = format!("Among {among}, {} wins {:.1}%.", Colour::of_seat(seat), 100.0 * share);
    let corners =
        own.corners.iter().map(|corner| format!("corner {} ({})", corner.id, corner.tiles));
    if !own.corners.is_empty() {
        text += &format!(" It most often takes {}.", corners.collect::<Vec<_>>().join(", then "));
    }
    text + &match causes.is_empty() {
        true => " Its pips, its resources and its room are much like the others'.".into(),
        false => format!(" It {}.", listed(causes)),
    }
}

fn mean(profiles: &[Profile], measure: impl Fn(&Profile) -> f64) -> f64 {
    profiles.iter().map(measure).sum::<f64>() / profiles.len().max(1) as f64
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
