// This seat's cards, what it can build, and the one move that the turn needs next.

import { prefersReducedMotion } from "../device.js";
import { make, makeButton } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import { dock as phrases } from "./phrases.js";
import { unpack } from "./targets.js";

/** @import { Cards, ForSale, Hand, HeldCard } from "../types/table.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Places } from "./places.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Figures} options.figures
 * @param {Places} options.places
 * @param {Sheet} options.sheet
 */
export function createDock(root, { store, controls, words, figures, places, sheet }) {
  const { element } = partsOf(root);

  /** @type {Cards | undefined} */
  let held;

  const light = controls.handler("light", (/** @type {string} */ kind) => {
    sheet.ask(undefined);
    places.light(kind);
  });
  const open = controls.handler("open", (/** @type {string} */ name) =>
    sheet.ask(sheet.asked === name ? undefined : name),
  );
  const comeBack = controls.handler("back", () => store.command("back"));
  const undo = controls.handler("undo", () => store.move("undo", {}));
  const act = controls.handler("dock", store.act);

  /** @type {(hand: Hand, resource: string) => HTMLElement} */
  function resourceCard({ resources, rates }, resource) {
    const count = resources[resource] ?? 0;
    const label = phrases.resource(count, resource, rates[resource]);
    const attributes = {
      ...open("trade"),
      class: `resource ${resource} ${count ? "" : "none"}`,
      "aria-label": label,
      title: label,
      "data-card": resource,
    };
    return makeButton(attributes, words.icon(resource), make("b", {}, String(count)));
  }

  /** @param {HeldCard} card */
  const developmentCard = ({ card, count, about, refusal }) =>
    makeButton(
      {
        ...open(card),
        class: `development ${refusal ? "none" : ""}`,
        title: about,
        "data-development": card,
        "aria-label": `${count} ${words.titleOf(card)}`,
      },
      words.icon(card),
      make("b", {}, String(count)),
    );

  /** @param {ForSale} item */
  function purchaseButton({ purchase, name, price, left, affordable, refusal }) {
    const isCard = purchase === "development card";
    const attributes = {
      title: phrases.ware(name, words.goodsInWords(price)),
      ...(isCard
        ? act("buy", refusal)
        : { ...light(purchase, refusal), "aria-pressed": String(places.only === purchase) }),
      class: `ware ${affordable || !refusal ? "affordable" : ""}`,
      "data-ware": purchase,
      "data-left": String(left),
      "aria-label": phrases.wareLabel(name, words.goodsInWords(price), left),
    };
    const picture = figures.miniature(purchase, store.table.you);
    return makeButton(
      attributes,
      picture,
      make("span", { class: "title" }, isCard ? phrases.card : capital(name)),
      words.chips(price),
    );
  }

  /** @param {Hand} hand */
  function moves(hand) {
    const { actions, game } = store.table;
    const extra = (/** @type {string} */ kind, /** @type {string} */ label) =>
      actions.some((action) => unpack(action)[0] === kind) &&
      makeButton({ ...light(kind), "aria-pressed": String(places.only === kind), "data-ware": kind }, label);
    const refusal = store.isLegal("end") ? null : game?.prompt;
    return [
      !hand.no_undo && !game?.undo && makeButton({ ...undo(null), id: "undo" }, phrases.undo),
      extra("move_ship", phrases.moveShip),
      extra("mortgage", phrases.mortgage),
      hand.loaded_dice && makeButton(open("loaded"), phrases.nameRoll),
      // Not where End turn is, or a second tap would end it.
      store.isLegal("roll")
        ? makeButton({ ...act("roll"), id: "roll", class: "primary" }, phrases.roll)
        : makeButton(
            {
              ...open(
                "trade",
                game?.current !== store.table.you && !store.isAwaited() && !hand.no_wish ? null : hand.no_trade,
              ),
              id: "trade",
            },
            phrases.trade,
          ),
      makeButton(
        { ...act("end", refusal), id: "end", class: refusal ? "" : "primary" },
        game?.phase === "special-build" ? phrases.pass : phrases.endTurn,
      ),
    ];
  }

  /** @param {Cards} resources */
  function bump(resources) {
    for (const card of element("hand").querySelectorAll("[data-card]")) {
      const resource = card.getAttribute("data-card") ?? "";
      const change = (resources[resource] ?? 0) - (held?.[resource] ?? 0);
      if (held && change && !prefersReducedMotion())
        card.animate({ translate: ["0", `0 ${change > 0 ? -12 : 6}px`, "0"] }, 450);
    }
    held = resources;
  }

  function show() {
    const { game, hand, you, watchers } = store.table;
    root.hidden = store.isReplaying();
    if (!game) return;
    const isAnyoneAway = store.table.seats.some((player) => player?.away);
    const isPlaying = hand && !game.ending && !store.player(you)?.stand_in;
    fill(
      element("hand"),
      ...(hand
        ? [
            ...store.choices.resources.map((resource) => resourceCard(hand, resource)),
            ...hand.cards.map(developmentCard),
          ]
        : []),
    );
    fill(element("wares"), ...(isPlaying ? hand.purchases.map(purchaseButton) : []));
    if (hand) bump(hand.resources);
    if (isPlaying) fill(element("moves"), ...moves(hand));
    else if (game.ending) fill(element("moves"), makeButton({ ...open("ending"), class: "primary" }, phrases.results));
    else if (hand)
      fill(
        element("moves"),
        make("span", {}, phrases.botPlays),
        makeButton({ ...comeBack(null), class: "primary" }, phrases.back),
      );
    else fill(element("moves"), make("span", { class: "quiet" }, phrases.watching(watchers - 1, isAnyoneAway)));
  }

  store.on("table", show);
}
