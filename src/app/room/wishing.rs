//! Making a [`Wish`], and answering one.

use super::entry::{Cause, Entry};
use super::state::Room;
use super::wish::Wish;
use crate::base::refusal::{refusal, require};
use crate::base::text::counted;
use crate::play::game::{Action, Goods, Refusal, Seat};

impl Room {
    /// Why `seat` can make no wish now, if it can't.
    pub(super) fn check_wishing(&self, seat: Seat) -> Result<(), Refusal> {
        let (view, most) = (self.public_view(), self.setup.offers);
        require!(view.rules().player_trade, NotInRules, "players don't trade in this game");
        require!(self.is_running() && view.turn() > 0, WrongMoment, "there is no trade now");
        let made = self.player(seat)?.wishes_made;
        require!(
            made < most,
            NoneLeft,
            "this table allows {} a turn",
            counted(most as usize, "offer")
        );
        Ok(())
    }

    pub(super) fn make_wish(&self, wish: Wish) -> Result<Entry, Refusal> {
        self.check_wishing(wish.seat)?;
        wish.to.iter().try_for_each(|&to| self.player(to).map(drop))?;
        require!(wish.to != Some(wish.seat), BadTarget, "you can't trade with yourself");
        let price = wish.prices().first().copied().unwrap_or_default();
        let game = self.table.game().as_if_trading(wish.seat);
        game.check(wish.seat, Action::offer(wish.give, price))?;
        Ok(Entry::Wished(wish))
    }

    /// Those that `seat` could take now, if it had the cards.
    pub(super) fn wishes_for(&self, seat: Seat) -> impl Iterator<Item = &Wish> {
        let current = self.public_view().current();
        let is_time = self.is_running() && self.table.game().view(current).may_offer();
        self.wishes.iter().filter(move |wish| is_time && wish.is_open_to(seat, current))
    }

    /// The trade in which `seat` gives and gets what `terms` say, by the wish of `other`.
    pub(super) fn take_wish(
        &self,
        seat: Seat,
        other: Seat,
        terms: [Goods; 2],
    ) -> Result<Vec<Entry>, Refusal> {
        let [give, get] = terms;
        let fits =
            |wish: &Wish| wish.seat == other && wish.give == get && wish.prices().contains(&give);
        require!(self.wishes_for(seat).any(fits), Stale, "no such offer is open to you now");
        let (current, mut trial) = (self.public_view().current(), self.table.game().clone());
        let (partner, [give, get]) =
            if seat == current { (other, terms) } else { (seat, [get, give]) };
        let moves = [
            (current, Action::Offer { give, get, to: Some(partner) }),
            (partner, Action::Accept),
            (current, Action::TradeWith(partner)),
        ];
        moves.iter().try_for_each(|&(seat, action)| trial.apply(seat, action))?;
        let moves = moves.map(|(seat, action)| Entry::Acted { seat, action, cause: Cause::Wish });
        Ok([Entry::WishRefused { seat: other, of: other }].into_iter().chain(moves).collect())
    }

    /// One's own is withdrawn.
    pub(super) fn refuse_wish(&self, seat: Seat, of: Seat) -> Result<Entry, Refusal> {
        let stands = |wish: &&Wish| wish.seat == of && !wish.declined.contains(&seat);
        let wish = self.wishes.iter().find(stands);
        wish.map(|_| Entry::WishRefused { seat, of })
            .ok_or_else(|| refusal!(Stale, "that offer is gone"))
    }
}
