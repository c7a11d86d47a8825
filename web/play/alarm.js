// What holds the game up: a lost connection, or a host who is away.

import { make } from "../dom.js";
import { fill } from "../patch.js";
import { sentence } from "../text.js";
import { connection as phrases } from "./phrases.js";

/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.handoverNote
 * @param {Store} options.store
 * @param {Words} options.words
 */
export function createAlarm(root, { handoverNote, store, words }) {
  function show() {
    const trouble = store.loss
      ? phrases.retrying(sentence(store.loss))
      : store.live?.trouble && phrases.heldUp(sentence(store.live.trouble));
    root.hidden = !trouble;
    fill(root, trouble, trouble && " ", trouble && make("a", { href: "./" }, phrases.otherGames));
    handoverNote.hidden = Boolean(trouble) || !store.table?.game || store.table.next_host === null;
    handoverNote.textContent = handoverNote.hidden ? "" : words.handover();
  }

  store.on("table", show);
  store.on("loss", show);
}
