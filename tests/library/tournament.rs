//! Lists of names, and the seating.

use std::collections::{BTreeMap, BTreeSet};

use mapkey::app::tournament::{NameList, PackError, Results, Room};

fn read_names(text: &str) -> Result<Vec<String>, String> {
    NameList::read(text).map(|list| list.names)
}

fn room(
    players: usize,
    tables: Option<usize>,
    seats: usize,
    rounds: usize,
) -> Result<Room, PackError> {
    Room::new(
        rounds,
        tables,
        seats,
        (0..players).map(|player| player.to_string()).collect(),
        &Results::read("").unwrap(),
        1.into(),
    )
}

/// How often a pair meets again, and how often a player has a seat again.
fn repeats(players: usize, seats: usize, rounds: usize) -> [usize; 2] {
    let room = room(players, None, seats, rounds).unwrap();
    let (mut pairs, mut places) = (Vec::new(), Vec::new());
    for tables in (0..rounds).map(|round| room.names_in(round)) {
        assert_eq!(tables.concat().len(), players);
        assert_eq!(tables.iter().flatten().collect::<BTreeSet<_>>().len(), players);
        assert!(
            tables[0].len() <= seats
                && tables.iter().all(|table| tables[0].len() - table.len() <= 1)
        );
        for table in tables {
            places.extend(table.iter().cloned().zip(0..));
            pairs.extend(table.iter().flat_map(|a| {
                table.iter().filter(move |&b| a < b).map(move |b| (a.clone(), b.clone()))
            }));
        }
    }
    let repeats = [
        pairs.len() - BTreeSet::from_iter(&pairs).len(),
        places.len() - BTreeSet::from_iter(&places).len(),
    ];
    assert_eq!(
        room.summary().contains("No two players meet twice, and nobody has the same seat twice."),
        repeats == [0, 0]
    );
    repeats
}

#[test]
fn nobody_repeats_a_seat_or_an_opponent_where_the_room_allows_it() {
    for (players, seats, rounds) in [
        (16, 4, 3),
        (16, 4, 4),
        (20, 4, 4),
        (24, 4, 4),
        (32, 4, 4),
        (30, 4, 3),
        (15, 4, 3),
        (9, 3, 3),
        (36, 6, 3),
        (400, 4, 4),
    ] {
        assert_eq!(repeats(players, seats, rounds), [0, 0], "{players} players, {rounds} rounds");
    }
}

#[test]
fn a_small_room_repeats_no_more_than_it_must() {
    // Each later table of two holds two pairs from each earlier round, at the least.
    assert_eq!(repeats(8, 4, 2), [4, 0]);
    assert_eq!(repeats(4, 4, 4), [18, 0]);
    assert_eq!(repeats(4, 4, 5)[1], 4);
}

/// The most meetings of a pair, the gap between the most and the fewest rounds at a short table,
/// and the most rounds in one seat.
fn extremes(players: usize, seats: usize, rounds: usize) -> [usize; 3] {
    let seating = room(players, None, seats, rounds).unwrap().seating.unwrap();
    let (mut met, mut sat, mut short) = (BTreeMap::new(), BTreeMap::new(), vec![0; players]);
    for table in (0..rounds).flat_map(|round| seating.tables(round)) {
        for (seat, &player) in table.iter().enumerate() {
            short[player] += usize::from(table.len() < seating.tables(0)[0].len());
            *sat.entry((player, seat)).or_insert(0) += 1;
            for &rival in table.iter().filter(|&&rival| rival > player) {
                *met.entry((player, rival)).or_insert(0) += 1;
            }
        }
    }
    let gap = short.iter().max().unwrap() - short.iter().min().unwrap();
    [met.into_values().max().unwrap(), gap, sat.into_values().max().unwrap()]
}

