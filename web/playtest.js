// Playtests and the search for a fair board: one at a time, with progress and a way to cancel.

import { bars, element, find, make, onClick, select, sentence } from "./dom.js";
import * as library from "./library.js";
import * as shuffle from "./shuffle.js";
import * as store from "./store.js";

/** @import { Shares } from "./types/replies.js" */

const progress = find("progress", HTMLProgressElement);
/** @type {AbortController | undefined} */
let running;
/** The key of the board that the chart is about. */
let charted = "";

/** @param {number} share */
const percent = (share) => (100 * share).toFixed(1);

/** @param {string} message */
function say(message) {
  charted = "";
  element("shares").replaceChildren(make("p", { class: "quiet" }, message));
}

/**
 * @param {Shares} report
 * @param {string} key
 */
function chart({ seats, finished, mean_turns, summary, warning }, key) {
  const rows = seats.map(({ colour, share, low, high }, seat) => ({
    name: `${seat + 1}. ${colour}`,
    value: share,
    even: 1 / seats.length,
    interval: /** @type {[number, number]} */ ([low, high]),
    figure: `${percent(share)}% (${percent(low)} to ${percent(high)})`,
  }));
  const games = `Wins in ${finished.toLocaleString("en")} games, with 95% intervals. A game took ${mean_turns.toFixed(0)} turns.`;
  const notes = [summary, warning ?? []].flat().map((note) => make("p", {}, sentence(note)));
  element("shares").replaceChildren(bars(rows), make("p", { class: "quiet" }, games), ...notes);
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
  chart(await library.job("playtest", request, watcher), board?.key ?? "");
}

/** @param {library.Watcher} watcher */
async function findFair(watcher) {
  const [asked, searched] = [shuffle.request(), store.work];
  const found = await library.job("fair", asked, watcher);
  const show = async () => {
    await shuffle.show(asked, found);
    chart(found.report, found.key);
  };
  say("The search is done.");
  await store.inTurn(() => store.deliver("The search's board", !store.isCurrent(searched), show));
}

export function setUp() {
  say("Bots play thousands of games on this board, to show whether a seat is favoured.");
  onClick("playtest", () => run("Playing…", playtest));
  onClick("fair", () => run("Playing many boards, to find one on which every seat wins as often…", findFair));
  onClick("cancel", () => running?.abort());
  addEventListener("pagehide", () => running?.abort());
  store.on("view", forgetIfChanged);
}
