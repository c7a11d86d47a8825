//! An opening as numbers near 1, of kinds that every outline and rule set has.

use arrayvec::ArrayVec;

use super::draft::Draft;
use super::income::Income;
use super::reach::Reach;
use super::room::{self, OF_ROOM};
use super::survey::Survey;
use crate::play::game::{Cards, Purchase, Seat};
use crate::play::network::{Bounded, ByResource, Sheet, as_numbers, dot, each, pace, usual_prices};

/// The features of two settlements by themselves.
pub(crate) const OF_A_PAIR: usize = 60;
/// And of those among the others'.
pub(crate) const OF_A_SEAT: usize = OF_A_PAIR + AMONG_OTHERS;
const AMONG_OTHERS: usize = OF_ROOM + 10;

impl Survey {
    pub fn features_of_pair(&self, pair: [u16; 2]) -> [f32; OF_A_PAIR] {
        let (rules, layout, mut sheet) = (self.rules(), self.layout(), Sheet::EMPTY);
        let Income { pips, port_gain } = Income::of(pair.map(|corner| self.spot(corner)));
        let on_the_board = layout.pips.map(|pips| pips as f32);
        let per_pip = 5.0 / on_the_board.iter().sum::<f32>().at_least(1.0);
        let plenty = on_the_board.map(|pips| (pips * per_pip).at_most(2.0));
        sheet.put(pips.map(|pips| pips / 4.0 - 1.0));
        sheet.put(pips.map(|pips| (pips / 2.0).at_most(1.0) - 0.7));
        sheet.put(plenty.map(|plenty| 2.0 * (plenty - 1.0)));

        let (total, by_port) = (pips.iter().sum::<f32>(), dot(&pips, &port_gain));
        let traded = total / rules.bank_rate as f32 + by_port;
        let wait = pips.map(|pips| 1.0 / (pips + 0.45 * traded + 0.1));
        let prices = usual_prices(rules);
        // How fast each can be bought with trades, and without.
        sheet.put(prices.map(|price| {
            price.iter().sum::<f32>() / (5.0 * dot(&price, &wait)).at_least(0.1) - 1.0
        }));
        sheet.put(prices.map(|price| pace(&pips, &price, 9.0) / 2.0 - 0.5));
        let scarce = dot(&pips, &plenty.map(|plenty| 1.0 - plenty));
        let least_gain = port_gain.into_iter().fold(1.0, f32::at_most);
        sheet.put([(total - 20.0) / 3.0, scarce / 2.0, by_port, 8.0 * least_gain]);

        let crops = layout.tiles_round(pair[1].into()).map(|(_, tile)| tile.crop);
        let hand = as_numbers(crops.fold(Cards::NONE, |hand, crop| hand + crop));
        sheet.put(hand.map(|cards| cards - 0.6));
        sheet.put(
            prices.map(|price| {
                each(|lane| price[lane].at_most(hand[lane])).iter().sum::<f32>() - 1.5
            }),
        );

        let [first, second] = pair.map(|corner| self.spot(corner).pips);
        let for_a_city = |pips: &ByResource| pips.iter().sum::<f32>() + 0.2 * dot(pips, &prices[2]);
        sheet.put([(for_a_city(&first) - for_a_city(&second)).abs() / 4.0 - 0.5]);
        sheet.put(self.spread(pair));
        sheet.put([
            4.0 / rules.players as f32 - 1.0,
            (rules.points.min(16) as f32 - 10.0) / 3.0,
            f32::from(!rules.player_trade),
            f32::from(rules.stock(Purchase::Card) == 0),
            f32::from(!rules.robber),
            f32::from(!rules.has_longest_road()),
            f32::from(rules.special_build || rules.paired),
            (layout.tiles.len() as f32 / rules.players as f32).min(10.0) / 4.75 - 1.0,
            f32::from(!rules.ports),
            f32::from(rules.friendly_robber),
            f32::from(rules.has_ships()),
        ]);
        let [first, second] = pair.map(|corner| self.spot(corner).harbour_worth / 3.0);
        sheet.put([first.at_least(second), first.at_most(second)]);
        sheet.full()
    }

