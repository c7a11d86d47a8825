// Which sheet shows. What the game asks comes before what the player has asked for.

import { offer as phrases } from "./phrases.js";

/** @import { Notices } from "../notices.js" */
/** @import { AutoAnswers } from "./auto-answers.js" */
/** @import { Ending } from "./ending.js" */
/** @import { OfferSheet } from "./offer.js" */
/** @import { Questions } from "./questions.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Trade } from "./trade.js" */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Sheet} options.sheet
 * @param {Questions} options.questions
 * @param {Trade} options.trade
 * @param {OfferSheet} options.offer
 * @param {Ending} options.ending
 * @param {AutoAnswers} options.autoAnswers
 */
export function createSheets({ store, notices, sheet, questions, trade, offer, ending, autoAnswers }) {
  /** The news of the end that has been shown. */
  let announced = "";

  function askedFor() {
    const { game, hand } = store.table;
    if (game?.ending) return sheet.asked === "ending" ? ending.results : undefined;
    if (!game || !hand) return undefined;
    if (sheet.asked === "counter") return game.offer && !hand.no_counter ? trade.counter(hand, game.offer) : undefined;
    // An offer out of turn is put together while the others play on, and trade.
    const isOwnTurn = game.current === store.table.you;
    if (sheet.asked === "trade" && !isOwnTurn && hand.no_trade)
      return hand.no_wish || store.isAwaited() ? undefined : trade.outOfTurn(hand);
    if (game.offer) return undefined;
    if (sheet.asked === "trade") return hand.no_trade ? undefined : trade.proposal(hand);
    if (sheet.asked === "loaded") return hand.loaded_dice ? questions.namedRoll(game) : undefined;
    const held = hand.cards.find(({ card }) => card === sheet.asked);
    return held && questions.card(game, held);
  }

  function current() {
    const { game, hand, rematch } = store.table;
    if (!game || store.isReplaying()) return undefined;
    if (game.ending && announced !== `over ${rematch}`) {
      announced = `over ${rematch}`;
      sheet.askSilently("ending");
    }
    const due = hand && store.isAwaited() && questions.due(game, hand);
    const asked = due ? undefined : askedFor();
    if (sheet.asked === "counter" && !game.offer) notices.notify(phrases.gone);
    if (!asked) sheet.askSilently(undefined);
    return due || asked || (game.offer && !autoAnswers.isDecliningAll ? offer.onTheTable : undefined);
  }

  store.on("table", () => sheet.show(current()));
}
