//! A tournament's results: reading them, ranking by them, and seating from them.

use std::collections::HashMap;

use mapkey::app::tournament::{Results, Room, Scoring, Stage, Standing, System};

const WINS: Scoring = Scoring { system: System::Wins, goal: 10 };
const PLACES: Scoring = Scoring { system: System::Places, goal: 10 };
const HEADING: &str = "round,table,seat,player,points,won\n";

fn results(rows: &str) -> Results {
    Results::read(&format!("{HEADING}{}", rows.replace(' ', "\n").replace('_', " "))).unwrap()
}

fn ranked(scoring: Scoring, results: &Results) -> Vec<Standing> {
    assert_eq!(results.faults, []);
    scoring.standings(results).unwrap()
}

fn people(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Player {number}")).collect()
}

fn seated(room: &Room, results: &Results) -> Results {
    Results::read(&results.with_seating(&room.schedule(), None)).unwrap()
}

/// At each table of `stage`, the player with the lowest number wins.
fn played(mut results: Results, stage: Stage) -> Results {
    for at in 0..results.games.len() {
        let game = &results.games[at];
        let number = |player: usize| results.names[player][7..].parse::<u32>().unwrap();
        let numbers = Vec::from_iter(game.entries.iter().map(|entry| number(entry.player)));
        let points =
            |own: &u32| 10 - 2 * numbers.iter().filter(|&other| other < own).count() as u32;
        if game.stage == stage {
            let points = Vec::from_iter(numbers.iter().map(|own| Some(points(own))));
            results = Results::read(&results.with_points(game, &points, None)).unwrap();
        }
    }
    results
}

#[test]
fn points_stop_at_the_goal_and_a_table_of_three_counts_as_four() {
    let all = ranked(WINS, &results("1,1,1,Ann,11, 1,1,2,Bo,9, 1,1,3,Cy,5,"));
    let rows = Vec::from_iter(all.iter().map(|own| (own.wins, own.points, own.share)));
    assert_eq!(rows, [(1, 10, 31.25), (0, 9, 28.13), (0, 5, 15.63)]);
}

#[test]
fn a_mark_names_the_winner_and_equal_places_share_their_scores() {
    let all = ranked(PLACES, &results("1,1,,Ann,10, 1,1,,Bo,10,x 1,1,,Cy,7, 1,1,,Di,7,"));
    let rows = Vec::from_iter(all.iter().map(|own| (own.rank, &*own.player, own.score.unwrap())));
    assert_eq!(rows, [(1, "Bo", 5.0), (2, "Ann", 3.0), (3, "Cy", 1.5), (3, "Di", 1.5)]);
}

#[test]
fn second_places_break_a_tie() {
    let games =
        "1,1,,A,10, 1,1,,Bo,6, 1,1,,C,5, 1,1,,D,5, 1,2,,E,10, 1,2,,Al,6, 1,2,,F,8, 1,2,,G,2,";
    let all = ranked(WINS, &results(games));
    let rank = |name| all.iter().find(|own| own.player == name).unwrap().rank;
    assert_eq!([rank("Bo"), rank("Al")], [4, 5]);
}

#[test]
fn a_sheet_as_people_save_it_gives_the_same_standings() {
    let clean = ranked(WINS, &results("1,1,1,Zoë,10, 1,1,2,=Bo,8, 2,1,1,=Bo,10, 2,1,2,Zoë,3,"));
    for text in [
        "\u{feff}sep=;\r\nWinter Cup\r\n\r\nRunde;Tisch;Name;Punkte;Notes\r\n1;1;Zoë;10,0;late\r\n1;1;'=Bo;8\r\n;;;;\r\n2;1;=bo ;10\r\n2;1;ZOË;3\r\nTotal;;;31\r\n",
        "Player\tVP\tGame\nZoë\t10\ta\n=Bo\t8\ta\n=Bo\t10\tb\nZoë\t3\tb",
        "| Round | Table | Player | Points | Won |\n|---|---|---|---|---|\n| Round 1 | T1 | Zoë | 10 | TRUE |\n| R1 | 1 | =Bo | 8 | FALSE |\n| 2 | 1 | =Bo | 10 | |\n| 2 | 1 | Zoë | 3 | |",
    ] {
        assert_eq!(ranked(WINS, &Results::read(text).unwrap()), clean, "{text}");
    }
}

