// The wants that have a switch.

/** The land of the base game, which the amounts here suit. */
const BASE_TILES = 19;

/** @typedef {{title: string, want: string, grows?: boolean}} Wish With `grows`, its amount goes with the board's size. */

/** @type {Wish[]} */
export const WISHES = [
  { title: "No 6 or 8 on ore", want: "no 6 or 8 on ore" },
  { title: "Ore is scarce", want: "at most 6 pips of ore", grows: true },
  { title: "Reds off the coast, but for one", want: "at most 1 red on the coast" },
  { title: "Desert on the coast", want: "desert on the coast" },
  { title: "No strong road spot", want: "no lumber next to brick" },
  { title: "A jackpot corner", want: "some corner with at least 13 pips" },
  { title: "No one roll pays for a road", want: "no numbers shared by lumber and brick" },
  { title: "Clumps", want: "at least 10 land next to same terrain", grows: true },
  { title: "No port by its own resource", want: "no port next to its own resource" },
  { title: "Enough good starts", want: "at least 8 corners with at least 10 pips", grows: true },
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
