//! A file's rules, as a map's settings.

use super::file::File;
use super::findings::Findings;
use super::keywords::{BONUS, POINT_CARDS, PROGRESS_CARDS};
use crate::base::text::listed;
use crate::map::board::{Bonus, Setting};
use crate::map::formats::entry::Found;
use crate::map::rules::{Rules, SettingName};

/// The rules that we lack, which are on unless their figure is 0, with what happens instead.
const LACKING: [(&str, &str, &str); 5] = [
    ("num-bridges", "mapkey has no bridges", "the game is played without them"),
    ("num-city-walls", "mapkey has no city walls", "the game is played without them"),
    ("sevens-rule", "mapkey never rolls a 7 again", "every 7 counts"),
    ("strict-trade", "mapkey has no strict trade", "players may trade after they have built"),
    (
        "check-victory-at-end-of-turn",
        "mapkey doesn't wait for the end of a turn",
        "a player wins as soon as they have the points",
    ),
];

/// Pioneers' decks of dice, and the cards that it leaves out of them, unless a file says otherwise.
const USUAL_DICE_DECKS: [(&str, i32); 2] = [("num-dice-decks", 2), ("num-removed-dice-cards", 5)];

struct Carrier<'a> {
    file: &'a File<'a>,
    found: &'a mut Found,
}

/// States the players, the points, and whatever differs from the standard game for so many.
pub(super) fn carry_over(file: &File<'_>, found: &mut Found, findings: &mut Findings<'_>) {
    let mut carrier = Carrier { file, found };
    let players = carrier.count(&["num-players"], "players", None, findings);
    let usual = players.map_or_else(Rules::default, |players| Rules::for_players(players as usize));
    let mut count = |keywords: &[&str], name, usual| carrier.count(keywords, name, usual, findings);
    count(&["victory-points"], "points", None);
    count(&["num-roads"], "roads", Some(usual.roads));
    let ships = count(&["num-ships"], "ships", Some(usual.ships));
    count(&["num-settlements"], "settlements", Some(usual.settlements));
    count(&["num-cities"], "cities", Some(usual.cities));
    count(&["resource-count"], "bank", Some(usual.bank));
    count(&["develop-soldier"], "knights", Some(usual.knights));
    count(&POINT_CARDS, "point_cards", Some(usual.point_cards));
    carrier.progress_cards(usual.progress_cards, findings);
    carrier.bonus(findings);
    carrier.switches(ships != Some(0), &usual, findings);
    for (keyword, message, help) in LACKING {
        if let Some(line) = file.line(keyword).filter(|_| file.number(keyword) != Some(0)) {
            findings.loss(line.text, message, help);
        }
    }
}

impl<'a> Carrier<'a> {
    /// The line of the first of `keywords` that the file has, or else the map's.
    fn place(&self, keywords: &[&str]) -> &'a str {
        let mut lines = keywords.iter().chain(&["map"]).filter_map(|word| self.file.line(word));
        lines.next().map_or("", |line| line.text)
    }

    /// A count that is left out is 0 in Pioneers.
    fn sum(&self, keywords: &[&str]) -> i64 {
        keywords.iter().filter_map(|keyword| self.file.number(keyword)).map(i64::from).sum()
    }

    fn count(
        &mut self,
        keywords: &[&str],
        name: &'static str,
        usual: Option<u32>,
        findings: &mut Findings<'_>,
    ) -> Option<u32> {
        self.number(self.sum(keywords), keywords, name, usual, findings)
    }

    /// Sets `name` to the nearest value that it can have.
    fn number(
        &mut self,
        stated: i64,
        keywords: &[&str],
        name: &'static str,
        usual: Option<u32>,
        findings: &mut Findings<'_>,
    ) -> Option<u32> {
        let Ok(SettingName::Field(field)) = SettingName::find(name) else { return None };
        let (least, most, place) = (*field.range.start(), *field.range.end(), self.place(keywords));
        if least > 0 && keywords.iter().all(|keyword| self.file.line(keyword).is_none()) {
            let message = format!("the file has no `{}`, and no game works with 0", keywords[0]);
            findings.doubt(place, message, "the standard game's is taken");
            return None;
        }
        let number = stated.clamp(least.into(), most.into()) as u32;
        if i64::from(number) != stated {
            let message = format!("mapkey's `{name}` is from {least} to {most}, not {stated}");
            findings.loss(place, message, format!("the game is played with {number}"));
        }
        if Some(number) != usual {
            self.found.set(name, Setting::Number(number), findings.span(place));
        }
        Some(number)
    }

    fn progress_cards(&mut self, usual: u32, findings: &mut Findings<'_>) {
        let counts = PROGRESS_CARDS.map(|keyword| self.sum(&[keyword]));
        let mean = (self.sum(&PROGRESS_CARDS) + 1) / 3;
        let each = self.number(mean, &PROGRESS_CARDS, "progress_cards", Some(usual), findings);
        if let Some(each) = each.filter(|_| counts != [mean; 3]) {
            let message =
                format!("mapkey's deck has as many of each progress card, not {}", listed(counts));
            let help = format!("the game is played with {each} of each");
            findings.loss(self.place(&PROGRESS_CARDS), message, help);
        }
    }

    fn bonus(&mut self, findings: &mut Findings<'_>) {
        let Some(line) = self.file.line(BONUS) else { return };
        let nearest = |points: i32| points.clamp(0, Bonus::HIGHEST as i32) as u32;
        let figures: Vec<u32> = line.numbers().take(Bonus::MOST_FIGURES).map(nearest).collect();
        let bonus = Bonus::new(&figures).unwrap_or(Bonus::NONE);
        if line.numbers().enumerate().any(|(earlier, points)| bonus.after(earlier) as i32 != points)
        {
            let (figures, highest) = (Bonus::MOST_FIGURES, Bonus::HIGHEST);
            let message = format!("mapkey's bonus has up to {figures} figures from 0 to {highest}");
            findings.loss(line.text, message, format!("the game is played with {bonus}"));
        }
        if bonus != Bonus::NONE {
            self.found.set("bonus", Setting::Bonus(bonus), findings.span(line.text));
        }
    }

    fn switches(&mut self, has_ships: bool, usual: &Rules, findings: &mut Findings<'_>) {
        let is_on = |keyword| self.file.line(keyword).is_some();
        let switches = [
            ("use-pirate", "pirate", is_on("use-pirate") && has_ships, usual.pirate),
            ("domestic-trade", "player_trade", is_on("domestic-trade"), usual.player_trade),
            ("use-dice-deck", "dice_deck", is_on("use-dice-deck"), usual.dice_deck),
            // Pioneers has none, however many play.
            ("num-players", "special_build", false, usual.special_build),
        ];
        for (keyword, name, value, usual) in switches {
            if value != usual {
                self.found.set(name, Setting::Switch(value), findings.span(self.place(&[keyword])));
            }
        }
        if let Some(line) = self.file.line("use-pirate").filter(|_| !has_ships) {
            findings.loss(line.text, "mapkey has no pirate without ships", "a 7 moves the robber");
        }
        let [decks, removed] =
            USUAL_DICE_DECKS.map(|(keyword, usual)| self.file.number(keyword).unwrap_or(usual));
        if let Some(line) = self.file.line("use-dice-deck").filter(|_| (decks, removed) != (1, 0)) {
            let message =
                format!("mapkey's dice are one whole deck, not {decks} with {removed} left out");
            findings.loss(line.text, message, "each of the 36 throws comes once before a shuffle");
        }
    }
}
