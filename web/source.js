// A symmetric board, or one without lost pieces, has other pieces than what it was shuffled from.
// The next shuffle starts from that again, or it would lose a piece twice, and never get its own back.

/** @import { Work } from "./store.js" */
/** @import { ShuffleRequest } from "./types/requests.js" */
/**
 * @typedef {object} Source
 * @property {string | null} text What was shuffled. Null once the board has been worked on.
 * @property {[number, number] | null} usualFor The fewest and the most players, if that was their usual board.
 * @property {string[]} gone The lost pieces that the board lacks already.
 * @property {string} dealt The board's text. The first two hold only while the work has it.
 */
/** @typedef {{request: ShuffleRequest, source: Omit<Source, "dealt"> | null}} Order */

/** @param {Work} work */
export const intactSource = ({ source, text }) => (source?.dealt === text && source.text !== null ? source : null);

/** @type {(pieces: string[], gone: string[]) => string[]} Each counts as often as it is there. */
const less = (pieces, gone) =>
  gone.reduce((left, piece) => left.filter((_, index) => index !== left.indexOf(piece)), pieces);

/**
 * What to ask for in place of `request`, and the source of the board that comes of it.
 * @param {ShuffleRequest} request
 * @param {Work} work
 * @param {Source["usualFor"]} usualFor That of the work.
 * @returns {Order}
 */
export function orderFor(request, work, usualFor) {
  const { options = {}, players } = request;
  const { locked = [], only = [], without = [], symmetry } = options;
  const intact = intactSource(work);
  const isResized = usualFor && players && (players < usualFor[0] || players > usualFor[1]);
  if (work.source && !(intact && (isResized || locked.length + only.length === 0))) {
    const more = less(without, work.source.gone);
    return {
      request: { ...request, options: { ...options, without: more } },
      source: { text: intact?.text ?? null, usualFor, gone: [...work.source.gone, ...more] },
    };
  }
  const text = intact?.text ?? request.text;
  const source = symmetry || without.length > 0 ? { text, usualFor, gone: without } : null;
  return { request: { ...request, text }, source };
}
