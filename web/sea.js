// The settings of the sea, as a form that follows the key and writes to it.

import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { sea as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { SettingsRequest } from "./types/requests.js" */
/** @typedef {Omit<SettingsRequest, "text">} Change */

const USUAL_SHIPS = 15;
const FIGURES = /^\s*\d{1,2}([\s,]+\d{1,2})*[\s,]*$/;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createSea(root, { store, notices }) {
  const { element, find, guarded, input, numberIn, select } = partsOf(root, notices.warn);

  const form = find("sea-form", HTMLFormElement);
  /** Whether the last board had anything of the sea. The card unfolds when that begins. */
  let wasAtSea = false;
  /** @type {Set<HTMLElement>} The controls whose value the key doesn't have yet. */
  const touched = new Set();

  /** @returns {Change} */
  function bonus() {
    const typed = input("bonus").value.trim() || "0";
    if (!FIGURES.test(typed)) throw new Error(phrases.badBonus);
    return { bonus: typed.match(/\d+/g)?.map(Number) };
  }

  /** @type {Record<string, () => Change>} What each control asks for. */
  const CHANGES = {
    "has-ships": () => ({ ships: input("has-ships").checked ? USUAL_SHIPS : 0 }),
    ships: () => ({ ships: numberIn("ships") }),
    pirate: () => ({ pirate: input("pirate").checked }),
    "start-on": () => ({ start_at_home: select("start-on").value === "home" }),
    bonus,
    points: () => ({ points: numberIn("points") }),
  };

  function show() {
    const sea = store.view.board?.sea;
    if (!sea) return;
    /** @type {(control: HTMLElement, state: object) => unknown} */
    const fill = (control, state) => touched.has(control) || Object.assign(control, state);
    fill(input("has-ships"), { checked: sea.ships > 0 });
    fill(input("ships"), { value: sea.ships });
    fill(input("pirate"), { checked: sea.pirate });
    fill(select("start-on"), { value: sea.start_at_home ? "home" : "anywhere" });
    fill(input("bonus"), { value: sea.bonus.join(", ") });
    fill(input("points"), { value: sea.points });
    element("ship-count").hidden = sea.ships === 0;
    element("stack").hidden = sea.stack === null;
    element("stack").textContent = phrases.stack(sea.stack);
    const isAtSea = sea.notes.length > 0;
    if (isAtSea && !wasAtSea) root.setAttribute("open", "");
    wasAtSea = isAtSea;
  }

  /** @param {HTMLElement} control A value that is refused gives way to the key's again. */
  async function write(control) {
    try {
      const change = CHANGES[control.id]?.();
      await store.inTurn(async () => {
        const before = store.work;
        const { text } = await library.ask("settings", { text: before.text, ...change });
        if (store.work.text !== before.text) return notices.warn(phrases.overtaken);
        await store.apply({ text, made: text === before.text ? before.made : null });
      });
    } finally {
      touched.delete(control);
      show();
    }
  }

  form.addEventListener("input", ({ target }) => target instanceof HTMLElement && touched.add(target));
  form.addEventListener("change", ({ target }) => target instanceof HTMLElement && guarded(() => write(target))());
  // What was typed and taken back again is no change.
  form.addEventListener(
    "focusout",
    ({ target }) => target instanceof HTMLElement && store.inTurn(() => touched.delete(target)),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  store.on("view", show);
}
