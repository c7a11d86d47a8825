//! Whether a game can be played by a rule set, and won.

use super::cards::Cards;
use super::fields::{FIELDS, Field, Rules};
use super::items::Purchase;
use super::value::Value;
use crate::base::limits::check_players;
use crate::base::refusal::{Refusal, RefusalKind};

/// What is wrong with a rule set, and the fields that could mend it.
pub(crate) struct Flaw {
    pub fields: Vec<&'static str>,
    pub reason: String,
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Self::new(RefusalKind::BadSetup, flaw.reason)
    }
}

type Checked = Result<(), Flaw>;

fn ensure(holds: bool, fields: &[&'static str], reason: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Flaw { fields: fields.to_vec(), reason: reason() }) }
}

const PRICES: [&str; Purchase::ALL.len()] =
    ["road_price", "settlement_price", "city_price", "tower_price", "card_price", "ship_price"];
const MORTGAGES: [&str; 3] = ["settlement_mortgage", "city_mortgage", "tower_mortgage"];
/// All that the most points depend on, after `points` itself.
const SOURCES_OF_POINTS: [&str; 16] = [
    "points",
    "settlements",
    "cities",
    "towers",
    "roads",
    "piece_limits",
    "point_cards",
    "knights",
    "longest_road",
    "longest_road_points",
    "largest_army",
    "largest_army_points",
    "city_points",
    "bank",
    "ships",
    "bonus",
];

impl Field {
    /// Says why `value`, which is of the field's type, is too large or too small.
    pub fn check_range(&self, value: Value) -> Result<(), String> {
        let (name, least, most) = (self.name, self.range.start(), self.range.end());
        match value {
            Value::Number(number) if !self.range.contains(&number) => {
                Err(format!("{name} must be from {least} to {most}, not {number}"))
            }
            Value::Cards(cards)
                if !cards.iter().all(|(_, n)| n.is_whole() && n.floor() <= *most) =>
            {
                Err(format!("{name} must have whole cards, and up to {most} of each, not {cards}"))
            }
            _ => Ok(()),
        }
    }
}

impl Rules {
    /// Says what is wrong with them, if anything.
    pub fn check(&self) -> Result<(), Refusal> {
        check_players(self.players)?;
        Ok(self.check_sense()?)
    }

    /// Every save passes this, so it can't grow stricter on the fields that saves have.
    pub(super) fn check_sense(&self) -> Checked {
        let second = if self.starting_city { self.city_points } else { self.settlement_points };
        let start = self.settlement_points.saturating_add(second);
        ensure(self.points > start, &["points", "settlement_points", "starting_city"], || {
            let points = self.points;
            format!("everyone starts with {start} points, so play to more, not to {points}")
        })?;
        for field in FIELDS.iter().filter(|field| field.name != "points") {
            let checked = field.check_range((field.get)(self));
            checked.map_err(|reason| Flaw { fields: vec![field.name], reason })?;
        }
        self.check_agreement()?;
        self.check_prices()?;
        let awards = self.longest_road_points + self.largest_army_points;
        self.check_reach(
            self.points_on(u32::MAX, |piece| self.stock(piece))
                + self.point_cards
                + awards
                + self.most_bonus(u32::MAX),
        )
    }

    fn check_agreement(&self) -> Checked {
        let needs = [
            (self.dynamic_rates, "dynamic_rates", self.decimal, "decimal"),
            (self.towers > 0, "towers", self.cities > 0, "cities"),
            (self.starting_city, "starting_city", self.cities > 0, "cities"),
            (self.pirate, "pirate", self.has_ships(), "ships"),
            (self.geese, "geese", self.robber, "robber"),
            (self.random_robber, "random_robber", self.robber, "robber"),
            (self.friendly_robber, "friendly_robber", self.robber, "robber"),
            (self.card_trade, "card_trade", self.player_trade, "player_trade"),
        ];
        for (is_on, field, has_it, needed) in needs {
            ensure(!is_on || has_it, &[field, needed], || format!("{field} needs {needed}"))?;
        }
        let rivals = [
            (self.balanced_dice, "balanced_dice", self.dice_deck, "dice_deck"),
            (self.calm_rounds > 0, "calm_rounds", self.loaded_dice, "loaded_dice"),
        ];
        for (is_on, field, has_other, other) in rivals {
            let reason =
                || format!("{field} and {other} don't go together, so turn one of them off");
            ensure(!is_on || !has_other, &[field, other], reason)?;
        }
        ensure(!self.paired || !self.special_build, &["paired", "special_build"], || {
            "paired takes the place of special_build, so turn one of them off".into()
        })?;
        ensure(!self.paired || self.players >= 4, &["paired", "players"], || {
            format!("paired needs 4 players or more, not {}", self.players)
        })?;
        ensure(
            self.city_points >= self.settlement_points,
            &["city_points", "settlement_points"],
            || "a city can't have fewer points than a settlement".into(),
        )?;
        let is_tower_worth_it = self.towers == 0 || self.tower_points >= self.city_points;
        ensure(is_tower_worth_it, &["tower_points", "city_points", "towers"], || {
            "a tower can't have fewer points than a city".into()
        })
    }

    /// Each move must use cards up, or a turn could go on for ever.
    fn check_prices(&self) -> Checked {
        for (&purchase, field) in Purchase::ALL.iter().zip(PRICES) {
            ensure(!self.price(purchase).is_empty(), &[field], || format!("{field} is empty"))?;
        }
        let mut paid = Cards::NONE;
        for (building, field) in Purchase::BUILDINGS.into_iter().zip(MORTGAGES) {
            paid += self.price(building);
            let Some(pays) = self.mortgage(building).filter(|_| self.stock(building) > 0) else {
                continue;
            };
            ensure(
                pays.total() < paid.total(),
                &[field, PRICES[building.level()], "mortgages"],
                || {
                    format!(
                        "{field} must be fewer cards than the {} that a {building} costs in all",
                        paid.total()
                    )
                },
            )?;
        }
        Ok(())
    }

    /// Counts only what the bank has the cards for, and roads can lead to.
    pub(super) fn check_winnable(&self) -> Checked {
        let can_be_paid = |purchase| Cards::counted([self.bank; 5]).covers(self.price(purchase));
        let setup_roads = 2 * u32::from(self.setup_roads);
        let affordable = |piece| if can_be_paid(piece) { self.stock(piece) } else { 0 };
        let roads = (affordable(Purchase::Road) + affordable(Purchase::Ship)).max(setup_roads);
        let corners =
            if can_be_paid(Purchase::Settlement) { 2 + roads.saturating_sub(2) } else { 2 };
        let stock = |building: Purchase| {
            let steps = &Purchase::BUILDINGS[1..building.level()];
            self.stock(building) * u32::from(steps.iter().copied().all(can_be_paid))
        };
        let army = u32::from(self.knights >= self.largest_army) * self.largest_army_points;
        self.check_reach(
            self.points_on(corners, stock)
                + self.most_bonus(corners - 2)
                + u32::from(roads >= self.longest_road) * self.longest_road_points
                + u32::from(can_be_paid(Purchase::Card)) * (self.point_cards + army),
        )
    }

    /// If each of so many new settlements is in a new region.
    fn most_bonus(&self, settlements: u32) -> u32 {
        let buildings: u32 = Purchase::BUILDINGS.map(|building| self.stock(building)).iter().sum();
        self.bonus.of(settlements.min(buildings.saturating_sub(2)) as usize)
    }

    fn check_reach(&self, most: u32) -> Checked {
        ensure(self.points <= most, &[&SOURCES_OF_POINTS[..], &PRICES].concat(), || {
            let points = self.points;
            format!(
                "nobody can ever reach {points} points: the pieces, cards and awards make {most} at most"
            )
        })
    }
}
