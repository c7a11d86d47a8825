// Moving a table on. An expert thinks in a worker, since on a phone that may take a second.

import { think } from "./library.js";

/** @import { Table } from "./mapkey.js" */

/**
 * @param {() => void} onThought
 * @returns {(table: Table) => number | undefined} As a table's own `advance`. While a bot thinks, it names no time.
 */
export function createThinker(onThought) {
  let isThinking = false;
  /** @type {string | undefined} The log with the bot's move, or without it if the worker failed. */
  let thought;

  /** @param {string} log */
  async function begin(log) {
    isThinking = true;
    thought = (await think(log).catch(() => undefined)) ?? log;
    isThinking = false;
    onThought();
  }

  return (table) => {
    const [log, now] = [thought, Date.now()];
    thought = undefined;
    if (isThinking) return undefined;
    if (log === table.log()) return table.advance(now);
    // A move is dropped if the table has changed meanwhile.
    if (log !== undefined && table.catch_up(log)) return now;
    if (!table.is_expert_due(now)) return table.advance(now);
    begin(table.log());
    return undefined;
  };
}
