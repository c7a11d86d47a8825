// The players: their points, cards and awards, and what they have just gained.

import { make, makeButton, shape } from "../dom.js";
import { fill } from "../patch.js";
import { standings as phrases } from "./phrases.js";
import { tag } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Goods, Standing } from "../types/table.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

const GAINS_MILLISECONDS = 4000;
const SIGNS = {
  cards: "M3 4h8v11H3zM6 1h8v11",
  development: "M4 1h9v14H4zM8.5 5l2 3-2 3-2-3z",
  knights: "M8 1l6 2v5q0 5-6 7Q2 13 2 8V3z",
  road: "M1 13l4-8 5 6 5-8",
};

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 * @param {Words} options.words
 */
export function createStandings(root, { store, notices, controls, words }) {
  /** @type {Map<number, Goods>} By seat. */
  let gains = new Map();
  let fading = 0;
  let followed = -1;

  const explain = controls.handler("explain", notices.notify);
  const standIn = controls.handler("stand-in", (/** @type {number} */ seat) => store.command("stand-in", { seat }));

  /** @type {(sign: keyof typeof SIGNS, count: number, label: string, mark?: string | false) => HTMLElement} */
  const figure = (sign, count, label, mark) =>
    make(
      "span",
      { ...explain(label), class: `figure ${sign} ${mark || ""}`, role: "img", "aria-label": label, title: label },
      shape("svg", { viewBox: "0 0 16 16" }, shape("path", { d: SIGNS[sign] })),
      String(Math.round(count * 10) / 10),
    );

  /** @param {Standing} standing */
  function figures({
    resource_cards,
    over_limit,
    development_cards,
    knights,
    road_length,
    longest_road,
    largest_army,
  }) {
    return make(
      "span",
      { class: "figures" },
      figure("cards", resource_cards, phrases.resourceCards(resource_cards, over_limit), over_limit && "risky"),
      figure("development", development_cards, phrases.developmentCards(development_cards)),
      figure("knights", knights, phrases.knights(knights, largest_army), largest_army && "award"),
      figure("road", road_length, phrases.route(road_length, longest_road), longest_road && "award"),
    );
  }

  /** @type {(standing: Standing, seat: number) => HTMLElement} */
  function row(standing, seat) {
    const [{ you, game, hand }, player] = [store.table, store.player(seat)];
    const points = seat === you && hand ? hand.points : standing.points;
    const note =
      seat === you && !player?.stand_in
        ? "you"
        : player?.bot
          ? "bot"
          : player?.stand_in
            ? "bot-plays"
            : player?.away
              ? "away"
              : "";
    const worth = phrases.points(points, store.table.terms.points, standing.points);
    const [isCurrent, isAwaited] = [seat === game?.current && !game.ending, game?.waiting.includes(seat)];
    const item = make(
      "li",
      {
        class: `${player?.colour} ${isCurrent ? "current" : ""} ${isAwaited ? "awaited" : ""}`,
        ...(isCurrent && { "aria-current": "true" }),
      },
      make(
        "span",
        { class: "name" },
        tag(player),
        make("span", { class: `quiet ${note}` }, note && phrases.notes[note]),
      ),
      make(
        "b",
        {
          ...explain(worth),
          class: "points",
          role: "img",
          "aria-label": worth,
          title: worth,
          "data-goal": `/${store.table.terms.points}`,
        },
        String(points),
      ),
      figures(standing),
    );
    const gained = gains.get(seat);
    if (standing.cards && store.isReplaying())
      item.append(make("span", { class: "open" }, words.chips(standing.cards)));
    else if (gained) item.append(make("span", { class: "gains", "aria-hidden": "true" }, "+", words.chips(gained)));
    if (player?.missed && store.isHost() && seat !== you)
      item.append(
        makeButton(
          { ...standIn(seat), class: "small", "aria-label": phrases.standInLabel(player.name) },
          phrases.standIn,
        ),
      );
    return item;
  }

  function noteGains() {
    const collected = store.news.filter(({ kind }) => kind === "collected");
    if (collected.length === 0 && !store.news.some(({ roll }) => roll)) return;
    gains = new Map();
    for (const { seat, parts } of collected)
      for (const part of parts)
        if (seat !== null && typeof part === "object" && "cards" in part) gains.set(seat, part.cards);
    clearTimeout(fading);
    fading = setTimeout(() => {
      gains = new Map();
      store.redraw();
    }, GAINS_MILLISECONDS);
  }

  store.on("table", () => {
    const { game } = store.table;
    if (!game) return;
    noteGains();
    fill(root, ...game.standings.map(row));
    if (followed !== game.current) root.children[game.current]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    followed = game.current;
  });
}
