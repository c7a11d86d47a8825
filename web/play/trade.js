// Putting a trade together: an offer or a counter-offer, or else one with the bank.

import { make, makeButton } from "../dom.js";
import { trade as phrases } from "./phrases.js";
import { createPicker } from "./picker.js";

/** @import { Goods, Hand, Offer } from "../types/table.js" */
/** @import { Bank } from "./bank.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Question, Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createTrade>} Trade */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Sheet} options.sheet
 * @param {Bank} options.bank
 */
export function createTrade({ store, controls, words, sheet, bank }) {
  let isWithBank = false;

  const turnTo = controls.handler("partner", (/** @type {boolean} */ isBank) => {
    isWithBank = isBank;
    store.redraw();
  });

  /** @param {Hand} hand */
  function tabs({ offers }) {
    const tab = (/** @type {boolean} */ isBank, /** @type {string} */ label) =>
      makeButton({ ...turnTo(isBank), class: "small", "aria-pressed": String(isBank === isWithBank) }, label);
    return offers === null
      ? sheet.heading(true, phrases.bankTitle)
      : sheet.heading(true, ...phrases.title(tab(false, phrases.players), tab(true, phrases.bank)));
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
    const affordable = Object.fromEntries(
      Object.entries(start.give).map(([card, amount = 0]) => [card, Math.min(amount, stock[card] ?? 0)]),
    );
    /** @type {ReturnType<typeof createPicker>} */
    const give = createPicker({
      store,
      words,
      label: phrases.youGive,
      cards,
      stock,
      start: affordable,
      onChange: (card) => give.read()[card] && get.set(card, 0),
    });
    /** @type {ReturnType<typeof createPicker>} */
    const get = createPicker({
      store,
      words,
      label: phrases.youGet,
      cards,
      start: start.get,
      onChange: (card) => get.read()[card] && give.set(card, 0),
    });
    const done = makeButton({ class: "primary" }, label);
    done.addEventListener("click", () =>
      controls.attempt(async () => (await send(give.read(), get.read())) && sheet.ask(undefined)),
    );
    return [make("h3", {}, phrases.youGive), give.node, make("h3", {}, phrases.youGet), get.node, done];
  }

  /** @type {(hand: Hand, heading: HTMLElement, everyone: string, label: string) => HTMLElement[]} With nothing to get, it is for any card. */
  function offerForm(hand, heading, everyone, label) {
    const { seats, you } = store.table;
    const others = seats.flatMap((player, seat) =>
      seat === you ? [] : make("option", { value: String(seat) }, player?.name ?? ""),
    );
    const partner = make(
      "select",
      { "aria-label": phrases.toWhom },
      make("option", { value: "" }, everyone),
      ...others,
    );
    /** @type {(give: Goods, get: Goods) => Promise<boolean>} */
    async function send(give, get) {
      const terms = { give, get, to: partner.value === "" ? null : Number(partner.value) };
      if (!hand.no_trade && Object.values(get).some(Boolean)) return store.act({ offer: terms });
      return Boolean(await store.command("wish", terms));
    }
    const form = terms(hand, { give: {}, get: {} }, label, send);
    const hint = make("p", { class: "quiet" }, phrases.anyCardHint);
    form.splice(-1, 1, hint, make("div", { class: "row" }, partner, ...form.slice(-1)));
    return [heading, ...form];
  }

  /** @type {(hand: Hand) => Question} */
  const withPlayers = (hand) => ({
    name: `offer ${store.table.step}`,
    open: (panel) => panel.append(...offerForm(hand, tabs(hand), phrases.toAll, phrases.offer(hand.offers))),
  });

  /** @type {(hand: Hand) => Question} It stands until this seat's own turn. */
  const outOfTurn = (hand) => ({
    name: `wish ${JSON.stringify(hand.resources)}`,
    open: (panel) =>
      panel.append(
        ...offerForm(hand, sheet.heading(true, phrases.outOfTurnTitle), phrases.toCurrent, phrases.offerOutOfTurn),
      ),
  });

  /** @type {(hand: Hand, offer: Offer) => Question} */
  function counter(hand, offer) {
    /** @type {(give: Goods, get: Goods) => Promise<boolean>} */
    const send = (give, get) => store.move("counter", { give, get });
    const form = () => terms(hand, { give: offer.get, get: offer.give }, phrases.propose, send);
    return {
      name: `counter ${offer.step}`,
      open: (panel) => panel.append(sheet.heading(true, phrases.counterTitle), ...form()),
    };
  }

  /** @type {(hand: Hand) => Question} */
  const proposal = (hand) =>
    isWithBank || hand.offers === null ? { name: "bank", open: (panel) => bank.open(panel, tabs) } : withPlayers(hand);

  return { counter, outOfTurn, proposal };
}
