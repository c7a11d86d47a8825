// Shortcuts. Most press a button, so that a key is refused just as a click is.

import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { prefer, preferences } from "./memory.js";
import { keys as phrases } from "./phrases.js";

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
    notices.notify(preferences().sound ? phrases.soundsOn : phrases.soundsOff);
  }

  function escape() {
    journal.open(false);
    sheet.ask(undefined);
    places.light(undefined);
  }

  /** @type {Record<string, [string, () => unknown]>} */
  const SHORTCUTS = {
    r: [phrases.roll, press("#roll")],
    e: [phrases.endTurn, press("#end")],
    t: [phrases.trade, press("#trade")],
    y: [phrases.accept, press("#accept")],
    k: [phrases.knight, press('[data-development="knight"]')],
    n: [phrases.decline, press("#decline")],
    1: [phrases.road, build("road")],
    2: [phrases.settlement, build("settlement")],
    3: [phrases.city, build("city")],
    4: [phrases.buyCard, press('[data-ware="development card"]')],
    5: [phrases.ship, build("ship")],
    6: [phrases.tower, build("tower")],
    p: [phrases.places, places.focusFirst],
    c: [phrases.chat, journal.write],
    m: [phrases.mute, mute],
    "+": [phrases.zoomIn, board.camera.zoomIn],
    "-": [phrases.zoomOut, board.camera.zoomOut],
    0: [phrases.fit, board.camera.fit],
    ",": [phrases.stepBack, () => replay.skip(-1)],
    ".": [phrases.stepOn, () => replay.skip(1)],
    escape: [phrases.close, escape],
    "?": [phrases.help, menu.showShortcuts],
  };

  element("shortcut-list").append(
    ...Object.entries(SHORTCUTS).flatMap(([key, [what]]) => [
      make("dt", {}, make("kbd", {}, key === "escape" ? phrases.escapeKey : key.toUpperCase())),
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
