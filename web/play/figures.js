// What the players' pieces look like.

import { shape } from "../dom.js";

/** @import { Spot } from "./chart.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createFigures>} Figures */

/** @type {Record<string, string>} */
const OUTLINES = {
  road: "M-19-6h38a6 6 0 0 1 0 12h-38a6 6 0 0 1 0-12z",
  ship: "M-19 0h38q-3 14-12 14h-14q-9 0-12-14z",
  settlement: "M0-18 15-6v19h-30v-19z",
  city: "M-10-25 2-14v7h19v22h-43v-29z",
  tower: "M-15-25h7v6h5v-6h6v6h5v-6h7v12l-4 4v21l4 7h-30l4-7v-21l-4-4z",
  "development card": "M-11-17h22a3 3 0 0 1 3 3v28a3 3 0 0 1-3 3h-22a3 3 0 0 1-3-3v-28a3 3 0 0 1 3-3z",
};
const SAILS = "M-2 0v-22q14 7 16 19h-16M-2-18l-11 15h11";

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Words} options.words
 */
export function createFigures({ store, words }) {
  /**
   * @param {string} kind
   * @param {number | null} seat
   * @param {number} [angle]
   */
  function art(kind, seat, angle = 0) {
    const colour = store.player(seat)?.colour ?? "";
    const body = shape("path", {
      class: "body",
      d: OUTLINES[kind] ?? "",
      transform: `rotate(${kind === "road" ? angle : 0})`,
    });
    const keel = [
      shape("path", { class: "keel", d: "M-30 0h60", transform: `rotate(${angle})` }),
      shape("path", { class: "sails", d: SAILS }),
    ];
    const initial = shape(
      "text",
      { y: { road: "3.5", ship: "11" }[kind] ?? "7", "aria-hidden": "true" },
      words.initials(seat),
    );
    return shape(
      "g",
      { class: `piece ${kind.replace(" ", "-")} ${colour}` },
      ...(kind === "ship" ? keel : []),
      body,
      initial,
    );
  }

  /** @type {(kind: string, seat: number | null, spot: Spot, attributes?: Record<string, string>) => SVGGElement} */
  const piece = (kind, seat, { x, y, angle }, attributes = {}) =>
    shape("g", { transform: `translate(${x} ${y})`, ...attributes }, art(kind, seat, angle));

  /** @type {(kind: string, seat: number | null) => SVGElement} For a button. */
  const miniature = (kind, seat) =>
    shape("svg", { class: "miniature", viewBox: "-26 -26 52 46", "aria-hidden": "true" }, art(kind, seat, -25));

  return { piece, miniature };
}
