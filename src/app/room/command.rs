//! What somebody asks of a table.

use super::player::{LONGEST_NAME, tidied};
use super::setup::SetupFields;
use crate::base::names::named_enum;
use crate::base::object::Object;
use crate::base::refusal::refusal;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Action, Goods, Refusal, Seat};

pub(super) const LONGEST_MESSAGE: usize = 300;

named_enum! {
    /// The last word of a command's route.
    pub enum Verb as "command" {
        /// Take an empty seat.
        Join = "join",
        /// Change one's name or colour, or as the host a bot's.
        Style = "style",
        /// Put a bot in an empty seat.
        Bots = "bots",
        /// Empty a seat.
        Leave = "leave",
        /// Change the board, the rules or the manners.
        Settings = "settings",
        /// Begin the game.
        Start = "start",
        /// Make a move.
        Actions = "actions",
        /// Answer an offer with other terms.
        Counter = "counter",
        /// As the proposer, take a counter-offer.
        Settle = "settle",
        /// Make an offer that stands: out of turn, or for any card.
        Wish = "wish",
        /// Trade on such an offer.
        Take = "take",
        /// Turn one down, or withdraw one's own.
        Refuse = "refuse",
        /// Take one's last move back, or ask to.
        Undo = "undo",
        /// Answer that request.
        Allow = "allow",
        /// Say something to the table.
        Chat = "chat",
        /// Have a bot play for a person.
        StandIn = "stand-in",
        /// Take one's seat back from a bot.
        Back = "back",
    }
}

/// A request that has been read.
#[derive(Debug)]
pub struct Command(pub(super) Instruction);

#[derive(Debug)]
pub(super) enum Instruction {
    Join {
        name: String,
        colour: Option<Colour>,
        may_oust_bot: bool,
    },
    Style {
        seat: Option<Seat>,
        name: Option<String>,
        colour: Option<Colour>,
    },
    Bot {
        seat: Option<Seat>,
        bot: Kind,
    },
    Leave {
        seat: Option<Seat>,
    },
    Settings(Box<SetupFields>),
    Start,
    Act {
        step: usize,
        action: Action,
    },
    /// The terms are the other's, and are repeated since they may change.
    Settle {
        step: usize,
        seat: Seat,
        give: Goods,
        get: Goods,
    },
    Wish {
        give: Goods,
        get: Goods,
        to: Option<Seat>,
    },
    /// The terms are the taker's.
    Take {
        seat: Seat,
        give: Goods,
        get: Goods,
    },
    Refuse {
        seat: Seat,
    },
    Undo {
        step: usize,
    },
    Allow {
        agrees: bool,
    },
    Chat {
        text: String,
    },
    StandIn {
        seat: Option<Seat>,
    },
    Back,
}

impl Command {
    /// Reads a JSON object. An empty body counts as one with no fields.
    pub fn parse(verb: Verb, body: &[u8]) -> Result<Self, Refusal> {
        let mut fields = fields(body)?;
        let instruction = match verb {
            Verb::Join => Instruction::Join {
                name: name(fields.take("name")?)?,
                colour: fields.optional("colour")?,
                may_oust_bot: fields.optional("replace_bot")?.unwrap_or(false),
            },
            Verb::Style => Instruction::Style {
                seat: fields.optional("seat")?,
                name: fields.optional("name")?.map(name).transpose()?,
                colour: fields.optional("colour")?,
            },
            Verb::Bots => Instruction::Bot {
                seat: fields.optional("seat")?,
                bot: fields.optional("bot")?.unwrap_or_default(),
            },
            Verb::Leave => Instruction::Leave { seat: fields.optional("seat")? },
            Verb::Settings => Instruction::Settings(Box::new(SetupFields::read(&mut fields)?)),
            Verb::Start => Instruction::Start,
            Verb::Actions => {
                Instruction::Act { step: fields.take("step")?, action: fields.take("action")? }
            }
            Verb::Counter => Instruction::Act {
                step: fields.take("step")?,
                action: Action::Counter { give: fields.take("give")?, get: fields.take("get")? },
            },
            Verb::Settle => Instruction::Settle {
                step: fields.take("step")?,
                seat: fields.take("seat")?,
                give: fields.take("give")?,
                get: fields.take("get")?,
            },
            Verb::Wish => Instruction::Wish {
                give: fields.take("give")?,
                get: fields.optional("get")?.unwrap_or_default(),
                to: fields.optional("to")?,
            },
            Verb::Take => Instruction::Take {
                seat: fields.take("seat")?,
                give: fields.take("give")?,
                get: fields.take("get")?,
            },
            Verb::Refuse => Instruction::Refuse { seat: fields.take("seat")? },
            Verb::Undo => Instruction::Undo { step: fields.take("step")? },
            Verb::Allow => Instruction::Allow { agrees: fields.take("agrees")? },
            Verb::Chat => Instruction::Chat {
                text: tidied(&fields.take::<String>("text")?, "message", LONGEST_MESSAGE)?,
            },
            Verb::StandIn => Instruction::StandIn { seat: fields.optional("seat")? },
            Verb::Back => Instruction::Back,
        };
        fields.finish().map(|()| Self(instruction))
    }
}

pub(super) fn fields(body: &[u8]) -> Result<Object, Refusal> {
    let text = std::str::from_utf8(body)
        .map_err(|error| refusal!(Unreadable, "the request is not UTF-8: {error}"))?;
    Object::parse(if text.trim().is_empty() { "{}" } else { text })
}

pub(super) fn name(given: String) -> Result<String, Refusal> {
    tidied(&given, "name", LONGEST_NAME)
}