#[test]
fn short_tables_are_shared_evenly_and_then_the_repeats_are_spread() {
    let small = (5..=19).flat_map(|players| (2..=5).map(move |rounds| (players, 4, rounds)));
    let others = [(27, 4, 8), (13, 4, 20), (101, 4, 6), (11, 3, 4), (17, 6, 3), (23, 5, 4)];
    for (players, seats, rounds) in small.chain(others) {
        let [meetings, gap, in_one_seat] = extremes(players, seats, rounds);
        let case = format!("{players} players, {seats} seats, {rounds} rounds");
        let tables = players.div_ceil(seats);
        assert!(gap <= 1, "{case}: short tables");
        // One more than an even share, where a short table lacks a seat.
        let spare = usize::from(players % tables > 0);
        assert!(in_one_seat <= (rounds * tables).div_ceil(players) + spare, "{case}: seats");
        // An even share of the short table may leave its players too few ways to part.
        let must_stay = rounds == 3 && spare > 0 && players / tables > (tables - 1).pow(2);
        let most = match rounds {
            _ if must_stay => 3,
            _ if rounds <= [3, 4, 8][tables.min(4) - 2] => 2,
            ..=5 => 3,
            _ => 5,
        };
        assert!(meetings <= most, "{case}: a pair meets {meetings} times");
    }
}

#[test]
fn a_table_of_two_comes_with_a_warning_and_the_way_round_it() {
    let mend = |players, tables, seats| {
        room(players, tables, seats, 1).unwrap().tables_of_two().map(|(_, mend)| mend)
    };
    assert_eq!(mend(5, None, 4), Some(Some([5, 1])));
    assert_eq!(mend(7, None, 3), Some(Some([4, 2])));
    assert_eq!(mend(8, Some(4), 4), Some(Some([4, 2])));
    assert_eq!(mend(2, None, 4), Some(None));
    assert_eq!([mend(6, None, 4), mend(4, None, 2)], [None, None]);
}

#[test]
fn names_that_do_not_fit_the_tables_are_refused_with_the_number_that_would() {
    let refusal = |players, tables| {
        room(players, tables, 4, 3).err().map(|error| (error.to_string(), error.tables_that_suit()))
    };
    assert_eq!(
        refusal(33, Some(8)),
        Some(("there are 33 names, and 8 tables of 4 seat only 32".into(), Some(9)))
    );
    assert_eq!(refusal(7, Some(4)).unwrap().1, Some(2));
    assert_eq!(refusal(1, None).unwrap().1, None);
    assert!(refusal(2_001, None).unwrap().0.contains("500 tables"));
}

#[test]
fn a_list_is_read_as_it_is_typed_or_saved() {
    for text in [
        "Zoë Li\nO'Neil, Bo\n=1+1\n",
        "\u{feff}Name\r\n Zoë  Li \r\n\r\n\"O'Neil, Bo\"\r\n=1+1",
        "Name\nZoë Li\nO'Neil, Bo\n=1+1",
        "Zoë Li,,\r\"O'Neil, Bo\",,\r,,\r=1+1,,\r",
        "Winter Cup\n\nNo.;Player name;Club\n1;Zoë Li;A\n2;O'Neil, Bo;B\n3;=1+1;\n",
        "E-mail\tLast Name\tFirst name\nz@a\tLi\tZoë\nb@a\tBo\tO'Neil,\n\t=1+1\n",
        "Zoë Li,\"O'Neil, Bo\",=1+1",
        "```text\nName\n----\nZoë Li\nO'Neil, Bo\n=1+1\n```",
    ] {
        assert_eq!(read_names(text).unwrap(), ["Zoë Li", "O'Neil, Bo", "=1+1"], "{text}");
    }
}

