// Parts that are drawn afresh at every change. They are patched in place, so that focus and a tap in
// progress survive, and so their buttons hold what they do as data and not as listeners.

import { element, make, sentence, tell } from "../dom.js";
import { patch } from "../patch.js";
import * as store from "./store.js";

const DOUBLE_TAP_MILLISECONDS = 500;

/** @type {MouseEvent | undefined} */
let lastTap;

/** @type {Map<string, (argument: any, control: Element) => unknown>} */
const deeds = new Map();

/** @param {() => unknown} action A refusal shows for a while, since the game goes on. */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    tell(sentence(error));
  }
}

/**
 * @template T
 * @param {string} name
 * @param {(argument: T, control: Element) => unknown} action
 * @returns {(argument: T, refusal?: string | null) => Record<string, string>} A control's attributes.
 * One with a refusal stays pressable, and gives it.
 */
export function deed(name, action) {
  deeds.set(name, action);
  return (argument, refusal) => ({
    "data-do": name,
    "data-with": JSON.stringify(argument ?? null),
    ...(refusal && { "aria-disabled": "true", "data-refusal": sentence(refusal), title: sentence(refusal) }),
  });
}

/** @type {(attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLButtonElement} */
export const key = (attributes, ...children) => make("button", { type: "button", ...attributes }, ...children);

/** @type {(place: string | Element, ...children: (Node | string | false | null | undefined)[]) => void} */
export function fill(place, ...children) {
  const shown = typeof place === "string" ? element(place) : place;
  const wanted = /** @type {Element} */ (shown.cloneNode());
  wanted.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  patch(shown, wanted);
}

/** @param {Event} event */
function obey({ type, target }) {
  const control = target instanceof Element ? target.closest("[data-do]") : null;
  if (!control || control instanceof HTMLSelectElement !== (type === "change")) return;
  const [name, argument, refusal] = ["data-do", "data-with", "data-refusal"].map((it) => control.getAttribute(it));
  if (refusal) tell(refusal);
  else attempt(() => deeds.get(name ?? "")?.(JSON.parse(argument ?? "null"), control));
}

/** @type {(id: string, action: () => unknown) => void} */
export const onPress = (id, action) => element(id).addEventListener("click", () => attempt(action));

/** @type {(id: string, action: () => unknown) => void} It runs once at a time. */
export function onSubmit(id, action) {
  let isBusy = false;
  element(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await attempt(action);
    isBusy = false;
  });
}

/** @param {MouseEvent} tap After a tap that sent a command, its twin would buy again, or press whatever has taken the button's place. */
function dropDoubleTap(tap) {
  const [first, reach] = [lastTap, matchMedia("(pointer: coarse)").matches ? 24 : 5];
  // Keys and scripts click too.
  if (tap.detail === 0) return;
  const isTwin = first && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS && Math.hypot(tap.x - first.x, tap.y - first.y) <= reach;
  if (isTwin && store.commandTime >= first.timeStamp) {
    tap.stopPropagation();
    tap.preventDefault();
  } else lastTap = tap;
}

export function setUp() {
  addEventListener("click", dropDoubleTap, { capture: true });
  addEventListener("click", obey);
  addEventListener("change", obey);
}
