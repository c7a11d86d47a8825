//! Opening a table, and what is done there before the game.

use super::clock::Time;
use super::command::{fields, name};
use super::entry::Entry;
use super::player::{LONGEST_NAME, look_alike};
use super::setup::SetupFields;
use super::state::Room;
use crate::base::refusal::{refusal, require};
use crate::base::rng::{Rng, Seed};
use crate::base::text::counted;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Refusal, Seat, Secret};

/// One for each colour. Their initials differ, since those are on their pieces.
pub(super) const BOT_NAMES: [&str; 10] =
    ["Rowan", "Flint", "Barley", "Willow", "Moss", "Heather", "Oat", "Slate", "Clover", "Alder"];
const MOST_SETUPS: usize = 200;

impl Room {
    /// The first entries of the table that `body` asks for, whose host is known by `key`.
    /// `seed` makes its board.
    pub fn open(body: &[u8], key: &str, secret: Secret, seed: Seed) -> Result<Vec<Entry>, Refusal> {
        let mut fields = fields(body)?;
        let (name, colour) = (name(fields.take("name")?)?, fields.optional("colour")?);
        let bots: usize = fields.optional("bots")?.unwrap_or(0);
        let bot = fields.optional("bot")?.unwrap_or_default();
        let given = SetupFields::read(&mut fields)?;
        fields.finish()?;
        let setup = Box::new(given.granted(None, seed)?);
        let players = setup.rules.players;
        require!(
            bots < players,
            BadSetup,
            "a table for {players} has room for {} beside its host, not {bots}",
            counted(players - 1, "bot")
        );

        let mut entries = vec![Entry::Opened { setup, secret }];
        let mut room = Self::of([(0, entries[0].clone())], 0)?;
        entries.push(room.join(key, name, colour, false)?);
        for seat in players - bots..players {
            room.apply(entries[entries.len() - 1].clone(), 0)?;
            entries.push(room.seat_bot(Some(seat), bot)?);
        }
        Ok(entries)
    }

    /// How many play, if the map or the rules among the settings in `body` say.
    pub fn stated_players(body: &[u8]) -> Result<Option<usize>, Refusal> {
        let mut fields = fields(body)?;
        let given = SetupFields::read(&mut fields)?;
        fields.finish()?;
        Ok(given.players(given.source()?.as_ref()))
    }

    /// The id of the rematch, if somebody has asked for one.
    pub fn rematch_id(&self) -> Option<&str> {
        self.rematch.as_deref()
    }

    /// The first entries of a table like this one, where everyone has a seat under the same key, and
    /// the entry that tells this one of its `id`. Whoever asks is its host.
    pub fn rematch(
        &self,
        seat: Seat,
        id: &str,
        secret: Secret,
    ) -> Result<(Vec<Entry>, Entry), Refusal> {
        require!(self.is_over(), WrongMoment, "a rematch comes after the game");
        let in_turn = self.players().skip(seat).chain(self.players().take(seat));
        let seated = in_turn.enumerate().map(|(seat, (_, player))| Entry::Seated {
            seat,
            name: player.name.clone(),
            colour: player.colour,
            key: player.key.clone(),
            bot: player.bot,
        });
        let opened = Entry::Opened { setup: Box::new(self.setup.clone()), secret };
        Ok((
            [opened].into_iter().chain(seated).collect(),
            Entry::Rematched { seat, table: id.into() },
        ))
    }

    pub(super) fn require_lobby(&self) -> Result<(), Refusal> {
        require!(!self.has_started, WrongMoment, "the game has started");
        Ok(())
    }

    pub(super) fn require_host(&self, seat: Seat, what: &str, now: Time) -> Result<(), Refusal> {
        let host = self.host(now).unwrap_or(seat);
        require!(host == seat, NotHost, "only the host, {}, may {what}", self.player(host)?.name);
        Ok(())
    }

    fn empty_seat(&self) -> Result<Seat, Refusal> {
        let seat = self.seats.iter().position(Option::is_none);
        seat.ok_or_else(|| refusal!(NoneLeft, "every seat is taken; you can watch"))
    }

    /// One that no other seat than `seat` has.
    fn free_colour(&self, wanted: Colour, seat: Seat) -> Colour {
        let is_free =
            |colour| self.players().all(|(other, it)| other == seat || it.colour != colour);
        let mut colours = [wanted].into_iter().chain(Colour::ALL.iter().copied());
        colours.find(|&colour| is_free(colour)).unwrap_or(wanted)
    }

