// Sets the page's parts up, and handles the keys that work everywhere.

import * as address from "./address.js";
import * as advice from "./advice.js";
import * as balance from "./balance.js";
import * as board from "./board.js";
import { dialog, element, guarded, onClick } from "./dom.js";
import * as editor from "./editor.js";
import * as library from "./library.js";
import * as players from "./players.js";
import * as playtest from "./playtest.js";
import * as share from "./share.js";
import * as shuffle from "./shuffle.js";
import * as start from "./start.js";
import * as store from "./store.js";

const showHelp = () => dialog("help-dialog").showModal();

/** @param {KeyboardEvent} event */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
  if (altKey || isIn("dialog, input:not([type=radio], [type=checkbox])")) return undefined;
  /** @type {Record<string, () => unknown>} */
  let actions = { r: shuffle.shuffle, "?": showHelp };
  if (ctrlKey || metaKey) actions = { z: shiftKey ? store.redo : store.undo, y: store.redo, p: share.printSheet };
  else if (isIn("textarea, select")) return undefined;
  return actions[key.toLowerCase()];
}

function setUpControls() {
  onClick("undo", store.undo);
  onClick("redo", store.redo);
  onClick("open-help", showHelp);
  store.on("work", () => {
    element("undo").setAttribute("aria-disabled", String(!store.canUndo()));
    element("redo").setAttribute("aria-disabled", String(!store.canRedo()));
  });
  for (const setting of [element("overlay"), element("mark-balance"), element("players"), store.darkness]) {
    setting.addEventListener("change", store.refresh);
  }
  addEventListener("keydown", (event) => {
    const action = shortcutOf(event);
    if (!action) return;
    event.preventDefault();
    guarded(action)();
  });
}

await guarded(async () => {
  const given = await library.ask("start");
  players.setUp(given.players);
  setUpControls();
  board.setUp(given.outline);
  shuffle.setUp(given.rules);
  start.setUp(given);
  for (const part of [address, advice, editor, balance, playtest, share]) part.setUp();
  await store.open(address.read() ?? { text: given.text, seed: "", locked: [] });
})();
