// An offer on the table: everyone's answers, and this seat's part in it.

import { make } from "../dom.js";
import { deed, fill, key } from "./controls.js";
import * as habits from "./habits.js";
import { answer } from "./questions.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { chips, tag } from "./words.js";

/** @import { Counter, Offer } from "../types/table.js" */

const settle = deed("settle", (/** @type {Counter} */ counter) => store.move("settle", counter));
const haggle = deed("haggle", () => sheet.ask("counter"));
const declineAll = deed("decline-all", habits.declineAll);

/** @type {(offer: Offer, seat: number) => HTMLElement} */
function reply({ counters }, seat) {
  const [counter, isProposer] = [counters.find((it) => it.seat === seat), store.isLegal("cancel")];
  const name = store.player(seat)?.name;
  const trade = (/** @type {Record<string, string>} */ attributes) => (isProposer ? [key({ ...attributes, class: "primary small", "aria-label": `Trade with ${name}` }, "Trade")] : []);
  const words = counter
    ? [make("span", {}, "gives ", chips(counter.give), " for ", chips(counter.get)), ...trade(settle(counter))]
    : [make("span", { class: "good" }, "accepts"), ...trade(answer({ trade_with: seat }))];
  return make("li", {}, tag(store.player(seat)), ...words);
}

/** @param {HTMLElement} panel */
function update(panel) {
  const { game, hand, you, seats } = store.table;
  if (!game?.offer) return;
  const { offer, current } = game;
  const [isProposer, isAsked] = [you === current, store.isLegal("decline")];
  const title = isProposer ? ["You offer ", chips(offer.give), " for ", chips(offer.get)] : [tag(store.player(current)), " gives ", chips(offer.give), isAsked ? " for your " : " for ", chips(offer.get)];
  const others = [...seats.keys()].filter((seat) => seat !== current && !(isAsked && seat === you));
  const isKeen = (/** @type {number} */ seat) => offer.accepted.includes(seat) || offer.counters.some((counter) => counter.seat === seat);
  /** @type {(label: string, isThinking: boolean) => HTMLElement[]} */
  const group = (label, isThinking) => {
    const names = others.filter((seat) => !isKeen(seat) && game.waiting.includes(seat) === isThinking).map((seat) => store.player(seat)?.name);
    return names.length ? [make("li", { class: "quiet" }, `${label}: ${names.join(", ")}`)] : [];
  };
  const replies = [...others.filter(isKeen).map((seat) => reply(offer, seat)), ...group("Thinking", true), ...group("Declined", false)];
  const keys = [
    isAsked && key({ ...answer("accept", hand?.no_accept), id: "accept", class: "primary" }, "Accept"),
    isAsked && key({ ...answer("decline"), id: "decline" }, "Decline"),
    hand && !hand.no_counter && key(haggle(null), "Counter"),
    isAsked && key({ ...declineAll(null), class: "small" }, "Decline all until my turn"),
    store.isLegal("cancel") && key(answer("cancel"), "Withdraw"),
  ];
  const row = make("div", { class: "row" });
  fill(row, ...keys);
  fill(panel, sheet.heading(false, ...title), make("ul", { class: "replies" }, ...replies), row.children.length > 0 && row);
}

/** @type {sheet.Sheet} */
export const onTheTable = { name: "offered", open: (panel) => () => update(panel) };
