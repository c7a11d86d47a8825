//! How to play, worded from the rule set itself.

use serde::Serialize;

use crate::base::text::{counted, listed};
use crate::map::board::Template;
use crate::map::render::at_sea_in_brief;
use crate::play::game::{Development, Purchase, Rules};

/// A part of the rules card.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Topic {
    title: &'static str,
    lines: Vec<String>,
}

fn when(is_so: bool, line: impl Into<String>) -> Option<String> {
    is_so.then(|| line.into())
}

fn points(count: u32) -> String {
    counted(count as usize, "point")
}

fn buildings(rules: &Rules) -> impl Iterator<Item = Purchase> {
    Purchase::BUILDINGS.into_iter().filter(|&building| rules.stock(building) > 0)
}

/// The first line of the first topic says how to win.
pub(super) fn of(board: &Template, rules: &Rules) -> Vec<Topic> {
    let topics = [
        ("How to win", winning(rules)),
        ("The start", start(rules)),
        ("Your turn", turn(rules)),
        ("Building", building(rules)),
        ("Trading", trading(rules)),
        ("When a 7 is rolled", seven(rules)),
        ("Development cards", cards(rules)),
        ("At sea", vec![at_sea_in_brief(board, rules)]),
    ];
    let topics =
        topics.map(|(title, lines)| Topic { title, lines: lines.into_iter().flatten().collect() });
    topics.into_iter().filter(|topic| !topic.lines.is_empty()).collect()
}

fn winning(rules: &Rules) -> Vec<Option<String>> {
    let worth = |it| format!("a {} is worth {}", rules.name_of(it), rules.points_of(it));
    let ways = if rules.has_ships() { "roads and ships" } else { "roads" };
    let (road, army) = (points(rules.longest_road_points), points(rules.largest_army_points));
    vec![
        Some(format!(
            "The first to have {} in their own turn wins: {}.",
            points(rules.points),
            listed(buildings(rules).map(worth))
        )),
        when(
            rules.has_longest_road(),
            format!(
                "The longest line of {ways}, of {} or more, is worth {road}.",
                rules.longest_road
            ),
        ),
        when(
            rules.has_largest_army(),
            format!(
                "Whoever has played the most knights, {} or more, has the largest army. It is worth {army}.",
                rules.largest_army
            ),
        ),
        when(rules.deck()[Development::Point as usize] > 0, "Each Victory Point card is worth 1."),
    ]
}

fn start(rules: &Rules) -> Vec<Option<String>> {
    let [first, second] = [Purchase::Settlement, Purchase::City].map(|it| rules.name_of(it));
    let road = if rules.setup_roads { " with a road" } else { "" };
    vec![
        Some(format!(
            "Each player places a {first}{road} on a corner, and then another in the opposite order. The second pays a card for each of its tiles."
        )),
        when(rules.starting_city, format!("That second one is a {second}.")),
    ]
}

fn turn(rules: &Rules) -> Vec<Option<String>> {
    let pays = |(it, cards)| format!("{} for a {}", counted(cards, "card"), rules.name_of(it));
    let yields = Purchase::BUILDINGS.into_iter().zip(1..).filter(|it| rules.stock(it.0) > 0);
    vec![
        Some(format!(
            "Roll two dice. Each tile with that number pays its resource to every building on its corners: {}.",
            listed(yields.map(pays))
        )),
        Some("The dots under a number, its pips, show how often it comes up in 36 rolls.".into()),
        when(rules.dice_deck, "The dice are a deck of those 36 throws."),
        when(
            rules.balanced_dice,
            "The dice are balanced: a sum that has just come up is less likely.",
        ),
        when(rules.loaded_dice, "You may name your roll."),
        Some("Then trade and build as much as you like, and end your turn.".into()),
        when(rules.special_build, "After each turn the others may build and buy, but not trade."),
        when(
            rules.paired,
            "After each turn the third player to the left may build, play a card and trade with the bank.",
        ),
    ]
}

fn building(rules: &Rules) -> Vec<Option<String>> {
    let line = |it: Purchase| {
        let place = match it {
            Purchase::Road => "It joins one of your roads or buildings.".into(),
            Purchase::Ship => {
                "It joins one of your ships or buildings, on an edge of the sea.".into()
            }
            Purchase::Settlement => {
                "It goes where one of your roads reaches, with no building on the next corners."
                    .into()
            }
            Purchase::City => format!("It replaces your {}.", rules.name_of(Purchase::Settlement)),
            Purchase::Tower => format!("It replaces your {}.", rules.name_of(Purchase::City)),
            _ => "You draw it face down.".into(),
        };
        when(
            rules.stock(it) > 0,
            format!("A {} costs {}. {place}", rules.name_of(it), rules.price(it)),
        )
    };
    let order = [Purchase::Road, Purchase::Ship].into_iter().chain(Purchase::BUILDINGS);
    let mortgage = when(
        rules.mortgages,
        "You may mortgage a building: it leaves the board with its points, and pays some cards.",
    );
    order.chain([Purchase::Card]).map(line).chain([mortgage]).collect()
}

