// Sets the page's parts up, and handles the keys that work everywhere.

import * as address from "./address.js";
import * as advice from "./advice.js";
import * as balance from "./balance.js";
import * as board from "./board.js";
import * as box from "./box.js";
import * as camera from "./camera.js";
import { dialog, element, guarded, onClick } from "./dom.js";
import * as dragging from "./dragging.js";
import * as earlier from "./earlier.js";
import * as editor from "./editor.js";
import * as entry from "./entry.js";
import * as findings from "./findings.js";
import * as jobs from "./jobs.js";
import * as laying from "./laying.js";
import * as library from "./library.js";
import * as locks from "./locks.js";
import { rememberFields } from "./memory.js";
import * as options from "./options.js";
import * as pack from "./pack.js";
import * as players from "./players.js";
import * as playtest from "./playtest.js";
import * as sea from "./sea.js";
import * as share from "./share.js";
import * as shuffle from "./shuffle.js";
import * as start from "./start.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";
import * as tools from "./tools.js";

const showHelp = () => dialog("help-dialog").showModal();

/** @param {KeyboardEvent} event */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey, target, defaultPrevented }) {
  const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
  if (altKey || defaultPrevented || isIn("dialog, input:not([type=radio], [type=checkbox]), textarea:not(#key)")) return undefined;
  /** @type {Record<string, (() => unknown) | undefined>} */
  let actions = { "?": showHelp, "+": camera.zoomIn, "-": camera.zoomOut, 0: camera.fit };
  if (["board", "edit"].includes(tabs.current())) actions.r = shuffle.shuffle;
  if (ctrlKey || metaKey) actions = { z: shiftKey ? store.redo : store.undo, y: store.redo, p: laying.printSheet };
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
  for (const setting of [...["overlay", "mark-balance", "players", "jobs"].map(element), store.darkness]) {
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
  for (const part of [tabs, locks, camera, dragging, tools, box, shuffle, earlier, jobs, address]) part.setUp();
  for (const part of [players, board, options, start, balance, laying]) part.setUp(given);
  for (const part of [advice, entry, editor, findings, playtest, pack, sea, share]) part.setUp();
  setUpControls();
  rememberFields("choices", "#options-form, #pack-form, #games, #overlay, #mark-balance, #file-theme, #tiles");
  const kept = address.read();
  await store.begin({ ...store.afresh(given.text), ...kept?.work });
  // Whoever brings a map of their own has come to work on it.
  tabs.choose(kept?.tab ?? (store.view.board?.usual_for ? "board" : "edit"));
  await entry.resume();
  for (const part of [pack, earlier]) guarded(part.resume)();
})();
document.body.removeAttribute("aria-busy");
