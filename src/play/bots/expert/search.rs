//! The ways to go on in an imagined game, best first.

use super::effort::Effort;
use super::judge::{Judge, Recall};
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::board::Resource;
use crate::play::bots::standard::robber;
use crate::play::game::{
    Action, Amount, Cards, Development, Game, MoveKind, Phase, Purchase, Seat, View,
};

/// The most purchases and cards in one line.
const DEEPEST: usize = 7;

/// Some moves in a row, and where they lead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variation {
    /// The moves, as far as chance lets them be foreseen.
    pub actions: Vec<Action>,
    /// The `expert` bot's estimate of the player's chance to win the game after them.
    pub chance: f32,
}

struct Node {
    game: Box<Game>,
    line: Variation,
    /// How many of the line's actions make its first step.
    first_step: usize,
}

pub(super) struct Search<'a> {
    pub network: &'a Judge,
    pub seat: Seat,
    /// The development cards that the next one bought may be.
    unseen: [u8; Development::ALL.len()],
    pub rng: &'a mut Rng,
    /// How many lines are followed further at each step.
    pub width: usize,
    /// The positions that may still be judged, which bounds the search on any board.
    pub budget: usize,
    /// For a quick search, which overlooks what its pieces do to the rivals.
    recall: Option<Recall>,
}

impl Variation {
    /// Its moves up to the first whose result is not known beforehand, or else to the turn's end.
    pub(super) fn to_play(&self, phase: Phase) -> impl Iterator<Item = Action> + '_ {
        let halts = |action: &Action| {
            matches!(action, Action::Buy | Action::Knight | Action::Monopoly(_) | Action::End)
        };
        let halt = self.actions.iter().position(halts);
        let end = (halt.is_none() && phase == Phase::Main).then_some(Action::End);
        self.actions.iter().copied().take(halt.map_or(usize::MAX, |at| at + 1)).chain(end)
    }
}

impl<'a> Search<'a> {
    pub fn new(view: View<'_>, network: &'a Judge, effort: Effort, rng: &'a mut Rng) -> Self {
        Self {
            network,
            seat: view.seat(),
            unseen: view.unseen_cards(),
            rng,
            width: effort.width,
            budget: effort.positions * 4 / view.rules().players.max(4),
            recall: effort.is_hasty.then(Default::default),
        }
    }

    /// The best line for each way to begin, in whatever phase the game is.
    pub fn lines(&mut self, game: &Game) -> Vec<Variation> {
        let mut lines = match game.phase() {
            Phase::Main | Phase::SpecialBuild | Phase::FreeRoad => self.turn(game),
            _ => game
                .view(self.seat)
                .legal_actions()
                .into_iter()
                .filter_map(|action| self.single(game, action))
                .collect(),
        };
        lines.order_by(|a, b| b.chance.total_cmp(&a.chance));
        lines
    }

    /// The chance of `observer`, once this seat has made the best of its turn.
    pub fn outlook(&mut self, game: &Game, observer: Seat) -> f32 {
        let Some(best) = self.lines(game).into_iter().next() else {
            return self.network.chance(game, observer);
        };
        if observer == self.seat {
            return best.chance;
        }
        let mut after = game.clone();
        after.apply_while_legal(self.seat, best.actions.iter().filter(|&&it| it != Action::End));
        self.network.chance(&after, observer)
    }

    fn judge(&mut self, game: &Game) -> f32 {
        self.budget = self.budget.saturating_sub(1);
        match &mut self.recall {
            Some(recall) => self.network.chance_recalling(game, self.seat, recall),
            None => self.network.chance(game, self.seat),
        }
    }

    /// A move that stands alone: a discard, a pick, the robber's or the pirate's, or a theft.
    fn single(&mut self, game: &Game, action: Action) -> Option<Variation> {
        let mut after = (self.budget > 0).then(|| game.clone())?;
        after.apply(self.seat, action).ok()?;
        let chance = match (action, after.phase()) {
            (Action::Steal(victim), _) => self.theft(game, victim),
            (Action::Robber(_) | Action::Pirate(_), Phase::Steal) => after
                .view(self.seat)
                .victims()
                .map(|victim| self.theft(&after, victim))
                .fold(0.0, f32::max),
            _ => self.judge(&after),
        };
        Some(Variation { actions: vec![action], chance })
    }

    /// Over all the cards that might be drawn.
    fn theft(&mut self, game: &Game, victim: Seat) -> f32 {
        let (hand, mut after) = (game.view(victim).hand(), game.clone());
        let mut weighted = |(resource, held): (Resource, Amount)| {
            let loot = [Cards::only(resource, held.min(Amount::ONE)), Cards::NONE];
            after.swap_cards([victim, self.seat], loot);
            let chance = self.judge(&after);
            after.swap_cards([self.seat, victim], loot);
            chance * held.as_f32()
        };
        hand.held().map(&mut weighted).sum::<f32>() / hand.total().as_f32().max(0.01)
    }

