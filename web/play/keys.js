// Shortcuts. Most press a button, so that a key is refused just as a click is.

import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { prefer, preferences } from "./memory.js";

/** @import { Board } from "../board.js" */
/** @import { Notices } from "../notices.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Places } from "./places.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Board} options.board
 * @param {Places} options.places
 * @param {Sheet} options.sheet
 * @param {Journal} options.journal
 * @param {Replay} options.replay
 * @param {Menu} options.menu
 */
export function createKeys(root, { store, notices, board, places, sheet, journal, replay, menu }) {
  const { element } = partsOf(root);

  /** @type {(selector: string) => () => void} */
  const press = (selector) => () => root.querySelector(selector)?.closest("button")?.click();

  /** @type {(kind: string) => () => void} */
  const build = (kind) => () => {
    if (places.only !== kind) press(`[data-ware="${kind}"]`)();
    if (places.only === kind) places.focusFirst();
  };

  function mute() {
    prefer({ sound: !preferences().sound });
    notices.notify(preferences().sound ? "Sounds are on." : "Sounds are off.");
  }

  function escape() {
    journal.open(false);
    sheet.ask(undefined);
    places.light(undefined);
  }

  /** @type {Record<string, [string, () => unknown]>} */
  const SHORTCUTS = {
    r: ["Roll", press("#roll")],
    e: ["End the turn", press("#end")],
    t: ["Trade", press("#trade")],
    y: ["Accept an offer", press("#accept")],
    k: ["Knight", press('[data-development="knight"]')],
    n: ["Decline an offer", press("#decline")],
    1: ["Road", build("road")],
    2: ["Settlement", build("settlement")],
    3: ["City", build("city")],
    4: ["Buy a development card", press('[data-ware="development card"]')],
    5: ["Ship", build("ship")],
    6: ["Tower", build("tower")],
    p: ["Go to the lit places; then arrows, and Enter", places.focusFirst],
    c: ["Chat", journal.write],
    m: ["Mute", mute],
    "+": ["Zoom in", board.camera.zoomIn],
    "-": ["Zoom out", board.camera.zoomOut],
    0: ["Show the whole board", board.camera.fit],
    ",": ["Replay: a step back", () => replay.skip(-1)],
    ".": ["Replay: a step on", () => replay.skip(1)],
    escape: ["Close, or cancel", escape],
    "?": ["This list", menu.showShortcuts],
  };

  element("shortcut-list").append(
    ...Object.entries(SHORTCUTS).flatMap(([key, [what]]) => [
      make("dt", {}, make("kbd", {}, key === "escape" ? "Esc" : key.toUpperCase())),
      make("dd", {}, what),
    ]),
  );
  root.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const field =
      target instanceof Element
        ? target.closest("dialog, select, textarea, input:not([type=radio], [type=range])")
        : null;
    if (key === "Escape" && field instanceof HTMLInputElement) field.blur();
    const action = SHORTCUTS[key?.toLowerCase()]?.[1];
    if (!action || !store.table || field || ctrlKey || metaKey || altKey || (repeat && /\w/.test(key))) return;
    event.preventDefault();
    action();
  });
}
