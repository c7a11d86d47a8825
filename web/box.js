// Which box the board is for. A map of somebody's own keeps its ports, unless they ask for a frame.

import { named } from "./dom.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { box as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Ports } from "./types/requests.js" */
/** @typedef {ReturnType<typeof createBox>} Box */

const MOST_IN_A_BOX = 6;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createBox(root, { store, notices }) {
  const { element, onClick, select } = partsOf(root, notices.warn);

  const chosen = { usual: "frame", own: "tokens" };
  /** @type {keyof typeof chosen} */
  let kind = "usual";
  /** @type {string | undefined} What a shuffle has just given. */
  let shuffled;

  /** @returns {Ports} */
  const ports = () => named(element("box-choice").hidden ? "tokens" : chosen[kind]);

  /** @param {string} text If a map of one's own has become a usual board by this shuffle, its choice goes with it. */
  const noteShuffle = (text) => void (shuffled = text);

  function follow() {
    const { board } = store.view;
    if (!board) return;
    const usualFor = store.usualFor();
    if (store.view.text === shuffled) {
      if (kind === "own" && usualFor) chosen.usual = chosen.own;
      shuffled = undefined;
    }
    kind = usualFor ? "usual" : "own";
    select("box").value = chosen[kind];
    element("box-choice").hidden = usualFor ? store.players() > MOST_IN_A_BOX : !board.has_frame;
    element("own-map").hidden = kind === "usual";
    const [fewest, most] = usualFor ?? [0, Infinity];
    const isForOthers = kind === "own" && (board.players ?? store.players()) !== store.players();
    element("other-size").hidden = !isForOthers && fewest <= store.players() && store.players() <= most;
    element("other-size").textContent = isForOthers
      ? phrases.mapForOthers(board.players, store.players())
      : phrases.boardForOthers(fewest, most, store.players(), store.work.locked.length > 0);
  }

  /** @returns {Promise<{text: string}>} */
  async function usualBoard() {
    const players = store.players();
    const blank = await library.ask(
      "new",
      players > MOST_IN_A_BOX ? { shape: "hexagon", players } : { preset: players > 4 ? "extension" : "base" },
    );
    return library.ask("shuffle", {
      ...blank,
      options: { ports: named(players > MOST_IN_A_BOX ? "tokens" : chosen.usual) },
    });
  }

  Object.assign(
    chosen,
    remember("box", () => chosen),
  );
  select("box").addEventListener("change", () => (chosen[kind] = select("box").value));
  element("players").addEventListener("change", follow);
  onClick("use-usual", () => store.startAfresh(usualBoard));
  store.on("view", follow);

  return { ports, noteShuffle };
}
