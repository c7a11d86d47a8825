// A tournament's pack: its form, and what came of it.

import { make, named, save, withCode } from "./dom.js";
import * as library from "./library.js";
import { remember, valuesIn } from "./memory.js";
import { partsOf } from "./parts.js";
import { sentence } from "./text.js";

/** @import { Board } from "./board.js" */
/** @import { Box } from "./box.js" */
/** @import { Jobs } from "./jobs.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Shuffle } from "./shuffle.js" */
/** @import { Order } from "./source.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Packed, Round } from "./types/replies.js" */
/** @import { PackRequest } from "./types/requests.js" */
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
export function createPack(root, { fileTheme, otherFields, store, notices, board, box, jobs, shuffle, wants }) {
  const { button, element, find, guarded, input, numberIn, onClick, onFile } = partsOf(root, notices.warn);

  const names = find("names", HTMLTextAreaElement);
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

  /** @type {(asked: Order, round: Round, index: number) => HTMLElement} */
  function describe(asked, { key, seed, command, locked, notes, tables }, index) {
    const showBoard = async () => {
      await store.inTurn(() =>
        shuffle.show(asked, { text: key, seed: seed ?? "", command, locked, notes, warnings: [] }),
      );
      board.scrollIntoView({ block: "nearest" });
    };
    const seated = tables.map((players, table) =>
      make("li", {}, make("b", {}, `Table ${table + 1}: `), players.join(" · ")),
    );
    return make(
      "details",
      {},
      make("summary", {}, `Round ${index + 1}`),
      ...notes.map((note) => make("p", {}, note)),
      ...(seated.length > 0 ? [make("ul", { "aria-label": "The tables, each in the order of play" }, ...seated)] : []),
      make("div", {}, button({ class: "small" }, showBoard, "Show its board")),
    );
  }

  /** @param {Made} made */
  function offer({ packed: { html, summary, warnings, rounds }, asked }) {
    const download = button(
      { class: "primary" },
      () => save(new Blob([html], { type: "text/html" }), "pack.html"),
      "Download the pack",
    );
    return [
      make("p", {}, make("b", {}, ...withCode(summary))),
      ...warnings.map((warning) => make("p", { class: "troubled" }, ...withCode(sentence(warning)))),
      make(
        "div",
        { class: "row" },
        download,
        make("span", { class: "quiet" }, "Open it, and print it or save it as a PDF."),
      ),
      ...rounds.map((round, index) => describe(asked, round, index)),
      make(
        "div",
        {},
        button({ class: "small" }, () => start(null), "Draw new boards and seats"),
      ),
    ];
  }

  /** A pack is offered only while the forms and the board are those that it was made from. */
  function show() {
    const wanted = made && (isCurrent(made) ? made : "outdated");
    if (wanted === shown) return;
    shown = wanted;
    if (wanted === "outdated")
      element("packed").replaceChildren(make("p", { class: "quiet" }, "That changes the pack, so make it again."));
    else element("packed").replaceChildren(...(wanted ? offer(wanted) : []));
  }

  /** @param {library.Watcher} watcher */
  async function makePack(watcher) {
    await store.refresh();
    const [title, fair] = [input("pack-title").value, input("pack-fair").checked];
    const basis = { asked: await shuffle.order(), choices: choices(), work: store.work };
    const room = { rounds: numberIn("rounds") ?? 1, tables: numberIn("tables"), names: names.value };
    /** @type {PackRequest} */
    const request = {
      shuffle: { ...basis.asked.request, seed: basis.asked.request.seed ?? lastSeed },
      ...room,
      title,
      fair,
      theme: named(fileTheme.value),
    };
    made = null;
    show();
    made = { ...basis, packed: await library.job("pack", request, watcher) };
    lastSeed = made.packed.rounds[0]?.seed ?? null;
    show();
    element("packed").querySelector(".primary")?.scrollIntoView({ block: "center" });
  }

  /** @param {string | null} seed */
  function start(seed) {
    lastSeed = seed;
    return jobs.run("Making the pack…", makePack);
  }

  async function sayWhoIsRead() {
    const own = (readings += 1);
    const list = names.value.trim() === "" ? null : await library.ask("names", new Blob([names.value]));
    if (own !== readings) return;
    element("names-read").replaceChildren(...(list ? withCode(sentence(list.summary)) : []));
    element("names-read").classList.toggle("troubled", list?.names.length === 0);
  }

  /** @param {string} text It takes the place of the names, which a button brings back. */
  async function takeNames(text) {
    const old = names.value;
    names.value = text;
    show();
    await sayWhoIsRead();
    if (old.trim() !== "" && old !== names.value) {
      element("names-read").append(
        " ",
        button({ class: "small" }, () => takeNames(old), "Back to the list before"),
      );
    }
    element("names-read").scrollIntoView({ block: "nearest" });
  }

  /** Shows what a reload left, once the forms and the board are back. */
  function resume() {
    const before = remember("last-pack", () => ({
      lastSeed,
      wasMade: made !== null,
      made: made && made.packed.html.length <= LONGEST_REMEMBERED ? made : null,
    }));
    [lastSeed, made] = [before?.lastSeed ?? null, before?.made ?? null];
    show();
    if (before?.wasMade && !made) {
      element("packed").replaceChildren(
        make(
          "p",
          { class: "quiet" },
          "The pack was too large to outlast the reload. Making it again gives the same one.",
        ),
      );
    }
    return sayWhoIsRead();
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

  return { show, takeNames, resume };
}
