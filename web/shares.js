// The seats' shares of the wins, as bars and in words.

import { bars } from "./bars.js";
import { make } from "./dom.js";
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
    figure: `${percent(share)}% (${before?.[seat] ? `was ${percent(before[seat].share)}` : `${percent(low)} to ${percent(high)}`})`,
  }));
  return bars(rows, widest);
}

/** @param {AtSea} atSea */
function wonAtSea({ winners_abroad, points_abroad, ships, fog_lifted }) {
  /** @type {(figure: string, meaning: string) => HTMLElement} */
  const fact = (figure, meaning) => make("li", {}, make("b", {}, figure), ` ${meaning}`);
  const facts = [
    fact(`${(100 * winners_abroad).toFixed(0)}%`, "of the winners had settled a new island or zone"),
    fact(points_abroad.toFixed(1), "of a winner's points came from there"),
    fact(ships.toFixed(1), "ships were in a winner's fleet"),
    ...(fog_lifted > 0 ? [fact(fog_lifted.toFixed(1), "tiles of fog lifted in a game")] : []),
  ];
  return [make("h3", {}, "At sea"), make("ul", { class: "facts" }, ...facts)];
}

/**
 * @param {Shares} report
 * @param {Shares} [before]
 */
export function describe({ seats, good_openers, reasons, finished, mean_turns, summary, warning, at_sea }, before) {
  const widest = Math.max(...[...seats, ...good_openers].map(({ high }) => high));
  const games = `Wins in ${finished.toLocaleString("en")} games of each kind, with 95% intervals. A game took ${mean_turns.toFixed(0)} turns.`;
  return [
    make("p", {}, make("b", {}, sentence(summary))),
    make("h3", {}, "Among casual players"),
    seatBars(seats, { before: before?.seats, widest }),
    make("h3", {}, "When everyone opens well"),
    seatBars(good_openers, { before: before?.good_openers, widest }),
    make("p", { class: "quiet" }, games),
    ...[reasons, warning ?? []].flat().map((note) => make("p", {}, sentence(note))),
    ...(at_sea ? wonAtSea(at_sea) : []),
  ];
}
