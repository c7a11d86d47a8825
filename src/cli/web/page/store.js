// The text that is being worked on, its history, and the library's latest view of it.

import { dismiss, input, select, warn } from "./dom.js";
import * as library from "./library.js";

/** @typedef {{text: string, seed: string, locked: library.Hex[]}} Work */

const MOST_UNDOS = 500;
/** Keystrokes closer together than this are undone as one. */
const BURST_MILLISECONDS = 800;
const RETRY_MILLISECONDS = 1500;

export const darkness = matchMedia("screen and (prefers-color-scheme: dark)");

/** @type {Work} */
export let work = { text: "", seed: "", locked: [] };
/** @type {library.View & {text: string}} */
export let view = { text: "", findings: [], count: 0, board: null };

/** @type {Work[]} */
const past = [];
/** @type {Work[]} */
const future = [];
const events = new EventTarget();
let typedAt = -Infinity;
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

/** @param {Work} next It replaces the work without a step to undo. */
export function open(next) {
  // A text field has only this line ending, and the findings' positions must fit it.
  work = { ...next, text: next.text.replace(/\r\n?/g, "\n") };
  if (!isLost) dismiss();
  events.dispatchEvent(new Event("work"));
  return refresh();
}

/** @param {Partial<Work>} change */
export function commit(change) {
  const next = { ...work, ...change };
  if (JSON.stringify(next) !== JSON.stringify(work)) {
    past.push(work);
    past.splice(0, past.length - MOST_UNDOS);
    future.length = 0;
  }
  typedAt = -Infinity;
  return open(next);
}

/** @param {string} text */
export function type(text) {
  const now = performance.now();
  (now - typedAt < BURST_MILLISECONDS ? open : commit)({ ...work, text, seed: "" });
  typedAt = now;
}

/**
 * @param {Work[]} from
 * @param {Work[]} to
 */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(work);
  typedAt = -Infinity;
  open(next);
}

export const undo = () => inTurn(() => travel(past, future));
export const redo = () => inTurn(() => travel(future, past));

/**
 * Runs a change after those that were asked for before it, so that each starts from the last.
 * @param {() => unknown} change
 */
export function inTurn(change) {
  queue = queue.then(change).catch(warn);
  return queue;
}

/** @param {() => Promise<{text: string}>} source Its board replaces the work, with no seed or locks. */
export const startAfresh = (source) => inTurn(async () => commit({ ...(await source()), seed: "", locked: [] }));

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
    const settings = { theme, overlay: select("overlay").value, balance: input("mark-balance").checked, players: players() };
    try {
      view = { text, ...(await library.view({ text, ...settings })) };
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