    /// A beam search over purchases, each with the bank trades that it takes, and cards.
    fn turn(&mut self, game: &Game) -> Vec<Variation> {
        let line = Variation { actions: Vec::new(), chance: self.judge(game) };
        let mut best: Vec<(usize, Variation)> = Vec::new();
        if game.phase() != Phase::FreeRoad {
            best.push((1, Variation { actions: vec![Action::End], ..line }));
        }
        let mut beam = vec![Node { game: game.clone().into(), line, first_step: 0 }];
        for _ in 0..DEEPEST {
            let mut children = Vec::new();
            for node in &beam {
                for step in steps(node.game.view(self.seat)) {
                    children.extend(self.child(node, &step));
                }
            }
            for Node { line, first_step, .. } in &children {
                let begins_alike = |(length, other): &&mut (usize, Variation)| {
                    other.actions[..*length] == line.actions[..*first_step]
                };
                match best.iter_mut().find(begins_alike) {
                    Some((_, other)) if other.chance < line.chance => other.clone_from(line),
                    Some(_) => {}
                    None => best.push((*first_step, line.clone())),
                }
            }
            // What fog hides was only imagined, so a line ends where some lifts.
            let finds = |game: &Game| game.public_view().pieces().finds;
            children.retain(|node| self.may_go_on(node) && finds(&node.game) == finds(game));
            children.order_by(|a, b| b.line.chance.total_cmp(&a.line.chance));
            // The same things bought in another order.
            children.dedup_by(|a, b| a.line.chance == b.line.chance);
            children.truncate(self.width);
            beam = children;
        }
        best.into_iter().map(|(_, line)| line).collect()
    }

    fn may_go_on(&self, node: &Node) -> bool {
        let is_spending =
            matches!(node.game.phase(), Phase::Main | Phase::SpecialBuild | Phase::FreeRoad);
        is_spending
            && node.game.view(self.seat).may_act()
            && node.line.actions.last() != Some(&Action::Buy)
    }

    fn child(&mut self, parent: &Node, step: &[Action]) -> Option<Node> {
        let (&last, trades) = step.split_last().filter(|_| self.budget > 0)?;
        let mut game = parent.game.clone();
        trades.iter().try_for_each(|&trade| game.apply(self.seat, trade)).ok()?;
        let chance = if last == Action::Buy {
            self.purchase_of_a_card(&game)?
        } else {
            game.apply(self.seat, last).ok()?;
            self.settle_chores(&mut game)?;
            self.judge_with_free_roads(&game)
        };
        let actions = [&parent.line.actions, step].concat();
        let first_step = if parent.first_step == 0 { step.len() } else { parent.first_step };
        Some(Node { game, line: Variation { actions, chance }, first_step })
    }

    /// Roads that are still to be placed count as the cards that they would cost.
    fn judge_with_free_roads(&mut self, game: &Game) -> f32 {
        const FOR_A_FREE_ROAD: f32 = 1.04;
        let chance = self.judge(game);
        if game.phase() == Phase::FreeRoad { (chance * FOR_A_FREE_ROAD).min(0.999) } else { chance }
    }

    /// Over all the cards that it might be.
    fn purchase_of_a_card(&mut self, game: &Game) -> Option<f32> {
        let (mut sum, mut cards) = (0.0, 0.0);
        for (&card, count) in
            Development::ALL.iter().zip(self.unseen).filter(|&(_, count)| count > 0)
        {
            let mut after = game.clone();
            after.stack_deck(card);
            after.apply(self.seat, Action::Buy).ok()?;
            sum += self.judge(&after) * f32::from(count);
            cards += f32::from(count);
        }
        (cards > 0.0).then(|| sum / cards)
    }

    /// A knight's robber goes where the `standard` bot would send it, and gold pays any card. The
    /// real move is searched when it is due.
    fn settle_chores(&mut self, game: &mut Game) -> Option<()> {
        while matches!(game.phase(), Phase::Robber | Phase::Steal | Phase::Gold) {
            let view = game.view(self.seat);
            let action = match game.phase() {
                Phase::Robber => robber::destination(view, self.rng),
                _ => robber::prey(view, self.rng).map(Action::Steal),
            };
            game.apply(self.seat, action.or_else(|| view.random_action(self.rng))?).ok()?;
        }
        Some(())
    }
}

/// What a player could do next. Each step is some bank trades, and then what they are for.
fn steps(view: View<'_>) -> Vec<Vec<Action>> {
    if view.phase() == Phase::FreeRoad {
        return view.legal_actions().into_iter().map(|piece| vec![piece]).collect();
    }
    let mut steps = Vec::new();
    // Ships and roads last, as there may be more of them than there is time for.
    for purchase in [
        Purchase::City,
        Purchase::Tower,
        Purchase::Settlement,
        Purchase::Card,
        Purchase::Ship,
        Purchase::Road,
    ] {
        let trades = (view.left(purchase) > 0)
            .then(|| trades_for(view, view.rules().price(purchase)))
            .flatten();
        let Some(trades) = trades else { continue };
        steps.extend(view.sites(purchase).map(|action| [&trades[..], &[action]].concat()));
    }
    // A trade for its own sake is of use only to bring a hand under the limit.
    let is_crowded =
        view.hand().total() + Amount::whole(2) > Amount::whole(view.rules().hand_limit);
    let is_wanted = |kind| match kind {
        MoveKind::Card | MoveKind::ShipMove => true,
        kind => kind == MoveKind::BankTrade && is_crowded,
    };
    view.for_each_legal(is_wanted, |action| steps.push(vec![action]));
    steps
}

/// The bank trades that make up `price`, out of the piles that have most to spare.
fn trades_for(view: View<'_>, price: Cards) -> Option<Vec<Action>> {
    let (mut missing, mut spare, rates) = (price - view.hand(), view.hand() - price, view.rates());
    let mut trades = Vec::new();
    while let Some((get, amount)) = missing.held().next() {
        let piles = spare
            .iter()
            .filter(|&(resource, held)| held >= rates[resource] && view.phase() == Phase::Main);
        let (give, _) =
            piles.max_by_key(|&(resource, held)| (std::cmp::Reverse(rates[resource]), held))?;
        let amount = amount.min(Amount::ONE);
        trades.push(Action::Bank { give, get, amount });
        (missing, spare) =
            (missing - Cards::only(get, amount), spare - Cards::only(give, rates[give]));
    }
    Some(trades)
}
