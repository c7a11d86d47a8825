// The table as this seat last heard of it, its history, and the commands that go to it.

import * as host from "./host.js";
import * as memory from "./memory.js";
import { table as phrases } from "./phrases.js";

/** @import { Notices } from "../notices.js" */
/** @import { Action, LogLine, RoomView } from "../types/table.js" */
/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * @param {object} options
 * @param {Awaited<ReturnType<typeof host.lobby>>} options.lobby
 * @param {Notices} options.notices
 * @param {() => void} options.onRollback The table has gone back to before what was heard of it.
 */
export function createStore({ lobby, notices, onRollback }) {
  const { choices, address } = lobby;
  /** @type {host.Visit} */
  const visit = { id: "", token: undefined };
  /** @type {host.Table} As it is now. */
  let live;
  /** @type {host.Table} As it is shown, which differs in a replay. */
  let table;
  /** @type {LogLine[]} */
  const lines = [];
  /** @type {LogLine[]} Those that have just happened, and were not only caught up with. */
  let news = [];
  /** @type {import("./refusal.js").Refusal | undefined} Why the table can't be heard. */
  let loss;

  /** When this page last sent a command, by the clock of its events. */
  let commandTime = 0;

  const events = new EventTarget();
  let stopListening = () => {};
  /** @type {string[]} What this browser has for the table, and has yet to try. */
  let otherTokens = [];
  let isCatchingUp = true;
  /** The step that the last move from this page led to. */
  let reached = 0;
  let isMoving = false;

  /**
   * @param {"table" | "loss"} change
   * @param {() => void} listener
   */
  const on = (change, listener) => events.addEventListener(change, listener);

  const isReplaying = () => table !== live;
  const isHost = () => table.you !== null && table.you === table.host;
  /** @param {number | null} seat */
  const player = (seat) => (seat === null ? undefined : (table.seats[seat] ?? undefined));
  /** Whether the game waits for this seat's player. */
  const isAwaited = () =>
    table.you !== null && table.actions.length > 0 && table.game?.waiting.includes(table.you) === true;
  /** @param {Action} action */
  const isLegal = (action) => table.actions.some((legal) => JSON.stringify(legal) === JSON.stringify(action));

  /** Has every part show itself again, after a choice that is this page's own. */
  function redraw() {
    news = [];
    events.dispatchEvent(new Event("table"));
  }

  /** @param {RoomView | undefined} moment Of the replay. Undefined ends it. */
  function replay(moment) {
    const isNext = moment?.step === table.step + 1;
    table = moment ?? live;
    news = isNext ? lines.filter(({ step }) => step === table.step) : [];
    events.dispatchEvent(new Event("table"));
  }

  /** @param {host.Table} heard */
  function receive(heard) {
    // The server has gone back to a backup.
    if (heard.line_count < lines.length) return onRollback();
    if (visit.token && heard.you === null) {
      if (otherTokens.length > 0) return sitAt(visit.id, otherTokens);
      visit.token = undefined;
      notices.notify(heard.game ? phrases.noSeatInGame : phrases.noSeat);
    } else if (visit.token && (isCatchingUp || heard.seats.length !== live.seats.length || !heard.game || !live.game)) {
      memory.keepSeat(visit.id, visit.token, heard.seats.flatMap((seat) => seat?.name ?? []).join(", "));
    }
    if (isCatchingUp || heard.over || !live.game) memory.markSeat(visit.id, heard.game !== null && !heard.over);
    // An undo.
    if (live && heard.step < live.step) reached = 0;
    if (live && isReplaying() && heard.rematch && !live.rematch) notices.notify(phrases.rematch);
    lines.push(...heard.lines.filter(({ number }) => number >= lines.length));
    news = isCatchingUp || isReplaying() ? [] : heard.lines;
    [table, live] = [isReplaying() ? table : heard, heard];
    isCatchingUp = lines.length < heard.line_count;
    if (loss) {
      [loss, reached] = [undefined, 0];
      events.dispatchEvent(new Event("loss"));
    }
    events.dispatchEvent(new Event("table"));
  }

  const leave = () => stopListening();

  /**
   * @param {string} id
   * @param {string[]} tokens The first that has a seat counts.
   */
  function sitAt(id, [token, ...others]) {
    stopListening();
    Object.assign(visit, { id, token });
    otherTokens = others;
    isCatchingUp = true;
    stopListening = host.listen(visit, {
      since: () => lines.length,
      onTable: receive,
      onLoss(trouble) {
        [loss, isCatchingUp] = [trouble, true];
        events.dispatchEvent(new Event("loss"));
      },
    });
  }

  /** @type {(verb: string, body?: object) => ReturnType<typeof host.command>} */
  function command(verb, body = {}) {
    commandTime = performance.now();
    return host.command(visit, verb, body);
  }

  /**
   * Makes a move, unless the last one is still to be heard of.
   * @param {string} verb
   * @param {object} body
   * @returns {Promise<boolean>} Whether it was made.
   */
  async function move(verb, body) {
    if (isMoving || live.step < reached) return false;
    isMoving = true;
    notices.dismiss();
    try {
      reached = (await command(verb, { step: live.step, ...body })).step ?? 0;
      return true;
    } finally {
      isMoving = false;
    }
  }

  /** @param {Action} action */
  const act = (action) => move("actions", { action });

  return {
    choices,
    address,
    visit,
    get live() {
      return live;
    },
    get table() {
      return table;
    },
    lines,
    get news() {
      return news;
    },
    get loss() {
      return loss;
    },
    get commandTime() {
      return commandTime;
    },
    on,
    isReplaying,
    isHost,
    player,
    isAwaited,
    isLegal,
    redraw,
    replay,
    leave,
    sitAt,
    command,
    move,
    act,
  };
}
