// The text that is being worked on, its history, and the library's latest view of it.

import { dismiss, input, named, select, warn } from "./dom.js";
import * as library from "./library.js";
import { offer } from "./offers.js";
import { continues } from "./typing.js";

/** @import { Hex, View } from "./types/replies.js" */
/** @import { Caret, Keystroke } from "./typing.js" */
/** @typedef {{text: string, seed: string, locked: Hex[]}} Work */
/** @typedef {{work: Work, caret?: Caret, returnCaret?: Caret}} Step The work that it leads to. */

const MOST_UNDOS = 500;
const RETRY_MILLISECONDS = 1500;

export const darkness = matchMedia("screen and (prefers-color-scheme: dark)");

/** @type {Work} */
export let work = { text: "", seed: "", locked: [] };
/** @type {Caret | undefined} Where the caret belongs in the work, if typing was undone or redone. */
export let caret;
/** @type {View & {text: string}} */
export let view = { text: "", findings: [], count: 0, board: null };

/** @type {Step[]} */
const past = [];
/** @type {Step[]} */
const future = [];
const events = new EventTarget();
/** @type {Keystroke | undefined} Unless another change came after it. */
let lastKeystroke;
/** Counts the changes that the user made directly, and that no reply may overwrite. */
let changesByHand = 0;
let isOutdated = false;
let isLost = false;
let retry = 0;
/** @type {Promise<void> | null} */
let refreshing = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {"work" | "view" | "failure"} change
 * @param {() => void} listener
 */
export const on = (change, listener) => events.addEventListener(change, listener);

export const players = () => Number(select("players").value);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/**
 * @param {Work} next It replaces the work without a step to undo.
 * @param {Caret} [nextCaret]
 */
export function open(next, nextCaret) {
  caret = nextCaret;
  // A text field has only this line ending, and the findings' positions must fit it.
  work = { ...next, text: next.text.replace(/\r\n?/g, "\n") };
  if (!isLost) dismiss();
  events.dispatchEvent(new Event("work"));
  return refresh();
}

/** @param {Work} other */
export const isCurrent = (other) => JSON.stringify(other) === JSON.stringify(work);

/** @param {Caret} [caretBefore] */
function addStep(caretBefore) {
  past.push({ work, caret: caretBefore });
  past.splice(0, past.length - MOST_UNDOS);
  future.length = 0;
}

/** @param {Partial<Work>} change One that was waited for, and is known to overwrite nothing. */
export function apply(change) {
  const next = { ...work, ...change };
  if (!isCurrent(next)) addStep();
  lastKeystroke = undefined;
  return open(next);
}

/** @param {Partial<Work>} change One that the user makes at this moment. */
export function commit(change) {
  changesByHand += 1;
  return apply(change);
}

/**
 * @param {string} text
 * @param {Keystroke} keystroke
 */
export function type(text, keystroke) {
  changesByHand += 1;
  if (!lastKeystroke || !continues(lastKeystroke, keystroke)) addStep(keystroke.before);
  Object.assign(past.at(-1) ?? {}, { returnCaret: keystroke.after });
  lastKeystroke = keystroke;
  open({ ...work, text, seed: "" });
}

/**
 * @param {Step[]} from
 * @param {Step[]} to
 */
function travel(from, to) {
  return inTurn((isOvertaken) => {
    const step = isOvertaken() ? undefined : from.pop();
    if (!step) return;
    to.push({ work, caret: step.returnCaret, returnCaret: step.caret });
    lastKeystroke = undefined;
    open(step.work, step.caret);
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/**
 * Runs a change after those that were asked for before it, so that each starts from the last.
 * @param {(isOvertaken: () => boolean) => unknown} change It is told if the user has changed the work since asking.
 */
export function inTurn(change) {
  const whenAsked = changesByHand;
  queue = queue.then(() => change(() => changesByHand !== whenAsked)).catch(warn);
  return queue;
}

/**
 * Shows a board that was waited for, or offers it if that would overwrite the user's work.
 * @param {string} name
 * @param {boolean} wouldOverwrite
 * @param {() => Promise<void>} show
 */
export async function deliver(name, wouldOverwrite, show) {
  if (!wouldOverwrite) return show();
  offer(name, () => {
    changesByHand += 1;
    return show();
  });
}

/** @param {() => Promise<{text: string}>} source Its board replaces the work, with no seed or locks. */
export function startAfresh(source) {
  return inTurn(async (isOvertaken) => {
    const { text } = await source();
    await deliver("The new board", isOvertaken(), () => apply({ text, seed: "", locked: [] }));
  });
}

/** Resolves when the view is up to date. One request is under way at a time. */
export function refresh() {
  isOutdated = true;
  refreshing ??= catchUp().finally(() => (refreshing = null));
  return refreshing;
}

async function catchUp() {
  clearTimeout(retry);
  while (isOutdated) {
    isOutdated = false;
    const { text } = work;
    const theme = darkness.matches ? "dark" : "color";
    const settings = { balance: input("mark-balance").checked, players: players() };
    try {
      view = { text, ...(await library.ask("view", { text, theme, overlay: named(select("overlay").value), ...settings })) };
      if (isLost) dismiss();
      isLost = false;
      events.dispatchEvent(new Event("view"));
    } catch (error) {
      events.dispatchEvent(new Event("failure"));
      warn(error);
      isLost = error instanceof library.Unreachable;
      if (isLost && !isOutdated) retry = setTimeout(refresh, RETRY_MILLISECONDS);
    }
  }
}
