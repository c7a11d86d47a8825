// What stands beside the game and holds nobody up: offers out of turn or for any card, and a request for an undo.

import { make, makeButton } from "../dom.js";
import { fill } from "../patch.js";
import { offer, requests as phrases } from "./phrases.js";
import { tag } from "./words.js";

/** @import { AskedUndo, Wish } from "../types/table.js" */
/** @import { AutoAnswers } from "./auto-answers.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {AutoAnswers} options.autoAnswers
 */
export function createRequests(root, { store, controls, words, autoAnswers }) {
  const send = controls.handler("request", (/** @type {[string, object]} */ [verb, body]) => store.command(verb, body));

  /** @type {(verb: string, body: object, label: string, attributes?: Record<string, string>) => HTMLElement} */
  const button = (verb, body, label, attributes) =>
    makeButton({ ...send([verb, body]), class: "small", ...attributes }, label);
  /** @param {number[]} seats */
  const names = (seats) => seats.map((seat) => store.player(seat)?.name).join(", ");

  /** @param {AskedUndo} undo */
  function undoRow({ seat, waiting }) {
    const { you } = store.table;
    if (you === null || !waiting.includes(you))
      return you === seat && make("li", {}, phrases.awaitsUndo(names(waiting)));
    return make(
      "li",
      {},
      make("span", {}, ...phrases.asksUndo(tag(store.player(seat)))),
      button("allow", { agrees: true }, phrases.allow, { class: "primary small" }),
      button("allow", { agrees: false }, phrases.refuse),
    );
  }

  /** @param {Wish} wish */
  function ways({ seat, give, get }) {
    if (Object.keys(get).length > 0)
      return [button("take", { seat, give: get, get: give }, offer.trade, { class: "primary small" })];
    const held = store.choices.resources.filter((it) => (store.table.hand?.resources[it] ?? 0) >= 1 && !give[it]);
    return held.map((it) =>
      makeButton(
        { ...send(["take", { seat, give: { [it]: 1 }, get: give }]), class: "small", "aria-label": phrases.pay(it) },
        words.chips({ [it]: 1 }),
      ),
    );
  }

  /** @param {Wish} wish */
  function wishRow(wish) {
    const { seat, give, get, declined = [] } = wish;
    const [given, wanted] = [words.chips(give), Object.keys(get).length > 0 ? words.chips(get) : phrases.anyCard];
    if (seat === store.table.you) {
      const answers =
        declined.length > 0 ? [make("span", { class: "quiet" }, ` ${offer.declined(names(declined))}`)] : [];
      return make(
        "li",
        {},
        make("span", {}, ...offer.yours(given, wanted), ...answers),
        button("refuse", { seat }, offer.withdraw),
      );
    }
    const isOpen = store.table.game?.takeable.includes(seat) && !autoAnswers.isDecliningAll;
    return (
      isOpen &&
      make(
        "li",
        {},
        make("span", {}, ...offer.theirs(tag(store.player(seat)), given, wanted)),
        ...ways(wish),
        button("refuse", { seat }, phrases.refuse),
      )
    );
  }

  function show() {
    const game = store.isReplaying() || store.table.over ? null : store.table.game;
    fill(root, game?.undo && undoRow(game.undo), ...(game?.wishes ?? []).map(wishRow));
    root.hidden = root.children.length === 0;
  }

  store.on("table", show);
}
