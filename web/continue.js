// The way back to a game in progress.

import { ownTables } from "./play/memory.js";

/** @param {HTMLAnchorElement} root */
export function createContinue(root) {
  function show() {
    const [id, seat] = ownTables().find(([, { isOpen }]) => isOpen) ?? [];
    root.hidden = id === undefined;
    root.search = new URLSearchParams({ table: id ?? "" }).toString();
    root.title = seat?.title ?? "";
  }

  show();
  return { show };
}
