// Fingers and the mouse on the picture: dragging a piece, panning, and pinching.

/** @import { Camera } from "./camera.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{carry: (to: Point) => void, drop: (at: Point | undefined) => void}} Drag With no point, it goes back. */
/** @typedef {(from: Point) => Drag | undefined} PickUp */

/** How many pixels a click may slip. */
const SLIP = 8;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point) => Point} */
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Camera} options.camera
 * @param {PickUp} options.pickUp
 * @param {() => boolean} options.zoomsByWheel
 * @param {(event: Event) => boolean} options.ignores
 */
export function createGestures(root, { camera, pickUp, zoomsByWheel, ignores }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | undefined} What the first pointer went down on. */
  let drag;
  let isMoving = false;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.isPrimary) pointers.clear();
    isMoving &&= pointers.size > 0;
    if (event.button !== 0 || ignores(event)) return;
    drag?.drop(undefined);
    drag = pointers.size === 0 ? pickUp(event) : undefined;
    pointers.set(event.pointerId, { x: event.x, y: event.y });
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [from, to] = [pointers.get(event.pointerId), { x: event.x, y: event.y }];
    if (!from || (event.buttons & 1) === 0 || (!isMoving && distance(from, to) < SLIP)) return;
    isMoving = true;
    root.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), middle(to, other));
      camera.pan(middle(from, other), middle(to, other));
    } else if (drag) drag.carry(to);
    else camera.pan(from, to);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    drag?.drop(isMoving && event.type === "pointerup" ? event : undefined);
    drag = undefined;
    // The click that ends a drag is still to come.
    if (pointers.size === 0) setTimeout(() => (isMoving = false));
  }

  /** @param {WheelEvent} event A touchpad's pinch comes as this too. */
  function wheel(event) {
    if (!event.ctrlKey && !event.metaKey && !zoomsByWheel()) return;
    event.preventDefault();
    camera.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), event);
  }

  root.addEventListener("pointerdown", press);
  root.addEventListener("pointermove", move);
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  root.addEventListener("wheel", wheel, { passive: false });
  root.addEventListener("click", (event) => isMoving && event.stopPropagation(), { capture: true });
}
