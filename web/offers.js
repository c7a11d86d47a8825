// Boards that came after the user had moved on. Each waits until it is taken or dismissed.

import { containsFocus, make } from "./dom.js";
import { partsOf } from "./parts.js";
import { offers as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @typedef {ReturnType<typeof createOffers>} Offers */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {HTMLElement} options.focusAfter It takes the focus from an offer that goes.
 */
export function createOffers(root, { notices, focusAfter }) {
  const { button } = partsOf(root, notices.warn);

  /** @type {Map<string, HTMLElement>} */
  const waiting = new Map();

  /**
   * @param {string} name One of the phrases' `boardNames`. An offer replaces the last one of its name.
   * @param {() => unknown} take
   */
  function add(name, take) {
    const withdraw = () => {
      if (containsFocus(row)) focusAfter.focus({ preventScroll: true });
      row.remove();
    };
    const accept = () => {
      withdraw();
      return take();
    };
    const row = make(
      "div",
      { role: "group", "aria-label": name },
      make("span", {}, phrases.ready(name)),
      button({ class: "small" }, accept, phrases.accept),
      button({ class: "small" }, withdraw, phrases.decline),
    );
    waiting.get(name)?.remove();
    waiting.set(name, row);
    root.append(row);
  }

  return { add };
}
