// The wants that have a switch.

import { wishes as phrases } from "./phrases.js";

/** The land of the base game, which the amounts here suit. */
const BASE_TILES = 19;

/** @typedef {{title: string, want: string, grows?: boolean}} Wish With `grows`, its amount goes with the board's size. */

/** @type {Wish[]} */
export const WISHES = [
  { title: phrases.noRedOre, want: "no 6 or 8 on ore" },
  { title: phrases.scarceOre, want: "at most 6 pips of ore", grows: true },
  { title: phrases.redsInland, want: "at most 1 red on the coast" },
  { title: phrases.coastalDesert, want: "desert on the coast" },
  { title: phrases.noRoadSpot, want: "no lumber next to brick" },
  { title: phrases.jackpot, want: "some corner with at least 13 pips" },
  { title: phrases.noRoadRoll, want: "no numbers shared by lumber and brick" },
  { title: phrases.clumps, want: "at least 10 land next to same terrain", grows: true },
  { title: phrases.noMatchedPort, want: "no port next to its own resource" },
  { title: phrases.goodStarts, want: "at least 8 corners with at least 10 pips", grows: true },
];

const AMOUNT = /^(at least|at most|exactly) (\d{1,4}) /i;

/** @param {string} want It has one if it starts with a figure that can be stepped. */
export const amountOf = (want) => (AMOUNT.test(want) ? Number(AMOUNT.exec(want)?.[2]) : null);

/** @type {(want: string, amount: number) => string} */
export const withAmount = (want, amount) => want.replace(AMOUNT, `$1 ${amount} `);

/** @type {(wish: Wish, want: string) => boolean} Whatever its amount. */
export const isOf = (wish, want) => withAmount(wish.want, 0) === withAmount(want.toLowerCase(), 0);

/** @type {(wish: Wish, tiles: number) => string} */
export const wantFor = ({ want, grows }, tiles) =>
  grows ? withAmount(want, Math.ceil(((amountOf(want) ?? 0) * tiles) / BASE_TILES)) : want;

/** @param {string} text The wish whose title it is. */
export function wishTitled(text) {
  const typed = text.trim().toLowerCase();
  return WISHES.find(({ title }) => [title, title.replace(/,.*/, "")].some((it) => typed === it.toLowerCase()));
}
