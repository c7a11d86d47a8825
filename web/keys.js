// What a key does to the tile that has the focus.

import { keys as phrases } from "./phrases.js";
import { numberOf, TERRAINS } from "./pieces.js";

/** @import { Edits } from "./edits.js" */
/** @import { Locks } from "./locks.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Tools } from "./tools.js" */
/** @import { Cell } from "./types/replies.js" */
/** @typedef {ReturnType<typeof createKeys>} Keys */

const SECOND_DIGIT_MILLISECONDS = 1500;

/**
 * @param {object} options
 * @param {Notices} options.notices
 * @param {Edits} options.edits
 * @param {Locks} options.locks
 * @param {Tools} options.tools
 */
export function createKeys({ notices, edits, locks, tools }) {
  /** @type {number | undefined} The wait for the digit after a 1. */
  let waiting;

  /** Ends that wait, and says whether there was one. */
  function forgetDigit() {
    const wasWaiting = waiting !== undefined;
    clearTimeout(waiting);
    waiting = undefined;
    return wasWaiting;
  }

  /** @param {string} digits */
  const refuse = (digits) => notices.notify(phrases.noSuchToken(digits));

  /**
   * @param {string} digits
   * @param {Cell} cell
   */
  function setNumber(digits, { at }) {
    const number = numberOf(digits);
    if (number) edits.edit({ kind: "number", at, number });
    else if (digits === "1") waiting = setTimeout(() => forgetDigit() && refuse(digits), SECOND_DIGIT_MILLISECONDS);
    else refuse(digits);
  }

  /**
   * Acts on a key, and says whether it meant anything.
   * @param {string} pressed
   * @param {Cell} cell
   */
  function handle(pressed, cell) {
    const [key, { at }] = [pressed.toLowerCase(), cell];
    const digits = (forgetDigit() ? "1" : "") + key;
    const paint = TERRAINS.find(({ letter }) => letter === key);
    if (/^[1-9]\d?$/.test(digits)) setNumber(digits, cell);
    else if (paint) tools.paint(cell, paint.terrain);
    else if (key === "enter" || key === " ") tools.use(cell);
    else if (key === "l") locks.toggle(cell);
    else if (key === "x") tools.swap(cell);
    else if (key === "p") edits.edit(cell.is_port ? { kind: "turn-port", at } : { kind: "port", at, resource: null });
    else if (key === "escape") tools.selectTile();
    else return false;
    return true;
  }

  return { forgetDigit, handle };
}