    /// How the yield is spread over rolls and tiles, which bears on sevens and on the robber.
    #[inline]
    fn spread(&self, pair: [u16; 2]) -> [f32; 10] {
        let mut tiles = ArrayVec::<_, 6>::new();
        pair.into_iter().for_each(|corner| tiles.extend(self.layout().tiles_round(corner.into())));
        let (mut same_roll, mut same_tile, mut together) = (0, 0, [0; 2]);
        let (mut richest, mut squares) = (0, 0);
        for (index, &(at, tile)) in tiles.iter().enumerate() {
            let pips = u32::from(tile.pips);
            (richest, squares) = (richest.max(pips), squares + pips * pips);
            for &(other_at, other) in
                tiles[..index].iter().filter(|(_, other)| other.roll == tile.roll)
            {
                same_roll += pips;
                same_tile += pips * u32::from(at == other_at);
                for (together, purchase) in
                    together.iter_mut().zip([Purchase::Road, Purchase::City])
                {
                    *together += pips
                        * u32::from(self.rules().price(purchase).covers(tile.crop + other.crop));
                }
            }
        }
        let [first, second] = pair.map(|corner| self.spot(corner));
        let is_near = |corner: u16| first.near.iter().flatten().any(|&near| near == corner);
        let (is_two_apart, is_three_apart) = (is_near(pair[1]), first.far.contains(&pair[1]));
        let links = first.near.len() + second.near.len();
        [
            same_roll as f32 / 4.0 - 0.5,
            same_tile as f32 / 4.0,
            together[0] as f32 / 4.0,
            together[1] as f32 / 4.0,
            richest as f32 - 4.7,
            squares as f32 / 20.0 - 3.5,
            f32::from(is_two_apart),
            f32::from(is_three_apart),
            f32::from(!is_two_apart && second.near.iter().flatten().any(|&corner| is_near(corner))),
            6.0 - links as f32,
        ]
    }
}

impl Draft<'_> {
    /// Of a finished draft.
    #[cfg(feature = "training")]
    pub fn features_of(&self, seat: Seat) -> [f32; OF_A_SEAT] {
        let mut sheet = Sheet::EMPTY;
        let pair = self.pair_of(seat);
        sheet.put(self.survey.features_of_pair(pair));
        sheet.put(self.features_among_others(seat, &Reach::of(pair, &self.survey.spots)));
        sheet.full()
    }

    /// Those that follow the pair's own.
    pub(super) fn features_among_others(&self, seat: Seat, reach: &Reach) -> [f32; AMONG_OTHERS] {
        let (pair, survey, mut sheet) = (self.pair_of(seat), self.survey, Sheet::EMPTY);
        let income = &reach.income;
        sheet.put(room::features(self, seat, reach));

        let mut theirs = income.pips.map(|pips| -pips);
        for &corner in self.picks() {
            theirs = each(|lane| theirs[lane] + survey.spot(corner).pips[lane]);
        }
        let theirs = theirs.map(|pips| pips / (4 * (self.players() - 1)) as f32);
        sheet.put(theirs.map(|pips| 2.0 * (pips - 1.0)));

        // A tile that rivals share is safer from their robber.
        let own = self.turns_of(seat).map(|turn| 1 << turn);
        let (mut alone, mut crowded) = (0.0, 0.0);
        for (at, tile) in
            pair.into_iter().flat_map(|corner| survey.layout().tiles_round(corner.into()))
        {
            let (rivals, pips) = (self.on_tile[at] & !(own[0] | own[1]), f32::from(tile.pips));
            alone += f32::from(rivals == 0) * pips;
            crowded += f32::from(rivals & rivals.wrapping_sub(1) != 0) * pips;
        }
        let sought = dot(&income.pips, &theirs.map(|pips| 1.0 / (0.5 + pips)));
        let place = seat as f32 / (self.players() - 1) as f32;
        sheet.put([
            alone / 4.0 - 1.0,
            crowded / 4.0 - 1.0,
            (sought - 14.0) / 3.0,
            2.0 * place - 1.0,
            f32::from(seat == 0),
        ]);
        sheet.full()
    }
}