#[test]
fn headings_titles_totals_and_markers_are_no_part_of_a_name() {
    for text in [
        "Name,Notes\nAnn Ash,late; paid\nBo Ash,\nCy Oak,\"a\nb\"\n",
        "Name;Notes\nAnn Ash;late, paid, tall\nBo Ash;\nCy Oak\n",
        "Cup; spring\nName,Fee\nAnn Ash,1\nBo Ash,1\nCy Oak,1\nTotal,3\n",
        "sep=;\nNr.;Spieler\n1;Ann Ash\n2;Bo Ash\n3;Cy Oak\n4;\nGesamt;3\n",
        "Fee,Name\n1,Ann Ash\n1,Bo Ash\n1,Cy Oak\nTotal,3\n",
        "Name,Role\nAnn Ash,Player\nBo Ash,Judge\nName,Role\nCy Oak,Player,\n",
        "Name;Vorname\nAsh;Ann\nAsh;Bo\nOak;Cy\n",
        "Nom,Prénom\nAsh,Ann\nAsh,Bo\nOak,Cy\n",
        "Nombre,Apellidos\nAnn,Ash\nBo,Ash\nCy,Oak\n",
        "Name,First name\nAnn Ash,Ann\nBo Ash,Bo\nCy Oak,Cy\n",
        "Username,What's your name? (required)\na,Ann Ash\nb,Bo Ash\nc,Cy Oak\n",
        "Username\nAnn Ash\nBo Ash\nCy Oak\n3\n",
        "Nombre de usuario\nAnn Ash\nBo Ash\nCy Oak\n\n3 players",
        "Участники\nAnn Ash\nBo Ash\nCy Oak\nИтого: 3",
        "Spring Open\nPlayers\n\nName\nAnn Ash\nBo Ash\nCy Oak\nTotal,3",
        "| **Player** | Games |\n|:--|:-:|\n| Ann Ash | 3 |\n| Bo Ash | 3 |\n| Cy Oak | 1 |\n",
        "| Player |\n| --- |\n| Ann Ash |\n| Bo Ash |\n| Cy Oak |\n",
        "Players:\n1. \u{2060}Ann Ash\n2) Bo Ash\n3 Cy Oak\n4.\n",
        "- Ann Ash\n* [x] Bo Ash\n•Cy Oak\n",
        "1.\tAnn Ash\n2.\tBo Ash\n•\tCy Oak\n",
        "Ann Ash, Bo Ash, Cy Oak",
        "Ann Ash\n\nBo Ash\n\nCy Oak",
    ] {
        assert_eq!(
            read_names(text),
            Ok(["Ann Ash", "Bo Ash", "Cy Oak"].map(String::from).into()),
            "{text}"
        );
    }
    for names in
        [["Player 1", "Gary Player", "50 Cent"], ["user_1", "007", "Tom Cup"], ["1", "2", "3"]]
    {
        assert_eq!(read_names(&names.join("\n")).unwrap(), names);
    }
}

#[test]
fn a_list_says_who_was_read_and_what_was_left_out() {
    let said = |text| NameList::read(text).unwrap().to_string();
    assert_eq!(said("Ann\nBo\nCy"), "Read 3 names, from `Ann` to `Cy`.");
    assert_eq!(
        said("Cup\n\nName,Fee\nAnn,1\nTotal,1"),
        "Read 1 name: `Ann`. Left out `Cup` (line 1), `Name, Fee` (line 3) and `Total, 1` (line 5)."
    );
}

#[test]
fn a_list_that_is_unclear_says_where() {
    for (text, cause) in [
        ("Ann\n\nBo,1500\n", "line 3 has 2 columns"),
        ("Ann\nBo\r\n\r\nann", "line 4: `ann` is on line 1 too"),
        ("Ann\nZo\u{fffd}", "CSV UTF-8"),
        ("Name,Club\nAnn,A\n,B", "line 3 has no name"),
        ("Name\n", "no names"),
        ("Name,Paid\nAnn,5\nBo,5\nTotal paid,10", "line 4: `Total paid` may be a total"),
        (
            "Name,Paid\nAnn,5\nBo,5\nWaiting list,\nCy,",
            "line 4: `Waiting list` looks like a heading",
        ),
        ("Name,Club\nAnn,A\nSmith, Bo,B", "line 3: it has 3 cells, and the heading has 2"),
        ("Name,Club\nAnn,A\nSmith, Bo,", "line 3: it has 3 cells, and the heading has 2"),
        ("Name\nAnn\nBo; paid", "line 3 has 2 columns"),
        ("Ann, 1500\nBo, 1400", "line 1 has 2 columns"),
        ("Name,Notes\nAnn,\"late\nBo,\nCy,", "line 2 opens a quote"),
        ("Name,Name\nAnn,Bo", "could each head the names"),
        ("Winter Cup\nAnn\nBo\nCy", "line 1: `Winter Cup` may be a title"),
        ("Friday at Joe's\n\nAnn\nBo\nCy", "may be a title"),
        ("Team name\nAnn\nBo\nCy", "may be a title"),
        ("Name\nAnn\nBo\nWaiting:\nCy", "line 4: `Waiting:` looks like a heading"),
        ("Name,Club\nAnn,A\nBo,B\nCy,C\n\nAs of Monday", "line 6: `As of Monday` stands apart"),
        ("Ann\n\"Bo\nCy\nDi", "close any quotes"),
    ] {
        assert!(
            read_names(text).is_err_and(|error| error.contains(cause)),
            "{:?}",
            read_names(text)
        );
    }
}