#[test]
fn a_doubtful_row_is_reported_with_its_line() {
    for (rows, fault) in [
        ("1,1,1,Ann,10, 1,1,2,Bo,,", "line 3: `Bo` has no points"),
        ("1,1,1,Ann,10, 1,1,2,Bo,5, 1,1,1,Ann,10,", "line 4: `Ann` has a row"),
        ("1,1,1,Ann,10, 1,1,2,Bo,5, 1,2,1,Cy,10, 1,2,2,Bo,4,", "line 5: `Bo` is at table 1"),
        ("1,1,1,Ann,10, 1,1,2,Bo,10,", "line 2: the top points"),
        ("1,1,1,Ann,10,x 1,1,2,Bo,5,x", "line 3: table 1 of round 1 has two winners"),
        ("1,1,1,Ann,10, 1,1,3,Bo,5,", "line 2: table 1 of round 1 has no row for seat 2"),
        ("1,1,1,Ann,10,", "line 2: `Ann` is alone"),
        (
            "1,1,1,Ann,, 1,1,2,Bo,, 2,1,1,Ann,10, 2,1,2,Bo,2,",
            "line 2: table 1 of round 1 has no result",
        ),
        (
            "1,1,1,Birch,10, 1,1,2,Bo,5, 2,1,1,Brich,10, 2,1,2,Bo,2,",
            "line 4: `Brich` is nearly `Birch`",
        ),
        ("1,1,1,Ann_Lee,10, 1,1,2,Bo,5, 2,1,1,Ann,10, 2,1,2,Bo,2,", "line 4: `Ann` is nearly"),
        ("1,1,1,Ann,ten, 1,1,2,Bo,5,", "line 2: `points` takes a whole number"),
        ("1,1,1,Ann,10, ,,2,Bo,5,", "line 3: `round` is empty"),
        ("1,1,1,Ann,10, 1,1,2,,5,", "line 3: this result has no player"),
        ("1,1,1,Lee,_Ann,10,x 1,1,2,Bo,5,", "line 2: `points` takes"),
    ] {
        let faults = Vec::from_iter(results(rows).faults.iter().map(ToString::to_string));
        assert!(matches!(&faults[..], [only] if only.starts_with(fault)), "{rows}: {faults:?}");
    }
    assert_eq!(results("1,1,1,Jan,10, 1,1,2,Jon,5,").faults, []);
}

#[test]
fn adding_rounds_keeps_every_other_line_as_it_was() {
    let kept =
        "Cup\r\nName;Notes;Round;Table;Points\r\nAnn;\"late;\r\npaid\";1;1;10\r\n-Bo;;1;1;4\r\n";
    let results = Results::read(&format!("{kept}Ann;;2;1;\r\n-Bo;;2;1;\r\n")).unwrap();
    let round = (Stage::Round(2), vec![vec!["-Bo".into(), "C;y".into()]]);
    assert_eq!(
        results.with_seating(&[round], None),
        format!("{kept}'-Bo;;2;1;\r\n\"C;y\";;2;1;\r\n")
    );
    let marked = results.with_points(&results.games[1], &[Some(10); 2], Some(1));
    assert_eq!(Results::read(&marked).unwrap().games[1].winner(), Some(1));
}

#[test]
fn a_tournament_of_22_with_a_drop_out_runs_to_its_final() {
    let (seed, none) = (1.into(), Results::read("").unwrap());
    let first = seated(&Room::new(3, None, 4, people(22), &none, seed).unwrap(), &none);
    let (mut results, left) = (played(first, Stage::Round(1)), people(22)[1..].to_vec());
    let room = Room::new(3, None, 4, left.clone(), &results, seed).unwrap();
    assert_eq!((room.boards(), &*room.notes[0]), (1..3, "No longer on the list: `Player 1`."));
    results = played(played(seated(&room, &results), Stage::Round(2)), Stage::Round(3));

    let (mut meetings, mut short) = (HashMap::new(), vec![0; 22]);
    for game in &results.games {
        for (a, b) in game.entries.iter().flat_map(|a| game.entries.iter().map(move |b| (a, b))) {
            *meetings.entry((a.player, b.player)).or_insert(0) += usize::from(a.player != b.player);
            short[a.player] += usize::from(a.player == b.player && game.entries.len() < 4);
        }
    }
    assert_eq!((meetings.values().max(), short.iter().max()), (Some(&1), Some(&2)));

    for (best, stage, board) in [(16, Stage::Semi, 3), (4, Stage::Final, 4)] {
        let room = Room::cut(best, 4, &left, &results, WINS, seed).unwrap();
        assert_eq!((&room.stages[..], room.boards().start), (&[stage][..], board));
        results = played(seated(&room, &results), stage);
    }
    let all = ranked(WINS, &results);
    let places = Vec::from_iter(all[..5].iter().map(|own| (own.semi == Some(1), own.r#final)));
    let finalists = [1, 2, 3, 4].map(|place| (true, Some(place)));
    assert_eq!(
        (&places[..4], places[4], &*all[0].player),
        (&finalists[..], (false, None), "Player 2")
    );
    assert!(Room::cut(4, 4, &left, &results, WINS, seed).is_err());
}

#[test]
fn a_tie_at_the_cut_is_drawn_by_the_seed_and_told() {
    let results = results("1,1,,A,10, 1,1,,B,9, 1,1,,C,3, 1,1,,D,3, 1,1,,E,3,");
    let cut = |seed: u64| Room::cut(4, 4, &results.present(), &results, WINS, seed.into()).unwrap();
    assert!(cut(1).notes[0].starts_with("The seed drew lots for a tie at rank 3"));
    assert_eq!(cut(1).names_in(0), cut(1).names_in(0));
    assert!((2..10).any(|seed| cut(seed).names_in(0) != cut(1).names_in(0)));
}

#[test]
fn a_likely_slip_is_ranked_and_queried() {
    let results = results("1,1,,A,100, 1,1,,B,9, 1,2,,C,7,x 1,2,,D,10, 1,3,,E,10,x 1,3,,F,11,");
    assert_eq!(Vec::from_iter(WINS.doubts(&results).map(|doubt| doubt.line)), [2, 5]);
}
