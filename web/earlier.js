// The boards that shuffles gave, as thumbnails that bring them back.

import { button, counted, element, make, tell } from "./dom.js";
import { isSame } from "./hex.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import * as store from "./store.js";

/** @import { Cell, DrawnBoard, Hex } from "./types/replies.js" */
/** @typedef {{work: store.Work, cells: Cell[], node: HTMLElement, url: string}} Kept */

const MOST_KEPT = 24;

/** @type {Kept[]} */
const kept = [];
/** @type {store.Work[]} Those from before a reload, whose pictures have not come yet. */
const undrawn = remember("earlier", /** @returns {store.Work[]} */ () => [...kept.map(({ work }) => work), ...undrawn].slice(0, MOST_KEPT)) ?? [];

/** @type {(cells: Cell[], hex: Hex) => string | undefined} */
const tileAt = (cells, hex) => cells.find(({ at }) => isSame(at, hex))?.tile;

/** @param {Omit<Kept, "node" | "url">} earlier It comes back with the locks on the tiles that it shares. */
async function goBack({ work, cells }) {
  const [{ locked }, now] = [store.work, store.board()?.cells ?? []];
  const shared = locked.filter((hex) => tileAt(cells, hex) === tileAt(now, hex));
  await store.commit({ ...work, locked: shared });
  const lost = locked.length - shared.length;
  if (lost > 0) tell(`That board lacks ${counted(lost, "tile")} that you locked. Undo goes back to the one that has them all.`);
}

/** @type {(work: store.Work, board: DrawnBoard) => Kept} */
function thumbnail(work, { svg, cells }) {
  const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const name = work.made ? `Board of seed ${work.made.seed}` : "Board before the shuffle";
  const node = button({ title: name }, () => goBack({ work, cells }), make("img", { src: url, alt: name }));
  return { work, cells, node, url };
}

/** @param {store.Work} other */
const isKept = (other) => kept.some(({ work }) => work.text === other.text);

/** Keeps the board that is showing. */
export function keep() {
  const [{ work }, board] = [store, store.board()];
  if (!board || isKept(work)) return;
  const latest = thumbnail(work, board);
  kept.unshift(latest);
  element("earlier").prepend(latest.node);
  for (const dropped of kept.splice(MOST_KEPT)) {
    dropped.node.remove();
    URL.revokeObjectURL(dropped.url);
  }
  markCurrent();
}

/** Draws again the boards that a reload left. */
export async function resume() {
  for (let work; (work = undrawn[0]); undrawn.shift()) {
    const { board } = await library.ask("view", { text: work.text, theme: store.darkness.matches ? "dark" : "color", unmarked: true });
    if (!board || isKept(work)) continue;
    const oldest = thumbnail(work, board);
    kept.push(oldest);
    element("earlier").append(oldest.node);
    markCurrent();
  }
}

function markCurrent() {
  for (const { work, node } of kept) node.setAttribute("aria-current", String(work.text === store.work.text));
}

export function setUp() {
  store.on("work", markCurrent);
}
