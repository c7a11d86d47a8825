// Fingers and the mouse on the picture: dragging a piece, panning, and pinching.

import * as camera from "./camera.js";
import { element } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{carry: (to: Point) => void, drop: (at: Point | undefined) => void}} Load With no point, it goes back. */
/** @typedef {{pickUp?: (from: Point) => Load | undefined, zoomsByWheel?: () => boolean}} Habits */

/** How many pixels a click may slip. */
const SLIP = 8;

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {Habits} */
let habits = {};
/** @type {Load | undefined} What the first pointer went down on. */
let load;
let isMoving = false;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point) => Point} */
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @param {PointerEvent} event */
function press(event) {
  if (event.isPrimary) pointers.clear();
  isMoving &&= pointers.size > 0;
  if (event.button !== 0 || (event.target instanceof Element && event.target.closest("#zoom"))) return;
  load?.drop(undefined);
  load = pointers.size === 0 ? habits.pickUp?.(event) : undefined;
  pointers.set(event.pointerId, { x: event.x, y: event.y });
}

/** @param {PointerEvent} event */
function move(event) {
  const [from, to] = [pointers.get(event.pointerId), { x: event.x, y: event.y }];
  if (!from || (event.buttons & 1) === 0 || (!isMoving && distance(from, to) < SLIP)) return;
  isMoving = true;
  element("board").setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, to);
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  if (other) {
    camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), middle(to, other));
    camera.pan(middle(from, other), middle(to, other));
  } else if (load) load.carry(to);
  else camera.pan(from, to);
}

/** @param {PointerEvent} event */
function release(event) {
  if (!pointers.delete(event.pointerId)) return;
  load?.drop(isMoving && event.type === "pointerup" ? event : undefined);
  load = undefined;
  // The click that ends a drag is still to come.
  if (pointers.size === 0) setTimeout(() => (isMoving = false));
}

/** @param {WheelEvent} event A touchpad's pinch comes as this too. */
function wheel(event) {
  if (!event.ctrlKey && !event.metaKey && !habits.zoomsByWheel?.()) return;
  event.preventDefault();
  camera.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), event);
}

/** @param {Habits} itsHabits */
export function setUp(itsHabits) {
  habits = itsHabits;
  const frame = element("board");
  frame.addEventListener("pointerdown", press);
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", release);
  frame.addEventListener("pointercancel", release);
  frame.addEventListener("wheel", wheel, { passive: false });
  frame.addEventListener("click", (event) => isMoving && event.stopPropagation(), { capture: true });
}
