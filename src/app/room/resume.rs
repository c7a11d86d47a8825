//! A new table that goes on from a save, or from a step of a finished game, against bots.

use super::command::fields;
use super::entry::Entry;
use super::lobby::BOT_NAMES;
use super::player::{LONGEST_NAME, tidied};
use super::setup::Setup;
use super::state::Room;
use crate::base::refusal::{refusal, require};
use crate::play::game::{Record, Refusal, Seat, Secret};

const MOST_STEPS: usize = 10_000;

impl Room {
    /// The first entries of a table for the game in `save`. The person who is known by `key` has the
    /// first seat that no bot had. `secret` is for a rematch alone.
    pub fn open_save(save: &[u8], key: &str, secret: Secret) -> Result<Vec<Entry>, Refusal> {
        let unreadable = |error: &dyn std::fmt::Display| refusal!(Unreadable, "{error}");
        let text = crate::base::text::decode(save).map_err(|error| unreadable(&error))?;
        let record = Record::from_json(&text).map_err(|error| unreadable(&error))?;
        let own = record.people().next().unwrap_or(0);
        entries(Setup::of_record(&record)?, record, own, key, secret)
    }

    /// The same from the `step` and in the `seat` that `body` names. The dice to come are this game's.
    pub fn play_on(&self, body: &[u8], key: &str) -> Result<Vec<Entry>, Refusal> {
        let mut fields = fields(body)?;
        let (step, own): (usize, Seat) = (fields.take("step")?, fields.take("seat")?);
        fields.finish()?;
        self.require_end("playing on")?;
        self.player(own)?;
        let end = self.step();
        require!(step < end, WrongMoment, "the game is over at step {end}; choose an earlier one");
        let mut setup = self.setup.clone();
        (setup.timer, setup.public) = (None, false);
        entries(setup, self.named_record().until_step(step), own, key, self.secret)
    }
}

fn entries(
    setup: Setup,
    mut record: Record,
    own: Seat,
    key: &str,
    secret: Secret,
) -> Result<Vec<Entry>, Refusal> {
    let steps = record.actions.len();
    require!(
        steps <= MOST_STEPS,
        OverLimit,
        "a table goes on from up to {MOST_STEPS} moves, not {steps}"
    );
    let game = record.replay().map_err(|error| refusal!(Unreadable, "{error}"))?;
    let seated = (0..record.rules.players).map(|seat| {
        let given = record.players.get(seat).map(|it| tidied(&it.name, "name", LONGEST_NAME));
        let usual = if seat == own { "Player" } else { BOT_NAMES[game.colour(seat) as usize] };
        let kind = record.bot_names.get(&seat).and_then(|name| name.parse().ok());
        Entry::Seated {
            seat,
            name: given.and_then(Result::ok).unwrap_or(usual.into()),
            colour: game.colour(seat),
            key: (seat == own).then(|| key.into()),
            bot: (seat != own).then(|| kind.unwrap_or_default()),
        }
    });
    let mut entries = vec![Entry::Opened { setup: Box::new(setup), secret }];
    entries.extend(seated);
    record.seat_bots((0..record.rules.players).filter(|&seat| seat != own));
    record.stand_ins.clear();
    entries.push(Entry::Resumed { save: record.to_json() });
    Ok(entries)
}
