// The picture, and over it a button for each tile.

import { element, find, shape } from "./dom.js";
import { patch, set } from "./patch.js";
import * as store from "./store.js";
import * as tools from "./tools.js";

/** @import { Cell, DrawnBoard, Hex } from "./types/replies.js" */
/** @typedef {{cell: Cell, node: SVGGElement}} Tile */

const PADLOCK = "M-10-37h3v-5a7 7 0 0 1 14 0v5h3v15h-20Zm7 0h6v-5a3 3 0 0 0-6 0Z";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const layer = find("cells", SVGSVGElement);
/** @type {Tile[]} */
let tiles = [];
let drawn = "";
let outline = "";
/** @type {Hex | undefined} The tile that Tab leads to. */
let cursor;

/** @param {DrawnBoard} board */
function draw(board) {
  const picture = new DOMParser().parseFromString(board.svg, "image/svg+xml").documentElement;
  const viewBox = picture.getAttribute("viewBox") ?? "";
  const [, , width, height] = viewBox.split(" ");
  element("board").style.setProperty("--shape", `${width} / ${height}`);
  const sea = [...picture.querySelectorAll("radialGradient[id$=deep] stop")].map((stop) => stop.getAttribute("stop-color"));
  element("board").style.background = `radial-gradient(${sea.join(" 30%, ")})`;
  set(layer, "viewBox", viewBox);
  const shown = element("picture").firstChild;
  if (shown) patch(shown, picture);
  else element("picture").append(picture);
  lay(board.cells);
}

/** @param {Cell[]} cells The buttons stay if their places do. */
function lay(cells) {
  const hadFocus = layer.contains(document.activeElement);
  if (cells.length === tiles.length && cells.every(({ at }, index) => tools.isSame(at, tiles[index]?.cell.at))) {
    for (const [index, tile] of tiles.entries()) tile.cell = cells[index] ?? tile.cell;
  } else {
    tiles = cells.map(makeTile);
    layer.replaceChildren(...tiles.map(({ node }) => node));
  }
  decorate();
  if (hadFocus) focus();
}

/** @param {Cell} cell */
function makeTile(cell) {
  const attributes = { role: "button", transform: `translate(${cell.x} ${cell.y})`, "data-at": `${cell.at.q},${cell.at.r}` };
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
  if (!tiles.some(({ cell }) => tools.isSame(cell.at, cursor))) cursor = (tiles.find(({ cell }) => cell.is_land) ?? tiles[0])?.cell.at;
  for (const { cell, node } of tiles) {
    const [isLocked, isChosen] = [tools.isLocked(cell.at), tools.isChosen(cell.at)];
    set(node, "tabindex", tools.isSame(cell.at, cursor) ? "0" : "-1");
    set(node, "aria-label", cell.label + (isLocked ? ", locked" : "") + (isChosen ? ", chosen to swap" : ""));
    node.classList.toggle("water", !cell.is_land);
    node.classList.toggle("chosen", isChosen);
    if (node.classList.contains("locked") === isLocked) continue;
    node.classList.toggle("locked", isLocked);
    node.querySelector(".padlock")?.remove();
    if (isLocked) node.append(shape("path", { class: "padlock", d: PADLOCK, "fill-rule": "evenodd" }));
  }
}

function focus() {
  tiles.find(({ cell }) => tools.isSame(cell.at, cursor))?.node.focus({ preventScroll: true });
}

/** @param {Hex} hex */
function point(hex) {
  cursor = hex;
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
  else if (!tools.shortcut(event.key, cell)) return;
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
  const isAhead = (/** @type {Cell} */ { at }) => at.r === from.at.r + down && (down !== 0 || (at.q - from.at.q) * across > 0);
  const distance = (/** @type {Cell} */ { x }) => Math.abs(x - from.x - lean);
  const [next] = tiles.map(({ cell }) => cell).filter(isAhead).sort((a, b) => distance(a) - distance(b));
  if (next) point(next.at);
}

/** @param {string} hexOutline */
export function setUp(hexOutline) {
  outline = hexOutline;
  store.on("view", () => {
    const { board } = store.view;
    element("stale").hidden = board !== null || drawn === "";
    if (board && board.svg !== drawn) draw(board);
    drawn = board?.svg ?? drawn;
  });
  store.on("work", decorate);
  tools.setUp({
    onChoice: decorate,
    onShift: ({ q, r }) => (cursor &&= { q: cursor.q - q, r: cursor.r - r }),
  });
}
