//! Lost pieces, holes with choices, two ports on a tile, and the clockwise spiral.

use std::collections::{BTreeSet, HashSet};

use mapkey::formats::{self, Format};
use mapkey::game::{Action, Amount, Game};
use mapkey::notation::parse;
use mapkey::render::Picture;
use mapkey::shuffle::{Mode, Options, Part, Shuffler};
use mapkey::{Board, Hex, Resource, Slot, Template, Terrain, lint};

use crate::shuffle::options;
use crate::support::*;

fn boards(key: &str, options: &Options, count: usize) -> Vec<Board> {
    let shuffler = Shuffler::new(&key.parse().unwrap(), options).unwrap();
    shuffler.boards(1.into(), count).map(|drawn| drawn.unwrap().board).collect()
}

fn rules_of(text: &str) -> Vec<&'static str> {
    lint::check(&parse(text), &Default::default()).iter().map(|it| it.rule).collect()
}

#[test]
fn a_lost_piece_leaves_a_desert_and_its_partner_is_named() {
    let without = |lost: &str, set: fn(&mut Options)| {
        let mut options = options(set);
        options.without = lost.split(',').map(|it| it.parse().unwrap()).collect();
        let shuffler = Shuffler::new(&Board::base(), &options).map_err(|error| error.cause)?;
        let board = shuffler.shuffle(1.into());
        let count = |is_it: &dyn Fn(Slot) -> bool| board.land().filter(|it| is_it(it.1)).count();
        let [deserts, sheep] = [Terrain::Desert, Terrain::Grassland]
            .map(|it| count(&|slot| slot.terrain() == Some(it)));
        let nines = count(&|slot| slot.number().is_some_and(|it| it.get() == 9));
        Ok::<_, String>(format!(
            "{deserts} deserts, {sheep} sheep, {nines} nines. {}",
            shuffler.notes().concat()
        ))
    };
    let told = ["wool,9", "sheep", "9,9", "12,12"]
        .map(|lost| format!("{lost}: {:?}", without(lost, |_| {})));
    insta::assert_snapshot!(told.join("\n"));
    assert!(
        without("9", |o| o.only = vec![Part::Numbers]).unwrap_err().contains("leaves a desert")
    );
}

#[test]
fn a_hole_takes_only_its_choices() {
    let key = "?(J|M).?.?(F|A)-?.?(C|D).?.?+?.?.?(J|M)";
    assert_eq!(format!("{:#}", key.parse::<Template>().unwrap()), key);
    let mut seen = BTreeSet::new();
    for board in boards(key, &Options::default(), 50) {
        for ((hex, hole), (_, tile)) in key.parse::<Template>().unwrap().slots().zip(board.slots())
        {
            assert!(hole.choices().is_none_or(|it| it.allow(tile.terrain().unwrap())), "{board}");
            seen.extend(tile.terrain().filter(|_| hex == Hex::new(0, 0)));
        }
    }
    assert_eq!(seen, [Terrain::Jungle, Terrain::Mountain].into());
    assert_eq!("?( m | j ).D".parse::<Template>(), "?(J|M).D".parse());
    for wrong in ["?(M)", "?(M|X)", "?(MJ)", "?8(M|J)", "?(M|J", "~?(M|J)"] {
        assert!(wrong.parse::<Template>().is_err(), "{wrong}");
    }
}

#[test]
fn a_shuffled_coast_keeps_one_island_and_its_ports() {
    let open = |key: String, (_, tile): (Hex, Slot)| key.replacen(&tile.to_string(), "?(?|S)", 1);
    let key = Board::base().land().fold(Board::base().to_string(), open);
    let all = boards(&key, &Options::default(), 40);
    for board in &all {
        let rules = rules_of(&board.to_string());
        assert!(
            !rules.contains(&"separate-islands") && !rules.contains(&"port-faces-no-land"),
            "{board}"
        );
    }
    assert!(
        HashSet::<Vec<Hex>>::from_iter(all.iter().map(|it| it.land().map(|it| it.0).collect()))
            .len()
            > 20
    );
    let boxed = boards(&format!("@box(JJJCCCGGGFFFMMD) {key}"), &Options::default(), 5);
    assert!(boxed.iter().all(|board| board.land_count() == 15));
}

const TWO_PORTS: &str = "M8.J5.C4+S(tl_O2,br_*3).S.F9+G6.D.J10";

#[test]
fn two_ports_on_a_tile_are_read_drawn_shuffled_and_exported() {
    let map = board(TWO_PORTS);
    assert_eq!((format!("{map:#}"), map.ports().count()), (TWO_PORTS.into(), 2));
    assert_eq!(board(&TWO_PORTS.replace("tl_O2,", "TL_o2, ")), map);
    assert_eq!(
        map.rotated(1)
            .unwrap()
            .rotated(5)
            .unwrap()
            .ports()
            .map(|it| it.1.to_string())
            .collect::<Vec<_>>(),
        ["S(tl_O2)", "S(br_*3)"]
    );
    assert_eq!(Picture::new(&map).svg().matches("-piers\" transform").count(), 2);
    let write = |format| formats::write(&map, format, &Default::default()).unwrap();
    assert_eq!(formats::read(&write(Format::Json).text).board(), Ok(map.clone()));
    for format in [Format::Url, Format::Catanatron] {
        assert!(
            write(format)
                .warnings
                .concat()
                .contains("leaves out the 3:1 any port at row 2, tile 1")
        );
    }
    let shuffled =
        boards(TWO_PORTS, &options(|o| (o.only, o.mode) = (vec![Part::Ports], Mode::Random)), 2);
    assert!(shuffled.contains(&board(&TWO_PORTS.replace("O2,br_*3", "*3,br_O2"))));
    for wrong in ["S(l_O2,l_*3)", "S(l_O2,r_*3,tl_B2)", "S(l_O2,)"] {
        assert_eq!(parse(wrong).diagnostics()[0].rule, "bad-port");
    }
    assert!(rules_of("M8.J5+S(tl_O2,tr_*3)").contains(&"ports-share-corner"));
    assert!(rules_of("M8+S(tl_O2,r_*3)").contains(&"port-faces-no-land"));
}

#[test]
fn each_of_two_ports_serves_its_own_corners() {
    let map = board(&format!("@players(2) {TWO_PORTS}"));
    for (hex, port) in map.ports() {
        let corner =
            map.topology().corner_id(hex.edge(port.port_side().unwrap()).ends()[0]).unwrap();
        let mut game = Game::new(&map, 1.into()).unwrap();
        game.apply(0, Action::Settlement(corner)).unwrap();
        let price = game.view(0).bank_price(Resource::Ore, Amount::whole(1));
        assert_eq!(price, Amount::whole(port.trade().unwrap().ratio().into()));
    }
}

#[test]
fn the_spiral_runs_clockwise_on_request() {
    let numbers = |board: &Template| Vec::from_iter(board.land().map(|it| it.1.number()));
    let official = |is_clockwise| {
        let options = options(|o| (o.mode, o.clockwise) = (Mode::Official, is_clockwise));
        boards(&Board::base().to_string(), &options, 1_500)
    };
    let usual = HashSet::<Vec<_>>::from_iter(official(false).iter().map(|it| numbers(it)));
    for board in &official(true)[..20] {
        assert!(
            !usual.contains(&numbers(board))
                && usual.contains(&numbers(&board.mirrored().unwrap()))
        );
        let words = Picture::new(board).svg();
        assert!(words.contains(r#"class="start""#), "{board}");
    }
}
