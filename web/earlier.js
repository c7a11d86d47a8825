// The boards that shuffles gave, as thumbnails that bring them back.

import { button, counted, element, make, tell } from "./dom.js";
import { isSame } from "./hex.js";
import * as store from "./store.js";

/** @import { Cell, Hex } from "./types/replies.js" */
/** @typedef {{work: store.Work, cells: Cell[], node: HTMLElement, url: string}} Kept */

const MOST_KEPT = 24;

/** @type {Kept[]} */
const kept = [];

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

/** Keeps the board that is showing. */
export function keep() {
  const [{ work }, board] = [store, store.board()];
  if (!board || kept.some((earlier) => earlier.work.text === work.text)) return;
  const url = URL.createObjectURL(new Blob([board.svg], { type: "image/svg+xml" }));
  const name = work.made ? `Board of seed ${work.made.seed}` : "Board before the shuffle";
  const node = button({ title: name }, () => goBack({ work, cells: board.cells }), make("img", { src: url, alt: name }));
  kept.unshift({ work, cells: board.cells, node, url });
  element("earlier").prepend(node);
  for (const dropped of kept.splice(MOST_KEPT)) {
    dropped.node.remove();
    URL.revokeObjectURL(dropped.url);
  }
  markCurrent();
}

function markCurrent() {
  for (const { work, node } of kept) node.setAttribute("aria-current", String(work.text === store.work.text));
}

export function setUp() {
  store.on("work", markCurrent);
}
