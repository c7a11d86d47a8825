// Playtests, and the searches for a fair board and for swaps.

import { make } from "./dom.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { boardNames, playtest as phrases } from "./phrases.js";
import { describe } from "./shares.js";
import { intactSource } from "./source.js";

/** @import { Jobs } from "./jobs.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Players } from "./players.js" */
/** @import { Shuffle } from "./shuffle.js" */
/** @import { Store } from "./store.js" */
/** @import { Shares } from "./types/replies.js" */
/** @import { Wants } from "./wants.js" */

const MOST_SWAPS = 3;
const MOST_CHARTS = 50;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Jobs} options.jobs
 * @param {Shuffle} options.shuffle
 * @param {Players} options.players
 * @param {Wants} options.wants
 */
export function createPlaytest(root, { store, notices, jobs, shuffle, players: playerChoice, wants }) {
  const { element, onClick, select } = partsOf(root, notices.warn);

  /**
   * By players and board, so that each comes back with its board.
   * @type {Map<string, {report: Shares, before?: Shares}>}
   */
  const charts = new Map(
    remember(
      "charts",
      /** @returns {[string, {report: Shares, before?: Shares}][]} */ () => [...charts].slice(-MOST_CHARTS),
    ),
  );
  /** @type {Map<string, string[]>} By board, the swaps that led to it. */
  const swapsTo = new Map(
    remember("swaps", /** @returns {[string, string[]][]} */ () => [...swapsTo].slice(-MOST_CHARTS)),
  );
  /** What is showing. A screen reader would read it again if it were put there again. */
  let shown = "";

  function show() {
    const { board } = store.view;
    if (!board) return;
    const untested = charts.size === 0 ? phrases.invitation : phrases.untested(store.players());
    const [chart, swaps] = [charts.get(`${store.players()} ${board.key}`), swapsTo.get(board.key)];
    const wanted = JSON.stringify([chart ?? untested, swaps]);
    if (wanted === shown) return;
    shown = wanted;
    element("shares").replaceChildren(
      ...(swaps ? [make("h3", {}, phrases.swaps), make("ol", {}, ...swaps.map((swap) => make("li", {}, swap)))] : []),
      ...(chart ? describe(chart.report, chart.before) : [make("p", { class: "quiet" }, untested)]),
    );
  }

  /**
   * @param {number} players
   * @param {string} key
   * @param {Shares} report
   * @param {Shares} [before]
   */
  function chart(players, key, report, before) {
    charts.set(`${players} ${key}`, { report, before });
    for (const old of [...charts.keys()].slice(0, -MOST_CHARTS)) charts.delete(old);
    show();
  }

  /** @param {library.Watcher} watcher */
  async function playtest(watcher) {
    await store.refresh();
    const { text, board } = store.view;
    const request = { text, players: store.players(), games: Number(select("games").value) };
    chart(request.players, board?.key ?? "", await library.job("playtest", request, watcher));
  }

  /** @param {library.Watcher} watcher */
  async function findFair(watcher) {
    const [asked, searched, players] = [await shuffle.order(), store.work, store.players()];
    const found = await library.job("fair", asked.request, watcher);
    chart(players, found.key, found.report);
    const take = async () => {
      await shuffle.show(asked, found, phrases.verdict(players, found.report.summary));
      if (found.warnings.length === 0) notices.notify(found.report.summary);
    };
    await store.inTurn(() => store.deliver(boardNames.found, !store.isCurrent(searched), take));
  }

  /** @param {library.Watcher} watcher */
  async function improve(watcher) {
    await wants.settle();
    const [{ work }, old] = [store, store.board()?.key];
    const [intact, { symmetry }] = [intactSource(work), wants.read()];
    // The swaps keep a symmetry only if the key states it, and a shuffle doesn't write it there.
    const setting = intact && symmetry && !old?.includes("@symmetry") ? `@symmetry(${symmetry})` : "";
    const request = {
      text: setting ? `${setting}\n${work.text}` : work.text,
      players: store.players(),
      swaps: MOST_SWAPS,
      locked: work.locked,
      wants: wants.read().wants,
    };
    const { swaps, before, after, ...found } = await library.job("improve", request, watcher);
    const bare = (/** @type {string} */ stated) => (setting ? stated.replace(/@symmetry\(\w+\)\s?/, "") : stated);
    const [text, key] = [bare(found.text), bare(found.key)];
    if (swaps.length === 0) return chart(request.players, key, after);
    if (old) chart(request.players, old, before);
    swapsTo.set(key, [...(swapsTo.get(old ?? "") ?? []), ...swaps]);
    chart(request.players, key, after, before);
    // Swaps leave the pieces as they were.
    const take = () =>
      store.apply({ ...work, text, made: null, source: intact ? { ...intact, dealt: text } : work.source });
    await store.inTurn(() => store.deliver(boardNames.mended, !store.isCurrent(work), take));
  }

  const findFairBoard = () => jobs.run(phrases.searching, findFair);

  onClick("playtest", () => jobs.run(phrases.playing, playtest));
  onClick("improve", () => jobs.run(phrases.improving(MOST_SWAPS), improve));
  playerChoice.onChange(show);
  store.on("view", show);

  return { findFairBoard };
}
