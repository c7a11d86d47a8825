// The text that is being worked on, its history, and the library's latest view of it.

import * as library from "./library.js";
import { remember } from "./memory.js";
import { boardNames } from "./phrases.js";
import { intactSource } from "./source.js";
import { carried, continues } from "./typing.js";

/** @import { Notices } from "./notices.js" */
/** @import { Offers } from "./offers.js" */
/** @import { Source } from "./source.js" */
/** @import { Cell, Hex, View } from "./types/replies.js" */
/** @import { ViewRequest } from "./types/requests.js" */
/** @import { Caret, Keystroke } from "./typing.js" */
/** @typedef {{seed: string, command: string, verdict?: string, notes?: string[]}} Making How a shuffle made a board. */
/**
 * What fog took from a tile, which a key can't say. It is on the page's own grid.
 * @typedef {{at: Hex, zone: string, isLocked: boolean}} Covered
 */
/**
 * @typedef {object} Work
 * @property {string} text
 * @property {Making | null} made
 * @property {Source | null} source
 * @property {Hex[]} locked
 * @property {number[] | null} lockedText Where the locked tiles are in a text that has been typed in since.
 * @property {Covered[]} covered
 * @property {Hex} origin Where the key's first tile is on the page's own grid, which stays as the board grows.
 */
/** @typedef {{work: Work, caret?: Caret, returnCaret?: Caret}} Step The work that it leads to. */
/** @typedef {ReturnType<typeof createStore>} Store */

const MOST_UNDOS = 500;
const UNDOS_OVER_A_RELOAD = 30;
const RETRY_MILLISECONDS = 1500;

/** @type {(text: string) => Work} */
export const afresh = (text) => ({
  text,
  made: null,
  source: null,
  locked: [],
  lockedText: null,
  covered: [],
  origin: { q: 0, r: 0 },
});

/**
 * @param {object} options
 * @param {Notices} options.notices
 * @param {Offers} options.offers
 * @param {() => Omit<ViewRequest, "text"> & {players: number}} options.viewOptions How the work is to be drawn.
 */
