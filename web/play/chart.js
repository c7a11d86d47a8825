// The board's picture, and where its corners, edges and tiles are.

import * as camera from "../camera.js";
import { element, find } from "../dom.js";
import * as host from "./host.js";
import * as store from "./store.js";
import { theme } from "./theme.js";

/** @import { Chart, Hex, Place } from "../types/table.js" */
/** @typedef {{x: number, y: number, label: string, angle?: number}} Spot An edge's has an angle. */

const RETRY_MILLISECONDS = 1500;
/** A phone has no room for the picture's margin. */
const TRIM = 16;

/** @type {Chart | undefined} */
export let chart;
/** @type {Map<string, Chart["tiles"][number]>} */
let tiles = new Map();
let drawn = "";
let isFetching = false;

/** @param {Hex} hex */
export const tileAt = ({ q, r }) => tiles.get(`${q},${r}`);

/** @type {(place: Place) => Spot | undefined} */
export function spotOf(place) {
  if ("corner" in place) return chart?.corners[place.corner];
  if ("tile" in place) return tileAt(place.tile);
  const [a, b] = (chart?.edges[place.edge] ?? []).map((corner) => chart?.corners[corner]);
  if (!a || !b) return undefined;
  const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, angle, label: `from ${a.label} to ${b.label}` };
}

/** @param {string} svg It is the library's, and has no text of a user's in it. */
const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** @param {Chart} fresh */
function draw(fresh) {
  const [picture, isAnother] = [parsed(fresh.svg), fresh.edges.length !== chart?.edges.length];
  [chart, tiles] = [fresh, new Map(fresh.tiles.map((tile) => [`${tile.at.q},${tile.at.r}`, tile]))];
  element("picture").replaceChildren(picture);
  find("figures", SVGDefsElement).replaceChildren(...parsed(fresh.figures).children);
  const sea = [...picture.querySelectorAll("radialGradient[id$=deep] stop")].map((stop) => stop.getAttribute("stop-color"));
  element("board").style.background = sea.at(-1) ?? "";
  // The sea goes on to the frame's edge, whatever its shape.
  picture.querySelector(":scope > rect")?.remove();
  element("board").style.backgroundImage = `radial-gradient(${sea.join(" 30%, ")})`;
  if (isAnother) camera.forget();
  const [x = 0, y = 0, width = 0, height = 0] = (picture.getAttribute("viewBox") ?? "").split(" ").map(Number);
  camera.follow(`${x + TRIM} ${y + TRIM} ${width - 2 * TRIM} ${height - 2 * TRIM}`, { q: 0, r: 0 });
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

export const setUp = () => store.on("table", catchUp);
