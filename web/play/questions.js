// The sheets of discards, gold, thefts, development cards and named rolls.

import { make, sentence } from "../dom.js";
import { attempt, deed, fill, key } from "./controls.js";
import { picker, total } from "./picker.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { opened } from "./targets.js";
import { icon, tag, titleOf } from "./words.js";

/** @import { Action, Cards, Hand, HeldCard, Position, Resource } from "../types/table.js" */

export const answer = deed("answer", async (/** @type {Action} */ action) => (await store.act(action)) && sheet.ask(undefined));

/**
 * @param {{name: string, title: string, verb: string, due: number, stock: Cards, about?: string}} question One with a card's `about` can be closed.
 * @param {(cards: Cards) => Action} action
 * @returns {sheet.Sheet}
 */
function pick({ name, title, verb, due, stock, about }, action) {
  return {
    name,
    open(panel) {
      const done = key({ class: "primary" });
      const count = () => {
        done.textContent = `${verb} ${total(cards.read())} of ${due}`;
        done.setAttribute("aria-disabled", String(total(cards.read()) !== due));
      };
      const cards = picker({ label: verb, stock, most: due, onChange: count });
      done.addEventListener("click", () => attempt(async () => (await store.act(action(cards.read()))) && sheet.ask(undefined)));
      panel.append(sheet.heading(Boolean(about), title), ...(about ? [make("p", {}, `${about}.`)] : []), cards.node, done);
      count();
    },
  };
}

/** @type {(game: Position, hand: Hand) => sheet.Sheet | undefined} The one that the game asks. */
export function due(game, { due, resources }) {
  const name = `${game.phase} ${game.turn} ${due}`;
  if (due !== null && game.phase === "discard") return pick({ name, title: "Tap the cards to give up", verb: "Discard", due, stock: resources }, (discard) => ({ discard }));
  if (due !== null) return pick({ name, title: "Tap what you want of the bank's cards", verb: "Take", due, stock: game.bank }, (gold) => ({ gold }));
  if (game.phase !== "steal" || store.table.actions.length < 2) return undefined;
  const victim = (/** @type {Action} */ action) => {
    const seat = opened(action)[1];
    const { resource_cards, points } = game.standings[seat] ?? {};
    return key(answer(action), tag(store.player(seat)), make("span", { class: "quiet" }, ` cards ${resource_cards}, points ${points}`));
  };
  return { name, open: (panel) => fill(panel, sheet.heading(false, "Whom do you rob?"), ...store.table.actions.map(victim)) };
}

/** @type {Resource | undefined} */
let coveted;
const covet = deed("covet", (/** @type {Resource} */ resource) => {
  coveted = resource;
  store.redraw();
});

/** @type {(about: string) => sheet.Sheet} */
const monopoly = (about) => ({
  name: "monopoly",
  open(panel) {
    coveted = undefined;
    const choice = (/** @type {Resource} */ resource) => key({ ...covet(resource), class: `resource ${resource}`, "aria-label": resource, "aria-pressed": String(resource === coveted) }, icon(resource));
    const done = () => key({ ...answer({ monopoly: coveted ?? "ore" }, coveted ? null : "pick a resource first"), class: "primary" }, `Take all ${coveted ?? "of it"}`);
    return () => fill(panel, sheet.heading(true, titleOf("monopoly")), make("p", {}, `${about}.`), make("div", { class: "picker" }, ...store.choices.resources.map(choice)), done());
  },
});

/** @type {(game: Position, held: HeldCard) => sheet.Sheet} */
export function card(game, { card, about, takes, refusal }) {
  const name = `${card} ${refusal}`;
  if (takes && !refusal) return pick({ name, title: `${titleOf(card)}: the bank has these`, verb: "Take", due: takes, stock: game.bank, about }, (plenty) => ({ plenty }));
  if (card === "monopoly" && !refusal) return monopoly(about);
  const play = key({ ...answer(card === "knight" ? "knight" : "road_building"), class: "primary" }, `Play ${titleOf(card)}`);
  const last = refusal ? make("p", { class: "quiet" }, sentence(refusal)) : play;
  return { name, open: (panel) => fill(panel, sheet.heading(true, titleOf(card)), make("p", {}, `${about}.`), last) };
}

/** @type {(game: Position) => sheet.Sheet} */
export function namedRoll({ rolls }) {
  const sums = rolls.map((_, index) => key(answer({ loaded_roll: index + 2 }), String(index + 2)));
  return { name: "loaded", open: (panel) => fill(panel, sheet.heading(true, "Name the roll"), make("div", { class: "row" }, ...sums)) };
}
