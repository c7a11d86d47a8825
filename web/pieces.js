// The pieces that people choose from.

/** The key of each, its terrain, and the class that has its colour. */
export const TERRAINS = /** @type {const} */ ([
  { letter: "j", terrain: "jungle", colour: "lumber" },
  { letter: "c", terrain: "clay", colour: "brick" },
  { letter: "g", terrain: "grassland", colour: "sheep" },
  { letter: "f", terrain: "fields", colour: "wheat" },
  { letter: "m", terrain: "mountain", colour: "ore" },
  { letter: "d", terrain: "desert", colour: "desert" },
  { letter: "s", terrain: "sea", colour: "sea" },
  { letter: "a", terrain: "gold", colour: "gold" },
  { letter: "~", terrain: "fog", colour: "fog" },
  { letter: "_", terrain: "gap", colour: "nothing" },
]);
export const RESOURCES = /** @type {const} */ (["lumber", "brick", "sheep", "wheat", "ore"]);
export const NUMBERS = /** @type {const} */ ([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);

/** @param {string} digits */
export const numberOf = (digits) => NUMBERS.find((number) => String(number) === digits);

const TINTS = 5;
/** @param {string} letter A zone's. It gives the class that has its colour. */
export const tintOf = (letter) => `tint${letter.charCodeAt(0) % TINTS}`;
