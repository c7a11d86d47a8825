// The table as this seat last heard of it, its history, and the commands that go to it.

import { dismiss, sentence, tell } from "../dom.js";
import * as host from "./host.js";
import * as memory from "./memory.js";

/** @import { Action, Choices, LogLine, RoomView } from "../types/table.js" */

/** @type {Choices} */
export let choices;
/** @type {string | null} Where friends find the server. */
export let address;
/** @type {host.Visit} */
export const visit = { id: "", token: undefined };
/** @type {host.Table} As it is now. */
export let live;
/** @type {host.Table} As it is shown, which differs in a replay. */
export let table;
/** @type {LogLine[]} */
export const lines = [];
/** @type {LogLine[]} Those that have just happened, and were not only caught up with. */
export let news = [];
/** @type {import("./refusal.js").Refusal | undefined} Why the table can't be heard. */
export let loss;

const RETRY_MILLISECONDS = 2000;

/** When this page last sent a command, by the clock of its events. */
export let commandTime = 0;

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
export const on = (change, listener) => events.addEventListener(change, listener);

export const isReplaying = () => table !== live;
export const isHost = () => table.you !== null && table.you === table.host;
/** @param {number | null} seat */
export const player = (seat) => (seat === null ? undefined : (table.seats[seat] ?? undefined));
/** Whether the game waits for this seat's player. */
export const isAwaited = () => table.you !== null && table.actions.length > 0 && table.game?.waiting.includes(table.you) === true;
/** @param {Action} action */
export const isLegal = (action) => table.actions.some((legal) => JSON.stringify(legal) === JSON.stringify(action));

/** Has every part show itself again, after a choice that is this page's own. */
export function redraw() {
  news = [];
  events.dispatchEvent(new Event("table"));
}

/** @param {RoomView | undefined} moment Of the replay. Undefined ends it. */
export function replay(moment) {
  const isNext = moment?.step === table.step + 1;
  table = moment ?? live;
  news = isNext ? lines.filter(({ step }) => step === table.step) : [];
  events.dispatchEvent(new Event("table"));
}

/** @param {host.Table} heard */
function hear(heard) {
  // The server has gone back to a backup.
  if (heard.line_count < lines.length) return location.reload();
  if (visit.token && heard.you === null) {
    if (otherTokens.length > 0) return sitAt(visit.id, otherTokens);
    visit.token = undefined;
    tell(`You have no seat at this table${heard.game ? ". If you have lost yours, ask the host for a new link" : ""}.`);
  } else if (visit.token && (isCatchingUp || heard.seats.length !== live.seats.length || !heard.game || !live.game)) {
    memory.keepSeat(visit.id, visit.token, heard.seats.flatMap((seat) => seat?.name ?? []).join(", "));
  }
  if (live && isReplaying() && heard.rematch && !live.rematch) tell("There is a rematch. Close the replay to join it.");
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

/** Nothing works without them, so it tries until it has them. */
export async function learnChoices() {
  while (!choices) {
    try {
      ({ choices, address } = await host.lobby());
      dismiss();
    } catch (error) {
      tell(`${sentence(error)} Trying again…`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

export const leave = () => stopListening();

/**
 * @param {string} id
 * @param {string[]} tokens The first that has a seat counts.
 */
export function sitAt(id, [token, ...others]) {
  stopListening();
  Object.assign(visit, { id, token });
  otherTokens = others;
  isCatchingUp = true;
  stopListening = host.listen(visit, {
    since: () => lines.length,
    onTable: hear,
    onLoss(trouble) {
      [loss, isCatchingUp] = [trouble, true];
      events.dispatchEvent(new Event("loss"));
    },
  });
}

/** @type {(verb: string, body?: object) => ReturnType<typeof host.command>} */
export function command(verb, body = {}) {
  commandTime = performance.now();
  return host.command(visit, verb, body);
}

/**
 * Makes a move, unless the last one is still to be heard of.
 * @param {string} verb
 * @param {object} body
 * @returns {Promise<boolean>} Whether it was made.
 */
export async function move(verb, body) {
  if (isMoving || live.step < reached) return false;
  isMoving = true;
  dismiss();
  try {
    reached = (await command(verb, { step: live.step, ...body })).step ?? 0;
    return true;
  } finally {
    isMoving = false;
  }
}

/** @param {Action} action */
export const act = (action) => move("actions", { action });
