//! What the game tells a player about itself.

use mapkey::Terrain;
use mapkey::app::text::{counted, listed};
use mapkey::game::{Development, Edition, Phase, Purchase, RuleSet, Rules, View};
use mapkey::table::Table;

fn at_any_time(rules: &Rules) -> String {
    let [settlement, city] =
        [Purchase::Settlement, Purchase::City].map(|piece| rules.name_of(piece));
    let ship = if rules.ships > 0 { ", <r> a ship" } else { "" };
    let tower = if rules.towers > 0 { " #R# a tower," } else { "" };
    format!(
        "\
At any time
  moves                     what you can do now
  hint                      what the expert bot would do, seeing only what you see
  hint build city 12        what it thinks of a move
  list, status              your cards; everyone's standing
  board [nodes|edges|tiles] the board: (R) is Red's {settlement}, [R] a {city},{tower} r a road{ship}
  undo                      take back the last move
  save [FILE], quit         quitting saves too
  leave                     hand your seat to a bot
"
    )
}

/// The commands that a rule set has a use for, with its prices.
pub fn commands(view: View<'_>) -> String {
    let (rules, board) = (view.rules(), view.board());
    let has_gold = board.cells().any(|(_, cell)| cell.slot().terrain() == Some(Terrain::Gold));
    let line = |is_used: bool, command: &str, what: &str| match is_used {
        true => format!("{}\n", format!("  {command:25} {what}").trim_end()),
        false => String::new(),
    };
    let build = |piece, id| {
        let command = format!("build {} {id}", rules.name_of(piece));
        line(rules.stock(piece) > 0, &command, &rules.price(piece).to_string())
    };
    let mortgage = |building| {
        let pays = rules.mortgage(building).filter(|_| rules.stock(building) > 0);
        line(
            pays.is_some(),
            "",
            &format!("a {} pays {}", rules.name_of(building), pays.unwrap_or_default()),
        )
    };
    let (has_cards, robber) = (rules.stock(Purchase::Card) > 0, rules.name_of_robber());
    let [moves_robber, moves_pirate] =
        [rules.robber, rules.pirate].map(|has| has && !rules.random_robber);
    [
        "Your turn\n".to_owned(),
        line(
            true,
            "roll",
            if rules.loaded_dice {
                "roll the dice, or name a roll: `roll 8`"
            } else {
                "roll the dice"
            },
        ),
        build(Purchase::Settlement, 12),
        build(Purchase::City, 12),
        build(Purchase::Tower, 12),
        build(Purchase::Road, 7),
        line(true, "build road 12, 17", "the same, by its nodes"),
        build(Purchase::Ship, 7),
        line(
            rules.ships > 0,
            "move 7 to 9",
            "move a ship from the open end of a line, once a turn",
        ),
        line(rules.mortgages, "mortgage 12", "take a building off the board, with its points"),
        [Purchase::Settlement, Purchase::City, Purchase::Tower].map(mortgage).concat(),
        line(has_cards, "buy", &format!("a development card: {}", rules.price(Purchase::Card))),
        line(
            has_cards,
            &format!(
                "play {}monopoly ore | plenty ore wheat | roads",
                if rules.allows_playing(Development::Knight) { "knight | " } else { "" }
            ),
            if rules.card_ends_turn { "(it ends your turn)" } else { "" },
        ),
        line(true, "bank sheep ore", "give sheep at your best rate; `bank sheep 2 ore` gets two"),
        line(
            rules.player_trade,
            "trade 2 sheep for 1 ore",
            "offer to all; then `trade with blue`, or `cancel`",
        ),
        line(
            rules.card_trade,
            "trade 3 ore for 1 knight",
            "or for roads, plenty, monopoly or point",
        ),
        line(true, "end, go", "end your turn"),
        "When asked (the id, cards or colour alone will do)\n".to_owned(),
        line(
            rules.player_trade,
            "accept, decline",
            "answer an offer; `decline all` lasts until your turn",
        ),
        line(!rules.random_discard, "discard 2 sheep 2 ore", "after a 7"),
        line(moves_robber, &format!("{robber} 7, {robber} ore 8"), &format!("move the {robber}")),
        line(moves_pirate, "pirate 30", "move the pirate to a sea tile"),
        line(has_gold, "pick ore wheat", "the cards that gold pays"),
        line(moves_robber || moves_pirate, "steal blue", "choose whom to rob"),
        at_any_time(rules),
    ]
    .concat()
}

pub fn welcome(table: &Table, has_open_hands: bool) -> String {
    let people = listed(table.people().map(|seat| table.game().colour(seat)));
    let points = table.game().rules().points;
    let bonus = match table.game().rules().bonus.figures().collect::<Vec<_>>()[..] {
        [0] => String::new(),
        ref figures => format!(
            " Your first settlement in each new region earns {} more.",
            figures.iter().map(u32::to_string).collect::<Vec<_>>().join(", then ")
        ),
    };
    let caution = if has_open_hands { " Outside bots see your cards." } else { "" };
    let rules = unusual(table.game().rules());
    format!(
        "You play {people}, to {points} points.{bonus}{caution}\n{rules}`help` lists the commands, `moves` what you can do, and `hint` what you should."
    )
}

/// A line on the nearest rule set, and one on what differs from it. A map or a save may have chosen
/// them, and not the player.
fn unusual(rules: &Rules) -> String {
    let file = |rules: Rules| RuleSet::from(rules).to_toml();
    let own = file(*rules);
    let changes_to = |&edition: &Edition| {
        let mut usual = edition.rules(rules.players);
        (usual.points, usual.bonus) = (rules.points, rules.bonus);
        let usual = file(usual);
        let changed = own.lines().zip(usual.lines()).filter(|(own, usual)| own != usual);
        (edition, changed.map(|(own, _)| own).collect::<Vec<_>>())
    };
    let nearest = Edition::ALL.iter().map(changes_to).min_by_key(|(_, changes)| changes.len());
    let (edition, changes) = nearest.unwrap_or_default();
    let lines = [
        (edition != Edition::Standard)
            .then(|| format!("Rule set {edition}. {}.\n", edition.summary())),
        (!changes.is_empty()).then(|| format!("House rules: {}.\n", changes.join(", "))),
    ];
    lines.into_iter().flatten().collect()
}

/// It always says what is due.
pub fn prompt(view: View<'_>) -> String {
    let due = match (view.phase(), view.offer(), view.discard_due()) {
        (_, _, Some(amount)) => format!("discard {amount}"),
        (_, Some(offer), _) if view.seat() == view.current() => {
            let takers: Vec<&str> = offer.takers().map(|seat| view.colour(seat).name()).collect();
            format!("trade with {}, or cancel", takers.join(" or "))
        }
        (_, Some(offer), _) => {
            format!(
                "give {} {} for {}: accept or decline",
                view.colour(view.current()),
                offer.get,
                offer.give
            )
        }
        (Phase::Gold, ..) => {
            format!(
                "pick {} for gold",
                counted(view.picks_due().map_or(0, |due| due.floor() as usize), "card")
            )
        }
        (Phase::Steal, ..) => {
            let victims: Vec<&str> = view.victims().map(|seat| view.colour(seat).name()).collect();
            format!("steal from {}", victims.join(" or "))
        }
        (Phase::Main, ..) if view.is_paired_turn() => {
            "paired: build, trade with the bank or end".into()
        }
        (phase, ..) => phase.task(view.rules()).to_owned(),
    };
    format!("{}, {due}> ", view.colour(view.seat()))
}
