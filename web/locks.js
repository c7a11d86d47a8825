// The tiles that a shuffle leaves where they are.

import { isSame } from "./hex.js";
import { partsOf } from "./parts.js";
import { locks as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Cell, Hex } from "./types/replies.js" */
/** @typedef {ReturnType<typeof createLocks>} Locks */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createLocks(root, { store, notices }) {
  const { element, onClick } = partsOf(root, notices.warn);

  /** @param {Hex} hex */
  const has = (hex) => store.work.locked.some((locked) => isSame(locked, hex));

  /** @param {Cell} cell */
  function toggle({ at, is_land, is_port }) {
    if (!is_land && !is_port && !has(at)) return;
    const others = store.work.locked.filter((hex) => !isSame(hex, at));
    notices.announce(has(at) ? phrases.unlocked : phrases.locked);
    store.commit({ locked: has(at) ? others : [...others, at] });
  }

  function show() {
    const { length } = store.work.locked;
    root.hidden = length === 0;
    element("lock-count").textContent = phrases.count(length);
  }

  onClick("unlock", () => store.commit({ locked: [] }));
  store.on("work", show);
  store.on("view", show);

  return { has, toggle };
}
