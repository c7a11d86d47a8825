// Boards that came after the user had moved on. Each waits until it is taken or dismissed.

import { button, element, make } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const waiting = new Map();

/**
 * @param {string} name Such as "The shuffled board". An offer replaces the last one of its name.
 * @param {() => unknown} take
 */
export function offer(name, take) {
  const withdraw = () => {
    if (row.contains(document.activeElement)) element("undo").focus({ preventScroll: true });
    row.remove();
  };
  const accept = () => {
    withdraw();
    return take();
  };
  const row = make(
    "div",
    { role: "group", "aria-label": name },
    make("span", {}, `${name} is ready, but you have changed this one meanwhile.`),
    button({ class: "small" }, accept, "Use it"),
    button({ class: "small" }, withdraw, "Keep mine"),
  );
  waiting.get(name)?.remove();
  waiting.set(name, row);
  element("offers").append(row);
}
