// A button over each tile of the work's picture.

import { containsFocus, elementAt, shape } from "./dom.js";
import { isSame, plus } from "./hex.js";
import { set } from "./patch.js";
import { tiles as phrases } from "./phrases.js";
import { tintOf } from "./pieces.js";

/** @import { Board } from "./board.js" */
/** @import { Keys } from "./keys.js" */
/** @import { Locks } from "./locks.js" */
/** @import { Store } from "./store.js" */
/** @import { Tools } from "./tools.js" */
/** @import { Cell, Hex } from "./types/replies.js" */
/** @typedef {{cell: Cell, node: SVGGElement}} Tile */
/** @typedef {ReturnType<typeof createTiles>} Tiles */

const PADLOCK = "M-10-37h3v-5a7 7 0 0 1 14 0v5h3v15h-20Zm7 0h6v-5a3 3 0 0 0-6 0Z";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {SVGSVGElement} root
 * @param {object} options
 * @param {HTMLElement} options.stale It says that the picture is an old one.
 * @param {Store} options.store
 * @param {Board} options.board
 * @param {Locks} options.locks
 * @param {Tools} options.tools
 * @param {Keys} options.keys
 * @param {string} options.outline A tile's, as a path.
 */
export function createTiles(root, { stale, store, board, locks, tools, keys, outline }) {
  /** @type {Tile[]} */
  let tiles = [];
  let drawn = "";
  /** @type {Hex | undefined} The tile that Tab leads to, on the page's own grid. */
  let cursor;
  /** Where the tiles' first is on that grid. */
  let origin = { q: 0, r: 0 };

  /** @param {Cell} cell */
  const isAtCursor = ({ at }) => isSame(plus(at, origin), cursor);

  /** @param {{x: number, y: number}} onScreen */
  function cellAt(onScreen) {
    const node = elementAt(onScreen)?.closest("[data-at]");
    return tiles.find((tile) => tile.node === node)?.cell;
  }

  /** @param {{piece: Cell, point: DOMPoint, over: Cell | undefined}} [drag] Shows a piece on its way, or none. */
  function carry(drag) {
    /** @type {(kind: string, at: {x: number, y: number}) => Element} */
    const hex = (kind, { x, y }) => shape("path", { class: kind, d: outline, transform: `translate(${x} ${y})` });
    const marks = drag
      ? [hex("left", drag.piece), ...(drag.over ? [hex("over", drag.over)] : []), hex("carried", drag.point)]
      : [];
    if (drag)
      marks.push(
        shape(
          "text",
          { x: String(drag.point.x), y: String(drag.point.y - 68) },
          drag.piece.label.replace(/, (row|beyond).*/, ""),
        ),
      );
    board.mark(marks);
  }

  /** @param {Cell[]} cells They get a ring, and no others do. */
  function ring(cells) {
    const marks = cells.map((cell) =>
      shape("path", { class: "over", d: outline, transform: `translate(${cell.x} ${cell.y})` }),
    );
    board.mark(marks);
  }

  /** @param {Cell[]} cells The buttons stay if their places do. */
  function placeButtons(cells) {
    origin = store.view.origin;
    const hadFocus = containsFocus(root);
    if (cells.length === tiles.length && cells.every(({ at }, index) => isSame(at, tiles[index]?.cell.at))) {
      for (const [index, tile] of tiles.entries()) tile.cell = cells[index] ?? tile.cell;
    } else {
      tiles = cells.map(makeTile);
      root.replaceChildren(...tiles.map(({ node }) => node));
    }
    decorate();
    if (hadFocus) focus();
  }

  /** @param {Cell} cell */
  function makeTile(cell) {
    const attributes = {
      role: "button",
      transform: `translate(${cell.x} ${cell.y})`,
      "data-at": `${cell.at.q},${cell.at.r}`,
    };
    const node = shape("g", attributes, shape("path", { class: "hit", d: outline }));
    const tile = { cell, node };
    node.addEventListener("click", () => {
      point(tile.cell.at);
      tools.use(tile.cell);
    });
    node.addEventListener("keydown", (event) => event instanceof KeyboardEvent && press(event, tile.cell));
    return tile;
  }

  function decorate() {
    if (!tiles.some(({ cell }) => isAtCursor(cell))) {
      const first = tiles.find(({ cell }) => cell.is_land) ?? tiles[0];
      cursor = first && plus(first.cell.at, origin);
    }
    for (const { cell, node } of tiles) {
      const [isLocked, isChosen] = [locks.has(cell.at), tools.isChosen(cell.at)];
      set(node, "tabindex", isAtCursor(cell) ? "0" : "-1");
      set(node, "aria-label", phrases.label(cell.label, { isLocked, isChosen }));
      node.classList.toggle("water", !cell.is_land && !cell.is_fog);
      node.classList.toggle("chosen", isChosen);
      showZone(node, cell.zone ?? "");
      if (node.classList.contains("locked") === isLocked) continue;
      node.classList.toggle("locked", isLocked);
      node.querySelector(".padlock")?.remove();
      if (isLocked) node.append(shape("path", { class: "padlock", d: PADLOCK, "fill-rule": "evenodd" }));
    }
  }

  /**
   * A tint and a large letter, which show with the Zone tool. The picture's own is too small on a phone.
   * @param {SVGGElement} node
   * @param {string} letter
   */
  function showZone(node, letter) {
    if ((node.querySelector(".zone")?.textContent ?? "") === letter) return;
    node.querySelector(".zone")?.remove();
    if (!letter) return;
    node.prepend(
      shape(
        "g",
        { class: `zone ${tintOf(letter)}` },
        shape("path", { d: outline }),
        shape("text", { y: "-12" }, letter),
      ),
    );
  }

  function focus() {
    tiles.find(({ cell }) => isAtCursor(cell))?.node.focus({ preventScroll: true });
  }

  /** @param {Hex} hex */
  function point(hex) {
    if (!isSame(plus(hex, origin), cursor)) keys.forgetDigit();
    cursor = plus(hex, origin);
    decorate();
    focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  function press(event, cell) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) step(cell, ...arrow);
    else if (!keys.handle(event.key, cell)) return;
    event.preventDefault();
  }

  /**
   * Up and down zigzag, so that they keep to a column.
   * @param {Cell} from
   * @param {number} across
   * @param {number} down
   */
  function step(from, across, down) {
    const lean = across === 0 ? (from.at.r % 2 === 0 ? 1 : -1) : 0;
    const isAhead = (/** @type {Cell} */ { at }) =>
      at.r === from.at.r + down && (down !== 0 || (at.q - from.at.q) * across > 0);
    const distance = (/** @type {Cell} */ { x }) => Math.abs(x - from.x - lean);
    const [next] = tiles
      .map(({ cell }) => cell)
      .filter(isAhead)
      .sort((a, b) => distance(a) - distance(b));
    if (!next) return;
    point(next.at);
    board.camera.reveal(next);
  }

  function show() {
    const { board: next } = store.view;
    stale.hidden = next !== null;
    stale.textContent = drawn ? phrases.stale : phrases.noPicture;
    if (!next) return;
    if (next.svg !== drawn || !isSame(origin, store.view.origin)) board.draw(next.svg, store.view.origin);
    drawn = next.svg;
    placeButtons(next.cells);
  }

  store.on("afresh", board.camera.forget);
  store.on("view", show);
  // A lock that comes with a new text waits for that text's picture.
  store.on("work", () => store.board() && decorate());
  tools.onChoice(decorate);
  // Not on the layer: Chromium makes a tab stop of an SVG element that listens for focus.
  board.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && keys.forgetDigit());

  return { cellAt, carry, ring };
}
