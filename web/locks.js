// The tiles that a shuffle leaves where they are.

import { counted, element, onClick, speak } from "./dom.js";
import { isSame } from "./hex.js";
import * as store from "./store.js";

/** @import { Cell, Hex } from "./types/replies.js" */

/** @param {Hex} hex */
export const has = (hex) => store.work.locked.some((locked) => isSame(locked, hex));

/** @param {Cell} cell */
export function toggle({ at, is_land, is_port }) {
  if (!is_land && !is_port && !has(at)) return;
  const others = store.work.locked.filter((hex) => !isSame(hex, at));
  speak(has(at) ? "Unlocked" : "Locked");
  store.commit({ locked: has(at) ? others : [...others, at] });
}

function show() {
  const { length } = store.work.locked;
  element("locks").hidden = length === 0;
  element("lock-count").textContent = `${counted(length, "tile")} ${length === 1 ? "is" : "are"} locked.`;
}

export function setUp() {
  onClick("unlock", () => store.commit({ locked: [] }));
  store.on("work", show);
  store.on("view", show);
}
