// An offer on the table: everyone's answers, and this seat's part in it.

import { make } from "../dom.js";
import { deed, fill, key } from "./controls.js";
import { preferences } from "./memory.js";
import { answer } from "./questions.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { chips, tag } from "./words.js";

/** @import { Counter, Offer, Position } from "../types/table.js" */

/** At once would tell the others what the hand lacks, and leave no time for a counter-offer. */
const pause = () => 2000 + 2000 * Math.random();

/** Until this seat's own turn. */
let isDecliningAll = false;
/** @type {{question: number | undefined, timer: number}} The step of the offer that is about to be declined. */
let declining = { question: undefined, timer: 0 };

const settle = deed("settle", (/** @type {Counter} */ counter) => store.move("settle", counter));
const haggle = deed("haggle", () => sheet.ask("counter"));
const declineAll = deed("decline-all", () => {
  isDecliningAll = true;
  clearTimeout(declining.timer);
  declining.question = undefined;
  store.redraw();
});

/** @type {(game: Position, offer: Offer, seat: number) => HTMLElement} */
function reply(game, { accepted, counters }, seat) {
  const [counter, isProposer] = [counters.find((it) => it.seat === seat), store.isLegal("cancel")];
  const name = store.player(seat)?.name;
  const trade = (/** @type {Record<string, string>} */ attributes) => (isProposer ? [key({ ...attributes, class: "primary small", "aria-label": `Trade with ${name}` }, "Trade")] : []);
  const words = counter
    ? [make("span", {}, "gives ", chips(counter.give), " for ", chips(counter.get)), ...trade(settle(counter))]
    : accepted.includes(seat)
      ? [make("span", { class: "good" }, "accepts"), ...trade(answer({ trade_with: seat }))]
      : [make("span", { class: "quiet" }, game.waiting.includes(seat) ? "is thinking…" : "declines")];
  return make("li", {}, tag(store.player(seat)), ...words);
}

/** @param {HTMLElement} panel */
function update(panel) {
  const { game, hand, you, seats } = store.table;
  if (!game?.offer) return;
  const { offer, current } = game;
  const [isProposer, isAsked] = [you === current, store.isLegal("decline")];
  const title = isProposer ? ["You offer ", chips(offer.give), " for ", chips(offer.get)] : [tag(store.player(current)), " gives ", chips(offer.give), isAsked ? " for your " : " for ", chips(offer.get)];
  const replies = [...seats.keys()].filter((seat) => seat !== current && !(isAsked && seat === you)).map((seat) => reply(game, offer, seat));
  const keys = [
    isAsked && key({ ...answer("accept", hand?.no_accept), class: "primary" }, "Accept"),
    isAsked && key({ ...answer("decline"), id: "decline" }, "Decline"),
    hand && !hand.no_counter && key(haggle(null), "Counter"),
    isAsked && key({ ...declineAll(null), class: "small", title: "Decline every offer until your turn" }, "Decline all"),
    store.isLegal("cancel") && key(answer("cancel"), "Withdraw"),
  ];
  const row = make("div", { class: "row" });
  fill(row, ...keys);
  fill(panel, sheet.heading(false, ...title), make("ul", { class: "replies" }, ...replies), row.children.length > 0 && row);
}

/** @type {sheet.Sheet} */
export const onTheTable = { name: "offered", open: (panel) => () => update(panel) };

/** Whether the player has no wish to see the offer. */
export const isIgnored = () => isDecliningAll;

function declineUnasked() {
  if (store.table.game?.current === store.table.you) isDecliningAll = false;
  const isUnwanted = isDecliningAll || (preferences().autoDecline && !store.isLegal("accept"));
  const question = isUnwanted && store.isLegal("decline") && sheet.asked !== "counter" ? store.table.game?.offer?.step : undefined;
  if (question === declining.question) return;
  clearTimeout(declining.timer);
  // If it fails, the buttons are still there.
  const decline = () => store.command("actions", { step: question, action: "decline" }).catch(() => (isDecliningAll = false));
  declining = { question, timer: question === undefined ? 0 : setTimeout(decline, isDecliningAll ? 0 : pause()) };
}

export const setUp = () => store.on("table", declineUnasked);
