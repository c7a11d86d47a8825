//! What happens with nobody asking: a bot's move, a move that is no choice, and a time-out.

use super::clock::Time;
use super::entry::{Cause, Entry};
use super::player::Player;
use super::state::Room;
use super::wish::Wish;
use crate::play::bots::{Bot, OwnBot};
use crate::play::game::{Action, Amount, Game, Goods, Phase, Purchase, Seat};

/// What a table needs next from its host.
#[derive(Debug)]
pub enum Due {
    /// To store and apply these.
    Entries(Vec<Entry>),
    /// To run this, wherever it holds nothing up.
    BotTask(Box<BotTask>),
    /// Nothing, until a command comes or this time does. What people see changes then.
    Wait(Option<Time>),
}

/// A bot with a move to make, and its own copy of the game.
#[derive(Debug)]
pub struct BotTask {
    seat: Seat,
    /// The table's step, and its undos so far.
    moment: [usize; 2],
    bot: OwnBot,
    game: Game,
    /// What it is to answer, in place of a move.
    wish: Option<Wish>,
}

/// The move that it chose, for [`Room::accept_bot_move`].
#[derive(Debug)]
pub struct BotMove {
    task: Box<BotTask>,
    choice: Choice,
}

#[derive(Debug)]
enum Choice {
    Move(Action),
    /// For this wish, what it would pay.
    Answer(Wish, Option<Goods>),
}

impl BotTask {
    /// Whether it may take many milliseconds.
    pub fn is_deep(&self) -> bool {
        matches!(self.bot, OwnBot::Expert(_))
    }

    /// Chooses the move.
    pub fn run(mut self: Box<Self>) -> BotMove {
        let choice = match self.wish.take() {
            None => Choice::Move(self.bot.act(self.game.view(self.seat))),
            Some(wish) => {
                let price = wish.prices().into_iter().find(|&price| self.would_pay(&wish, price));
                Choice::Answer(wish, price)
            }
        };
        BotMove { task: self, choice }
    }

    fn would_pay(&self, wish: &Wish, price: Goods) -> bool {
        let game = self.game.as_if_proposed(wish.seat, self.seat, [wish.give, price]);
        let (view, mut bot) = (game.view(self.seat), self.bot.clone());
        let yes =
            if self.seat == view.current() { Action::TradeWith(wish.seat) } else { Action::Accept };
        view.hand().covers(price.resources()) && view.is_legal(yes) && bot.act(view) == yes
    }
}

impl Room {
    /// What to do next. Ask again after every change.
    pub fn due(&mut self, now: Time) -> Due {
        let absence = self.next_absence(now);
        if !self.is_running() {
            return Due::Wait(absence);
        }
        if let Some(entry) = self.forced_move() {
            return Due::Entries(vec![entry]);
        }
        let (bot, late) = (self.next_bot(), self.next_timeout());
        if let Some((time, seat)) = bot
            && time <= now
            && let Some(task) = self.task(seat)
        {
            return Due::BotTask(Box::new(task));
        }
        if let Some((time, seat)) = late
            && time <= now
            && let Some(action) = self.table.fallback(seat)
        {
            return Due::Entries(vec![Entry::Acted { seat, action, cause: Cause::Timeout }]);
        }
        let times = [bot, late].into_iter().flatten().map(|(time, _)| time);
        Due::Wait(times.chain(absence).min())
    }

