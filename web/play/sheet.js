// The panel over the board, which holds one question at a time.

import { activeElement, containsFocus, make, makeButton } from "../dom.js";
import { sheet as phrases } from "./phrases.js";

/** @import { Controls } from "./controls.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Question
 * @property {string} name While it stays the same, so does what the player has entered.
 * @property {(panel: HTMLElement) => (() => void) | void} open It may give what to do at each change.
 */
/** @typedef {ReturnType<typeof createSheet>} Sheet */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {() => void} options.returnFocus For when it closes with the focus inside.
 */
export function createSheet(root, { store, controls, returnFocus }) {
  /** @type {string | undefined} The sheet that the player has asked for. */
  let asked;
  /** @type {{name: string, update: (() => void) | void} | undefined} */
  let shown;

  /** @param {string | undefined} name */
  function ask(name) {
    asked = name;
    store.redraw();
  }

  /** @param {string | undefined} name As `ask`, while the table is being drawn. */
  const askSilently = (name) => (asked = name);

  const close = controls.handler("close", () => ask(undefined));

  /** @type {(isClosable: boolean, ...title: (Node | string)[]) => HTMLElement} */
  const heading = (isClosable, ...title) =>
    make(
      "div",
      { class: "line" },
      make("h2", { id: "sheet-heading" }, ...title),
      ...(isClosable ? [makeButton({ ...close(null), class: "small", "aria-label": phrases.close }, "✕")] : []),
    );

  /** @param {Question | undefined} sheet */
  function show(sheet) {
    root.hidden = !sheet;
    if (sheet?.name === shown?.name) return shown?.update?.();
    const wasInside = containsFocus(root);
    root.replaceChildren();
    shown = sheet && { name: sheet.name, update: sheet.open(root) };
    shown?.update?.();
    // A question that comes unasked doesn't interrupt typing, and no key meant for the last one answers it.
    if (sheet && !(activeElement() instanceof HTMLInputElement))
      Object.assign(root, { tabIndex: -1 }).focus({ preventScroll: true });
    else if (wasInside) returnFocus();
  }

  return {
    get asked() {
      return asked;
    },
    ask,
    askSilently,
    heading,
    show,
  };
}
