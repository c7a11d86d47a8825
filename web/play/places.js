// Legal places light up. A mouse or a key places at once, and a finger's choice is confirmed.

import { make, makeButton, shape } from "../dom.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import { places as phrases } from "./phrases.js";
import { GROUND, actionAt, nearest, targets, unpack } from "./targets.js";

/** @import { Board } from "../board.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Store } from "./store.js" */
/** @import { Option, Target } from "./targets.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createPlaces>} Places */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {SVGSVGElement} root
 * @param {object} options
 * @param {HTMLElement} options.confirmation
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Board} options.board
 * @param {Chart} options.chart
 * @param {Figures} options.figures
 */
export function createPlaces(root, { confirmation, store, controls, words, board, chart, figures }) {
  /** @type {string | undefined} The one kind of action that is lit. */
  let only;
  /** @type {number | undefined} The ship that is being moved. */
  let ship;
  /** @type {Target[]} */
  let lit = [];
  /** @type {string | undefined} The target that awaits its confirmation. */
  let chosen;
  let step = -1;
  let isTouching = false;

  /** @param {string} [kind] Undefined, or the kind that is lit already, lights them all. */
  function light(kind) {
    [only, ship, chosen] = [kind === only ? undefined : kind, undefined, undefined];
    store.redraw();
  }

  const focusFirst = () => root.querySelector("g")?.focus();

  /** What to do next, while one kind of action is lit. */
  function hint() {
    if (only === "move_ship") return ship === undefined ? phrases.pickShip : phrases.pickDestination;
    return only && (only === "mortgage" ? phrases.pickBuilding : phrases.pickPlace(verb({ kind: only })));
  }

  /** @param {number} corner */
  function mortgage(corner) {
    const building = store.table.game?.buildings.find(([at]) => at === corner)?.[2];
    const ware = store.table.hand?.purchases.find(({ purchase }) => purchase === building);
    return phrases.mortgage(ware?.name, words.goodsInWords(ware?.mortgage ?? {}));
  }

  /** @param {Option} option */
  function verb({ kind, ship, action }) {
    if (kind === "mortgage" && action) return mortgage(unpack(action)[1]);
    const name = store.table.hand?.purchases.find(({ purchase }) => purchase === kind)?.name;
    const verbs = {
      robber: store.table.game?.geese ? phrases.moveGeese : phrases.moveRobber,
      pirate: phrases.movePirate,
      move_ship: ship === undefined ? phrases.sailHere : phrases.moveShip,
    };
    return name ? phrases.build(name) : (Object.entries(verbs).find(([its]) => its === kind)?.[1] ?? capital(kind));
  }

  /** @param {Option} option */
  async function take(option) {
    [ship, chosen] = [option.ship ?? ship, undefined];
    store.redraw();
    if (option.action) await store.act(option.action);
  }

  function unchoose() {
    chosen = undefined;
    store.redraw();
  }

  const confirm = controls.handler("place", take);
  const reconsider = controls.handler("reconsider", unchoose);

  /** @type {(target: Target, isSure: boolean) => unknown} */
  function choose({ name, options }, isSure) {
    const [first] = options;
    const isGrave = first?.kind === "mortgage";
    if (first && options.length === 1 && ((isSure && !isGrave) || name === chosen || !first.action)) return take(first);
    chosen = name;
    store.redraw();
    if (isSure) confirmation.querySelector("button")?.focus();
  }

  /** @type {(target: Target, index: number) => SVGElement} */
  function marker({ name, place, spot, options }, index) {
    const [ground, kind] = [Object.keys(place)[0] ?? "", options[0]?.kind ?? ""];
    const bar = { x: "-15", y: "-7", width: "30", height: "14", rx: "7", transform: `rotate(${spot.angle})` };
    const ring = { r: kind === "settlement" ? "12" : "28", cy: ground === "tile" ? "19" : "0" };
    const outline = ground === "edge" && options[0]?.action ? shape("rect", bar) : shape("circle", ring);
    const attributes = {
      role: "button",
      tabindex: index ? "-1" : "0",
      "data-place": name,
      "aria-label": phrases.label(options.map(verb), spot.label),
    };
    const classes = `${ground} ${kind} ${options[0]?.action ? "" : "movable"} ${name === chosen ? "chosen" : ""}`;
    const ghost = () =>
      figures.piece(kind.replace("move_", ""), store.table.you, { ...spot, x: 0, y: 0 }, { class: "ghost" });
    const figure = ground === "tile" || kind === "mortgage" || !options[0]?.action ? [] : [ghost()];
    return shape(
      "g",
      { ...attributes, class: classes, transform: `translate(${spot.x} ${spot.y})` },
      outline,
      ...figure,
    );
  }

  function showConfirmation() {
    const target = lit.find(({ name }) => name === chosen);
    confirmation.hidden = !target;
    if (!target) return;
    const keys = target.options.map((option) => makeButton({ ...confirm(option), class: "primary" }, verb(option)));
    fill(
      confirmation,
      "corner" in target.place || "tile" in target.place ? make("span", {}, capital(target.spot.label)) : null,
      ...keys,
      makeButton({ ...reconsider(null), "aria-label": phrases.cancel }, "✕"),
    );
    // On the other half of the board than the place.
    const [frame, mark] = [board, root.querySelector(".chosen")].map((node) => node?.getBoundingClientRect());
    confirmation.classList.toggle("above", Boolean(frame && mark && mark.top > frame.top + frame.height * 0.6));
  }

  function show() {
    if (step !== store.table.step) [step, only, ship, chosen] = [store.table.step, undefined, undefined, undefined];
    lit = targets(chart, store.table.actions, only, ship);
    fill(root, ...lit.map(marker));
    showConfirmation();
  }

  /** @param {MouseEvent} event A finger needs only to be near. */
  function press(event) {
    if (!(event.target instanceof Element)) return;
    const [point, named] = [
      board.camera.inPicture(event),
      event.target.closest("[data-place]")?.getAttribute("data-place"),
    ];
    const kinds = [...new Set(lit.flatMap(({ options }) => options.map(({ kind }) => kind)))];
    const reach = GROUND[kinds[0] ?? ""] === "tile" ? 56 : isTouching ? 36 : 22;
    const target = lit.find(({ name }) => name === named) ?? nearest(lit, point, reach);
    if (target) return choose(target, !isTouching);
    if (chosen) return unchoose();
    const isPlacing = (only && only !== "move_ship") || store.table.game?.phase !== "main";
    const action = isPlacing && kinds[0] && actionAt(chart, kinds[0], point);
    // It is illegal, unless the picture is so small that the place was out of reach.
    return action && !store.isLegal(action) && store.act(action);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    const from = lit.find(
      ({ name }) => event.target instanceof Element && name === event.target.getAttribute("data-place"),
    );
    const arrow = ARROWS[event.key];
    if (!from || !(arrow || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (!arrow) return controls.attempt(() => choose(from, true));
    const isAhead = (/** @type {Target} */ { spot }) =>
      (spot.x - from.spot.x) * arrow[0] + (spot.y - from.spot.y) * arrow[1] > 0;
    const next = nearest(
      lit.filter(isAhead),
      { x: from.spot.x + 30 * arrow[0], y: from.spot.y + 30 * arrow[1] },
      Infinity,
    );
    if (!next) return;
    root
      .querySelectorAll(":scope > g")
      .forEach((node, index) => lit[index] === next && node instanceof SVGElement && node.focus());
    board.camera.reveal(next.spot);
  }

  store.on("table", show);
  board.addEventListener("pointerdown", ({ pointerType }) => (isTouching = pointerType !== "mouse"));
  board.onClick((event) => controls.attempt(() => press(event)));
  board.addEventListener("keydown", type);

  return {
    get only() {
      return only;
    },
    light,
    focusFirst,
    hint,
  };
}
