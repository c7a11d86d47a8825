// A row of cards to pick amounts from. A tap on a card adds one.

import { make } from "../dom.js";
import { key } from "./controls.js";
import * as store from "./store.js";
import { icon, titleOf } from "./words.js";

/** @import { Goods } from "../types/table.js" */

/** @param {number} amount Amounts are in hundredths. */
const rounded = (amount) => Math.round(amount * 100) / 100;
/** @param {Goods} goods */
export const total = (goods) => rounded(Object.values(goods).reduce((/** @type {number} */ sum, amount = 0) => sum + amount, 0));

/**
 * @param {object} wishes
 * @param {string} wishes.label
 * @param {string[]} [wishes.cards]
 * @param {Goods} [wishes.start]
 * @param {Goods} [wishes.stock] What there is to pick from.
 * @param {number} [wishes.most] In all.
 * @param {(card: string) => void} wishes.onChange
 */
export function picker({ label, cards = store.choices.resources, start = {}, stock, most = Infinity, onChange }) {
  const fields = new Map(cards.map((card) => [card, make("input", { type: "number", min: "0", placeholder: "0", "aria-label": `${label}: ${titleOf(card)}` })]));

  /** @type {() => Goods} */
  const read = () => Object.fromEntries([...fields].flatMap(([card, { value }]) => (Number(value) > 0 ? [[card, Number(value)]] : [])));

  /** @type {(card: string, amount: number) => void} */
  function set(card, amount) {
    const field = fields.get(card);
    if (field) field.value = amount > 0 ? String(rounded(amount)) : "";
  }

  /** @type {(card: string, by: number) => void} */
  function change(card, by) {
    const now = read()[card] ?? 0;
    set(card, Math.min(now + by, stock ? (stock[card] ?? 0) : Infinity, now + most - total(read())));
    onChange(card);
  }

  const columns = [...fields].map(([card, field]) => {
    const count = stock && make("b", {}, String(stock[card] ?? 0));
    const more = key({ class: `resource ${card} ${stock && !stock[card] ? "none" : ""}`, title: titleOf(card), "aria-label": `${label}: more ${titleOf(card)}${stock ? `, of ${stock[card] ?? 0}` : ""}` }, icon(card), count ?? "");
    const less = key({ class: "less", "aria-label": `${label}: less ${titleOf(card)}` }, "−");
    more.addEventListener("click", () => change(card, 1));
    less.addEventListener("click", () => change(card, -1));
    // Whole cards need no keyboard, which would cover half of a phone.
    Object.assign(field, store.table.terms.decimal ? { step: "0.01", inputMode: "decimal" } : { readOnly: true, tabIndex: -1 });
    field.addEventListener("input", () => onChange(card));
    set(card, start[card] ?? 0);
    return make("div", {}, more, make("div", { class: "amount" }, less, field));
  });
  return { node: make("div", { class: "picker", role: "group", "aria-label": label }, ...columns), read, set };
}
