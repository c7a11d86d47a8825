// What a click or a drag does to a tile.

import * as camera from "./camera.js";
import { addChoices, button, capital, element, find, named, picked, speak, tell } from "./dom.js";
import { edit } from "./edits.js";
import { isSame, minus, plus } from "./hex.js";
import * as locks from "./locks.js";
import { NUMBERS, numberOf, RESOURCES, TERRAINS } from "./pieces.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";

/** @import { Cell, Hex } from "./types/replies.js" */

/** @type {Record<string, string>} */
const HINTS = {
  lock: "Click tiles to keep them in place, then shuffle the rest. Drag a tile or a port to move it.",
  swap: "Click two tiles to swap them, or drag one onto the other.",
  terrain: "Choose a terrain, then click tiles to paint them.",
  number: "Choose a number, then click the tiles that get it.",
  coast: "Click sea to add land, or land to remove it.",
  port: "Click sea beside land to add a port. Click a port to change it, or drag it along the coast.",
};
/** Round the picture, so that there is room to add land without rescaling it. */
const ROOM_TO_GROW = 110;

/** @type {Hex | undefined} The first tile of a swap, or the port to change, on the page's own grid. */
let chosen;
/** @type {string | undefined} The text for which it was chosen. Undefined while its own edit is under way. */
let chosenIn;
const events = new EventTarget();

/** @param {() => void} listener */
export const onChoice = (listener) => events.addEventListener("choice", listener);
/** @param {Hex} hex */
export const isChosen = (hex) => isSame(plus(hex, store.view.origin), chosen);

/** @param {Hex} [hex] */
export function choose(hex) {
  [chosen, chosenIn] = [hex && plus(hex, store.view.origin), store.work.text];
  element("port-actions").hidden = picked("tools") !== "port" || !chosen;
  events.dispatchEvent(new Event("choice"));
}

/** @param {Cell} cell */
export function swap({ at }) {
  if (chosen && !isChosen(at)) edit({ kind: "swap", at, with: minus(chosen, store.view.origin) });
  if (!chosen) speak("Now choose the tile to swap it with");
  choose(chosen ? undefined : at);
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
export function drop(from, to) {
  if (from.is_port ? to.is_land : to.is_port) return tell(from.is_port ? "A port goes on sea, beside land." : "Move that port out of the way first.");
  edit({ kind: "swap", at: from.at, with: to.at });
}

/** @param {(at: Hex) => Parameters<typeof edit>[0]} change The port stays chosen through it. */
async function changePort(change) {
  if (!chosen) return;
  const own = chosen;
  chosenIn = undefined;
  await edit(change(minus(own, store.view.origin)));
  const port = store.board()?.cells.find((cell) => cell.is_port && isChosen(cell.at));
  if (chosen === own) choose(port?.at);
}

/** @param {Cell} cell */
function port({ at, is_port, is_land }) {
  choose(is_land ? undefined : at);
  if (is_land) tell("A port goes on sea, beside land.");
  else if (!is_port) changePort((at) => ({ kind: "port", at, resource: null }));
}

/** @param {Cell} cell */
export function use(cell) {
  const { at } = cell;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    lock: () => locks.toggle(cell),
    swap: () => swap(cell),
    terrain: () => edit({ kind: "terrain", at, terrain: named(picked("terrains")) }),
    number: () => edit({ kind: "number", at, number: numberOf(picked("numbers")) ?? NUMBERS[0] }),
    coast: () => edit(cell.is_land ? { kind: "terrain", at, terrain: "sea" } : { kind: "add-land", at }),
    port: () => port(cell),
  };
  actions[picked("tools")]?.();
}

function showTool() {
  const tool = picked("tools");
  for (const group of ["terrain", "number"]) element(`${group}s`).hidden = tool !== group;
  element("tool-hint").textContent = HINTS[tool] ?? "";
  find("cells", SVGSVGElement).classList.toggle("shows-sea", tool === "coast" || tool === "port");
  choose();
  camera.keepStill(tabs.current() === "edit" ? { coast: ROOM_TO_GROW, terrain: 0 }[tool] : undefined);
}

export function setUp() {
  addChoices("terrains", TERRAINS.map(({ terrain, name }) => ({ value: terrain, label: capital(name), colour: name })));
  addChoices("numbers", NUMBERS.map((number) => ({ value: String(number), label: String(number) })));
  /** @type {(label: string, change: Parameters<typeof changePort>[0], colour?: string) => HTMLElement} */
  const action = (label, change, colour) => button({ class: colour ? `small dotted ${colour}` : "small" }, () => changePort(change), label);
  element("port-actions").append(
    action("3:1", (at) => ({ kind: "port", at, resource: null })),
    ...RESOURCES.map((resource) => action(capital(resource), (at) => ({ kind: "port", at, resource }), resource)),
    action("Turn", (at) => ({ kind: "turn-port", at })),
    action("Remove", (at) => ({ kind: "terrain", at, terrain: "sea" })),
  );
  element("tools").addEventListener("change", showTool);
  tabs.onChange(showTool);
  store.on("work", () => chosen && chosenIn !== undefined && chosenIn !== store.work.text && choose());
  showTool();
}
