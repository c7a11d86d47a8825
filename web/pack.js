// A tournament's pack: its form, and what came of it.

import { button, element, find, input, make, named, numberIn, onClick, onFile, save, select, sentence } from "./dom.js";
import * as jobs from "./jobs.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import * as shuffle from "./shuffle.js";
import * as store from "./store.js";

/** @import { Round } from "./types/replies.js" */
/** @import { PackRequest } from "./types/requests.js" */

const names = find("names", HTMLTextAreaElement);
const fields = [names, ...["rounds", "tables", "pack-title"].map(input)];
/** @type {string | null} It stays, so that a late name changes the seating and not the boards. */
let lastSeed = null;

/** @param {Round} round */
const showBoard = ({ key, seed, command }) => store.commit({ text: key, made: { seed: seed ?? "", command }, locked: store.work.locked });

/**
 * @param {Round} round
 * @param {number} index
 */
function describe(round, index) {
  const show = async () => {
    await showBoard(round);
    element("board").scrollIntoView({ block: "nearest" });
  };
  const tables = round.tables.map((seated, table) => make("li", {}, make("b", {}, `Table ${table + 1}: `), seated.join(" · ")));
  return make(
    "details",
    {},
    make("summary", {}, `Round ${index + 1}`),
    ...round.notes.map((note) => make("p", {}, note)),
    ...(tables.length > 0 ? [make("ul", { "aria-label": "The tables, each in the order of play" }, ...tables)] : []),
    make("div", {}, button({ class: "small" }, show, "Show its board")),
  );
}

/** @param {library.Watcher} watcher */
async function makePack(watcher) {
  const [title, fair] = [input("pack-title").value, input("pack-fair").checked];
  const asked = shuffle.request();
  const room = { rounds: numberIn("rounds") ?? 1, tables: numberIn("tables"), names: names.value };
  /** @type {PackRequest} */
  const request = { shuffle: { ...asked, seed: asked.seed ?? lastSeed }, ...room, title, fair, theme: named(select("file-theme").value) };
  element("packed").replaceChildren();
  const { html, summary, warnings, rounds } = await library.job("pack", request, watcher);
  lastSeed = rounds[0]?.seed ?? null;
  const again = button({ class: "small" }, () => start(null), "Draw new boards and seats");
  const download = button({ class: "primary" }, () => save(new Blob([html], { type: "text/html" }), "pack.html"), "Download the pack");
  element("packed").replaceChildren(
    make("p", {}, make("b", {}, summary)),
    ...warnings.map((warning) => make("p", { class: "troubled" }, sentence(warning))),
    make("div", { class: "row" }, download, make("span", { class: "quiet" }, "Open it, and print it or save it as a PDF.")),
    ...rounds.map(describe),
    make("div", {}, again),
  );
  download.scrollIntoView({ block: "center" });
}

/** @param {string | null} seed */
function start(seed) {
  lastSeed = seed;
  return jobs.run("Making the pack…", makePack);
}

function markOutdated() {
  if (!element("packed").firstChild) return;
  element("packed").replaceChildren(make("p", { class: "quiet" }, "That changes the pack, so make it again."));
}

export function setUp() {
  const before = remember("pack", () => ({ values: fields.map(({ value }) => value), lastSeed }));
  for (const [index, field] of fields.entries()) field.value = before?.values[index] ?? field.value;
  lastSeed = before?.lastSeed ?? null;
  element("pack-form").addEventListener("submit", (event) => {
    event.preventDefault();
    start(lastSeed);
  });
  for (const id of ["pack-form", "options-form", "players", "box"]) element(id).addEventListener("input", markOutdated);
  onClick("open-names", () => input("names-file").click());
  onFile("names-file", async (file) => {
    names.value = (await library.ask("import", file)).text;
    markOutdated();
  });
}
