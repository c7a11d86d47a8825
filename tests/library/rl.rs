//! The encoding for learners, held to the game's own views.

use std::collections::{BTreeMap, BTreeSet};

use mapkey::bots::Kind;
use mapkey::game::{Action, Development, Edition, Game, Phase, RuleSet, View};
use mapkey::rl::{Batch, Env, Options, State, Task};
use mapkey::shape::{Scenario, usual_board};
use mapkey::shuffle::Shuffler;
use mapkey::{Board, Hex, Resource, Rng, Template, Tile};

fn task(template: &Template, rules: &RuleSet, options: &Options) -> Task {
    let shuffler = Shuffler::new(template, &Default::default()).unwrap();
    let rules = rules.on(template.settings()).rules().unwrap();
    Task::of_shuffles(template, shuffler, rules, options).unwrap()
}

/// Every edition, a table of ten, house rules, and each scenario.
fn tasks() -> Vec<Task> {
    let house = "dice_deck = true\ncard_trade = true\ndecimal = true\ndynamic_rates = true";
    let files = [house, "players = 10", "players = 2\nloaded_dice = true"];
    let sets = Edition::ALL.iter().map(|&edition| edition.into());
    let sets = sets.chain(files.map(|file| RuleSet::from_toml(file).unwrap()));
    let ashore = sets.map(|set: RuleSet| (usual_board(set.players()).unwrap(), set));
    let at_sea =
        Scenario::ALL.iter().map(|it| (it.template(4, 1.into()).unwrap(), RuleSet::default()));
    ashore.chain(at_sea).map(|(board, set)| task(&board, &set, &Options::default())).collect()
}

fn named(task: &Task, env: &Env, seat: usize) -> BTreeMap<String, f32> {
    let (encoding, mut row) = (task.encoding(), vec![f32::NAN; task.encoding().observation_size()]);
    env.observe(seat, &mut row);
    let mut bounded = row.iter().zip(encoding.feature_bounds()).zip(encoding.feature_names());
    assert_eq!(bounded.find(|((value, most), _)| !(0.0..=**most).contains(*value)), None);
    encoding.feature_names().iter().cloned().zip(row).filter(|it| it.1 != 0.0).collect()
}

