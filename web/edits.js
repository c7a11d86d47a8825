// Changes to tiles. Each waits its turn, and finds its tiles even if the board has grown meanwhile.

import { isSame, minus, plus } from "./hex.js";
import * as library from "./library.js";
import { edits as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Hex } from "./types/replies.js" */
/** @import { Change } from "./types/requests.js" */
/** @typedef {ReturnType<typeof createEdits>} Edits */

/**
 * Locks go where their tiles do.
 * @param {Change} change
 * @returns {(hex: Hex) => Hex[]}
 */
const afterwards = (change) => (hex) => {
  if (change.kind === "swap")
    return [isSame(hex, change.at) ? change.with : isSame(hex, change.with) ? change.at : hex];
  const isGone = change.kind === "terrain" && ["sea", "fog", "gap"].includes(change.terrain);
  return isGone && isSame(hex, change.at) ? [] : [hex];
};

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createEdits({ store, notices }) {
  /**
   * Fog takes a tile's zone and its lock, and gives them back when it is lifted.
   * @param {Change} change
   * @param {Work} work
   */
  function withFog(change, { covered, locked, origin }) {
    const at = plus(change.at, origin);
    const cell = store.board()?.cells.find((cell) => isSame(cell.at, change.at));
    const own = covered.find((tile) => isSame(tile.at, at));
    const others = covered.filter((tile) => tile !== own);
    if (change.kind === "terrain" && change.terrain === "fog" && cell && !cell.is_fog) {
      const taken = {
        at,
        zone: cell.zone ?? "home",
        isLocked: cell.is_land && locked.some((hex) => isSame(hex, change.at)),
      };
      return { change, covered: [...others, taken], relocked: [] };
    }
    if (change.kind !== "zone" || !cell?.is_fog || !own) return { change, covered, relocked: [] };
    return { change: { ...change, zone: own.zone }, covered: others, relocked: own.isLocked ? [change.at] : [] };
  }

  /** @param {Change} seen By the picture that is showing. */
  function edit(seen) {
    const { origin: seenFrom } = store.view;
    return store.inTurn(async () => {
      const before = store.work;
      const now = (/** @type {Hex} */ hex) => minus(plus(hex, seenFrom), before.origin);
      const { change, covered, relocked } = withFog(
        { ...seen, at: now(seen.at), ...(seen.kind === "swap" && { with: now(seen.with) }) },
        before,
      );
      const { text, origin, note } = await library.ask("edit", { text: before.text, change });
      if (store.work.text !== before.text) return notices.warn(phrases.overtaken);
      const locked = [...store.work.locked.flatMap(afterwards(change)), ...relocked].map((hex) => minus(hex, origin));
      await store.apply({
        text,
        locked,
        covered,
        made: text === before.text ? before.made : null,
        origin: plus(before.origin, origin),
      });
      if (note) notices.notify(note);
      notices.announce(store.view.board?.cells.find((cell) => isSame(cell.at, minus(change.at, origin)))?.label ?? "");
    });
  }

  return { edit };
}
