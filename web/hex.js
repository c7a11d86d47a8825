// Places on the grid.

/** @import { Hex } from "./types/replies.js" */

/** @type {(a: Hex, b: Hex | undefined) => boolean} */
export const isSame = (a, b) => a.q === b?.q && a.r === b.r;
/** @type {(a: Hex, b: Hex) => Hex} */
export const plus = (a, b) => ({ q: a.q + b.q, r: a.r + b.r });
/** @type {(a: Hex, b: Hex) => Hex} */
export const minus = (a, b) => ({ q: a.q - b.q, r: a.r - b.r });
/** @type {(hex: Hex) => [number, number]} In the picture's units. */
export const centreOf = ({ q, r }) => [104 * q + 52 * r, 90 * r];
