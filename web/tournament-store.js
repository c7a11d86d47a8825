// A tournament's CSV, which is its only state. It is kept in this browser, and all its tabs share it.
// The last pack's fair boards are kept beside it, only to save searching for them again.

/** @typedef {"results" | "results-before" | "scoring" | "fair-boards"} Name */

const PREFIX = "mapkey.tournament.";

/** @param {Name} name */
export function read(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/** @type {(name: Name, text: string) => boolean} Whether it will outlast a reload. */
export function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    // Otherwise the browser may clear its storage when it is short of room.
    navigator.storage?.persist().catch(() => {});
    return true;
  } catch {
    return false;
  }
}

/** @param {() => void} listener It hears of another tab's changes. */
export const onChange = (listener) => addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