/// Written from the public API alone.
fn expected(view: View<'_>) -> BTreeMap<String, f32> {
    let (mut all, rules) = (BTreeMap::new(), view.rules());
    let mut put = |name: String, value: u32| all.insert(name, value as f32 / 100.0);
    let at = |hex: Hex| format!("[{},{}]", hex.q, hex.r);
    let of =
        |seat: usize| format!("player[{}]", (seat + rules.players - view.seat()) % rules.players);
    for (hex, tile) in view.board().tiles().filter(|it| it.1.is_land() || it.1 == Tile::Fog) {
        let name = tile.resource().map_or(tile.terrain().name(), Resource::name);
        put(format!("terrain[{name}]{}", at(hex)), 100);
        tile.number().map(|number| put(format!("number[{number}]{}", at(hex)), 100));
    }
    view.robber().map(|hex| put(format!("robber{}", at(hex)), 100));
    view.pirate().map(|hex| put(format!("pirate{}", at(hex)), 100));
    for (id, corner) in view.topology().corners() {
        view.building(id)
            .map(|it| put(format!("{}.building[{id}]", of(it.seat())), 100 * it.level()));
        for &resource in Resource::ALL {
            let ports = view.board().ports_at(corner).map(|port| port.trade);
            let best = ports
                .filter(|it| it.resource().is_none_or(|it| it == resource))
                .map(|it| it.ratio());
            best.min().map(|ratio| {
                put(
                    format!("port[{resource}][{id}]"),
                    100 * rules.bank_rate.saturating_sub(ratio.into()),
                )
            });
        }
    }
    for (id, _) in view.topology().edges() {
        view.road(id).map(|seat| put(format!("{}.road[{id}]", of(seat)), 100));
        view.ship(id).map(|seat| put(format!("{}.ship[{id}]", of(seat)), 100));
    }
    for (seat, it) in view.standings().enumerate() {
        let is_taker = view.offer().is_some_and(|offer| offer.takers().any(|it| it == seat));
        let counts = [
            ("points", it.points),
            ("knights", it.knights),
            ("road_length", it.road_length),
            ("development_cards", it.development_cards),
            ("longest_road", it.has_longest_road.into()),
            ("largest_army", it.has_largest_army.into()),
            ("has_the_turn", (seat == view.current()).into()),
            ("is_awaited", view.waiting_for().any(|it| it == seat).into()),
            ("has_accepted", is_taker.into()),
        ];
        counts
            .into_iter()
            .for_each(|(name, count)| _ = put(format!("{}.{name}", of(seat)), 100 * count));
        put(format!("{}.cards", of(seat)), it.resource_cards.hundredths());
        it.rates.iter().for_each(|(resource, rate)| {
            _ = put(format!("{}.rate[{resource}]", of(seat)), rate.hundredths())
        });
    }
    let terms = view
        .offer()
        .map(|it| [("offer_gives", it.give.resources()), ("offer_gets", it.get.resources())]);
    for (name, cards) in [("hand", view.hand()), ("bank", view.bank())]
        .into_iter()
        .chain(terms.into_iter().flatten())
    {
        cards.iter().for_each(|(resource, amount)| {
            _ = put(format!("{name}[{resource}]"), amount.hundredths())
        });
    }
    Development::ALL
        .iter()
        .for_each(|&card| _ = put(format!("held[{card}]"), 100 * view.holds(card)));
    put("deck".into(), 100 * view.deck_size());
    put(format!("phase[{}]", view.phase()), u32::from(view.phase() != Phase::Over) * 100);
    all.retain(|_, value| *value != 0.0);
    all
}

/// A name without its numbers.
fn family(name: &str) -> String {
    name.replace(|it: char| it.is_ascii_digit() || it == '-', "")
}

fn play(env: &mut Env, rng: &mut Rng, steps: usize) {
    for _ in 0..steps {
        let legal = env.legal_actions();
        if !legal.is_empty() {
            env.step(legal[rng.below(legal.len())]).unwrap();
        }
    }
}

#[test]
fn an_observation_holds_the_whole_public_position() {
    for task in tasks() {
        let (mut env, mut rng) = (Env::new(&task, 1.into()).unwrap(), Rng::new(1.into()));
        let mut families = BTreeSet::new();
        for round in 0..40 {
            play(&mut env, &mut rng, 2 * round + 3);
            let seat = rng.below(task.rules().players);
            let (mut seen, expected) = (named(&task, &env, seat), expected(env.game().view(seat)));
            if seen.contains_key("is_drafting") {
                continue;
            }
            families.extend(expected.keys().map(|name| family(name)));
            seen.retain(|name, _| families.contains(&family(name)));
            assert_eq!(seen, expected);
        }
    }
}

#[test]
fn an_observation_holds_nothing_that_its_seat_may_not_see() {
    let mut differed = 0;
    for task in tasks() {
        let (mut env, mut rng) = (Env::new(&task, 2.into()).unwrap(), Rng::new(2.into()));
        for round in 0..20 {
            play(&mut env, &mut rng, 60);
            let seat = round % task.rules().players;
            let other = env.resample(seat, (round as u64).into());
            assert_eq!(named(&task, &env, seat), named(&task, &other, seat));
            let hands = |game: &Game| game.view((seat + 1) % task.rules().players).hand();
            differed += usize::from(hands(env.game()) != hands(other.game()));
        }
    }
    assert!(differed > 100, "{differed}");
}