export function createStore({ notices, offers, viewOptions }) {
  let work = afresh("");
  /** @type {Caret | undefined} Where the caret belongs in the work, if typing was undone or redone. */
  let caret;
  /** @type {View & {text: string, origin: Hex}} */
  let view = { text: "", origin: work.origin, findings: [], count: 0, board: null };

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
   * @param {"work" | "view" | "failure" | "afresh"} change
   * @param {() => void} listener
   */
  const on = (change, listener) => events.addEventListener(change, listener);

  const players = () => viewOptions().players;
  const canUndo = () => past.length > 0;
  const canRedo = () => future.length > 0;

  /**
   * @param {Work} next It replaces the work without a step to undo.
   * @param {Caret} [nextCaret]
   */
  function open(next, nextCaret) {
    caret = nextCaret;
    // A text field has only this line ending, and the findings' positions must fit it.
    work = { ...next, text: next.text.replace(/\r\n?/g, "\n") };
    if (!isLost) notices.dismiss();
    events.dispatchEvent(new Event("work"));
    return refresh();
  }

  /** @param {Work} first If it is what a reload left, its history comes back too. */
  function begin(first) {
    const before = remember("steps", () => ({
      work,
      past: past.slice(-UNDOS_OVER_A_RELOAD),
      future: future.slice(-UNDOS_OVER_A_RELOAD),
    }));
    if (before?.work.text !== first.text) return open(first);
    past.push(...before.past);
    future.push(...before.future);
    return open({ ...first, covered: before.work.covered, origin: before.work.origin });
  }

  /** @param {Work} other */
  const isCurrent = (other) => other.text === work.text && JSON.stringify(other.locked) === JSON.stringify(work.locked);

  /** The board of the work, if its view has come and it has one. */
  const board = () => (view.text === work.text ? view.board : null);

  /** The fewest and the most players, if the last board that was drawn is a shuffle of their usual one. */
  const usualFor = () => view.board?.usual_for ?? intactSource({ ...work, text: view.text })?.usualFor ?? null;

  /** @param {Caret} [caretBefore] */
  function addStep(caretBefore) {
    past.push({ work, caret: caretBefore });
    past.splice(0, past.length - MOST_UNDOS);
    future.length = 0;
  }

  /** @param {Partial<Work>} change One that was waited for, and is known to overwrite nothing. */
  function apply(change) {
    const next = { ...work, ...(change.locked && { lockedText: null }), ...change };
    if (!isCurrent(next)) addStep();
    lastKeystroke = undefined;
    return open(next);
  }

  /** @param {Partial<Work>} change One that the user makes at this moment. */
  function commit(change) {
    changesByHand += 1;
    return apply(change);
  }

  /**
   * @param {string} text
   * @param {Keystroke} keystroke
   */
  function type(text, keystroke) {
    changesByHand += 1;
    if (!lastKeystroke || !continues(lastKeystroke, keystroke)) addStep(keystroke.before);
    Object.assign(past.at(-1) ?? {}, { returnCaret: keystroke.after });
    lastKeystroke = keystroke;
    const isAnother = keystroke.before[1] - keystroke.before[0] >= work.text.trim().length;
    open({ ...retyped(text), ...(isAnother && { source: null }) });
  }

  /**
   * The work with another text, through which its locks follow their tiles.
   * @param {string} text
   * @returns {Work}
   */
  function retyped(text) {
    const startOf = (/** @type {Hex} */ { q, r }) =>
      board()?.cells.find(({ at }) => at.q === q && at.r === r)?.start ?? [];
    const starts = work.lockedText ?? (board() && work.locked.flatMap(startOf));
    return { ...work, text, made: null, lockedText: starts && carried(starts, work.text, text) };
  }

  /** Finds the locked tiles again, once a text that was typed in has a board. */
  function findLocks() {
    const [starts, cells] = [work.lockedText, board()?.cells];
    if (!starts || !cells) return;
    const covers = (/** @type {Cell} */ { start, tile }) =>
      start !== null && starts.some((at) => start <= at && at < start + tile.length);
    work = {
      ...work,
      locked: cells.filter((cell) => (cell.is_land || cell.is_port) && covers(cell)).map(({ at }) => at),
      lockedText: null,
    };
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

  const undo = () => travel(past, future);
  const redo = () => travel(future, past);

  /**
   * Runs a change after those that were asked for before it, so that each starts from the last.
   * @param {(isOvertaken: () => boolean) => unknown} change It is told if the user has changed the work since asking.
   */
  function inTurn(change) {
    const whenAsked = changesByHand;
    queue = queue.then(() => change(() => changesByHand !== whenAsked)).catch(notices.warn);
    return queue;
  }

  /**
   * Shows a board that was waited for, or offers it if that would overwrite the user's work.
   * @param {string} name
   * @param {boolean} wouldOverwrite
   * @param {() => Promise<void>} show
   */
  async function deliver(name, wouldOverwrite, show) {
    if (!wouldOverwrite) return show();
    offers.add(name, () => {
      changesByHand += 1;
      return show();
    });
  }

  /** @param {() => Promise<{text: string}>} source Its board replaces the work, with no seed or locks. */
  function startAfresh(source) {
    return inTurn(async (isOvertaken) => {
      const { text } = await source();
      await deliver(boardNames.fresh, isOvertaken(), () => replace(text, apply));
    });
  }

  /**
   * @param {string} text A board that owes nothing to the last.
   * @param {(next: Work) => Promise<void>} how
   */
  function replace(text, how) {
    events.dispatchEvent(new Event("afresh"));
    return how(afresh(text));
  }

  /** Resolves when the view is up to date. One request is under way at a time. */
  function refresh() {
    isOutdated = true;
    refreshing ??= catchUp().finally(() => (refreshing = null));
    return refreshing;
  }

  async function catchUp() {
    clearTimeout(retry);
    while (isOutdated) {
      isOutdated = false;
      const { text, origin } = work;
      try {
        view = { text, origin, ...(await library.ask("view", { text, ...viewOptions() })) };
        if (isLost) notices.dismiss();
        isLost = false;
        findLocks();
        events.dispatchEvent(new Event("view"));
      } catch (error) {
        events.dispatchEvent(new Event("failure"));
        notices.warn(error);
        isLost = error instanceof library.Unreachable;
        if (isLost && !isOutdated) retry = setTimeout(refresh, RETRY_MILLISECONDS);
      }
    }
  }

  return {
    get work() {
      return work;
    },
    get caret() {
      return caret;
    },
    get view() {
      return view;
    },
    on,
    players,
    canUndo,
    canRedo,
    open,
    begin,
    isCurrent,
    board,
    usualFor,
    apply,
    commit,
    type,
    retyped,
    undo,
    redo,
    inTurn,
    deliver,
    startAfresh,
    replace,
    refresh,
  };
}
