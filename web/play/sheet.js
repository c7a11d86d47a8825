// The panel over the board, which holds one question at a time.

import { element, make } from "../dom.js";
import { deed, key } from "./controls.js";
import * as store from "./store.js";

/**
 * @typedef {object} Sheet
 * @property {string} name While it stays the same, so does what the player has entered.
 * @property {(panel: HTMLElement) => (() => void) | void} open It may give what to do at each change.
 */

/** @type {string | undefined} The sheet that the player has asked for. */
export let asked;
/** @type {{name: string, update: (() => void) | void} | undefined} */
let shown;

/** @param {string | undefined} name */
export function ask(name) {
  asked = name;
  store.redraw();
}

/** @param {string | undefined} name As `ask`, while the table is being drawn. */
export const presume = (name) => (asked = name);

const close = deed("close", () => ask(undefined));

/** @type {(isClosable: boolean, ...title: (Node | string)[]) => HTMLElement} */
export const heading = (isClosable, ...title) =>
  make("div", { class: "line" }, make("h2", { id: "sheet-heading" }, ...title), ...(isClosable ? [key({ ...close(null), class: "small", "aria-label": "Close" }, "✕")] : []));

/** @param {Sheet | undefined} sheet */
export function show(sheet) {
  const panel = element("sheet");
  panel.hidden = !sheet;
  if (sheet?.name === shown?.name) return shown?.update?.();
  const wasInside = panel.contains(document.activeElement);
  panel.replaceChildren();
  shown = sheet && { name: sheet.name, update: sheet.open(panel) };
  shown?.update?.();
  // A question that comes unasked doesn't interrupt typing, and no key meant for the last one answers it.
  if (sheet && !(document.activeElement instanceof HTMLInputElement)) Object.assign(panel, { tabIndex: -1 }).focus({ preventScroll: true });
  else if (wasInside) document.getElementById("end")?.focus();
}
