// A tournament's pack: its form, and what came of it.

import { asList, createAttendance } from "./attendance.js";
import { make, named, save, withCode } from "./dom.js";
import * as library from "./library.js";
import { remember, valuesIn } from "./memory.js";
import { partsOf } from "./parts.js";
import { pack as phrases } from "./phrases.js";
import { createResults } from "./results.js";
import { sentence } from "./text.js";
import * as kept from "./tournament-store.js";

/** @import { Board } from "./board.js" */
/** @import { Box } from "./box.js" */
/** @import { Jobs } from "./jobs.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Shuffle } from "./shuffle.js" */
/** @import { Order } from "./source.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Packed, Ranked, Round } from "./types/replies.js" */
/** @import { Cut, PackRequest } from "./types/requests.js" */
/** @import { Wants } from "./wants.js" */
/**
 * @typedef {object} Made
 * @property {Packed} packed
 * @property {Order} asked
 * @property {string} choices What the forms had when it was asked for.
 * @property {Work} work
 */
/** @typedef {ReturnType<typeof createPack>} Pack */

/** A longer page would crowd all else out of the tab's storage. */
const LONGEST_REMEMBERED = 1_500_000;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.resultsCard
 * @param {HTMLSelectElement} options.fileTheme
 * @param {Element[]} options.otherFields Those outside its form that change a pack.
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Board} options.board
 * @param {Box} options.box
 * @param {Jobs} options.jobs
 * @param {Shuffle} options.shuffle
 * @param {Wants} options.wants
 */
