// An offer on the table: everyone's answers, and this seat's part in it.

import { make, makeButton } from "../dom.js";
import { fill } from "../patch.js";
import { offer as phrases } from "./phrases.js";
import { tag } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Counter, Offer } from "../types/table.js" */
/** @import { AutoAnswers } from "./auto-answers.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Questions } from "./questions.js" */
/** @import { Question, Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createOfferSheet>} OfferSheet */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Sheet} options.sheet
 * @param {Questions} options.questions
 * @param {AutoAnswers} options.autoAnswers
 */
export function createOfferSheet({ store, notices, controls, words, sheet, questions, autoAnswers }) {
  const settle = controls.handler("settle", (/** @type {Counter} */ counter) => store.move("settle", counter));
  const openCounter = controls.handler("counter", () => sheet.ask("counter"));
  const declineAll = controls.handler("decline-all", () => {
    autoAnswers.declineAll();
    notices.notify(phrases.decliningAll);
  });

  /** @type {(offer: Offer, seat: number) => HTMLElement} */
  function reply({ counters }, seat) {
    const [counter, isProposer] = [counters.find((it) => it.seat === seat), store.isLegal("cancel")];
    const name = store.player(seat)?.name;
    const trade = (/** @type {Record<string, string>} */ attributes) =>
      isProposer
        ? [makeButton({ ...attributes, class: "primary small", "aria-label": phrases.tradeWith(name) }, phrases.trade)]
        : [];
    const terms = counter
      ? [
          make("span", {}, ...phrases.counters(words.chips(counter.give), words.chips(counter.get))),
          ...trade(settle(counter)),
        ]
      : [make("span", { class: "good" }, phrases.accepts), ...trade(questions.answer({ trade_with: seat }))];
    return make("li", {}, tag(store.player(seat)), ...terms);
  }

  /** @param {HTMLElement} panel */
  function update(panel) {
    const { game, hand, you } = store.table;
    if (!game?.offer) return;
    const { offer, current } = game;
    const [isProposer, isAsked] = [you === current, store.isLegal("decline")];
    const [give, get] = [words.chips(offer.give), words.chips(offer.get)];
    const title = isProposer
      ? phrases.yours(give, get)
      : (isAsked ? phrases.toYou : phrases.theirs)(tag(store.player(current)), give, get);
    const others = offer.asked.filter((seat) => !(isAsked && seat === you));
    const isInterested = (/** @type {number} */ seat) =>
      offer.accepted.includes(seat) || offer.counters.some((counter) => counter.seat === seat);
    /** @type {(phrase: typeof phrases.thinking, isThinking: boolean) => HTMLElement[]} */
    const group = (phrase, isThinking) => {
      const names = others
        .filter((seat) => !isInterested(seat) && game.waiting.includes(seat) === isThinking)
        .map((seat) => store.player(seat)?.name);
      return names.length ? [make("li", { class: "quiet" }, phrase(names.join(", ")))] : [];
    };
    const replies = [
      ...others.filter(isInterested).map((seat) => reply(offer, seat)),
      ...group(phrases.thinking, true),
      ...group(phrases.declined, false),
    ];
    const keys = [
      isAsked &&
        makeButton({ ...questions.answer("accept", hand?.no_accept), id: "accept", class: "primary" }, phrases.accept),
      isAsked && makeButton({ ...questions.answer("decline"), id: "decline" }, phrases.decline),
      hand && !hand.no_counter && makeButton(openCounter(null), phrases.counter),
      isAsked && makeButton({ ...declineAll(null), class: "small" }, phrases.declineAll),
      store.isLegal("cancel") && makeButton(questions.answer("cancel"), phrases.withdraw),
    ];
    const row = make("div", { class: "row" });
    fill(row, ...keys);
    fill(
      panel,
      sheet.heading(false, ...title),
      make("ul", { class: "replies" }, ...replies),
      row.children.length > 0 && row,
    );
  }

  /** @type {Question} */
  const onTheTable = { name: "offered", open: (panel) => () => update(panel) };

  return { onTheTable };
}
