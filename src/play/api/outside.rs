//! A bot in another program, which is spoken to in lines of JSON.

use serde::Serialize;

use super::events::Events;
use super::moves::Move;
use super::roster::{PlayerId, Roster};
use super::settings::Settings;
use super::state::State;
use crate::base::object::Object;
use crate::base::refusal::{refusal, require};
use crate::base::rng::{Rng, Seed};
use crate::base::text::shortened;
use crate::map::board::Board;
use crate::play::bots::Bot;
use crate::play::game::{Action, Event, Refusal, RuleSet, View};

const PROTOCOL: u32 = 1;

/// The way to an [`OutsideBot`]. A line has no line break.
pub trait Channel {
    /// Sends a line that needs no answer. A failure can wait for the next question.
    fn tell(&mut self, line: String);

    /// Sends a line, and gives the answer, or why there is none.
    fn ask(&mut self, line: String) -> Result<String, Refusal>;
}

/// A seat of one game, played by whatever is at the far end of a [`Channel`].
///
/// It sends `start`, then a `decide` for each move, and `end`. `docs/bots.md` has their fields.
#[derive(Debug)]
pub struct OutsideBot<C> {
    channel: C,
    seed: u32,
    /// Empty until `start` is sent.
    roster: Roster,
    unsent: Vec<(usize, Event)>,
    events: usize,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Message<'a> {
    Start {
        protocol: u32,
        player: PlayerId,
        seed: u32,
        mapkey: &'a Board,
        rules: RuleSet,
        open_hands: bool,
    },
    Decide {
        state: State,
        actions: Vec<Move>,
        events: Events<'a>,
    },
    End {
        winner: Option<PlayerId>,
        state: State,
        events: Events<'a>,
    },
}

impl Message<'_> {
    fn line(&self) -> String {
        // A state is some 10 KB, and growing to that by doubling would copy it over and over.
        let mut line = Vec::with_capacity(16 << 10);
        let _ = serde_json::to_writer(&mut line, self);
        String::from_utf8(line).unwrap_or_default()
    }
}

impl<C: Channel> OutsideBot<C> {
    /// The program is given a seed that follows from `seed`, and is too short to lead back to it.
    pub fn new(channel: C, seed: Seed) -> Self {
        let seed = Rng::new(seed).below(1 << 31) as u32;
        Self { channel, seed, roster: Roster::default(), unsent: Vec::new(), events: 0 }
    }

    fn state(&mut self, view: View<'_>) -> State {
        if !self.roster.has_started {
            self.roster = Roster::of_seats(view.rules().players);
            let start = Message::Start {
                protocol: PROTOCOL,
                player: PlayerId(view.seat() as u64),
                seed: self.seed,
                mapkey: view.layout().board_at_the_start(),
                rules: (*view.rules()).into(),
                open_hands: view.open_hands().is_some(),
            };
            self.channel.tell(start.line());
        }
        State::new(&self.roster, Settings::default().in_play(view), view)
    }

    fn read(&self, view: View<'_>, answer: &str) -> Result<Action, Refusal> {
        require!(!answer.is_empty(), Unreadable, "the line is empty");
        let mut fields = Object::parse(answer)?;
        let chosen = Move::read(&mut fields)?;
        // What a client of the API would add.
        fields.optional::<String>("request")?;
        fields.optional::<PlayerId>("player")?;
        fields.finish()?;
        self.roster.action_of(view, chosen)
    }
}

impl<C: Channel> Bot for OutsideBot<C> {
    /// If the program fails, this is any legal move. [`Bot::try_act`] gives the cause instead.
    fn act(&mut self, view: View<'_>) -> Action {
        self.try_act(view)
            .ok()
            .or_else(|| view.legal_actions().into_iter().next())
            .unwrap_or(Action::End)
    }

    fn try_act(&mut self, view: View<'_>) -> Result<Action, Refusal> {
        if !view.may_act() {
            return Err(refusal!(OutOfTurn, "it is not its move"));
        }
        let (state, events) = (self.state(view), std::mem::take(&mut self.unsent));
        let (actions, events) =
            (self.roster.legal_moves(view), Events { roster: &self.roster, events: &events });
        let answer = self.channel.ask(Message::Decide { state, actions, events }.line())?;
        self.read(view, answer.trim()).map_err(|cause| {
            let reason = format!("it answered `{}`, but {cause}", shortened(answer.trim(), 200));
            Refusal::new(cause.kind(), reason)
        })
    }

    fn is_observant(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event) {
        self.unsent.push((self.events, event));
        self.events += 1;
    }

    fn leave(&mut self, view: View<'_>) {
        if view.seat() >= view.rules().players {
            return;
        }
        let (state, events) = (self.state(view), std::mem::take(&mut self.unsent));
        let events = Events { roster: &self.roster, events: &events };
        self.channel.tell(Message::End { winner: state.winner, state, events }.line());
    }
}
