// What a click or a key does to a tile.

import { capital, element, find, make, named, onClick, speak, warn } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @import { Cell, Hex } from "./types/replies.js" */
/** @import { Change } from "./types/requests.js" */

/** The key of each, its terrain, and what people call it. */
const PAINTS = /** @type {const} */ ([
  ["j", "jungle", "lumber"],
  ["c", "clay", "brick"],
  ["g", "grassland", "sheep"],
  ["f", "fields", "wheat"],
  ["m", "mountain", "ore"],
  ["d", "desert", "desert"],
  ["s", "sea", "sea"],
]);
const NUMBERS = /** @type {const} */ ([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);
/** @type {Record<string, string>} */
const HINTS = {
  lock: "Click tiles to keep them in place, then shuffle the rest.",
  swap: "Click two tiles to swap them.",
  coast: "Click sea to add land, or land to remove it.",
};

/** @type {Hex | undefined} The first tile of a swap. */
let chosen;
let hasTypedOne = false;
/** @type {{onChoice: () => void, onShift: (origin: Hex) => void}} */
let board;

/** @type {(a: Hex, b: Hex | undefined) => boolean} */
export const isSame = (a, b) => a.q === b?.q && a.r === b.r;
/** @param {Hex} hex */
export const isLocked = (hex) => store.work.locked.some((locked) => isSame(locked, hex));
/** @param {Hex} hex */
export const isChosen = (hex) => isSame(hex, chosen);

/** @param {string} digits */
const numberOf = (digits) => NUMBERS.find((number) => String(number) === digits);
/** @param {string} group */
const picked = (group) => element(group).querySelector("input:checked")?.getAttribute("value") ?? "";

/** @param {Change} change */
function edit(change) {
  store.inTurn(async () => {
    const before = store.work.text;
    const { text, origin } = await library.ask("edit", { text: before, change });
    if (store.work.text !== before) return warn("the key changed meanwhile, so that tile was left as it is");
    board.onShift(origin);
    const locked = store.work.locked.map(({ q, r }) => ({ q: q - origin.q, r: r - origin.r }));
    await store.apply({ text, locked, seed: "" });
    const at = { q: change.at.q - origin.q, r: change.at.r - origin.r };
    speak(store.view.board?.cells.find((cell) => isSame(cell.at, at))?.label ?? "");
  });
}

/** @param {Cell} cell */
function lock({ at, is_land, is_port }) {
  if (!is_land && !is_port && !isLocked(at)) return;
  const others = store.work.locked.filter((hex) => !isSame(hex, at));
  speak(isLocked(at) ? "Unlocked" : "Locked");
  store.commit({ locked: isLocked(at) ? others : [...others, at] });
}

/** @param {Hex} at */
function swap(at) {
  if (chosen && !isChosen(at)) edit({ kind: "swap", at, with: chosen });
  chosen = chosen ? undefined : at;
  if (chosen) speak("Now choose the tile to swap it with");
  board.onChoice();
}

/**
 * @param {Cell} cell
 * @param {string} choice
 */
function port({ at, is_port }, choice) {
  if (choice === "turn") edit({ kind: "turn-port", at });
  else if (choice !== "remove") edit({ kind: "port", at, resource: choice === "any" ? null : named(choice) });
  else if (is_port) edit({ kind: "terrain", at, terrain: "sea" });
}

/** @param {Cell} cell */
export function use(cell) {
  const { at } = cell;
  /** @type {Record<string, () => void>} */
  const actions = {
    lock: () => lock(cell),
    swap: () => swap(at),
    terrain: () => edit({ kind: "terrain", at, terrain: named(picked("terrains")) }),
    number: () => edit({ kind: "number", at, number: numberOf(picked("numbers")) ?? NUMBERS[0] }),
    coast: () => edit(cell.is_land ? { kind: "terrain", at, terrain: "sea" } : { kind: "add-land", at }),
    port: () => port(cell, picked("ports")),
  };
  actions[picked("tools")]?.();
}

/**
 * Obeys a key that was pressed on a tile, and says whether it meant anything.
 * @param {string} pressed
 * @param {Cell} cell
 */
export function shortcut(pressed, cell) {
  const key = pressed.toLowerCase();
  const number = (hasTypedOne && numberOf(`1${key}`)) || numberOf(key);
  const paint = PAINTS.find(([letter]) => letter === key);
  hasTypedOne = key === "1" && !number;
  if (number) edit({ kind: "number", at: cell.at, number });
  else if (paint) edit({ kind: "terrain", at: cell.at, terrain: paint[1] });
  else if (key === "enter" || key === " ") use(cell);
  else if (key === "l") lock(cell);
  else if (key === "x") swap(cell.at);
  else if (key === "p") port(cell, cell.is_port ? "turn" : "any");
  else if (key === "escape" && chosen) swap(chosen);
  else return hasTypedOne;
  return true;
}

/**
 * @param {string} group
 * @param {{value: string, label: string, colour?: string}[]} choices
 */
function offer(group, choices) {
  const labels = choices.map(({ value, label, colour }, index) => {
    const radio = make("input", { type: "radio", name: group, value });
    radio.checked = index === 0;
    return make("label", {}, radio, make("span", colour ? { class: colour } : {}, label));
  });
  element(group).append(...labels);
}

function showOptions() {
  const tool = picked("tools");
  for (const group of ["terrain", "number", "port"]) element(`${group}s`).hidden = tool !== group;
  element("tool-hint").textContent = HINTS[tool] ?? "";
  element("unlock").hidden = tool !== "lock" || store.work.locked.length === 0;
  find("cells", SVGSVGElement).classList.toggle("shows-sea", tool === "coast" || tool === "port");
}

/** @param {typeof board} listeners */
export function setUp(listeners) {
  board = listeners;
  offer("terrains", PAINTS.map(([, terrain, name]) => ({ value: terrain, label: capital(name), colour: name })));
  offer("numbers", NUMBERS.map((number) => ({ value: String(number), label: String(number) })));
  offer("ports", [
    { value: "any", label: "3:1" },
    ...PAINTS.slice(0, 5).map(([, , name]) => ({ value: name, label: capital(name), colour: name })),
    { value: "turn", label: "Turn" },
    { value: "remove", label: "Remove" },
  ]);
  element("tools").addEventListener("change", () => {
    if (chosen) swap(chosen);
    showOptions();
  });
  onClick("unlock", () => store.commit({ locked: [] }));
  store.on("work", showOptions);
}
