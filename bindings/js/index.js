// Catan boards in the mapkey notation: read, lint, shuffle and draw them.

import * as given from "./lib/arguments.js";
import { Board } from "./lib/board.js";
import { call } from "./lib/boards.js";
import { orderOf, planOf } from "./lib/dealers.js";

export { Board };
export { MapkeyError } from "./lib/error.js";

/** @import * as types from "./lib/types.js" */

const CHECKS = {
  balance: given.flag,
  box: given.flag,
  players: given.natural,
  wants: given.words,
  allow: given.words,
  deny: given.words,
};

/** @type {(text: string) => types.Tile[]} */
const tilesOf = (text) => JSON.parse(call((native) => native.tiles(text)));

/**
 * Reads "base", "extension", or any text that the command line reads.
 * @param {types.Source} board
 * @param {types.Warnings} [options]
 * @returns {Board}
 */
export function parse(board, options = {}) {
  const [text, { onWarning }] = [given.source(board, "the board"), given.read(options, given.WARNING)];
  if (board instanceof Board) return board;
  const read = call((native) => native.key(text));
  return new Board(text, given.warned(read, onWarning), tilesOf);
}

/**
 * The key of a balanced board: the usual one for the players, or `board` shuffled, or a template filled.
 * A seed gives the board that it gives on the command line.
 * @param {types.ShuffleOptions} [options]
 * @returns {string}
 */
export function shuffle(options = {}) {
  const order = orderOf(/** @type {Record<string, unknown>} */ (options));
  const [stated, onWarning] = [options.seed ?? given.freshSeed(), options.onWarning ?? undefined];
  const seed = typeof stated === "number" && stated >>> 0 === stated ? stated : given.seed(stated, "seed");
  if (onWarning !== undefined) given.callback(onWarning, "onWarning");
  const { dealer, warnings } = planOf(order);
  const key = call(() => (typeof seed === "number" ? dealer.shuffle_by_number(seed) : dealer.shuffle(seed)));
  given.warn(warnings, onWarning);
  return key;
}

/**
 * Every error and lint finding, as `mapkey check` gives them. A broken key throws nothing.
 * @param {types.Source} board
 * @param {types.CheckOptions} [options]
 * @returns {types.Finding[]}
 */
export function check(board, options = {}) {
  const [text, stated] = [given.source(board, "the board"), JSON.stringify(given.read(options, CHECKS))];
  return JSON.parse(call((native) => native.check(text, stated)));
}

/**
 * The text with the fixes that keep the board, and with `unsafe` those that change it.
 * @param {types.Source} board
 * @param {{unsafe?: boolean, allow?: types.Words}} [options]
 * @returns {string}
 */
export function fix(board, options = {}) {
  const text = given.source(board, "the board");
  const { unsafe = false, allow } = given.read(options, { unsafe: given.flag, allow: given.words });
  return call((native) => native.fix(text, JSON.stringify({ allow }), unsafe));
}

/**
 * Its key in a style, with its comments.
 * @param {types.Source} board
 * @param {types.Warnings & {style?: "rows" | "compact" | "aligned"}} [options]
 * @returns {string}
 */
export function format(board, options = {}) {
  const { style = "rows", onWarning } = given.read(options, { ...given.WARNING, style: given.text });
  const { text } = parse(board, { onWarning });
  return call((native) => native.format(text, style));
}

/**
 * In another format. It warns of all that is lost.
 * @param {types.Source} board
 * @param {types.Format} to
 * @param {types.Warnings} [options]
 * @returns {string}
 */
export function convert(board, to, options = {}) {
  const [name, { text }] = [given.text(to, "the format"), parse(board, options)];
  const written = call((native) => native.convert(text, name));
  return given.warned(written, options.onWarning ?? undefined);
}

/**
 * Its picture, as SVG.
 * @param {types.Source} board
 * @param {types.Look & types.Warnings} [options]
 * @returns {string}
 */
export function render(board, options = {}) {
  const { onWarning, ...look } = given.read(options, { ...given.WARNING, ...given.LOOK });
  const { text } = parse(board, { onWarning });
  return call((native) => native.svg(text, JSON.stringify(look)));
}

/**
 * How balanced a board is, by formula: the JSON of `mapkey score`.
 * @param {types.Source} board
 * @param {types.Warnings & {wants?: types.Words}} [options]
 * @returns {types.Score}
 */
export function score(board, options = {}) {
  const { wants = [], onWarning } = given.read(options, { ...given.WARNING, wants: given.words });
  const { text } = parse(board, { onWarning });
  return JSON.parse(call((native) => native.score(text, JSON.stringify(wants))));
}