#[test]
fn the_mask_has_each_of_the_engines_moves_and_no_other() {
    let mut kinds = BTreeSet::new();
    for task in tasks() {
        let names = Vec::from_iter(task.encoding().action_names());
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
        let (mut env, mut rng) = (Env::new(&task, 3.into()).unwrap(), Rng::new(3.into()));
        let mut last = String::new();
        while let Some(seat) = env.seat().filter(|_| env.game().turn() < 250) {
            let (view, players) = (env.game().view(seat), task.rules().players);
            let name = |action: Action| match (action, action.parts()) {
                (Action::MoveShip { from, .. }, _) => format!("lift[{from}]"),
                (Action::Steal(other) | Action::TradeWith(other), (kind, _)) => {
                    format!("{kind}[{}]", (other + players - seat) % players)
                }
                (Action::Robber(hex) | Action::Pirate(hex), (kind, _)) => {
                    format!("{kind}[{},{}]", hex.q, hex.r)
                }
                (Action::Bank { give, get, .. }, _) => format!("bank[{give},{get}]"),
                (Action::Plenty(_), _) => "plenty".into(),
                (_, (kind, value)) if value.is_null() => kind,
                (_, (kind, value)) => format!("{kind}[{value}]").replace('"', ""),
            };
            let legal = env.legal_actions().iter().map(|&action| &names[action as usize]);
            let legal = legal.filter(|name| *name != "offer" && !name.starts_with("loaded_roll"));
            let legal = BTreeSet::from_iter(
                legal.map(|it| if it.starts_with("plenty") { "plenty".into() } else { it.clone() }),
            );
            let is_partial = legal.iter().all(|it| it.starts_with("pick"))
                || view.phase() == Phase::Main && !legal.contains("end");
            if !is_partial {
                assert_eq!(
                    legal,
                    view.legal_actions().into_iter().map(name).collect(),
                    "after {last}"
                );
            }
            let action = env.legal_actions()[rng.below(env.legal_actions().len())];
            last = names[action as usize].clone();
            kinds.insert(last.split('[').next().unwrap().to_owned());
            env.step(action).unwrap();
        }
    }
    for kind in
        ["lift", "pick", "give", "accept", "trade_with", "steal", "pirate", "plenty", "mortgage"]
    {
        assert!(kinds.contains(kind), "{kind}");
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Arrays(Vec<f32>, Vec<bool>, Vec<i64>, Vec<f32>, Vec<bool>, Vec<bool>);

impl Arrays {
    fn of(batch: &mut Batch, task: &Task) -> Self {
        let (games, encoding) = (batch.games().len(), task.encoding());
        let [values, masks, rewards] =
            [encoding.observation_size(), encoding.action_count(), task.rules().players]
                .map(|it| it * games);
        let flags = vec![true; games];
        let mut arrays = Self(
            vec![9.0; values],
            vec![true; masks],
            vec![9; games],
            vec![9.0; rewards],
            flags.clone(),
            flags,
        );
        batch.show(arrays.state()).unwrap();
        arrays
    }

    fn state(&mut self) -> State<'_> {
        let Self(observation, mask, seat, reward, done, truncated) = self;
        State { observation, mask, seat, reward, done, truncated }
    }
}

fn random_actions(batch: &Batch, rng: &mut Rng) -> Vec<u32> {
    batch.games().map(|env| env.legal_actions()[rng.below(env.legal_actions().len())]).collect()
}

#[test]
fn what_a_batch_writes_over_its_last_state_is_what_it_would_write_afresh() {
    for task in tasks() {
        let (mut batch, mut rng) = (Batch::new(&task, 1, 4.into(), 1).unwrap(), Rng::new(4.into()));
        let (mut arrays, mut fresh) =
            (Arrays::of(&mut batch, &task), vec![0.0; task.encoding().observation_size()]);
        for _ in 0..1_500 {
            batch.step(&random_actions(&batch, &mut rng), arrays.state()).unwrap();
            let env = batch.games().next().unwrap();
            env.observe(arrays.2[0] as usize, &mut fresh);
            let masked = (0..).zip(&arrays.1).filter(|it| *it.1).map(|it| it.0);
            assert!(
                arrays.0 == fresh
                    && BTreeSet::from_iter(masked) == env.legal_actions().iter().copied().collect()
            );
        }
    }
}

#[test]
fn games_restart_with_their_rewards_and_threads_change_nothing() {
    let mut options = Options::default();
    (options.bots, options.turns) = (vec![None, Some(Kind::Standard), Some(Kind::Standard)], 80);
    let task = task(&Board::base(), &RuleSet::from_toml("players = 3").unwrap(), &options);
    let played = [1, 3].map(|threads| {
        let (mut batch, mut rng) =
            (Batch::new(&task, 40, 5.into(), threads).unwrap(), Rng::new(5.into()));
        let (mut arrays, mut ends) = (Arrays::of(&mut batch, &task), BTreeMap::new());
        for _ in 0..400 {
            batch.step(&random_actions(&batch, &mut rng), arrays.state()).unwrap();
            assert!(arrays.2.iter().all(|&seat| seat == 0));
            for (game, rewards) in arrays.3.chunks(3).enumerate() {
                *ends
                    .entry(format!("{} {} {rewards:?}", arrays.4[game], arrays.5[game]))
                    .or_insert(0) += 1;
            }
        }
        (arrays, ends)
    });
    assert!(played[0] == played[1]);
    let ends = [
        "false false [0.0, 0.0, 0.0]",
        "true false [-0.5, -0.5, 1.0]",
        "true false [-0.5, 1.0, -0.5]",
        "true true [0.0, 0.0, 0.0]",
    ];
    assert_eq!(Vec::from_iter(played[0].1.keys()), ends);
}

#[test]
fn one_illegal_action_changes_no_game() {
    let task = Task::new(&Board::base(), Default::default(), &Options::default()).unwrap();
    let mut batch = Batch::new(&task, 2, 6.into(), 1).unwrap();
    let mut arrays = Arrays::of(&mut batch, &task);
    let (before, legal) = (arrays.clone(), random_actions(&batch, &mut Rng::new(6.into()))[0]);
    let causes = [&[legal, 1][..], &[legal, 9_999], &[legal]]
        .map(|it| batch.step(it, arrays.state()).unwrap_err().to_string());
    assert!(
        causes[0] == "in game 1, action 1, roll, is not legal now"
            && causes[1].contains("no action 9999")
    );
    assert!(arrays == before && Arrays::of(&mut batch, &task) == before);
}

#[test]
fn an_outline_that_is_open_is_refused() {
    let open: Template = "?.?.?(?|S)+?.?.?(?|S)".parse().unwrap();
    let shuffler = Shuffler::new(&Board::base(), &Default::default()).unwrap();
    let refused = Task::of_shuffles(&open, shuffler, Default::default(), &Options::default());
    assert!(refused.err().unwrap().to_string().contains("land or sea"));
}

/// A trained model rests on it. If it must change, so must `Encoding::VERSION`.
#[test]
fn the_encoding_keeps_its_order() {
    let task = task(
        &Scenario::FogIslands.template(3, 1.into()).unwrap(),
        &RuleSet::default(),
        &Options::default(),
    );
    let runs = |names: Vec<String>| {
        let kinds = Vec::from_iter(names.iter().map(|name| {
            family(name).split('[').map(|it| it.rsplit(']').next().unwrap()).collect::<String>()
        }));
        Vec::from_iter(kinds.chunk_by(String::eq).map(|run| format!("{}×{}", run[0], run.len())))
            .join(" ")
    };
    let [features, actions] =
        [task.encoding().feature_names().into(), task.encoding().action_names().collect()]
            .map(runs);
    insta::assert_snapshot!(format!(
        "version {}\n{features}\n{actions}",
        mapkey::rl::Encoding::VERSION
    ));
}
