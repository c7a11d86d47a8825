// The games that this browser keeps. A change counts only once it is stored.

import { Refusal } from "../play/refusal.js";
import { Table } from "./mapkey.js";
import { games as phrases } from "./phrases.js";

const PREFIX = "mapkey.game.";
const TRIAL = "mapkey.room";
/** The characters of a few long games. */
const ROOM = 250_000;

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
    throw new Refusal({
      kind: "storage",
      error: phrases.noStorage,
    });
  }
}

/**
 * It is refused unless there is room to finish it, and those that have begun.
 * @type {(id: string, log: string) => void}
 */
export function add(id, log) {
  stored(() => {
    localStorage.setItem(TRIAL, " ".repeat(ROOM));
    localStorage.removeItem(TRIAL);
    localStorage.setItem(PREFIX + id, log);
  });
}

/** @param {string} id */
export const remove = (id) => stored(() => localStorage.removeItem(PREFIX + id));

export function ids() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** @param {string} id Another tab may have played on. */
export function open(id) {
  const log = stored(() => localStorage.getItem(PREFIX + id));
  if (log === null)
    throw new Refusal({
      kind: "no-table",
      error: phrases.notKept,
    });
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
