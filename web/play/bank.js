// A trade with the bank. The table names its price.

import { make, makeButton } from "../dom.js";
import { fill } from "../patch.js";
import { sentence } from "../text.js";
import * as host from "./host.js";
import { trade as phrases } from "./phrases.js";
import { unpack } from "./targets.js";

/** @import { Hand, Price, Resource } from "../types/table.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createBank>} Bank */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Sheet} options.sheet
 */
export function createBank({ store, controls, words, sheet }) {
  /** @type {{give?: Resource, get?: Resource}} */
  let exchange = {};

  const choose = controls.handler("exchange", (/** @type {typeof exchange} */ choice) => {
    exchange = { ...exchange, ...choice };
    store.redraw();
  });

  /** @type {(side: "give" | "get", note: (resource: Resource) => string, isOpen: (resource: Resource) => boolean) => HTMLElement} */
  function row(side, note, isOpen) {
    const card = (/** @type {Resource} */ resource) => {
      const attributes = {
        class: `resource ${resource} ${isOpen(resource) ? "" : "none"}`,
        "aria-pressed": String(exchange[side] === resource),
      };
      return makeButton(
        { ...choose({ [side]: resource }), ...attributes, "aria-label": phrases.card(side, resource, note(resource)) },
        words.icon(resource),
        make("b", {}, note(resource)),
      );
    };
    return make("div", { class: "picker" }, ...store.choices.resources.map(card));
  }

  /** @type {(panel: HTMLElement, heading: (hand: Hand) => HTMLElement) => () => void} */
  function open(panel, heading) {
    exchange = {};
    const { decimal } = store.table.terms;
    const [rows, done] = [make("div", { class: "stacked" }), makeButton({ class: "primary" })];
    const field = make("input", {
      id: "bank-amount",
      type: "number",
      min: "0",
      value: "1",
      step: "0.01",
      inputmode: "decimal",
    });
    /**
     * The last question, with its answer once that has come.
     * @type {{give?: Resource, typed?: string, step?: number, price?: Price, trouble?: string}}
     */
    let quote = {};

    /** @type {(give: Resource) => Promise<void>} The amount starts as what the resource pays for. */
    async function ask(give) {
      const amount = give === quote.give ? Number(field.value) : undefined;
      /** @type {typeof quote} */
      const own = (quote = { give, typed: field.value, step: store.table.step });
      await host.price(store.visit, { give, amount }).then(
        (price) => (own.price = price),
        (error) => (own.trouble = sentence(error)),
      );
      if (own !== quote || !panel.contains(done)) return;
      if (own.price && amount === undefined && field.value === own.typed)
        field.value = own.typed = String(own.price.amount);
      update();
    }

    function update() {
      const [{ hand, game, actions, step }, { give, get }] = [store.table, exchange];
      if (!hand || !game) return;
      if (give && (give !== quote.give || field.value !== quote.typed || step !== quote.step)) ask(give);
      const canGive = (/** @type {string} */ resource) =>
        actions.some((action) => unpack(action)[1]?.give === resource) ||
        (decimal && Boolean(hand.resources[resource]));
      const gives = row("give", (resource) => `${hand.rates[resource]}:1`, canGive);
      fill(
        rows,
        heading(hand),
        make("h3", {}, phrases.youGive),
        gives,
        make("h3", {}, phrases.youGet),
        row(
          "get",
          () => "",
          (resource) => Boolean(game.bank[resource]),
        ),
      );
      const price = quote.price;
      done.textContent =
        !give || !get
          ? phrases.chooseBoth
          : price
            ? phrases.exchange(price.price, give, price.amount, get)
            : (quote.trouble ?? phrases.askingBank);
      done.setAttribute("aria-disabled", String(!get || !price));
    }

    async function trade() {
      const [{ give, get }, price] = [exchange, quote.price];
      if (!give || !get) throw new Error(phrases.notChosen);
      if (!price) return ask(give);
      if (await store.act({ bank: { give, get, amount: price.amount } })) sheet.ask(undefined);
    }

    field.addEventListener("input", update);
    done.addEventListener("click", () => controls.attempt(trade));
    panel.append(rows, ...(decimal ? [make("label", {}, phrases.amount, field)] : []), done);
    return update;
  }

  return { open };
}
