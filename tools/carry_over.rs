//! Measures how far fairness among our bots carries to players that took no part in the search.
//!
//! `cargo run --release --example carry_over -- BOARDS` takes about 20 seconds a board on two cores.

use mapkey::bots::{Bot, Kind};
use mapkey::game::{Action, Phase, Rules, View};
use mapkey::playtest::{FairSearch, Playtest, PlaytestError, Report};
use mapkey::shuffle::{Options, Shuffler};
use mapkey::{Board, Corner, Number, Resource, Rng, Seed, Tile};

const GAMES: usize = 10_000;

/// Tastes that no standard bot has.
#[derive(Clone, Copy)]
enum Taste {
    NewNumbers,
    ScarceResources,
    OneResource(Resource),
    NoReds,
}

/// Places its first two settlements by its taste, and then plays as a standard bot, or greedily.
struct Stranger {
    is_greedy: bool,
    taste: Taste,
    rng: Rng,
    numbers: Vec<Number>,
    standard: Box<dyn Bot>,
}

impl Stranger {
    fn new(seed: Seed, is_greedy: bool) -> Self {
        let mut rng = Rng::new(seed.child(0));
        let favourite = Resource::ALL[rng.below(Resource::ALL.len())];
        let tastes = [
            Taste::NewNumbers,
            Taste::ScarceResources,
            Taste::OneResource(favourite),
            Taste::NoReds,
        ];
        Self {
            is_greedy,
            taste: tastes[rng.below(tastes.len())],
            rng,
            numbers: Vec::new(),
            standard: Kind::Standard.bot(seed),
        }
    }

    fn worth(&self, board: &Board, resource: Resource, number: Number) -> f64 {
        let of_resource = || board.tiles().filter(|(_, tile)| tile.resource() == Some(resource));
        let supply =
            || of_resource().filter_map(|(_, tile)| tile.number()).map(Number::pips).sum::<u8>();
        f64::from(number.pips())
            * match self.taste {
                Taste::NewNumbers if self.numbers.contains(&number) => 0.4,
                Taste::ScarceResources => 12.0 / f64::from(supply()),
                Taste::OneResource(favourite) if favourite == resource => 1.8,
                Taste::NoReds if number.is_red() => 0.7,
                _ => 1.0,
            }
    }
}

fn producers(board: &Board, corner: Corner) -> impl Iterator<Item = (Resource, Number)> {
    corner.hexes().into_iter().filter_map(|hex| match board.tile(hex)? {
        Tile::Producer(resource, number) => Some((resource, number)),
        _ => None,
    })
}

/// With no plan: the dearest thing that it can buy, and a road only for want of a corner.
fn greedy_move(view: View<'_>, rng: &mut Rng) -> Action {
    let (hand, mut corners) = (view.hand(), view.topology().corners());
    let has_a_corner = corners.any(|(id, _)| view.suits_settlement(id));
    let rank = |action: Action| match action {
        Action::City(_) => 7,
        Action::Settlement(_) => 6,
        Action::Road(_) if !has_a_corner => 5,
        Action::Knight | Action::RoadBuilding | Action::Plenty(_) | Action::Monopoly(_) => 4,
        Action::Buy => 3,
        Action::Bank { get, .. } if hand[get].floor() == 0 => 2,
        Action::End => 1,
        _ => 0,
    };
    let ranked = view.legal_actions().into_iter().map(|it| ((rank(it), rng.below(1_000)), it));
    ranked.max_by_key(|&(rank, _)| rank).map_or(Action::End, |(_, action)| action)
}

impl Bot for Stranger {
    fn act(&mut self, view: View<'_>) -> Action {
        if self.is_greedy && view.phase() == Phase::Main {
            return greedy_move(view, &mut self.rng);
        }
        if view.phase() != Phase::SetupSettlement {
            return self.standard.act(view);
        }
        let board = view.board();
        let open = board
            .topology()
            .corners()
            .filter(|&(id, _)| view.check(Action::Settlement(id)).is_ok());
        let rated = open.map(|(id, corner)| {
            let worth: f64 = producers(board, corner)
                .map(|(resource, number)| self.worth(board, resource, number))
                .sum();
            (worth + 2.0 * self.rng.fraction(), id, corner)
        });
        let Some((_, id, corner)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return Action::End;
        };
        self.numbers.extend(producers(board, corner).map(|(_, number)| number));
        Action::Settlement(id)
    }
}

const AMONG: [&str; 5] =
    ["casual players", "good openers", "good openers, no trade", "other styles", "greedy players"];

/// How many points the worst seat is from 25% of the wins, among each kind of player.
fn biases(board: &Board) -> Result<[f64; AMONG.len()], PlaytestError> {
    let (usual, mut no_trade, seed) = (Rules::default(), Rules::default(), Seed::from("fresh"));
    no_trade.player_trade = false;
    let playtest = |rules| Playtest::new(board, rules).games(GAMES);
    let ours = |rules| playtest(rules).good_openings(true).run(seed);
    let good = |report: Report| report.good_openings.map_or(Vec::new(), |good| good.seats);
    let strangers = |rules, is_greedy| {
        playtest(rules).bots(move |_, seed| Box::new(Stranger::new(seed, is_greedy))).run(seed)
    };
    let with_trade = ours(usual)?;
    let shares = [
        with_trade.seats.clone(),
        good(with_trade),
        good(ours(no_trade)?),
        strangers(usual, false)?.seats,
        strangers(no_trade, true)?.seats,
    ];
    Ok(shares.map(|seats| {
        seats.iter().map(|seat| (100.0 * seat.share - 25.0).abs()).fold(0.0, f64::max)
    }))
}

fn summary(biases: impl Iterator<Item = f64>) -> String {
    let biases: Vec<f64> = biases.collect();
    let count = biases.len() as f64;
    let mean = biases.iter().sum::<f64>() / count;
    let error =
        (biases.iter().map(|bias| (bias - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt();
    format!("{mean:.1} ± {error:.1}, at most {:.1}", biases.iter().copied().fold(0.0, f64::max))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let boards: u64 = std::env::args().nth(1).map_or(Ok(20), |count| count.parse())?;
    let shuffler = Shuffler::new(&Board::base(), &Options::default())?;
    let (mut balanced, mut fair) = (Vec::new(), Vec::new());
    for seed in (0..boards).map(Seed::from) {
        balanced.push(biases(&shuffler.shuffle(seed))?);
        fair.push(biases(&FairSearch::new(&shuffler, Rules::default()).run(seed)?.board)?);
    }
    for (name, boards) in [("balanced", balanced), ("fair", fair)] {
        println!("Bias of {name} boards");
        for (kind, among) in AMONG.iter().enumerate() {
            println!("  among {among}: {}", summary(boards.iter().map(|biases| biases[kind])));
        }
    }
    Ok(())
}
