// Cards, players and lines of the history, as pictures and as text.

import { make, shape } from "../dom.js";
import { cards, table, terms } from "./phrases.js";
import { theme } from "./theme.js";

/** @import { Goods, Part } from "../types/table.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createWords>} Words */

/** Up to this many are drawn one by one. */
const MOST_DRAWN = 3;

/** @param {{name: string, colour: string} | undefined} player A name can't turn the text round it. */
export const tag = (player) => make("bdi", { class: `who ${player?.colour}` }, player?.name ?? "");

/** @param {import("../types/table.js").Terms} terms */
export function termsInWords({ title, players, points, rules, timer }) {
  const parts = [
    title,
    terms.players(players),
    terms.points(points),
    rules !== (/^Seafarers/.test(title) ? "seafarers" : "standard") && terms.rules(rules),
    timer && terms.timed,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {object} options
 * @param {Store} options.store
 */
export function createWords({ store }) {
  /** @param {string} card A resource, or a development card. */
  const titleOf = (card) => store.choices.cards.find(({ name }) => name === card)?.about ?? card;

  /** @param {string} card The art comes from the board's picture. */
  function icon(card) {
    if (titleOf(card) !== card)
      return make("span", { class: "emblem", "data-word": cards.shortTitles[titleOf(card)] ?? titleOf(card) });
    return shape(
      "svg",
      { class: "icon", viewBox: "-24 -24 48 48", "aria-hidden": "true" },
      shape("use", { href: `#${theme()}-${card}` }),
    );
  }

  /** @param {Goods} goods */
  const goodsInWords = (goods) =>
    Object.entries(goods)
      .map(([card, amount]) => `${amount} ${titleOf(card)}`)
      .join(", ") || cards.nothing;

  /** @param {Goods} goods */
  function chips(goods) {
    /** @type {(card: string, ...count: string[]) => HTMLElement} */
    const chip = (card, ...count) =>
      make("span", { class: `chip ${card}` }, ...count, titleOf(card) === card ? icon(card) : titleOf(card));
    const all = Object.entries(goods).flatMap(([card, amount = 0]) =>
      Number.isInteger(amount) && amount <= MOST_DRAWN
        ? Array.from({ length: amount }, () => chip(card))
        : [chip(card, `${amount} `)],
    );
    return make(
      "span",
      { class: "chips", role: "img", "aria-label": goodsInWords(goods), title: goodsInWords(goods) },
      ...all,
    );
  }

  /** @param {number | null} seat What its pieces bear, for those who can't tell colours apart. */
  function initials(seat) {
    const start = (/** @type {{name: string} | null | undefined} */ player, /** @type {number} */ length) =>
      [...(player?.name ?? "")].slice(0, length).join("");
    const isOwn = (/** @type {number} */ length) =>
      store.table.seats.filter(
        (other) => start(other, length).toLowerCase() === start(store.player(seat), length).toLowerCase(),
      ).length === 1;
    return start(store.player(seat), [1, 2].find(isOwn) ?? 0) || String((seat ?? 0) + 1);
  }

  /** @param {Part[]} parts */
  const rich = (parts) =>
    parts.map((part) =>
      typeof part === "string"
        ? part
        : "cards" in part
          ? chips(part.cards)
          : tag({ name: part.player, colour: part.colour }),
    );

  /** @param {Part[]} parts */
  const plain = (parts) =>
    parts
      .map((part) => (typeof part === "string" ? part : "cards" in part ? goodsInWords(part.cards) : part.player))
      .join("");

  /** What becomes of a host who is away. */
  function handover() {
    const { host, next_host, you, game } = store.table;
    const heir = next_host === you ? null : store.player(next_host)?.name;
    return table.handover(store.player(host)?.name, heir, Boolean(game));
  }

  return { titleOf, icon, goodsInWords, chips, initials, rich, plain, handover };
}
