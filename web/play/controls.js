// Parts that are drawn afresh at every change. They are patched in place, so that focus and a tap in
// progress survive, and so their buttons hold what they do as data and not as listeners.

import { hasCoarsePointer } from "../device.js";
import { sentence } from "../text.js";

/** @import { Notices } from "../notices.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createControls>} Controls */

const DOUBLE_TAP_MILLISECONDS = 500;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createControls(root, { store, notices }) {
  /** @type {MouseEvent | undefined} */
  let lastTap;

  /** @type {Map<string, (argument: any, control: Element) => unknown>} */
  const handlers = new Map();

  /** @param {() => unknown} action A refusal shows for a while, since the game goes on. */
  async function attempt(action) {
    try {
      await action();
    } catch (error) {
      notices.notifyError(error);
    }
  }

  /**
   * @template T
   * @param {string} name
   * @param {(argument: T, control: Element) => unknown} action
   * @returns {(argument: T, refusal?: string | null) => Record<string, string>} A control's attributes.
   * One with a refusal stays pressable, and gives it.
   */
  function handler(name, action) {
    handlers.set(name, action);
    return (argument, refusal) => ({
      "data-do": name,
      "data-with": JSON.stringify(argument ?? null),
      ...(refusal && { "aria-disabled": "true", "data-refusal": sentence(refusal), title: sentence(refusal) }),
    });
  }

  /** @param {Event} event */
  function dispatch({ type, target }) {
    const control = target instanceof Element ? target.closest("[data-do]") : null;
    if (!control || control instanceof HTMLSelectElement !== (type === "change")) return;
    const [name, argument, refusal] = ["data-do", "data-with", "data-refusal"].map((it) => control.getAttribute(it));
    if (refusal) notices.notify(refusal);
    else attempt(() => handlers.get(name ?? "")?.(JSON.parse(argument ?? "null"), control));
  }

  /**
   * @param {MouseEvent} tap After a tap that sent a command, its twin would buy again, or press whatever has taken the
   * button's place.
   */
  function dropDoubleTap(tap) {
    const [first, reach] = [lastTap, hasCoarsePointer() ? 24 : 5];
    // Keys and scripts click too.
    if (tap.detail === 0) return;
    const isTwin =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) <= reach;
    if (isTwin && store.commandTime >= first.timeStamp) {
      tap.stopPropagation();
      tap.preventDefault();
    } else lastTap = tap;
  }

  root.addEventListener("click", dropDoubleTap, { capture: true });
  root.addEventListener("click", dispatch);
  root.addEventListener("change", dispatch);

  return { attempt, handler };
}
