//! Lists of names, and the seating.

use std::collections::BTreeSet;

use mapkey::tournament::{PackError, Room, read_names};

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
        room.summary().ends_with("No two players meet twice, and nobody has the same seat twice."),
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
fn a_list_that_is_unclear_says_where() {
    for (text, cause) in [
        ("Ann\n\nBo,1500\n", "line 3 has 2 columns"),
        ("Ann\nBo\r\n\r\nann", "line 4: `ann` is on line 1 too"),
        ("Ann\nZo\u{fffd}", "CSV UTF-8"),
        ("Name,Club\nAnn,A\n,B", "line 3 has no name"),
        ("Name\n", "no names"),
        ("Ann\n\"Bo\nCy\nDi", "close any quotes"),
    ] {
        assert!(
            read_names(text).is_err_and(|error| error.contains(cause)),
            "{:?}",
            read_names(text)
        );
    }
}
