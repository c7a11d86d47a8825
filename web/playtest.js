// Playtests, and the searches for a fair board and for swaps.

import { element, make, onClick, select, tell } from "./dom.js";
import * as jobs from "./jobs.js";
import * as library from "./library.js";
import { describe } from "./shares.js";
import * as shuffle from "./shuffle.js";
import * as store from "./store.js";

const MOST_SWAPS = 3;
const MOST_CHARTS = 50;
const INVITATION = "Bots play thousands of games on this board, to show whether a seat is favoured.";

/** @type {Map<string, Node[]>} By players and board, so that each comes back with its board. */
const charts = new Map();

function show() {
  const { board } = store.view;
  if (!board) return;
  const untested = charts.size === 0 ? INVITATION : `This board has not been playtested with ${store.players()} players.`;
  const chart = charts.get(`${store.players()} ${board.key}`);
  if (chart ? element("shares").firstChild === chart[0] : element("shares").textContent === untested) return;
  element("shares").replaceChildren(...(chart ?? [make("p", { class: "quiet" }, untested)]));
}

/**
 * @param {number} players
 * @param {string} key
 * @param {Node[]} nodes
 */
function chart(players, key, nodes) {
  charts.set(`${players} ${key}`, nodes);
  for (const old of [...charts.keys()].slice(0, -MOST_CHARTS)) charts.delete(old);
  show();
}

/** @param {library.Watcher} watcher */
async function playtest(watcher) {
  await store.refresh();
  const { text, board } = store.view;
  const request = { text, players: store.players(), games: Number(select("games").value) };
  chart(request.players, board?.key ?? "", describe(await library.job("playtest", request, watcher)));
}

/** @param {library.Watcher} watcher */
async function findFair(watcher) {
  const [asked, searched, players] = [shuffle.request(), store.work, store.players()];
  const found = await library.job("fair", asked, watcher);
  chart(players, found.key, describe(found.report));
  const take = async () => {
    await shuffle.show(asked, found, `For ${players} players: ${found.report.summary}`);
    if (found.warnings.length === 0) tell(found.report.summary);
  };
  await store.inTurn(() => store.deliver("The search's board", !store.isCurrent(searched), take));
}

/** @param {library.Watcher} watcher */
async function improve(watcher) {
  const [{ work }, old] = [store, store.board()?.key];
  const request = { text: work.text, players: store.players(), swaps: MOST_SWAPS, locked: work.locked };
  const { text, key, swaps, before, after } = await library.job("improve", request, watcher);
  if (swaps.length === 0) return chart(request.players, key, describe(after));
  if (old) chart(request.players, old, describe(before));
  chart(request.players, key, [make("h3", {}, "The swaps that were made"), make("ol", {}, ...swaps.map((swap) => make("li", {}, swap))), ...describe(after, before)]);
  const take = () => store.apply({ ...work, text, made: null });
  await store.inTurn(() => store.deliver("The mended board", !store.isCurrent(work), take));
}

export function setUp() {
  onClick("playtest", () => jobs.run("Playing…", playtest));
  onClick("fair", () => jobs.run("Playing many boards, to find a fair one…", findFair));
  onClick("improve", () => jobs.run(`Looking for up to ${MOST_SWAPS} swaps that make it fair…`, improve));
  element("players").addEventListener("change", show);
  store.on("view", show);
}
