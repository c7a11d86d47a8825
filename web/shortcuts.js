// The keys that work everywhere on the page.

import { partsOf } from "./parts.js";

/** @import { Board } from "./board.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Shuffle } from "./shuffle.js" */
/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Tabs} options.tabs
 * @param {Board} options.board
 * @param {Shuffle} options.shuffle
 * @param {() => unknown} options.showHelp
 * @param {() => unknown} options.printSheet
 */
export function createShortcuts(root, { store, notices, tabs, board, shuffle, showHelp, printSheet }) {
  const { guarded } = partsOf(root, notices.warn);

  const { camera } = board;

  /** @param {KeyboardEvent} event */
  function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey, target, defaultPrevented }) {
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
    if (altKey || defaultPrevented || isIn("dialog, input:not([type=radio], [type=checkbox]), textarea:not(#key)"))
      return undefined;
    /** @type {Record<string, (() => unknown) | undefined>} */
    let actions = { "?": showHelp, "+": camera.zoomIn, "-": camera.zoomOut, 0: camera.fit };
    if (["board", "edit"].includes(tabs.current())) actions.r = shuffle.shuffle;
    if (ctrlKey || metaKey) actions = { z: shiftKey ? store.redo : store.undo, y: store.redo, p: printSheet };
    else if (isIn("textarea, select")) return undefined;
    return actions[key.toLowerCase()];
  }

  root.addEventListener("keydown", (event) => {
    const action = shortcutOf(event);
    if (!action) return;
    event.preventDefault();
    guarded(action)();
  });
}
