// The module for games, and the caller's functions that it calls.

import instantiate from "../dist/games.js";
import * as given from "./arguments.js";
import { load } from "./native.js";

/** @import { Native } from "../dist/games.js" */
/** @import { OnWarning } from "./types.js" */
/**
 * @typedef {object} Hooks
 * @property {(games: number, planned: number) => unknown} [onProgress]
 * @property {(place: number, game: Native.Game) => string} [decide]
 */

/** @type {Hooks & {failure?: {error: unknown}}} Those of the innermost job, since a bot may run one of its own. */
let running = {};

/** @type {<T>(work: () => T) => T | undefined} Nothing may be thrown through the library's frames. */
function guarded(work) {
  try {
    return running.failure ? undefined : work();
  } catch (error) {
    running.failure = { error };
    return undefined;
  }
}

const host = {
  /** @type {(games: number, planned: number) => boolean} */
  progress: (games, planned) => (guarded(() => running.onProgress?.(games, planned)), !running.failure),
  /** @type {(place: number, game: Native.Game) => string | undefined} */
  decide: (place, game) => guarded(() => running.decide?.(place, game)),
};

export const call = await load(new URL("../dist/games_bg.wasm", import.meta.url), (module) =>
  instantiate(module, host),
);

/** @type {(hooks: Hooks, work: (native: typeof Native) => string) => string} What a hook throws ends it, and is thrown. */
export function job(hooks, work) {
  const outer = running;
  const own = (running = /** @type {typeof running} */ ({ ...hooks }));
  try {
    const result = call(work);
    if (own.failure) throw own.failure.error;
    return result;
  } catch (error) {
    throw own.failure ? own.failure.error : error;
  } finally {
    running = outer;
  }
}

/** @type {(board: unknown, onWarning: OnWarning | undefined) => string} It warns of what had to be guessed at. */
export function checkedText(board, onWarning) {
  const text = given.source(board, "the board");
  const read = call((native) => native.key(text));
  given.warned(read, onWarning);
  return text;
}
