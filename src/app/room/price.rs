//! What the bank asks for an amount that a player has typed.

use serde::Serialize;

use super::command::fields;
use super::state::Room;
use crate::base::refusal::require;
use crate::map::board::Resource;
use crate::play::game::{Amount, Refusal};

/// The bank's terms, as they are now.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Price {
    /// Of the resource that the player gets.
    amount: Amount,
    /// In the one that they give.
    price: Amount,
}

impl Room {
    /// The price of the `amount` in `body`, in its `give`. Without an amount it is of one card, or
    /// under decimal rules of as much of one as the hand pays for.
    pub fn price(&self, key: &str, body: &[u8]) -> Result<Price, Refusal> {
        let mut fields = fields(body)?;
        let (give, amount): (Resource, _) = (fields.take("give")?, fields.optional("amount")?);
        fields.finish()?;
        require!(self.has_started, WrongMoment, "the game has not started");
        let view = self.table.game().view(self.own_seat(key)?);
        let amount = amount.unwrap_or_else(|| {
            let parts = (1..=Amount::ONE.hundredths()).rev().map(Amount::from_hundredths);
            let mut parts = parts.filter(|_| view.rules().decimal);
            let is_paid = |&part: &Amount| view.bank_price(give, part) <= view.hand()[give];
            parts.find(is_paid).unwrap_or(Amount::ONE)
        });
        Ok(Price { amount, price: view.bank_price(give, amount) })
    }
}
