// The sheets of discards, gold, thefts, development cards and named rolls.

import { make, makeButton } from "../dom.js";
import { fill } from "../patch.js";
import { sentence } from "../text.js";
import { questions as phrases } from "./phrases.js";
import { createPicker, total } from "./picker.js";
import { unpack } from "./targets.js";
import { tag } from "./words.js";

/** @import { Action, Cards, Hand, HeldCard, Position, Resource } from "../types/table.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Question, Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createQuestions>} Questions */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Sheet} options.sheet
 */
export function createQuestions({ store, controls, words, sheet }) {
  const answer = controls.handler(
    "answer",
    async (/** @type {Action} */ action) => (await store.act(action)) && sheet.ask(undefined),
  );

  /**
   * @param {{name: string, title: string, verb: string, tally: typeof phrases.takeTally, due: number, stock: Cards, about?: string}} question One with a card's `about` can be closed.
   * @param {(cards: Cards) => Action} action
   * @returns {Question}
   */
  function pick({ name, title, verb, tally, due, stock, about }, action) {
    return {
      name,
      open(panel) {
        const done = makeButton({ class: "primary" });
        const count = () => {
          done.textContent = tally(total(cards.read()), due);
          done.setAttribute("aria-disabled", String(total(cards.read()) !== due));
        };
        const cards = createPicker({ store, words, label: verb, stock, most: due, onChange: count });
        done.addEventListener("click", () =>
          controls.attempt(async () => (await store.act(action(cards.read()))) && sheet.ask(undefined)),
        );
        panel.append(
          sheet.heading(Boolean(about), title),
          ...(about ? [make("p", {}, `${about}.`)] : []),
          cards.node,
          done,
        );
        count();
      },
    };
  }

  /** @type {(game: Position, hand: Hand) => Question | undefined} The one that the game asks. */
  function due(game, { due, resources }) {
    const name = `${game.phase} ${game.turn} ${due}`;
    if (due !== null && game.phase === "discard")
      return pick(
        {
          name,
          title: phrases.discardTitle,
          verb: phrases.discard,
          tally: phrases.discardTally,
          due,
          stock: resources,
        },
        (discard) => ({ discard }),
      );
    if (due !== null)
      return pick(
        { name, title: phrases.goldTitle, verb: phrases.take, tally: phrases.takeTally, due, stock: game.bank },
        (gold) => ({ gold }),
      );
    if (game.phase !== "steal" || store.table.actions.length < 2) return undefined;
    const victim = (/** @type {Action} */ action) => {
      const seat = unpack(action)[1];
      const { resource_cards, points } = game.standings[seat] ?? {};
      return makeButton(
        answer(action),
        tag(store.player(seat)),
        make("span", { class: "quiet" }, phrases.victim(resource_cards, points)),
      );
    };
    return {
      name,
      open: (panel) => fill(panel, sheet.heading(false, phrases.stealTitle), ...store.table.actions.map(victim)),
    };
  }

  /** @type {Resource | undefined} */
  let monopolyResource;
  const pickResource = controls.handler("pick-resource", (/** @type {Resource} */ resource) => {
    monopolyResource = resource;
    store.redraw();
  });

  /** @type {(about: string) => Question} */
  const monopoly = (about) => ({
    name: "monopoly",
    open(panel) {
      monopolyResource = undefined;
      const choice = (/** @type {Resource} */ resource) =>
        makeButton(
          {
            ...pickResource(resource),
            class: `resource ${resource}`,
            "aria-label": resource,
            "aria-pressed": String(resource === monopolyResource),
          },
          words.icon(resource),
        );
      const done = () =>
        makeButton(
          {
            ...answer({ monopoly: monopolyResource ?? "ore" }, monopolyResource ? null : phrases.noResource),
            class: "primary",
          },
          phrases.takeAll(monopolyResource),
        );
      return () =>
        fill(
          panel,
          sheet.heading(true, words.titleOf("monopoly")),
          make("p", {}, `${about}.`),
          make("div", { class: "picker" }, ...store.choices.resources.map(choice)),
          done(),
        );
    },
  });

  /** @type {(game: Position, held: HeldCard) => Question} */
  function card(game, { card, about, takes, refusal }) {
    const name = `${card} ${refusal}`;
    if (takes && !refusal)
      return pick(
        {
          name,
          title: phrases.plentyTitle(words.titleOf(card), game.hidden_bank),
          verb: phrases.take,
          tally: phrases.takeTally,
          due: takes,
          stock: game.bank,
          about,
        },
        (plenty) => ({ plenty }),
      );
    if (card === "monopoly" && !refusal) return monopoly(about);
    const play = makeButton(
      { ...answer(card === "knight" ? "knight" : "road_building"), class: "primary" },
      phrases.play(words.titleOf(card)),
    );
    const last = refusal ? make("p", { class: "quiet" }, sentence(refusal)) : play;
    return {
      name,
      open: (panel) => fill(panel, sheet.heading(true, words.titleOf(card)), make("p", {}, `${about}.`), last),
    };
  }

  /** @type {(game: Position) => Question} */
  function namedRoll({ rolls }) {
    const sums = rolls.map((_, index) => makeButton(answer({ loaded_roll: index + 2 }), String(index + 2)));
    return {
      name: "loaded",
      open: (panel) => fill(panel, sheet.heading(true, phrases.nameRoll), make("div", { class: "row" }, ...sums)),
    };
  }

  return { answer, due, card, namedRoll };
}
