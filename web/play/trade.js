// Putting a trade together: an offer, a counter-offer, or one with the bank.

import { make } from "../dom.js";
import { attempt, deed, fill, key } from "./controls.js";
import { picker, rounded } from "./picker.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { opened } from "./targets.js";
import { icon } from "./words.js";

/** @import { Goods, Hand, Offer, Resource } from "../types/table.js" */

let isWithBank = false;
/** @type {{give?: Resource, get?: Resource}} */
let exchange = {};

const turnTo = deed("partner", (/** @type {boolean} */ isBank) => {
  isWithBank = isBank;
  store.redraw();
});
const choose = deed("exchange", (/** @type {typeof exchange} */ choice) => {
  exchange = { ...exchange, ...choice };
  store.redraw();
});

/** @param {Hand} hand */
function tabs({ offers }) {
  const tab = (/** @type {boolean} */ isBank, /** @type {string} */ label) => key({ ...turnTo(isBank), class: "small", "aria-pressed": String(isBank === isWithBank) }, label);
  return offers === null ? sheet.heading(true, "Trade with the bank") : sheet.heading(true, "Trade with ", tab(false, "Players"), tab(true, "The bank"));
}

/**
 * @param {Hand} hand
 * @param {{give: Goods, get: Goods}} start
 * @param {string} label
 * @param {(give: Goods, get: Goods) => Promise<boolean>} send
 */
function terms(hand, start, label, send) {
  const cards = [...store.choices.resources, ...(hand.card_trade ? store.choices.cards.map(({ name }) => name) : [])];
  const stock = { ...hand.resources, ...Object.fromEntries(hand.cards.map(({ card, count }) => [card, count])) };
  const affordable = Object.fromEntries(Object.entries(start.give).map(([card, amount = 0]) => [card, Math.min(amount, stock[card] ?? 0)]));
  /** @type {ReturnType<typeof picker>} */
  const give = picker({ label: "You give", cards, stock, start: affordable, onChange: (card) => give.read()[card] && get.set(card, 0) });
  /** @type {ReturnType<typeof picker>} */
  const get = picker({ label: "You get", cards, start: start.get, onChange: (card) => get.read()[card] && give.set(card, 0) });
  const done = key({ class: "primary" }, label);
  done.addEventListener("click", () => attempt(async () => (await send(give.read(), get.read())) && sheet.ask(undefined)));
  return [make("h3", {}, "You give"), give.node, make("h3", {}, "You get"), get.node, done];
}

/** @type {(hand: Hand) => sheet.Sheet} */
function withPlayers(hand) {
  /** @type {(give: Goods, get: Goods) => Promise<boolean>} */
  const send = (give, get) => store.act(hand.card_trade ? { offer_goods: { give, get } } : { offer: { give, get } });
  const label = `Offer to all (${hand.offers} left)`;
  return { name: `offer ${store.table.step}`, open: (panel) => panel.append(tabs(hand), ...terms(hand, { give: {}, get: {} }, label, send)) };
}

/** @type {(hand: Hand, offer: Offer) => sheet.Sheet} */
export function counter(hand, offer) {
  /** @type {(give: Goods, get: Goods) => Promise<boolean>} */
  const send = (give, get) => store.move("counter", { give, get });
  const form = () => terms(hand, { give: offer.get, get: offer.give }, "Propose this", send);
  return { name: `counter ${offer.step}`, open: (panel) => panel.append(sheet.heading(true, "Your terms"), ...form()) };
}

/** @param {HTMLElement} panel */
function withBank(panel) {
  exchange = {};
  const [rows, done] = [make("div", { class: "stacked" }), key({ class: "primary" })];
  const amount = make("input", { type: "number", min: "0", value: "1", step: "0.01", inputmode: "decimal" });
  const trade = async () => {
    const { give, get } = exchange;
    if (!give || !get) throw new Error("tap what you give, and what you get");
    if (await store.act({ bank: { give, get, amount: Number(amount.value) } })) sheet.ask(undefined);
  };
  /** @type {Resource | undefined} The amount starts as what this one pays for. */
  let given;
  const update = () => {
    const [{ hand, game, actions }, { give, get }] = [store.table, exchange];
    if (!hand || !game) return;
    if (give && give !== given && store.table.terms.decimal) amount.value = String(Math.min(1, Math.floor((100 * (hand.resources[give] ?? 0)) / (hand.rates[give] ?? 1)) / 100));
    given = give;
    const canGive = (/** @type {string} */ resource) => actions.some((action) => opened(action)[1]?.give === resource) || (store.table.terms.decimal && Boolean(hand.resources[resource]));
    /** @type {(side: "give" | "get", note: (resource: Resource) => string, isOpen: (resource: Resource) => boolean) => HTMLElement} */
    const row = (side, note, isOpen) => {
      const card = (/** @type {Resource} */ resource) => {
        const attributes = { class: `resource ${resource} ${isOpen(resource) ? "" : "none"}`, "aria-pressed": String(exchange[side] === resource) };
        return key({ ...choose({ [side]: resource }), ...attributes, "aria-label": `You ${side} ${resource} ${note(resource)}` }, icon(resource), make("b", {}, note(resource)));
      };
      return make("div", { class: "picker" }, ...store.choices.resources.map(card));
    };
    const gives = row("give", (resource) => `${hand.rates[resource]}:1`, canGive);
    fill(rows, tabs(hand), make("h3", {}, "You give"), gives, make("h3", {}, "You get"), row("get", () => "", (resource) => Boolean(game.bank[resource])));
    const price = give && rounded((hand.rates[give] ?? 0) * Number(amount.value));
    done.textContent = give && get ? `Give ${price} ${give} for ${amount.value} ${get}` : "Choose both";
    done.setAttribute("aria-disabled", String(!give || !get));
  };
  amount.addEventListener("input", update);
  done.addEventListener("click", () => attempt(trade));
  panel.append(rows, ...(store.table.terms.decimal ? [make("label", {}, "How much you get ", amount)] : []), done);
  return update;
}

/** @type {(hand: Hand) => sheet.Sheet} */
export const proposal = (hand) => (isWithBank || hand.offers === null ? { name: "bank", open: withBank } : withPlayers(hand));
