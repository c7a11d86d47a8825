// Playtests, and the searches for a fair board and for swaps: one at a time, with progress and a way to cancel.

import { element, find, make, onClick, select, sentence } from "./dom.js";
import * as library from "./library.js";
import { describe } from "./shares.js";
import * as shuffle from "./shuffle.js";
import * as store from "./store.js";

const MOST_SWAPS = 3;

const progress = find("progress", HTMLProgressElement);
/** @type {AbortController | undefined} */
let running;
/** The key of the board that the chart is about. */
let charted = "";

/** @param {string} message */
function say(message) {
  charted = "";
  element("shares").replaceChildren(make("p", { class: "quiet" }, message));
}

/**
 * @param {Node[]} nodes
 * @param {string} key
 */
function chart(nodes, key) {
  element("shares").replaceChildren(...nodes);
  charted = key;
  forgetIfChanged();
}

function forgetIfChanged() {
  const { board } = store.view;
  if (charted && board && board.key !== charted) say("The board has changed since it was playtested.");
}

/**
 * @param {string} doing
 * @param {(watcher: library.Watcher) => Promise<void>} job
 */
async function run(doing, job) {
  running?.abort();
  const own = (running = new AbortController());
  progress.removeAttribute("value");
  element("job").hidden = false;
  say(doing);
  try {
    await job({ signal: own.signal, onProgress: (games, planned) => Object.assign(progress, { max: planned, value: games }) });
  } catch (error) {
    if (running === own) say(own.signal.aborted ? "Cancelled." : sentence(error));
  }
  if (running !== own) return;
  if (document.activeElement === element("cancel")) element("playtest").focus();
  element("job").hidden = true;
}

/** @param {library.Watcher} watcher */
async function playtest(watcher) {
  await store.refresh();
  const { text, board } = store.view;
  const request = { text, players: store.players(), games: Number(select("games").value) };
  chart(describe(await library.job("playtest", request, watcher)), board?.key ?? "");
}

/** @param {library.Watcher} watcher */
async function findFair(watcher) {
  const [asked, searched] = [shuffle.request(), store.work];
  const found = await library.job("fair", asked, watcher);
  const show = async () => {
    await shuffle.show(asked, found);
    chart(describe(found.report), found.key);
  };
  say("The search is done.");
  await store.inTurn(() => store.deliver("The search's board", !store.isCurrent(searched), show));
}

/** @param {library.Watcher} watcher */
async function improve(watcher) {
  const { work } = store;
  const request = { text: work.text, players: store.players(), swaps: MOST_SWAPS, locked: work.locked };
  const { text, key, swaps, before, after } = await library.job("improve", request, watcher);
  if (swaps.length === 0) return chart(describe(after), key);
  const show = async () => {
    await store.apply({ text, seed: "", locked: work.locked });
    chart([make("ol", {}, ...swaps.map((swap) => make("li", {}, swap))), ...describe(after, before)], key);
  };
  say("The search is done.");
  await store.inTurn(() => store.deliver("The mended board", !store.isCurrent(work), show));
}

export function setUp() {
  say("Bots play thousands of games on this board, to show whether a seat is favoured.");
  onClick("playtest", () => run("Playing…", playtest));
  onClick("fair", () => run("Playing many boards, to find one on which every seat wins as often…", findFair));
  onClick("improve", () => run(`Looking for up to ${MOST_SWAPS} swaps that make this board fair. Locked tiles stay…`, improve));
  onClick("cancel", () => running?.abort());
  addEventListener("pagehide", () => running?.abort());
  store.on("view", forgetIfChanged);
}