    /// The entries for a bot's move: none, if the table changed while it thought.
    pub fn accept_bot_move(&mut self, chosen: BotMove) -> Vec<Entry> {
        let BotMove { task, choice } = chosen;
        let (seat, is_unchanged) = (task.seat, task.moment == [self.step(), self.undos]);
        let action = match choice {
            Choice::Move(action) => action,
            Choice::Answer(wish, _) if !is_unchanged || !self.wishes.contains(&wish) => {
                return Vec::new();
            }
            Choice::Answer(Wish { seat: of, give, .. }, price) => {
                let trade = price.and_then(|price| self.take_wish(seat, of, [price, give]).ok());
                return trade.unwrap_or(vec![Entry::WishRefused { seat, of }]);
            }
        };
        let Some(own) = self.table.inform_bot(seat).filter(|_| is_unchanged) else {
            return Vec::new();
        };
        *own = task.bot;
        let action = self.check(seat, action).map(|()| action).ok();
        let action = action.or_else(|| self.table.fallback(seat));
        // Their answers come with the offer, so that no page shows it.
        let spared = action
            .filter(|it| matches!(it, Action::Offer { .. }))
            .map(|it| self.table.spared_from(seat, it));
        let decline = |seat| Entry::Acted { seat, action: Action::Decline, cause: Cause::Unasked };
        let made = action.map(|action| Entry::chosen(seat, action));
        made.into_iter().chain(spared.into_iter().flatten().map(decline)).collect()
    }

    /// Whether its timer is running, so that it must be served even if nobody asks.
    pub fn is_ticking(&self) -> bool {
        self.is_running() && self.setup.timer.is_some()
    }

    /// Bots don't play on by themselves.
    pub(super) fn is_running(&self) -> bool {
        let has_people = self.players().any(|(_, player)| player.is_played_by_hand());
        self.has_started && !self.is_over() && has_people
    }

    fn awaited(&self, by_hand: bool) -> impl Iterator<Item = Seat> {
        let fits = move |player: &Player| player.is_played_by_hand() == by_hand;
        self.public_view().waiting_for().filter(move |&seat| self.player(seat).is_ok_and(fits))
    }

    /// Only what everyone can see forces a move, or its speed would give a hand away.
    fn forced_move(&self) -> Option<Entry> {
        let view = self.public_view();
        self.awaited(true).find_map(|seat| {
            let standing = view.standing(seat);
            let is_dear = |&purchase: &Purchase| {
                view.rules().price(purchase).total() > standing.resource_cards
            };
            let has_nothing = standing.resource_cards == Amount::ZERO
                && (standing.development_cards == 0 || !view.rules().card_trade);
            let action = match view.phase() {
                Phase::Steal if view.victims().count() == 1 => {
                    Action::Steal(view.victims().next()?)
                }
                Phase::SpecialBuild if Purchase::ALL.iter().all(is_dear) => Action::End,
                Phase::Offer if seat != view.current() && has_nothing => Action::Decline,
                _ => return None,
            };
            Some(Entry::chosen(seat, action))
        })
    }

    fn next_bot(&self) -> Option<(Time, Seat)> {
        let (view, pace) = (self.public_view(), Time::from(self.setup.pace));
        let is_aside = matches!(view.phase(), Phase::Offer | Phase::SpecialBuild | Phase::Discard);
        let mut bots =
            self.players().filter(|(_, it)| !it.is_played_by_hand()).map(|(seat, _)| seat);
        if let Some(seat) = bots.find(|&seat| self.wishes_for(seat).next().is_some()) {
            return Some((self.last_move + pace / 3, seat));
        }
        let seat = self.awaited(false).next()?;
        let is_of_a_bot = self.player(view.current()).is_ok_and(|it| !it.is_played_by_hand());
        let pause = match (view.phase(), seat == view.current()) {
            // Nobody wants to watch bots haggle.
            (Phase::Offer, false) if is_of_a_bot => 0,
            (Phase::Offer, true) => pace / 3,
            (_, false) if is_aside => pace / 3,
            _ => pace,
        };
        Some((self.last_move + pause, seat))
    }

    pub(super) fn next_timeout(&self) -> Option<(Time, Seat)> {
        self.awaited(true).next().filter(|_| self.is_ticking()).map(|seat| (self.clock.ends, seat))
    }

    fn task(&mut self, seat: Seat) -> Option<BotTask> {
        let bot = self.table.inform_bot(seat)?.clone();
        let game = self.table.game().clone();
        let wish = self.wishes_for(seat).next().cloned();
        let is_out_of_offers =
            self.offers_left() == 0 && game.phase() == Phase::Main && wish.is_none();
        let game = if is_out_of_offers { game.without_offers() } else { game };
        Some(BotTask { seat, moment: [self.step(), self.undos], bot, game, wish })
    }
}
