// Choosing a tile, a corner or an edge of a board, by pointer or by keyboard.

import { make, shape } from "../dist/web/dom.js";

/** @import { BoardElement } from "../dist/web/board.js" */
/** @import { Picked, Tile } from "./types.js" */
/** @typedef {{kind: keyof Picked, x: number, y: number, detail: Picked[keyof Picked]}} Place */
/** @typedef {[[number, number], string]} Spot */
/** @typedef {{outline: string, tiles: Spot[], corners: Spot[], edges: [number, number][]}} Chart */

/** How far a click may be from the middle of each kind. The first that it reaches is meant. */
const REACH = { corner: 15, edge: 15, tile: 60 };
/** @type {Record<string, keyof Picked>} */
const KINDS = { t: "tile", c: "corner", e: "edge" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP = "Catan board. Arrow keys move; T, C and E go to tiles, corners and edges; Enter chooses.";

/** @type {(chart: Chart, tiles: readonly Tile[]) => Place[]} */
function placesOf(chart, tiles) {
  /** @type {(id: number) => Spot} */
  const corner = (id) => [chart.corners[id]?.[0] ?? [0, 0], chart.corners[id]?.[1] || "open sea"];
  /** @type {(kind: keyof Picked, at: [number, number], detail: Place["detail"]) => Place} */
  const place = (kind, [x, y], detail) => ({ kind, x, y, detail });
  return [
    ...chart.tiles.flatMap(([at, label], index) => {
      const tile = tiles[index];
      return tile && tile.terrain !== "gap" ? place("tile", at, { ...tile, label }) : [];
    }),
    ...chart.corners.map(([at], id) => place("corner", at, { id, label: corner(id)[1] })),
    ...chart.edges.map((corners, id) => {
      const [[a, from], [b, to]] = [corner(corners[0]), corner(corners[1])];
      return place("edge", [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], { id, corners, label: `from ${from} to ${to}` });
    }),
  ];
}

/** @param {BoardElement} board It fires the events. */
export function createPicker(board) {
  const said = make("span", { "aria-live": "polite" });
  const keys = make("div", { class: "board-keys", tabindex: "0", role: "application", "aria-label": HELP }, said);
  /** @type {(() => [Chart, readonly Tile[]]) | undefined} */
  let survey;
  /** @type {{outline: string, places: Place[]} | undefined} A board that is only looked at needs none. */
  let surveyed;
  /** @type {Place | undefined} */
  let cursor;

  /** @type {(kind: string, distance: (x: number, y: number) => number, from: {x: number, y: number}) => Place | undefined} */
  function nearest(kind, distance, from) {
    const found = surveyed ? undefined : survey?.();
    if (found) surveyed = { outline: found[0].outline, places: placesOf(...found) };
    let [best, least] = [/** @type {Place | undefined} */ (undefined), Infinity];
    for (const place of surveyed?.places ?? []) {
      const far = place.kind === kind ? distance(place.x - from.x, place.y - from.y) : Infinity;
      if (far < least) [best, least] = [place, far];
    }
    return best;
  }

  /** @param {Place | undefined} place */
  function point(place) {
    if (!place) return;
    const { kind, x, y, detail } = (cursor = place);
    const ring = kind === "tile" ? shape("path", { d: surveyed?.outline ?? "" }) : shape("circle", { r: "15" });
    board.mark([shape("g", { class: "board-cursor", transform: `translate(${x} ${y})` }, ring)]);
    said.textContent = `${kind}: ${detail.label}`;
  }

  /** @param {Place | undefined} place */
  function choose(place) {
    if (place)
      board.dispatchEvent(new CustomEvent(place.kind, { detail: place.detail, bubbles: true, composed: true }));
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const at = board.camera.inPicture({ x: event.clientX, y: event.clientY });
    const within = (/** @type {[string, number]} */ [kind, reach]) =>
      nearest(kind, (x, y) => (Math.hypot(x, y) <= reach ? Math.hypot(x, y) : Infinity), at) ?? [];
    const [place] = Object.entries(REACH).flatMap(within);
    point(place);
    choose(place);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, kind] = [ARROWS[event.key], KINDS[event.key.toLowerCase()]];
    if (arrow) {
      const [across, down] = arrow;
      /** @type {(x: number, y: number) => number} What lies to one side counts as further. */
      const ahead = (x, y) =>
        x * across + y * down > 0 ? Math.hypot(x * across + y * down, 1.5 * (x * down + y * across)) : Infinity;
      point(nearest(cursor.kind, ahead, cursor));
    } else if (kind) point(nearest(kind, Math.hypot, cursor));
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else return;
    event.preventDefault();
    if (cursor) board.camera.reveal(cursor);
  }

  const resume = () => point(nearest(cursor?.kind ?? "tile", Math.hypot, cursor ?? { x: 0, y: 0 }));

  board.onClick(click);
  keys.addEventListener("keydown", press);
  keys.addEventListener("focus", resume);

  return {
    keys,
    /** @param {typeof survey} next It gives the places of the new board, if there is one. */
    follow(next) {
      [survey, surveyed] = [next, undefined];
      keys.hidden = !next;
      board.mark([]);
      if (keys.matches(":focus")) resume();
    },
  };
}
