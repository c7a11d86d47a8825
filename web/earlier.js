// The boards that shuffles gave, as thumbnails that bring them back.

import { make } from "./dom.js";
import { isSame } from "./hex.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { earlier as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Cell, DrawnBoard, Hex } from "./types/replies.js" */
/** @typedef {{work: Work, cells: Cell[], node: HTMLElement, url: string}} Kept */
/** @typedef {ReturnType<typeof createEarlier>} Earlier */

const MOST_KEPT = 24;

/** @type {(cells: Cell[], hex: Hex) => string | undefined} */
const tileAt = (cells, hex) => cells.find(({ at }) => isSame(at, hex))?.tile;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {() => "dark" | "color"} options.theme
 */
export function createEarlier(root, { store, notices, theme }) {
  const { button } = partsOf(root, notices.warn);

  /** @type {Kept[]} */
  const kept = [];
  /** @type {Work[]} Those from before a reload, whose pictures have not come yet. */
  const undrawn =
    remember(
      "earlier",
      /** @returns {Work[]} */ () => [...kept.map(({ work }) => work), ...undrawn].slice(0, MOST_KEPT),
    ) ?? [];

  /** @param {Omit<Kept, "node" | "url">} earlier It comes back with the locks on the tiles that it shares. */
  async function goBack({ work, cells }) {
    const [{ locked }, now] = [store.work, store.board()?.cells ?? []];
    const shared = locked.filter((hex) => tileAt(cells, hex) === tileAt(now, hex));
    await store.commit({ ...work, locked: shared });
    const lost = locked.length - shared.length;
    if (lost > 0) notices.notify(phrases.lacksLocked(lost));
  }

  /** @type {(work: Work, board: DrawnBoard) => Kept} */
  function thumbnail(work, { svg, cells }) {
    const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    const name = work.made ? phrases.ofSeed(work.made.seed) : phrases.unshuffled;
    const node = button({ title: name }, () => goBack({ work, cells }), make("img", { src: url, alt: name }));
    return { work, cells, node, url };
  }

  /** @param {Work} other */
  const isKept = (other) => kept.some(({ work }) => work.text === other.text);

  /** Keeps the board that is showing. */
  function keep() {
    const [{ work }, board] = [store, store.board()];
    if (!board || isKept(work)) return;
    const latest = thumbnail(work, board);
    kept.unshift(latest);
    root.prepend(latest.node);
    for (const dropped of kept.splice(MOST_KEPT)) {
      dropped.node.remove();
      URL.revokeObjectURL(dropped.url);
    }
    markCurrent();
  }

  /** Draws again the boards that a reload left. */
  async function resume() {
    for (let work; (work = undrawn[0]); undrawn.shift()) {
      const { board } = await library.ask("view", { text: work.text, theme: theme(), unmarked: true });
      if (!board || isKept(work)) continue;
      const oldest = thumbnail(work, board);
      kept.push(oldest);
      root.append(oldest.node);
      markCurrent();
    }
  }

  function markCurrent() {
    for (const { work, node } of kept) node.setAttribute("aria-current", String(work.text === store.work.text));
  }

  store.on("work", markCurrent);

  return { keep, resume };
}
