// The games that this browser keeps. A change counts only once it is stored.

import { MOST_SEATS, ownTables } from "../play/memory.js";
import { Refusal } from "../play/refusal.js";
import { Table } from "./mapkey.js";

const PREFIX = "mapkey.game.";

/** @type {{log: string, table: Table} | undefined} */
let opened;

/**
 * @template T
 * @param {() => T} use
 */
function stored(use) {
  try {
    return use();
  } catch {
    throw new Refusal({ kind: "storage", error: "that was not done: this browser's storage is full or blocked. A game needs it, so let this site store data, or make room" });
  }
}

/** @type {(id: string, log: string) => void} The games that the first page no longer knows make room. */
export function add(id, log) {
  const known = ownTables().map(([its]) => PREFIX + its);
  stored(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX) && known.length >= MOST_SEATS && !known.includes(key)) localStorage.removeItem(key);
    localStorage.setItem(PREFIX + id, log);
  });
}

/** @param {string} id Another tab may have played on. */
export function open(id) {
  const log = stored(() => localStorage.getItem(PREFIX + id));
  if (log === null) throw new Refusal({ kind: "no-table", error: "this browser has no such game; a game against bots stays where it was begun" });
  if (log !== opened?.log) {
    const table = new Table(log, Date.now());
    opened?.table.free();
    opened = { log, table };
  }
  return opened;
}

/**
 * @template T
 * @param {string} id
 * @param {(table: Table) => T} make
 */
export function change(id, make) {
  const game = open(id);
  try {
    const [result, log] = [make(game.table), game.table.log()];
    if (log !== game.log) stored(() => localStorage.setItem(PREFIX + id, log));
    game.log = log;
    return result;
  } catch (error) {
    // The table may be ahead of its log, so it is read again.
    if (typeof error !== "string") game.log = "";
    throw error;
  }
}