export function createPack(
  root,
  { resultsCard, fileTheme, otherFields, store, notices, board, box, jobs, shuffle, wants },
) {
  const { button, element, find, guarded, input, numberIn, onClick, onFile } = partsOf(root, notices.warn);

  const names = find("names", HTMLTextAreaElement);
  const title = () => input("pack-title").value;
  const results = createResults(resultsCard, { notices, title, onOpen: follow, onCut: (cut) => start(lastSeed, cut) });
  const attendance = createAttendance(resultsCard, { notices, onChange: reseat });
  /** @type {string | null} It stays, so that a late name changes the seating and not the boards. */
  let lastSeed = null;
  /** @type {Made | null} */
  let made = null;
  /** @type {Made | "outdated" | null} */
  let shown = null;
  /** Counts requests, so that a late reply is dropped. */
  let readings = 0;

  const choices = () => JSON.stringify([valuesIn([element("pack-form"), ...otherFields]), box.ports(), wants.read()]);

  /** @param {Made} made Showing one of its own boards doesn't outdate it. */
  function isCurrent({ packed, choices: then, work }) {
    const boards = packed.rounds.map(({ key, locked }) => ({ ...work, text: key, locked }));
    return then === choices() && [work, ...boards].some(store.isCurrent);
  }

  /** @type {(asked: Order, round: Round) => HTMLElement} */
  function describe(asked, { title, key, seed, command, locked, notes, tables }) {
    const showBoard = async () => {
      await store.inTurn(() =>
        shuffle.show(asked, { text: key, seed: seed ?? "", command, locked, notes, warnings: [] }),
      );
      board.scrollIntoView({ block: "nearest" });
    };
    const seated = tables.map((players, table) =>
      make("li", {}, make("b", {}, phrases.table(table + 1)), players.join(" · ")),
    );
    return make(
      "details",
      {},
      make("summary", {}, title),
      ...notes.map((note) => make("p", {}, note)),
      ...(seated.length > 0 ? [make("ul", { "aria-label": phrases.tables }, ...seated)] : []),
      make("div", {}, button({ class: "small" }, showBoard, phrases.showBoard)),
    );
  }

  /** @param {Made} made */
  function offer({ packed: { html, summary, warnings, rounds }, asked }) {
    const download = button(
      { class: "primary" },
      () => save(new Blob([html], { type: "text/html" }), "pack.html"),
      phrases.download,
    );
    return [
      make("p", {}, make("b", {}, ...withCode(summary))),
      ...warnings.map((warning) => make("p", { class: "troubled" }, ...withCode(sentence(warning)))),
      make("div", { class: "row" }, download, make("span", { class: "quiet" }, phrases.downloadHint)),
      ...rounds.map((round) => describe(asked, round)),
      make(
        "div",
        results.hasBegun() ? { hidden: "" } : {},
        button({ class: "small" }, () => start(null), phrases.redraw),
      ),
    ];
  }

  /** A pack is offered only while the forms and the board are those that it was made from. */
  function show() {
    const wanted = made && (isCurrent(made) ? made : "outdated");
    if (wanted === shown) return;
    shown = wanted;
    if (wanted === "outdated") element("packed").replaceChildren(make("p", { class: "quiet" }, phrases.outdated));
    else element("packed").replaceChildren(...(wanted ? offer(wanted) : []));
  }

  /** @type {(watcher: library.Watcher, played: string, cut: Cut | null) => Promise<string | null>} It gives the new results. */
  async function makePack(watcher, played, cut) {
    await store.refresh();
    const basis = { asked: await shuffle.order(), choices: choices(), work: store.work };
    const room = { rounds: numberIn("rounds") ?? 1, tables: numberIn("tables"), names: names.value };
    /** @type {PackRequest} */
    const request = {
      shuffle: { ...basis.asked.request, seed: basis.asked.request.seed ?? lastSeed },
      ...room,
      title: title(),
      fair: input("pack-fair").checked,
      results: played,
      cut,
      theme: named(fileTheme.value),
      found: JSON.parse(kept.read("fair-boards") || "[]"),
    };
    const before = made;
    made = null;
    show();
    const packed = await library.job("pack", request, watcher).catch((error) => {
      made ??= before;
      show();
      throw error;
    });
    [made, lastSeed] = [{ ...basis, packed }, packed.seed];
    show();
    if (packed.found.length > 0) kept.write("fair-boards", JSON.stringify(packed.found));
    element("packed").querySelector(".primary")?.scrollIntoView({ block: "center" });
    return packed.results;
  }

  /** @type {(seed: string | null, cut?: Cut | null) => Promise<boolean>} Once there are results, the boards stay. */
  function start(seed, cut = results.openCut()) {
    if (seed !== null || !results.hasBegun()) lastSeed = seed;
    return jobs.run(phrases.making, (watcher) => results.extend((played) => makePack(watcher, played, cut)));
  }

  /** @type {(ranked: Ranked | null, isResumed: boolean) => Promise<void>} The form takes up the results' players and boards. */
  async function follow(ranked, isResumed) {
    lastSeed = ranked?.seed ?? null;
    if (!ranked || (isResumed && names.value.trim() !== "")) return;
    input("rounds").value = String(Math.max(1, ranked.rounds));
    await takeNames(asList(ranked.present), false);
  }

  /** @param {string[]} present */
  async function reseat(present) {
    const before = names.value;
    await takeNames(asList(present), false);
    if (!results.canReseat()) return notices.notify(phrases.listChanged(present.length));
    const asked = names.value;
    // The list must not say that somebody has left while they are still seated.
    if (!(await start(lastSeed)) && names.value === asked) await takeNames(before, false);
  }

  async function sayWhoIsRead() {
    const own = (readings += 1);
    const list = names.value.trim() === "" ? null : await library.ask("names", new Blob([names.value]));
    if (own !== readings) return;
    attendance.show(list?.names ?? []);
    element("names-read").replaceChildren(...(list ? withCode(sentence(list.summary)) : []));
    element("names-read").classList.toggle("troubled", list?.names.length === 0);
  }

  /** @type {(text: string, isShown?: boolean) => Promise<void>} It takes the place of the names, which a button brings back. */
  async function takeNames(text, isShown = true) {
    const old = names.value;
    names.value = text;
    show();
    await sayWhoIsRead();
    if (old.trim() !== "" && old !== names.value) {
      element("names-read").append(
        " ",
        button({ class: "small" }, () => takeNames(old), phrases.listBefore),
      );
    }
    if (isShown) element("names-read").scrollIntoView({ block: "nearest" });
  }

  /** Shows what a reload left, once the forms and the board are back. */
  async function resume() {
    const before = remember("last-pack", () => ({
      lastSeed,
      wasMade: made !== null,
      made: made && made.packed.html.length <= LONGEST_REMEMBERED ? made : null,
    }));
    [lastSeed, made] = [before?.lastSeed ?? null, before?.made ?? null];
    show();
    if (before?.wasMade && !made) {
      element("packed").replaceChildren(make("p", { class: "quiet" }, phrases.tooLarge));
    }
    await sayWhoIsRead();
    await results.resume();
    // What a pack offers turns on the results.
    if (made) shown = null;
    show();
  }

  element("pack-form").addEventListener("submit", (event) => {
    event.preventDefault();
    start(lastSeed);
  });
  store.on("work", show);
  store.on("view", show);
  wants.onChange(show);
  names.addEventListener("input", guarded(sayWhoIsRead));
  onClick("open-names", () => input("names-file").click());
  onFile("names-file", async (file) => takeNames((await library.ask("names", file)).text));

  return { show, takeNames, openResults: results.open, resume };
}