fn trading(rules: &Rules) -> Vec<Option<String>> {
    let bank = match rules.dynamic_rates {
        true => "The bank's prices follow demand, and Trade shows them.".into(),
        false => format!("The bank gives any card for {} of one resource.", rules.bank_rate),
    };
    vec![
        Some(bank),
        when(
            rules.ports,
            "A building at a port trades more cheaply: a 3:1 port for any resource, and a 2:1 port for its own.",
        ),
        Some(match rules.player_trade {
            true => "The player whose turn it is may trade with the others, on any terms.".into(),
            false => "Players don't trade with each other.".into(),
        }),
        when(rules.card_trade, "Development cards can be traded too."),
        when(rules.decimal, "Cards can be traded in fractions."),
        when(rules.hidden_bank, "You aren't shown how many cards the bank has left."),
    ]
}

fn seven(rules: &Rules) -> Vec<Option<String>> {
    let (robber, at_random) = (rules.name_of_robber(), |it| if it { " at random" } else { "" });
    let takes = if rules.random_robber {
        "takes a card from somebody there"
    } else {
        "takes a card from a player there"
    };
    vec![
        when(
            rules.calm_rounds > 0,
            format!("There is no 7 in the first {}.", counted(rules.calm_rounds as usize, "round")),
        ),
        Some(format!(
            "Whoever holds more than {} loses half{}.",
            counted(rules.hand_limit as usize, "card"),
            at_random(rules.random_discard)
        )),
        when(
            rules.robber,
            format!(
                "The roller moves the {robber} to a tile{}, and {takes}. That tile pays nothing until the next move.",
                at_random(rules.random_robber)
            ),
        ),
        when(
            rules.pirate,
            "They may move the pirate instead. It robs a ship beside it, and no ship is built or moved there.",
        ),
        when(
            rules.robber && rules.friendly_robber,
            "Nobody who shows under 3 points is blocked or robbed.",
        ),
    ]
}

fn cards(rules: &Rules) -> Vec<Option<String>> {
    let in_deck = Development::ALL.iter().filter(|&&card| rules.deck()[card as usize] > 0);
    let each = in_deck.map(|&card| Some(format!("{}: {}.", card.title(), about(card, rules))));
    let lead = when(
        rules.stock(Purchase::Card) > 0,
        "You may play one in a turn, but not one that you have just bought.",
    );
    [lead].into_iter().chain(each).collect()
}

pub(super) fn about(card: Development, rules: &Rules) -> String {
    let effect = match card {
        Development::Knight => return about_knight(rules) + turn_end(card, rules),
        Development::RoadBuilding if rules.has_ships() => "Build two roads or ships for free",
        Development::RoadBuilding => "Build two roads for free",
        Development::Plenty => "Take two cards from the bank",
        Development::Monopoly => "Take all the others hold of one resource",
        Development::Point => "A point that the others can't see",
    };
    effect.to_owned() + turn_end(card, rules)
}

fn turn_end(card: Development, rules: &Rules) -> &'static str {
    let ends_turn = rules.card_ends_turn && rules.allows_playing(card);
    if ends_turn { ". Playing it ends your turn" } else { "" }
}

fn about_knight(rules: &Rules) -> String {
    let robber = rules.name_of_robber();
    let effect = match (rules.robber, rules.pirate) {
        _ if rules.random_robber => {
            Some(format!("Send the {robber} to a tile at random, and take a card"))
        }
        (true, true) => Some(format!("Move the {robber} or the pirate, and take a card")),
        (true, false) => Some(format!("Move the {robber}, and take a card")),
        (false, true) => Some("Move the pirate, and take a card".into()),
        (false, false) => None,
    };
    let points = counted(rules.largest_army_points as usize, "point");
    let army = match rules.army_in_hand {
        _ if rules.largest_army_points == 0 => None,
        true => Some(format!("Holding {} of them is worth {points}", rules.largest_army)),
        false => effect.is_none().then(|| "It counts towards the largest army".into()),
    };
    let sentences = Vec::from_iter(effect.into_iter().chain(army));
    if sentences.is_empty() { "It does nothing in this game".into() } else { sentences.join(". ") }
}
