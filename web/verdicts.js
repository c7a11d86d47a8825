// Whether the board that is showing meets each want.

import * as library from "./library.js";
import { verdicts as phrases } from "./phrases.js";

/** @import { Store } from "./store.js" */
/** @import { View } from "./types/replies.js" */
/** @typedef {{isMet: boolean, words: string}} Verdict */

/** @type {(view: View) => Map<string, Verdict>} */
function verdictsIn({ board }) {
  return new Map(
    board?.score?.wants.map(({ want, count, is_met }) => [
      want,
      { isMet: is_met, words: is_met ? phrases.met : phrases.unmet(count) },
    ]),
  );
}

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {() => string[]} options.wants
 * @param {() => void} options.onChange
 */
export function createVerdicts({ store, wants, onChange }) {
  /** @type {Map<string, Verdict>} */
  let verdicts = new Map();
  let judged = "";
  let isBusy = false;

  /** A view judges a key by its own wants, so these join them in a copy. */
  function subject() {
    const { board } = store.view;
    // The last good picture stays, and so do its verdicts.
    if (!board) return judged;
    if (!board?.score || wants().length + board.score.wants.length === 0) return "";
    return [...wants().map((want) => `@want(${want})`), board.key].join(" ");
  }

  /** One request is under way at a time. */
  async function refresh() {
    if (isBusy) return;
    isBusy = true;
    for (let text; (text = subject()) !== judged;) {
      const view = text ? await library.ask("view", { text, unmarked: true }).catch(() => null) : null;
      [judged, verdicts] = [text, view ? verdictsIn(view) : new Map()];
    }
    isBusy = false;
    onChange();
  }

  /** @param {string} want */
  const of = (want) => verdicts.get(want);

  store.on("view", refresh);

  return { refresh, of };
}
