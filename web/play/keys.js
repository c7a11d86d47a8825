// Shortcuts. Most press a button, so that a key is refused just as a click is.

import * as camera from "../camera.js";
import { element, make, tell } from "../dom.js";
import * as journal from "./journal.js";
import { prefer, preferences } from "./memory.js";
import * as menu from "./menu.js";
import * as places from "./places.js";
import * as replay from "./replay.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";

/** @type {(selector: string) => () => void} */
const press = (selector) => () => document.querySelector(selector)?.closest("button")?.click();

/** @type {(kind: string) => () => void} */
const build = (kind) => () => {
  if (places.only !== kind) press(`[data-ware="${kind}"]`)();
  if (places.only === kind) places.focusFirst();
};

function mute() {
  prefer({ sound: !preferences().sound });
  tell(preferences().sound ? "Sounds are on." : "Sounds are off.");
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
  "+": ["Zoom in", camera.zoomIn],
  "-": ["Zoom out", camera.zoomOut],
  0: ["Show the whole board", camera.fit],
  ",": ["Replay: a step back", () => replay.skip(-1)],
  ".": ["Replay: a step on", () => replay.skip(1)],
  escape: ["Close, or cancel", escape],
  "?": ["This list", menu.showShortcuts],
};

export function setUp() {
  element("shortcut-list").append(...Object.entries(SHORTCUTS).flatMap(([key, [what]]) => [make("dt", {}, make("kbd", {}, key === "escape" ? "Esc" : key.toUpperCase())), make("dd", {}, what)]));
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const field = target instanceof Element ? target.closest("dialog, select, textarea, input:not([type=radio], [type=range])") : null;
    if (key === "Escape" && field instanceof HTMLInputElement) field.blur();
    const action = SHORTCUTS[key?.toLowerCase()]?.[1];
    if (!action || !store.table || field || ctrlKey || metaKey || altKey || (repeat && /\w/.test(key))) return;
    event.preventDefault();
    action();
  });
}