    /// With a number after it, if another seat than `seat` has that name.
    fn distinct(&self, name: String, seat: Seat) -> String {
        let is_taken = |name: &str| {
            let mut others = self.players().filter(|&(other, _)| other != seat);
            others.any(|(_, player)| look_alike(&player.name, name))
        };
        let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
        let numbered = (2..=self.seats.len() + 1).map(|number| format!("{stem} {number}"));
        [name].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
    }

    pub(super) fn join(
        &self,
        key: &str,
        name: String,
        colour: Option<Colour>,
        may_oust_bot: bool,
    ) -> Result<Entry, Refusal> {
        require!(!self.has_started, WrongMoment, "the game has started; you can watch");
        let bot = self.players().find(|(_, player)| may_oust_bot && player.bot.is_some());
        let seat = self.empty_seat().or_else(|full| bot.map(|(seat, _)| seat).ok_or(full))?;
        let colour = self.free_colour(colour.unwrap_or(Colour::of_seat(seat)), seat);
        let name = self.distinct(name, seat);
        Ok(Entry::Seated { seat, name, colour, key: Some(key.into()), bot: None })
    }

    /// In an empty seat, or in another bot's place.
    pub(super) fn seat_bot(&self, seat: Option<Seat>, bot: Kind) -> Result<Entry, Refusal> {
        let seat = seat.map_or_else(|| self.empty_seat(), Ok)?;
        require!(seat < self.seats.len(), Unknown, "there is no seat {seat}");
        let (name, colour) = match &self.seats[seat] {
            Some(player) => {
                require!(player.bot.is_some(), BadTarget, "{} sits there", player.name);
                (player.name.clone(), player.colour)
            }
            None => {
                let colour = self.free_colour(Colour::of_seat(seat), seat);
                (self.distinct(BOT_NAMES[colour as usize].into(), seat), colour)
            }
        };
        Ok(Entry::Seated { seat, name, colour, key: None, bot: Some(bot) })
    }

    /// A bot gives its colour up, and takes the old one in return.
    pub(super) fn restyle(
        &self,
        seat: Seat,
        name: Option<String>,
        colour: Option<Colour>,
    ) -> Result<Vec<Entry>, Refusal> {
        let player = self.player(seat)?;
        let name = name.map_or(player.name.clone(), |name| self.distinct(name, seat));
        let colour = colour.unwrap_or(player.colour);
        let mut entries = vec![Entry::Restyled { seat, name, colour }];
        let holder = self.players().find(|&(other, it)| other != seat && it.colour == colour);
        if let Some((seat, holder)) = holder {
            require!(holder.bot.is_some(), BadTarget, "{} has that colour", holder.name);
            entries.push(Entry::Restyled {
                seat,
                name: holder.name.clone(),
                colour: player.colour,
            });
        }
        Ok(entries)
    }

    /// Bots make room if there are to be fewer seats.
    pub(super) fn change_setup(
        &self,
        given: &SetupFields,
        seed: Seed,
    ) -> Result<Vec<Entry>, Refusal> {
        require!(
            self.setups < MOST_SETUPS,
            OverLimit,
            "a table's settings change up to {MOST_SETUPS} times; host a new one"
        );
        let setup = given.granted(Some(&self.setup), seed)?;
        let (players, seated) = (setup.rules.players, self.players().count());
        let bots: Vec<_> = self.players().filter(|(_, player)| player.bot.is_some()).collect();
        let people = seated - bots.len();
        require!(
            people <= players,
            BadSetup,
            "{people} people are seated, so {players} seats won't do"
        );
        let leaving = bots.iter().rev().take(seated.saturating_sub(players));
        let entries = leaving.map(|&(seat, _)| Entry::Unseated { seat });
        Ok(entries.chain([Entry::SetUp(Box::new(setup))]).collect())
    }

    pub(super) fn begin(&self) -> Result<Entry, Refusal> {
        let empty = self.seats.len() - self.players().count();
        require!(
            empty == 0,
            WrongMoment,
            "the table has {}; wait for friends, or add bots",
            counted(empty, "empty seat")
        );
        let mut order = Vec::from_iter(0..self.seats.len());
        if self.setup.random_order {
            Rng::new(self.secret.seed(1)).shuffle(&mut order);
        }
        Ok(Entry::Started { order })
    }
}
