//! One game, as a learner steps it.

use super::actions::{Actions, Choice};
use super::features::Seen;
use super::pending::{Good, Pending};
use super::row::Row;
use super::task::Task;
use crate::base::limits::MAX_MOVES_IN_A_TURN;
use crate::base::refusal::{Refusal, refusal, require};
use crate::base::rng::{Rng, Seed};
use crate::map::board::{EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Goods};
use crate::play::bots::{Bot, CardCount, OwnBot, seed_of_seat};
use crate::play::game::{Action, Event, Game, MoveKind, Outcome, Phase, Seat, View};

/// The most cards on each side of a learner's offer.
const LARGEST_OFFER: u32 = 4;
/// How many games may end before a learner has a choice, before the task is given up.
const MOST_DEALS: u64 = 20;

/// One game that always waits for a learner, until it ends. Bots' moves, and those with no choice,
/// are made meanwhile.
///
/// Its seats are those of [`Options::bots`](super::Options::bots). The [`Game`] counts its own from
/// the one that starts.
#[derive(Clone)]
pub struct Env {
    task: Task,
    game: Game,
    first: Seat,
    /// By the game's seats.
    bots: Vec<Option<OwnBot>>,
    /// The game's seat that acts, and its choices. There are none after the end.
    actor: Seat,
    legal: Vec<u32>,
    pending: Pending,
    all_moves: u32,
    /// The turn in which these were counted.
    turn: (u32, Seat),
    offers: u32,
    moves: u32,
}

impl Env {
    /// A new game. The seed decides its board, its chance, its bots and who starts.
    pub fn new(task: &Task, seed: Seed) -> Result<Self, Refusal> {
        for attempt in 0..MOST_DEALS {
            let seed = if attempt == 0 { seed } else { seed.child(1_000 + attempt) };
            let (game, kinds) = (task.deal(seed)?, &task.0.options.bots);
            let first = match kinds.iter().any(Option::is_some) {
                true => Rng::new(seed.child(99)).below(kinds.len()),
                false => 0,
            };
            let bot = |seat: Seat| {
                Some(OwnBot::new(kinds[(first + seat) % kinds.len()]?, seed_of_seat(seed, seat)))
            };
            let bots = (0..kinds.len()).map(bot).collect();
            let (actor, legal, pending, all_moves, turn, offers, moves) = Default::default();
            let task = task.clone();
            let mut env = Self {
                task,
                game,
                first,
                bots,
                actor,
                legal,
                pending,
                all_moves,
                turn,
                offers,
                moves,
            };
            env.go_on();
            if env.seat().is_some() {
                return Ok(env);
            }
        }
        Err(refusal!(BadSetup, "games end before a learner has a choice; the board is too small"))
    }

    /// The game, secrets and all.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The learner that must act, or `None` at the end.
    #[inline]
    pub fn seat(&self) -> Option<Seat> {
        (!self.legal.is_empty()).then(|| self.around(self.actor, self.first))
    }

    /// What that learner may do.
    pub fn legal_actions(&self) -> &[u32] {
        &self.legal
    }

    /// Whether it was cut short, and did not end by the rules.
    pub fn is_truncated(&self) -> bool {
        self.legal.is_empty() && self.game.outcome().is_none()
    }

    /// 1 for the winner, and for the others equal parts of −1. Without a winner, 0.
    pub fn reward(&self, seat: Seat) -> f32 {
        match self.game.outcome() {
            Some(Outcome::Won(winner)) if self.around(winner, self.first) == seat => 1.0,
            Some(Outcome::Won(_)) => -1.0 / (self.game.rules().players - 1) as f32,
            _ => 0.0,
        }
    }

    /// Writes what `seat` sees.
    ///
    /// # Panics
    /// If `observation` is shorter than the [encoding's](super::Encoding::observation_size).
    pub fn observe(&self, seat: Seat, observation: &mut [f32]) {
        let players = self.game.rules().players;
        self.write(
            self.around(seat % players, players - self.first),
            &mut Row::default(),
            observation,
        );
    }

    /// For the learner that must act, over what `row` last wrote there.
    #[inline]
    pub(super) fn show(&self, row: &mut Row, observation: &mut [f32]) {
        self.write(self.actor, row, observation);
    }

    #[inline]
    fn write(&self, viewer: Seat, row: &mut Row, observation: &mut [f32]) {
        let (options, acts) = (&self.task.0.options, viewer == self.actor);
        let seen = Seen {
            view: self.game.view(viewer),
            pending: if acts { self.pending } else { Pending::Nothing },
            moves: self.all_moves,
            offers_left: if viewer == self.turn.1 { options.offers - self.offers } else { 0 },
            most_offers: options.offers,
            most_turns: options.turns,
        };
        row.write(&self.game, &seen, self.task.encoding(), observation);
    }

