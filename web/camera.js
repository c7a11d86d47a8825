// Which part of the picture shows. Boxes are on the page's own grid, so the board can grow under them.

import { centreOf } from "./hex.js";
import { set } from "./patch.js";

/** @import { Hex } from "./types/replies.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof createCamera>} Camera */

/** About three tiles. */
const NARROWEST = 300;
const STEP = 1.5;

/** @type {(outer: Box, inner: Box) => boolean} */
const contains = (outer, { x, y, width, height }) =>
  outer.x <= x && outer.y <= y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {SVGSVGElement} options.layer Any that has the picture's units.
 * @param {(canFit: boolean) => void} options.onChange
 */
export function createCamera(root, { layer, onChange }) {
  /** @type {Box} */
  let whole = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Box | undefined} What shows, unless the whole does. */
  let held;
  let offset = { x: 0, y: 0 };
  /** @type {number | undefined} The room round a picture that keeps still as it changes. */
  let margin;
  /** Whether the user has zoomed or panned since the picture was fitted. */
  let isMoved = false;
  let isAfresh = true;

  function viewBox() {
    const { x, y, width, height } = held ?? whole;
    return `${x - offset.x} ${y - offset.y} ${width} ${height}`;
  }

  function show() {
    for (const svg of root.querySelectorAll(":scope > svg, .board-picture > svg")) set(svg, "viewBox", viewBox());
    root.classList.toggle("zoomed", isMoved);
    onChange(isMoved || (held !== undefined && !contains(held, whole)));
  }

  function fit() {
    const { x, y, width, height } = whole;
    held =
      margin === undefined
        ? undefined
        : { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
    isMoved = false;
    root.style.setProperty("--shape", `${width} / ${height}`);
    show();
  }

  /** The next picture is another board's, and is fitted. */
  const forget = () => (isAfresh = true);

  /**
   * Takes the measure of a new picture.
   * @param {Box} picture
   * @param {Hex} origin
   */
  function follow({ x, y, width, height }, origin) {
    const [across, down] = centreOf(origin);
    offset = { x: across, y: down };
    whole = { x: x + across, y: y + down, width, height };
    held = isAfresh ? undefined : held && withinReach(held);
    isAfresh = false;
    if (held) show();
    else fit();
  }

  /** @param {number | undefined} room Undefined lets the picture fit itself to each change again. */
  function keepStill(room) {
    margin = room;
    if (!isMoved) fit();
  }

  /** @type {(box: Box) => Box} Its middle stays on the picture. */
  function withinReach({ x, y, width, height }) {
    /** @type {(start: number, size: number, least: number, length: number) => number} */
    const kept = (start, size, least, length) => Math.min(Math.max(start + size / 2, least), least + length) - size / 2;
    return { x: kept(x, width, whole.x, whole.width), y: kept(y, height, whole.y, whole.height), width, height };
  }

  /** @param {Box} box */
  function moveTo(box) {
    [held, isMoved] = [withinReach(box), true];
    show();
  }

  /** @param {{x: number, y: number}} onScreen */
  const inPicture = ({ x, y }) => new DOMPoint(x, y).matrixTransform(layer.getScreenCTM()?.inverse());

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [onScreen] The point that stays. The middle, unless it is given.
   */
  function zoom(factor, onScreen) {
    const { x, y, width, height } = held ?? whole;
    const by = Math.max(1 / factor, Math.min(1, NARROWEST / width));
    if (by > 1 && width * by >= whole.width + 2 * (margin ?? 0)) return fit();
    const point = onScreen && inPicture(onScreen);
    const [aboutX, aboutY] = point ? [point.x + offset.x, point.y + offset.y] : [x + width / 2, y + height / 2];
    moveTo({ x: aboutX + (x - aboutX) * by, y: aboutY + (y - aboutY) * by, width: width * by, height: height * by });
  }

  const zoomIn = () => zoom(STEP);
  const zoomOut = () => zoom(1 / STEP);

  /**
   * Drags the picture from one point of the screen to another, unless all of it shows.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   */
  function pan(from, to) {
    const [start, end] = [inPicture(from), inPicture(to)];
    if (held && (isMoved || !contains(held, whole)))
      moveTo({ ...held, x: held.x + start.x - end.x, y: held.y + start.y - end.y });
  }

  /** @param {{x: number, y: number}} centre A tile's, which is brought into view. */
  function reveal({ x, y }) {
    const tile = { x: x + offset.x - 52, y: y + offset.y - 60, width: 104, height: 120 };
    if (!held || contains(held, tile)) return;
    moveTo({ ...held, x: x + offset.x - held.width / 2, y: y + offset.y - held.height / 2 });
  }

  return { viewBox, fit, forget, follow, keepStill, inPicture, zoom, zoomIn, zoomOut, pan, reveal };
}
