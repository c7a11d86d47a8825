// What a click or a drag does to a tile.

import { named } from "./dom.js";
import { isSame, minus, plus } from "./hex.js";
import { partsOf } from "./parts.js";
import { tools as phrases } from "./phrases.js";
import { NUMBERS, numberOf, RESOURCES, TERRAINS, tintOf } from "./pieces.js";
import { capital } from "./text.js";

/** @import { Board } from "./board.js" */
/** @import { Edits } from "./edits.js" */
/** @import { Locks } from "./locks.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Cell, Hex } from "./types/replies.js" */
/** @import { Change, Terrain } from "./types/requests.js" */
/** @typedef {ReturnType<typeof createTools>} Tools */

/** The zones that are always offered. A map's own are added. */
const ZONES = ["b", "c", "d", "e"];
/** Round the picture, so that there is room to add land without rescaling it. */
const ROOM_TO_GROW = 110;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {SVGSVGElement} options.layer That of the tiles' buttons.
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Board} options.board
 * @param {Tabs} options.tabs
 * @param {Edits} options.edits
 * @param {Locks} options.locks
 */
export function createTools(root, { layer, store, notices, board, tabs, edits, locks }) {
  const { addChoices, button, choose, element, picked } = partsOf(root, notices.warn);

  /** @type {Hex | undefined} The first tile of a swap, or the port to change, on the page's own grid. */
  let chosen;
  /**
   * The text for which it was chosen. Undefined while earlier edits, or its own, are under way.
   * @type {string | undefined}
   */
  let chosenIn;
  let isPaintingTheRim = false;
  const events = new EventTarget();

  /** @param {() => void} listener */
  const onChoice = (listener) => events.addEventListener("choice", listener);
  /** @param {Hex} hex */
  const isChosen = (hex) => isSame(plus(hex, store.view.origin), chosen);

  /** @param {Hex} [hex] */
  function selectTile(hex) {
    const own = hex && plus(hex, store.view.origin);
    [chosen, chosenIn] = [own, undefined];
    if (own) store.inTurn(() => chosen === own && (chosenIn = store.work.text));
    element("port-actions").hidden = picked("tools") !== "port" || !chosen;
    events.dispatchEvent(new Event("choice"));
  }

  /** @param {Cell} cell */
  function swap({ at }) {
    if (chosen && !isChosen(at)) edits.edit({ kind: "swap", at, with: minus(chosen, store.view.origin) });
    if (!chosen) notices.announce(phrases.chooseSecond);
    selectTile(chosen ? undefined : at);
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   */
  function drop(from, to) {
    if (from.is_port ? to.is_land || to.is_fog : to.is_port)
      return notices.notify(from.is_port ? phrases.portOnLand : phrases.portInTheWay);
    edits.edit({ kind: "swap", at: from.at, with: to.at });
  }

  /** @param {(at: Hex) => Change} change The port stays chosen through it. */
  async function changePort(change) {
    if (!chosen) return;
    // A copy, so that only the latest of several changes settles the choice.
    const own = { ...chosen };
    [chosen, chosenIn] = [own, undefined];
    await edits.edit(change(minus(own, store.view.origin)));
    const port = store.board()?.cells.find((cell) => cell.is_port && isChosen(cell.at));
    if (chosen === own) selectTile(port?.at);
  }

  /** @param {Cell} cell */
  function port({ at, is_port, is_land, is_fog }) {
    selectTile(is_land || is_fog ? undefined : at);
    if (is_land || is_fog) notices.notify(phrases.portOnLand);
    else if (!is_port) changePort((at) => ({ kind: "port", at, resource: null }));
  }

  /**
   * @param {Cell} cell
   * @param {Terrain} terrain Fog lifts fog.
   */
  const paint = ({ at, is_fog }, terrain) =>
    edits.edit(is_fog && terrain === "fog" ? { kind: "zone", at, zone: "home" } : { kind: "terrain", at, terrain });

  /** @param {Cell} cell */
  function use(cell) {
    const { at } = cell;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      lock: () => locks.toggle(cell),
      swap: () => swap(cell),
      terrain: () => paint(cell, named(picked("terrains"))),
      number: () => edits.edit({ kind: "number", at, number: numberOf(picked("numbers")) ?? NUMBERS[0] }),
      coast: () =>
        edits.edit(cell.is_land || cell.is_fog ? { kind: "terrain", at, terrain: "sea" } : { kind: "add-land", at }),
      port: () => port(cell),
      zone: () =>
        cell.is_fog ? notices.notify(phrases.fogHasNoZone) : edits.edit({ kind: "zone", at, zone: picked("zones") }),
    };
    actions[picked("tools")]?.();
  }

  function showHint() {
    const tool = picked("tools");
    element("tool-hint").textContent =
      (tool === "terrain" && phrases.terrainHints[picked("terrains")]) || (phrases.hints[tool] ?? "");
  }

  /** Those that are on offer stay, so that the chosen one never goes. */
  function offerZones() {
    const offered = [...element("zones").querySelectorAll("input")].map(({ value }) => value);
    const missing = [...new Set(["home", ...ZONES, ...(store.view.board?.sea.zones ?? [])])].filter(
      (zone) => !offered.includes(zone),
    );
    addChoices(
      "zones",
      missing.map((zone) =>
        zone === "home"
          ? { value: zone, label: phrases.homeZone }
          : { value: zone, label: phrases.zone(zone), colour: tintOf(zone) },
      ),
    );
  }

  function showTool() {
    const tool = picked("tools");
    for (const group of ["terrain", "number", "zone"]) element(`${group}s`).hidden = tool !== group;
    layer.classList.toggle("shows-zones", tool === "zone");
    showHint();
    selectTile();
    makeRoom();
  }

  /** With ships, the sea itself is painted on at the rim. */
  const paintsTheRim = () => picked("tools") === "terrain" && (store.view.board?.sea.ships ?? 0) > 0;

  function makeRoom() {
    const tool = picked("tools");
    isPaintingTheRim = paintsTheRim();
    layer.classList.toggle("shows-sea", tool === "coast" || tool === "port" || isPaintingTheRim);
    board.camera.keepStill(
      tabs.current() === "edit"
        ? { coast: ROOM_TO_GROW, terrain: isPaintingTheRim ? ROOM_TO_GROW : 0 }[tool]
        : undefined,
    );
  }

  addChoices(
    "terrains",
    TERRAINS.map(({ terrain, colour }) => ({ value: terrain, label: phrases.terrains[terrain], colour })),
  );
  addChoices(
    "numbers",
    NUMBERS.map((number) => ({ value: String(number), label: String(number) })),
  );
  /** @type {(label: string, change: Parameters<typeof changePort>[0], colour?: string) => HTMLElement} */
  const action = (label, change, colour) =>
    button({ class: colour ? `small dotted ${colour}` : "small" }, () => changePort(change), label);
  element("port-actions").append(
    action("3:1", (at) => ({ kind: "port", at, resource: null })),
    ...RESOURCES.map((resource) => action(capital(resource), (at) => ({ kind: "port", at, resource }), resource)),
    action(phrases.turnPort, (at) => ({ kind: "turn-port", at })),
    action(phrases.removePort, (at) => ({ kind: "terrain", at, terrain: "sea" })),
  );
  element("tools").addEventListener("change", showTool);
  element("terrains").addEventListener("change", showHint);
  tabs.onChange(showTool);
  store.on("view", offerZones);
  store.on("view", () => store.view.board && paintsTheRim() !== isPaintingTheRim && makeRoom());
  store.on("work", () => chosen && chosenIn !== undefined && chosenIn !== store.work.text && selectTile());
  offerZones();
  choose("zones", "b");
  showTool();

  return { onChoice, isChosen, selectTile, swap, drop, paint, use };
}
