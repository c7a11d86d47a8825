// The pieces that people choose from.

/** The key of each, its terrain, and what people call it. */
export const TERRAINS = /** @type {const} */ ([
  { letter: "j", terrain: "jungle", name: "lumber" },
  { letter: "c", terrain: "clay", name: "brick" },
  { letter: "g", terrain: "grassland", name: "sheep" },
  { letter: "f", terrain: "fields", name: "wheat" },
  { letter: "m", terrain: "mountain", name: "ore" },
  { letter: "d", terrain: "desert", name: "desert" },
  { letter: "s", terrain: "sea", name: "sea" },
  { letter: "a", terrain: "gold", name: "gold" },
  { letter: "~", terrain: "fog", name: "fog" },
  { letter: "_", terrain: "gap", name: "no tile" },
]);
export const RESOURCES = /** @type {const} */ (["lumber", "brick", "sheep", "wheat", "ore"]);
export const NUMBERS = /** @type {const} */ ([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);

/** @param {string} digits */
export const numberOf = (digits) => NUMBERS.find((number) => String(number) === digits);

const TINTS = 5;
/** @param {string} letter A zone's. It gives the class that has its colour. */
export const tintOf = (letter) => `tint${letter.charCodeAt(0) % TINTS}`;
