// The answers that the page gives for its player: no to an offer, and a pass between turns.

import { prefer, preferences } from "./memory.js";

/** @import { Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createAutoAnswers>} AutoAnswers */

/** At once would tell the others what the hand lacks, and leave no time for a counter-offer. */
const PAUSE_MILLISECONDS = { decline: 2000, end: 600 };

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Sheet} options.sheet
 */
export function createAutoAnswers({ store, sheet }) {
  /** The question whose answer failed, so that its buttons show. */
  let failed = -1;
  /** @type {{step: number | undefined, timer: number}} The question that is about to be answered. */
  let pending = { step: undefined, timer: 0 };

  /** Until it is turned off in the menu. */
  function isDecliningAll() {
    const { game, you } = store.table;
    return preferences().noOffers && game?.current !== you && game?.offer?.step !== failed;
  }

  function declineAll() {
    prefer({ noOffers: true });
    pending.step = undefined;
    store.redraw();
  }

  /** @returns {{step: number, action: "decline" | "end"} | undefined} */
  function answer() {
    const [{ game, actions, step }, { autoDecline }] = [store.table, preferences()];
    if (game?.phase === "special-build" && autoDecline && actions.length === 1) return { step, action: "end" };
    const isUnwanted = isDecliningAll() || (autoDecline && !store.isLegal("accept"));
    return game?.offer && isUnwanted && store.isLegal("decline") && sheet.asked !== "counter"
      ? { step: game.offer.step, action: "decline" }
      : undefined;
  }

  function answerSoon() {
    const move = answer();
    if (move && move.step === pending.step) return;
    clearTimeout(pending.timer);
    // If it fails, the buttons are still there.
    const send = () => store.command("actions", move).catch(() => (failed = move?.step ?? -1));
    pending = {
      step: move?.step,
      timer: move ? setTimeout(send, isDecliningAll() ? 0 : PAUSE_MILLISECONDS[move.action] * (1 + Math.random())) : 0,
    };
  }

  store.on("table", answerSoon);

  return {
    get isDecliningAll() {
      return isDecliningAll();
    },
    declineAll,
  };
}
