// This seat's cards, what it can build, and the one move that the turn needs next.

import { capital, counted, element, make } from "../dom.js";
import { deed, fill, key } from "./controls.js";
import { miniature } from "./figures.js";
import * as places from "./places.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { opened } from "./targets.js";
import { chips, goodsInWords, icon, titleOf } from "./words.js";

/** @import { Cards, Hand, HeldCard, ForSale } from "../types/table.js" */

/** @type {Cards | undefined} */
let held;

const light = deed("light", (/** @type {string} */ kind) => {
  sheet.ask(undefined);
  places.light(kind);
});
const open = deed("open", (/** @type {string} */ name) => sheet.ask(sheet.asked === name ? undefined : name));
const comeBack = deed("back", () => store.command("back"));
const act = deed("dock", store.act);

/** @type {(hand: Hand, resource: string) => HTMLElement} */
function resourceCard({ resources, rates }, resource) {
  const count = resources[resource] ?? 0;
  const label = `${count} ${resource}; the bank takes ${rates[resource]} for one card`;
  const attributes = { ...open("trade"), class: `resource ${resource} ${count ? "" : "none"}`, "aria-label": label, title: label, "data-card": resource };
  return key(attributes, icon(resource), make("b", {}, String(count)));
}

/** @param {HeldCard} card */
const developmentCard = ({ card, count, about, refusal }) =>
  key({ ...open(card), class: `development ${refusal ? "none" : ""}`, title: about, "data-development": card, "aria-label": `${count} ${titleOf(card)}` }, icon(card), make("b", {}, String(count)));

/** @param {ForSale} ware */
function wareKey({ purchase, name, price, left, affordable, refusal }) {
  const isCard = purchase === "development card";
  const attributes = {
    title: `${capital(name)}: ${goodsInWords(price)}`,
    ...(isCard ? act("buy", refusal) : { ...light(purchase, refusal), "aria-pressed": String(places.only === purchase) }),
    class: `ware ${affordable || !refusal ? "affordable" : ""}`,
    "data-ware": purchase,
    "data-left": String(left),
    "aria-label": `${capital(name)}: ${goodsInWords(price)}. ${left} left`,
  };
  const picture = miniature(purchase, store.table.you);
  return key(attributes, picture, make("span", { class: "title" }, isCard ? "Card" : capital(name)), chips(price));
}

/** @param {Hand} hand */
function moves(hand) {
  const { actions, game } = store.table;
  const extra = (/** @type {string} */ kind, /** @type {string} */ label) =>
    actions.some((action) => opened(action)[0] === kind) && key({ ...light(kind), "aria-pressed": String(places.only === kind), "data-ware": kind }, label);
  const refusal = store.isLegal("end") ? null : game?.prompt;
  return [
    extra("move_ship", "Move a ship"),
    extra("mortgage", "Mortgage"),
    hand.loaded_dice && key(open("loaded"), "Name the roll"),
    // Not where End turn is, or a second tap would end it.
    store.isLegal("roll") ? key({ ...act("roll"), id: "roll", class: "primary" }, "Roll") : key({ ...open("trade", hand.no_trade), id: "trade" }, "Trade"),
    key({ ...act("end", refusal), id: "end", class: refusal ? "" : "primary" }, game?.phase === "special-build" ? "Pass" : "End turn"),
  ];
}

/** @param {Cards} resources */
function bump(resources) {
  for (const card of element("hand").querySelectorAll("[data-card]")) {
    const resource = card.getAttribute("data-card") ?? "";
    const change = (resources[resource] ?? 0) - (held?.[resource] ?? 0);
    if (held && change && !matchMedia("(prefers-reduced-motion)").matches) card.animate({ translate: ["0", `0 ${change > 0 ? -12 : 6}px`, "0"] }, 450);
  }
  held = resources;
}

function show() {
  const { game, hand, you, watchers } = store.table;
  element("dock").hidden = store.isReplaying();
  if (!game) return;
  const lost = store.table.seats.some((player) => player?.away) ? " If you have lost your seat, ask the host for a new link." : "";
  const isPlaying = hand && !game.ending && !store.player(you)?.stand_in;
  fill("hand", ...(hand ? [...store.choices.resources.map((resource) => resourceCard(hand, resource)), ...hand.cards.map(developmentCard)] : []));
  fill("wares", ...(isPlaying ? hand.purchases.map(wareKey) : []));
  if (hand) bump(hand.resources);
  if (isPlaying) fill("moves", ...moves(hand));
  else if (game.ending) fill("moves", key({ ...open("ending"), class: "primary" }, "Results"));
  else if (hand) fill("moves", make("span", {}, "A bot plays for you."), key({ ...comeBack(null), class: "primary" }, "I'm back"));
  else fill("moves", make("span", { class: "quiet" }, `You are watching${watchers > 1 ? `, with ${counted(watchers - 1, "other")}` : ""}.${lost}`));
}

export const setUp = () => store.on("table", show);
