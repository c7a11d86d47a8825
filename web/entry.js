// Copying the board on a table: by taps, which write its words, or by writing them.

import * as advice from "./advice.js";
import * as board from "./board.js";
import { button, capital, element, find, guarded, make, onClick, sentence, withCode } from "./dom.js";
import * as library from "./library.js";
import { NUMBERS, RESOURCES } from "./pieces.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";

/** @import { Entered } from "./types/replies.js" */

/** A terrain at the end of the words, which waits for its number. */
const HALF_A_TILE = new RegExp(`(^|[,\n]\\s*)(${RESOURCES.join("|")})\\s*$`, "i");
const LAST_TAP = /(\s*\d+|,?\s*[a-z]+)[\s,]*$/i;
const LAST_PIECE = /(,[^,\n]*|\s*Frame:[^,\n]*)$/i;

const words = find("words", HTMLTextAreaElement);
/** The key that the words last gave. One undo takes back all that were entered in a row. */
let entered = "";
/** Counts requests, so that a late reply is dropped. */
let asked = 0;

/** @param {boolean} isEntering */
function showEntry(isEntering) {
  [element("entry").hidden, element("advice").hidden] = [!isEntering, isEntering];
  document.body.classList.toggle("entering", isEntering);
  board.ring(null);
}

/** @param {Entered} entry */
function prompt({ tiles, needed, needs_number, pieces, next_pieces, trouble }) {
  if (trouble) return sentence(trouble);
  if (tiles < needed) return `Tile ${tiles + 1} of ${needed}: its ${needs_number ? "number" : "terrain"}.${tiles === 0 ? " Go row by row, from the top left." : ""}`;
  if (next_pieces.length === 0) return "That is the whole board.";
  return pieces === 0 ? "If your ports differ, tap your frame's pieces, clockwise from piece 1." : `Piece ${pieces + 1} of the frame: its ports.`;
}

async function read() {
  const own = (asked += 1);
  const entry = await library.ask("words", { words: words.value, players: store.players() });
  if (own !== asked || element("entry").hidden) return;
  const isWhole = entry.tiles >= entry.needed;
  element("entry-said").replaceChildren(...withCode(prompt(entry)));
  element("entry-said").classList.toggle("troubled", entry.trouble !== null);
  element("entry-land").hidden = isWhole;
  element("entry-pieces").replaceChildren(...(isWhole ? entry.next_pieces : []).map((piece) => button({}, () => addPiece(piece), capital(piece))));
  element("entry-done").hidden = !isWhole || entry.trouble !== null || (entry.pieces > 0 && entry.next_pieces.length > 0);
  const how = store.work.text === entered ? store.open : store.commit;
  entered = entry.text;
  await store.replace(entry.text, how);
  if (own === asked && !element("entry").hidden) board.ring(entry.next);
}

/** @param {string} text */
function write(text) {
  words.value = text;
  return read();
}

/** @param {string} terrain A second one in a row corrects the first. */
function addTerrain(terrain) {
  const before = words.value.replace(HALF_A_TILE, "").replace(/[\s,]*$/, "");
  return write(before ? `${before}, ${terrain}` : terrain);
}

/** @param {number} number */
const addNumber = (number) => HALF_A_TILE.test(words.value) && write(`${words.value.trimEnd()} ${number}`);
const hasFrame = () => /frame:/i.test(words.value);
/** @param {string} piece */
const addPiece = (piece) => write(`${words.value.trimEnd()}${hasFrame() ? "," : "\nFrame:"} ${piece}`);

function begin() {
  showEntry(true);
  element("entry-said").focus({ preventScroll: true });
  element("board").scrollIntoView({ block: "start" });
  // The words stay for a correction, unless the board has since become another.
  return write(store.work.text === entered ? words.value : "");
}

function finish() {
  showEntry(false);
  advice.follow();
  element("draft-said").focus({ preventScroll: true });
}

function showMisfits() {
  const misfits = store.view.findings.filter(({ rule }) => rule === "not-in-box" && store.work.text === entered);
  element("misfits").replaceChildren(...misfits.map(({ message }) => make("p", { class: "troubled" }, `${sentence(message)} Is a tile entered wrongly?`)));
}

export function setUp() {
  const terrains = [...RESOURCES, "desert"].map((name) => button({ class: name }, () => addTerrain(name), capital(name)));
  element("entry-terrains").append(...terrains);
  element("entry-numbers").append(...NUMBERS.map((number) => button({}, () => addNumber(number), String(number))));
  onClick("enter", begin);
  onClick("entry-done", finish);
  onClick("entry-back", () => write(words.value.replace(hasFrame() ? LAST_PIECE : LAST_TAP, "")));
  onClick("entry-clear", () => write(""));
  words.addEventListener("input", guarded(read));
  element("players").addEventListener("change", guarded(() => element("entry").hidden || read()));
  tabs.onChange(() => showEntry(false));
  store.on("view", showMisfits);
}
