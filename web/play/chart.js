// The board's picture, and where its corners, edges and tiles are.

import { parseSvg } from "../dom.js";
import * as host from "./host.js";
import { chart as phrases } from "./phrases.js";
import { theme } from "./theme.js";

/** @import { Board } from "../board.js" */
/** @import { Chart as ChartData, Hex, Place } from "../types/table.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{x: number, y: number, label: string, angle?: number}} Spot An edge's has an angle. */
/** @typedef {ReturnType<typeof createChart>} Chart */

const RETRY_MILLISECONDS = 1500;

/**
 * @param {SVGDefsElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Board} options.board
 */
export function createChart(root, { store, board }) {
  /** @type {ChartData | undefined} */
  let current;
  /** @type {Map<string, ChartData["tiles"][number]>} */
  let tiles = new Map();
  let drawn = "";
  let isFetching = false;

  /** @param {Hex} hex */
  const tileAt = ({ q, r }) => tiles.get(`${q},${r}`);

  /** @type {(place: Place) => Spot | undefined} */
  function spotOf(place) {
    if ("corner" in place) return current?.corners[place.corner];
    if ("tile" in place) return tileAt(place.tile);
    const [a, b] = (current?.edges[place.edge] ?? []).map((corner) => current?.corners[corner]);
    if (!a || !b) return undefined;
    const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, angle, label: phrases.edge(a.label, b.label) };
  }

  /** @param {ChartData} fresh */
  function draw(fresh) {
    if (fresh.edges.length !== current?.edges.length) board.camera.forget();
    [current, tiles] = [fresh, new Map(fresh.tiles.map((tile) => [`${tile.at.q},${tile.at.r}`, tile]))];
    root.replaceChildren(...parseSvg(fresh.figures).children);
    board.draw(fresh.svg);
  }

  async function catchUp() {
    const wanted = `${store.table.board} ${theme()}`;
    if (isFetching || wanted === drawn) return;
    isFetching = true;
    try {
      draw(await host.chart(store.visit.id, theme(), store.isReplaying() ? store.table.step : undefined));
      drawn = wanted;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    isFetching = false;
    store.redraw();
  }

  store.on("table", catchUp);

  return {
    get current() {
      return current;
    },
    tileAt,
    spotOf,
  };
}
