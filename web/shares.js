// The seats' shares of the wins, as bars and in words.

import { bars } from "./bars.js";
import { make } from "./dom.js";
import { shares as phrases } from "./phrases.js";
import { sentence } from "./text.js";

/** @import { AtSea, SeatShare, Shares } from "./types/replies.js" */

/** @param {number} share */
export const percent = (share) => (100 * share).toFixed(1);

/**
 * @param {SeatShare[]} seats
 * @param {{before?: SeatShare[], widest?: number}} [beside] What they were, and a share that the scale must hold.
 */
export function seatBars(seats, { before, widest } = {}) {
  const rows = seats.map(({ colour, share, low, high }, seat) => ({
    name: `${seat + 1}. ${colour}`,
    colour,
    value: share,
    even: 1 / seats.length,
    interval: /** @type {[number, number]} */ ([low, high]),
    figure: before?.[seat]
      ? phrases.changed(percent(share), percent(before[seat].share))
      : phrases.interval(percent(share), percent(low), percent(high)),
  }));
  return bars(rows, widest);
}

/** @param {AtSea} atSea */
function wonAtSea({ winners_abroad, points_abroad, ships, fog_lifted }) {
  /** @type {(figure: string, phrase: (figure: Node) => (Node | string)[]) => HTMLElement} */
  const fact = (figure, phrase) => make("li", {}, ...phrase(make("b", {}, figure)));
  const facts = [
    fact(`${(100 * winners_abroad).toFixed(0)}%`, phrases.winnersAbroad),
    fact(points_abroad.toFixed(1), phrases.pointsAbroad),
    fact(ships.toFixed(1), phrases.ships),
    ...(fog_lifted > 0 ? [fact(fog_lifted.toFixed(1), phrases.fogLifted)] : []),
  ];
  return [make("h3", {}, phrases.atSea), make("ul", { class: "facts" }, ...facts)];
}

/**
 * @param {Shares} report
 * @param {Shares} [before]
 */
export function describe({ seats, good_openers, reasons, finished, mean_turns, summary, warning, at_sea }, before) {
  const widest = Math.max(...[...seats, ...good_openers].map(({ high }) => high));
  const games = phrases.games(finished, mean_turns.toFixed(0));
  return [
    make("p", {}, make("b", {}, sentence(summary))),
    make("h3", {}, phrases.casual),
    seatBars(seats, { before: before?.seats, widest }),
    make("h3", {}, phrases.goodOpeners),
    seatBars(good_openers, { before: before?.good_openers, widest }),
    make("p", { class: "quiet" }, games),
    ...[reasons, warning ?? []].flat().map((note) => make("p", {}, sentence(note))),
    ...(at_sea ? wonAtSea(at_sea) : []),
  ];
}
