//! Shuffles with the command line's defaults, so that a seed gives the same board everywhere.

use serde::Deserialize;

use super::boards::{Text, checked_wants, read, template_of};
use super::error::{Error, options};
use crate::base::hex::Hex;
use crate::base::limits::check_players;
use crate::base::rng::Seed;
use crate::map::board::{Slot, Template};
use crate::map::notation::Style;
use crate::map::rules::RuleSet;
use crate::map::shape::usual_for_shuffle;
use crate::map::shuffle::{Options, Ports, Shuffler};

/// No box has a frame for more players.
const MOST_IN_A_FRAME: usize = 6;
/// They are all held at once.
const MOST_BOARDS: usize = 1_000_000;

/// How the ports are laid unless the user says. Only the usual board gets the box's frame.
pub fn usual_ports(is_usual_board: bool, players: usize, options: &Options) -> Ports {
    let has_frame = is_usual_board && players <= MOST_IN_A_FRAME && options.symmetry.is_none();
    if has_frame { Ports::Frame } else { Ports::Tokens }
}

/// The rules that a shuffler could not keep.
pub fn warnings(shuffler: &Shuffler) -> impl Iterator<Item = String> {
    shuffler.dropped().iter().map(|unmet| match unmet.is_excused {
        true => unmet.to_string(),
        false => format!("dropped a rule: {unmet}"),
    })
}

/// The tiles at some places, each a row and a tile from 1.
pub fn locked(board: &Template, places: &[[usize; 2]]) -> Result<Vec<Hex>, String> {
    if board.has_holes() && !places.is_empty() {
        return Err("a template keeps all that is written in it; leave out the locks".into());
    }
    let hex = |&[row, tile]: &[usize; 2]| {
        let missing = || format!("the board has no tile {tile} in row {row} to lock");
        let hex = board.hex_at(row, tile).ok_or_else(missing)?;
        if board.has_piece(hex) { Ok(hex) } else { Err(nothing_to_lock(board, hex)) }
    };
    places.iter().map(hex).collect()
}

fn nothing_to_lock(board: &Template, hex: Hex) -> String {
    let what = if board.get(hex) == Some(Slot::GAP) { "a gap" } else { "plain sea" };
    let example = board.land().next().map(|(first, slot)| {
        format!(", so the first land, {}, is at {}", slot.in_words(), board.place(first))
    });
    format!(
        "{} is {what}, which has nothing to lock; rows and tiles count the sea too{}",
        board.place(hex),
        example.unwrap_or_default()
    )
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Order {
    players: Option<usize>,
    ports: Option<Ports>,
    lock: Vec<[usize; 2]>,
    options: Options,
}

/// A shuffle that is ready to draw from. Making one takes far longer than a board does.
pub struct Dealer {
    pub(super) shuffler: Shuffler,
    /// The text that was given, if it has comments to keep.
    commented: Option<String>,
}

impl Dealer {
    /// For the board of `text`, or else the usual one. `order` is JSON with `players`, `ports`,
    /// `lock`, and the shuffler's `options`.
    pub fn new(text: Option<&str>, order: &str) -> Result<Self, Error> {
        let Order { players, ports, lock, mut options } = options(order)?;
        players.into_iter().try_for_each(check_players)?;
        checked_wants(&options.wants)?;
        let document = text.map(read);
        let template = match &document {
            Some(document) => template_of(document)?.clone(),
            None => usual_for_shuffle(players.unwrap_or(4), options.symmetry)?,
        };
        let stated = || document.as_ref().map(|_| RuleSet::from(template.settings()).players());
        let players = players.or_else(stated).unwrap_or(4);
        let template = template.made_for(players);
        options.locked.extend(locked(&template, &lock).map_err(Error::bad_option)?);
        options.locked.extend(document.iter().flat_map(|document| document.pinned()));
        options.ports = ports.unwrap_or(usual_ports(text.is_none(), players, &options));
        let commented = document.filter(|it| it.has_comments()).map(|it| it.text().into());
        Ok(Self { shuffler: Shuffler::new(&template, &options)?, commented })
    }

    /// What the user should be told of every board.
    pub fn warnings(&self) -> Vec<String> {
        let few =
            self.shuffler.few_layouts().map(|few| format!("{few}; for more, allow {}", few.rule));
        warnings(&self.shuffler).chain(few).chain(self.shuffler.notes()).collect()
    }

    /// The key of one board.
    pub fn shuffle(&self, seed: Seed) -> String {
        self.spelt(&self.shuffler.shuffle(seed))
    }

    /// [`Dealer::shuffle`] for many seeds, at twice the speed.
    pub fn shuffling(&self) -> impl FnMut(Seed) -> String {
        let mut shuffle = self.shuffler.shuffling();
        move |seed| self.spelt(&shuffle(seed))
    }

    /// The keys of so many different boards.
    pub fn boards(
        &self,
        seed: Seed,
        count: usize,
    ) -> Result<impl Iterator<Item = Result<Text, Error>>, Error> {
        if count > MOST_BOARDS {
            return Err(Error::new("over-limit", "one call gives at most 1,000,000 boards"));
        }
        Ok(self.shuffler.boards(seed, count).map(|drawn| {
            let drawn = drawn?;
            let warning =
                "the rules can only just be met, and the search fell back on a board that it knew";
            let warnings = Vec::from_iter(drawn.is_fallback.then(|| warning.into()));
            Ok(Text { text: self.spelt(&drawn.board), warnings })
        }))
    }

    /// On one line, unless there are comments to keep.
    pub(super) fn spelt(&self, board: &Template) -> String {
        let Some(text) = &self.commented else {
            let mut key = String::with_capacity(256);
            board.push_key(&mut key);
            return key;
        };
        read(text).format_board(board, Style::Rows)
    }
}