    /// A game that `seat` could not tell from this one by its observation, for a search. The others'
    /// cards, the deck, the fog and the dice to come are drawn afresh.
    #[must_use]
    pub fn resample(&self, seat: Seat, seed: Seed) -> Self {
        let players = self.game.rules().players;
        let viewer = self.around(seat % players, players - self.first);
        let mut env = self.clone();
        env.game = CardCount::default().imagine(self.game.view(viewer), &mut Rng::new(seed));
        if viewer != self.actor && self.seat().is_some() {
            env.pending = Pending::Nothing;
            env.legal.clear();
            env.list();
        }
        env
    }

    /// Why `action` is not legal, if it is not.
    #[inline]
    pub fn check(&self, action: u32) -> Result<(), Refusal> {
        if self.legal.contains(&action) {
            return Ok(());
        }
        require!(!self.legal.is_empty(), OutOfTurn, "the game is over");
        let all = &self.task.encoding().actions.all;
        Err(match all.get(action as usize) {
            Some(choice) => refusal!(WrongMoment, "action {action}, {choice}, is not legal now"),
            None => refusal!(Unknown, "there is no action {action}: the last is {}", all.len() - 1),
        })
    }

    /// Takes an action, and goes on to a learner's next choice. A refused one changes nothing.
    #[inline]
    pub fn step(&mut self, action: u32) -> Result<(), Refusal> {
        self.check(action)?;
        self.choose(action);
        self.go_on();
        Ok(())
    }

    #[inline]
    fn around(&self, seat: Seat, more: usize) -> Seat {
        let (sum, players) = (seat + more, self.game.rules().players);
        if sum < players { sum } else { sum - players }
    }

    fn go_on(&mut self) {
        loop {
            self.legal.clear();
            let turn = (self.game.turn(), self.game.public_view().current());
            if turn != self.turn {
                (self.turn, self.offers, self.moves) = (turn, 0, 0);
            }
            let has_time = turn.0 <= self.task.0.options.turns && self.moves < MAX_MOVES_IN_A_TURN;
            let Some(seat) = self.game.next_to_act().filter(|_| has_time) else { return };
            self.actor = seat;
            if let Some(Some(bot)) = self.bots.get_mut(seat) {
                let action = bot.act(self.game.view(seat));
                if self.game.check(seat, action).is_err() {
                    return;
                }
                self.make(action);
                continue;
            }
            self.list();
            match self.legal[..] {
                [only] => self.choose(only),
                _ => return,
            }
        }
    }

    fn make(&mut self, action: Action) {
        (self.pending, self.moves) = (Pending::Nothing, self.moves + 1);
        self.all_moves = self.all_moves.wrapping_add(1);
        if self.bots.is_empty() {
            return self.game.carry_out(self.actor, action, &mut |_| {});
        }
        self.game.carry_out(self.actor, action, &mut |event: Event| {
            for (seat, bot) in self.bots.iter_mut().enumerate() {
                bot.iter_mut().for_each(|bot| bot.observe(event.seen_by(Some(seat))));
            }
        });
    }

    fn choose(&mut self, action: u32) {
        let view = self.game.view(self.actor);
        let action = match (self.task.encoding().actions.all[action as usize], self.pending) {
            (Choice::Pick(resource), _) => {
                let (left, due) = self.to_pick(view);
                let picked =
                    self.picked() + Cards::only(resource, left[resource].min(due).min(Amount::ONE));
                match view.phase() {
                    _ if picked.total() < self.picked().total() + due => {
                        return self.pending = Pending::Picked(picked);
                    }
                    Phase::Discard => Action::Discard(picked),
                    _ => Action::Gold(picked),
                }
            }
            (Choice::Lift(edge), _) => return self.pending = Pending::Lifted(edge),
            (Choice::Move(Action::Ship(to)), Pending::Lifted(from)) => {
                Action::MoveShip { from, to }
            }
            (Choice::Give(good), Pending::Offer([give, get])) => {
                return self.pending = Pending::Offer([good.added_to(give), get]);
            }
            (Choice::Get(good), Pending::Offer([give, get])) => {
                return self.pending = Pending::Offer([give, good.added_to(get)]);
            }
            (Choice::Offer, Pending::Offer([give, get])) => Action::offer(give, get),
            (Choice::Move(Action::Cancel), Pending::Offer(_)) => {
                return self.pending = Pending::Nothing;
            }
            (Choice::Offer | Choice::Give(_) | Choice::Get(_), _) => {
                self.offers += 1;
                return self.pending = Pending::Offer(Default::default());
            }
            (Choice::Move(Action::Steal(after)), _) => {
                Action::Steal(self.around(self.actor, after))
            }
            (Choice::Move(Action::TradeWith(after)), _) => {
                Action::TradeWith(self.around(self.actor, after))
            }
            (Choice::Move(action), _) => action,
        };
        self.make(action);
    }

