// Games and playtests. They hold their thread until they end, so a page should run them in a worker.

import * as given from "./lib/arguments.js";
import { checkedText, job } from "./lib/engine.js";
import { Game, spelt, wrapped } from "./lib/game.js";

export { MapkeyError } from "./lib/error.js";
export { Game };

/** @import { Native } from "./dist/games.js" */
/** @import * as types from "./lib/types.js" */

/** @type {given.Reader<string | ((game: unknown) => unknown)>} */
const bot = (value, name) =>
  typeof value === "string" || typeof value === "function"
    ? /** @type {string} */ (value)
    : given.refuse(name, "a name or a function", value);
/** @type {given.Reader<ReturnType<typeof bot>[]>} */
const bots = (value, name) => (Array.isArray(value) ? given.list(bot)(value, name) : [bot(value, name)]);

const JOB = {
  ...given.WARNING,
  onProgress: given.callback,
  players: given.natural,
  rules: given.rules,
  seed: given.seed,
};
const SIMULATE = { ...JOB, games: given.natural, turns: given.natural, casual: given.flag, rotate: given.flag, bots };
const ADVISE = { ...JOB, games: given.natural, taken: given.list(given.natural) };
const REVIEW = { onProgress: given.callback, seat: given.natural, seed: given.seed };
const IMPROVE = { ...JOB, swaps: given.natural, only: given.words, lock: given.list(given.pair), wants: given.words };

/**
 * Plays many games, and gives the JSON of `mapkey simulate`.
 * @param {types.Source} board
 * @param {types.SimulateOptions} [options]
 * @returns {types.Simulation}
 */
export function simulate(board, options = {}) {
  const { onWarning, onProgress, players, rules, seed, bots = [], ...rest } = given.read(options, SIMULATE);
  const named = bots.map((bot) => (typeof bot === "string" ? { ours: bot } : { own: bot.name || "function" }));
  const stated = JSON.stringify({ ...rest, rules: { players, rules }, bots: named });
  const text = checkedText(board, onWarning);

  /** @type {(place: number, native: Native.Game) => string} */
  function decide(place, native) {
    const game = wrapped(native);
    try {
      const move = given.callback(bots[place], "a bot")(game);
      if (move instanceof Promise) throw new TypeError("a bot must return its move at once, so it can't be async");
      return spelt(move, "a bot's move");
    } finally {
      game.free();
    }
  }

  return JSON.parse(
    job({ onProgress, decide }, (native) => native.simulate(text, stated, seed ?? `${given.freshSeed()}`)),
  );
}

/**
 * Where to settle after the corners that are `taken`: the JSON of `mapkey advise`.
 * @param {types.Source} board
 * @param {types.JobOptions & {taken?: readonly number[], games?: number}} [options]
 * @returns {types.Advice}
 */
export function advise(board, options = {}) {
  const { onWarning, onProgress, players, rules, seed = "0", ...rest } = given.read(options, ADVISE);
  const [text, stated] = [checkedText(board, onWarning), JSON.stringify({ ...rest, rules: { players, rules } })];
  return JSON.parse(job({ onProgress }, (native) => native.advise(text, stated, seed)));
}

/**
 * The fewest swaps that make a board fair: the JSON of `mapkey improve`, whose `mapkey` is the new board.
 * @param {types.Source} board
 * @param {types.JobOptions & Pick<types.ShuffleOptions, "only" | "lock" | "wants"> & {swaps?: number}} [options]
 * @returns {types.Improvement}
 */
export function improve(board, options = {}) {
  const { onWarning, onProgress, players, rules, seed, ...rest } = given.read(options, IMPROVE);
  const [text, stated] = [checkedText(board, onWarning), JSON.stringify({ ...rest, rules: { players, rules } })];
  return JSON.parse(job({ onProgress }, (native) => native.improve(text, stated, seed ?? `${given.freshSeed()}`)));
}

/**
 * The key of a board on which the seats win equally often, as `mapkey shuffle --fair` finds it.
 * @param {types.JobOptions & Omit<types.ShuffleOptions, "optimize">} [options]
 * @returns {string}
 */
export function fair(options = {}) {
  const { onWarning, onProgress, board, rules, seed, ...rest } = given.read(options, { ...given.SHUFFLE, ...JOB });
  const text = board === undefined ? undefined : checkedText(board, onWarning);
  const [order, choice] = [given.order(rest), JSON.stringify({ players: rest.players, rules })];
  const found = job({ onProgress }, (native) => native.fair(text, order, choice, seed ?? `${given.freshSeed()}`));
  return given.warned(found, onWarning);
}

/**
 * Where a game was won and lost: the JSON of `mapkey review`.
 * @param {Game | string} save A game, what its `save` gives, or any record that the command reads.
 * @param {Pick<types.JobOptions, "seed" | "onProgress"> & {seat?: number}} [options] `seat` counts from 0.
 * @returns {types.Review}
 */
export function review(save, options = {}) {
  const text = given.text(save instanceof Game ? save.save() : save, "the save");
  const { onProgress, seat, seed = "0" } = given.read(options, REVIEW);
  return JSON.parse(job({ onProgress }, (native) => native.review(text, seat, seed)));
}
