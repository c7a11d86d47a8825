// A row of cards to pick amounts from. A tap on a card adds one.

import { make, makeButton } from "../dom.js";
import { picker as phrases } from "./phrases.js";

/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @import { Goods } from "../types/table.js" */

/** @param {number} amount Amounts are in hundredths. */
const rounded = (amount) => Math.round(amount * 100) / 100;
/** @param {Goods} goods */
export const total = (goods) =>
  rounded(Object.values(goods).reduce((/** @type {number} */ sum, amount = 0) => sum + amount, 0));

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Words} options.words
 * @param {string} options.label
 * @param {string[]} [options.cards]
 * @param {Goods} [options.start]
 * @param {Goods} [options.stock] What there is to pick from.
 * @param {number} [options.most] In all.
 * @param {(card: string) => void} options.onChange
 */
export function createPicker({
  store,
  words,
  label,
  cards = store.choices.resources,
  start = {},
  stock,
  most = Infinity,
  onChange,
}) {
  const fields = new Map(
    cards.map((card) => [
      card,
      make("input", {
        type: "number",
        min: "0",
        placeholder: "0",
        "aria-label": phrases.amount(label, words.titleOf(card)),
      }),
    ]),
  );

  /** @type {() => Goods} */
  const read = () =>
    Object.fromEntries([...fields].flatMap(([card, { value }]) => (Number(value) > 0 ? [[card, Number(value)]] : [])));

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
    const more = makeButton(
      {
        class: `resource ${card} ${stock && !stock[card] ? "none" : ""}`,
        title: words.titleOf(card),
        "aria-label": phrases.more(label, words.titleOf(card), stock && (stock[card] ?? 0)),
      },
      words.icon(card),
      count ?? "",
    );
    const less = makeButton({ class: "less", "aria-label": phrases.less(label, words.titleOf(card)) }, "−");
    more.addEventListener("click", () => change(card, 1));
    less.addEventListener("click", () => change(card, -1));
    // Whole cards need no keyboard, which would cover half of a phone.
    Object.assign(
      field,
      store.table.terms.decimal ? { step: "0.01", inputMode: "decimal" } : { readOnly: true, tabIndex: -1 },
    );
    field.addEventListener("input", () => onChange(card));
    set(card, start[card] ?? 0);
    return make("div", {}, more, make("div", { class: "amount" }, less, field));
  });
  return { node: make("div", { class: "picker", role: "group", "aria-label": label }, ...columns), read, set };
}