    fn picked(&self) -> Cards {
        if let Pending::Picked(cards) = self.pending { cards } else { Cards::NONE }
    }

    /// What is left to pick from, and how much is still due.
    fn to_pick(&self, view: View<'_>) -> (Cards, Amount) {
        let (pile, due) = match view.discard_due() {
            Some(due) => (view.hand(), due),
            None => {
                (Cards::counted(view.bank().whole_cards()), view.picks_due().unwrap_or_default())
            }
        };
        (pile - self.picked(), due - self.picked().total())
    }

    fn list(&mut self) {
        let mut legal = std::mem::take(&mut self.legal);
        let (view, actions) = (self.game.view(self.actor), &self.task.encoding().actions);
        match (self.pending, view.phase()) {
            (Pending::Offer(terms), _) => list_terms(view, terms, actions, &mut legal),
            (Pending::Lifted(EdgeId(from)), _) => {
                view.for_each_berth(from as u16, |to| legal.push(actions.ships + to as u32));
            }
            (_, Phase::Discard | Phase::Gold) => {
                let left = self.to_pick(view).0.held();
                legal.extend(left.map(|(it, _): (Resource, _)| actions.picks + it as u32));
            }
            _ => self.list_moves(view, &mut legal),
        }
        self.legal = legal;
    }

    #[inline]
    fn list_moves(&self, view: View<'_>, legal: &mut Vec<u32>) {
        let (encoding, rules) = (self.task.encoding(), view.rules());
        let actions = &encoding.actions;
        view.for_each_legal(
            |kind| kind != MoveKind::ShipMove,
            #[inline(always)]
            |action| legal.push(actions.number(action, self.actor, &self.game, &encoding.grid)),
        );
        if rules.has_ships() {
            legal.extend(view.movable_ships().map(|edge| actions.lifts + edge as u32));
        }
        if rules.loaded_dice && view.phase() == Phase::Roll {
            legal.extend(actions.loaded_rolls..actions.loaded_rolls + 11);
        }
        let has_goods = || {
            view.hand().at_least(Cards::ONE_OF_EACH) != 0
                || Good::cards(rules).any(|card| card.held(view) >= Amount::ONE)
        };
        if view.may_offer() && self.offers < self.task.0.options.offers && has_goods() {
            legal.push(Actions::OFFER);
        }
    }
}

fn list_terms(view: View<'_>, [give, get]: [Goods; 2], actions: &Actions, legal: &mut Vec<u32>) {
    let has_room = |goods: Goods| {
        goods.resources().total().floor() + goods.cards().map(|it| it.1).sum::<u32>()
            < LARGEST_OFFER
    };
    let (may_give, may_get) = (has_room(give), has_room(get));
    // Each is written, and kept only if it is legal, since a branch on a hand can't be guessed.
    let (mut all, mut count) = ([Actions::CANCEL; 32], 1);
    let mut put = |action: u32, is_legal: bool| {
        all[count % 32] = action;
        count += usize::from(is_legal);
    };
    put(Actions::OFFER, !give.is_empty() & !get.is_empty());
    // Apart, so that the first loop is unrolled.
    for (at, &resource) in (0..).zip(Resource::ALL) {
        let [gives, gets] = may_add(view, [give, get], Good::Resource(resource));
        put(actions.gives + at, may_give & gives);
        put(actions.gets + at, may_get & gets);
    }
    for (at, card) in (Resource::COUNT as u32..).zip(Good::cards(view.rules())) {
        let [gives, gets] = may_add(view, [give, get], card);
        put(actions.gives + at, may_give & gives);
        put(actions.gets + at, may_get & gets);
    }
    legal.extend_from_slice(&all[..count]);
}

/// Whether one more of `good` may be given, and whether one more may be asked for.
#[inline(always)]
fn may_add(view: View<'_>, [give, get]: [Goods; 2], good: Good) -> [bool; 2] {
    let (given, asked) = (good.among(give), good.among(get));
    [
        (asked == Amount::ZERO) & (given + Amount::ONE <= good.held(view)),
        (given == Amount::ZERO) & (asked < good.in_the_game(view.rules())),
    ]
}
