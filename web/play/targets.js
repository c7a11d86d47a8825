// Which of the legal actions are made by pointing at the board, and where.

/** @import { Chart, Spot } from "./chart.js" */
/** @import { Action, Hex, Place } from "../types/table.js" */
/** @typedef {{kind: string, action?: Action, ship?: number}} Option It is an action, or picks a ship to move. */
/** @typedef {{name: string, place: Place, spot: Spot, options: Option[]}} Target */

/** @type {Record<string, "edge" | "corner" | "tile">} */
export const GROUND = {
  road: "edge",
  ship: "edge",
  move_ship: "edge",
  settlement: "corner",
  city: "corner",
  tower: "corner",
  mortgage: "corner",
  robber: "tile",
  pirate: "tile",
};
/** These light up only when they are asked for. */
const ON_REQUEST = ["mortgage", "move_ship"];

/** @type {(action: Action) => [string, any]} */
export const unpack = (action) =>
  typeof action === "string" ? [action, undefined] : (Object.entries(action)[0] ?? ["", undefined]);

/** @type {(kind: string, at: number | Hex) => Place} */
const placeOf = (kind, at) =>
  typeof at !== "number" ? { tile: at } : GROUND[kind] === "edge" ? { edge: at } : { corner: at };

/** @type {(action: Action) => Place | undefined} */
export function placeOfAction(action) {
  const [kind, at] = unpack(action);
  return GROUND[kind] && placeOf(kind, kind === "move_ship" ? at.to : at);
}

/**
 * @param {Chart} chart
 * @param {Action[]} actions
 * @param {string | undefined} only A kind of action.
 * @param {number | undefined} ship The one that has been picked to move.
 */
export function targets(chart, actions, only, ship) {
  /** @type {Map<string, Target>} */
  const found = new Map();
  for (const action of actions) {
    const [kind, at] = unpack(action);
    if (!GROUND[kind] || (only ? kind !== only : ON_REQUEST.includes(kind))) continue;
    const isPicking = kind === "move_ship" && ship === undefined;
    if (kind === "move_ship" && !isPicking && at.from !== ship) continue;
    const place = placeOf(kind, kind !== "move_ship" ? at : isPicking ? at.from : at.to);
    const [name, spot] = [JSON.stringify(place), chart.spotOf(place)];
    if (!spot || (isPicking && found.has(name))) continue;
    const options = [...(found.get(name)?.options ?? []), isPicking ? { kind, ship: at.from } : { kind, action }];
    found.set(name, { name, place, spot, options });
  }
  return [...found.values()];
}

/**
 * @template {{spot: Spot}} T
 * @param {T[]} candidates
 * @param {{x: number, y: number}} point
 * @param {number} reach
 */
export function nearest(candidates, { x, y }, reach) {
  const distance = (/** @type {T} */ { spot }) => Math.hypot(spot.x - x, spot.y - y);
  return candidates.filter((one) => distance(one) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The action of this kind at the place under a point, legal or not, so that the table can say why not.
 * @param {Chart} chart
 * @param {string} kind
 * @param {{x: number, y: number}} point
 * @returns {Action | undefined}
 */
export function actionAt(chart, kind, point) {
  const { tiles = [], edges = [], corners = [] } = chart.current ?? {};
  const all =
    GROUND[kind] === "tile" ? tiles.map(({ at }) => at) : [...(GROUND[kind] === "edge" ? edges : corners).keys()];
  const spots = all.flatMap((at) => [chart.spotOf(placeOf(kind, at)) ?? []].flat().map((spot) => ({ at, spot })));
  const hit = nearest(spots, point, GROUND[kind] === "tile" ? 60 : 22);
  return hit && /** @type {Action} */ ({ [kind]: hit.at });
}
