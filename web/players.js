// How many play. It follows each board that says, until somebody chooses another number.

import { partsOf } from "./parts.js";

/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createPlayers>} Players */

const CHOICES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {number} options.initial
 */
export function createPlayers(root, { store, initial }) {
  const { addChoices, choose } = partsOf(root);

  /** Whom the last board was for. */
  let suited = "";
  /** Whether the number came with the board that is being opened, and so outranks it. */
  let isGiven = false;

  /** @param {string | null} players The number that comes with a board, if a valid one does. */
  function give(players) {
    isGiven = CHOICES.includes(players ?? "");
    for (const radio of isGiven ? root.querySelectorAll("input") : []) radio.checked = radio.value === players;
  }

  /** @param {number} players It is chosen as a user would. */
  const set = (players) => choose("players", String(players));

  /** @param {() => void} listener */
  const onChange = (listener) => root.addEventListener("change", listener);

  function follow() {
    const board = store.board();
    if (store.view.text !== store.work.text) return;
    const wasGiven = isGiven;
    isGiven = false;
    const [fewest, most] = board?.players ? [board.players, board.players] : (store.usualFor() ?? []);
    // A shuffle was made for the players that are chosen.
    const isMeant = wasGiven || store.work.made !== null;
    if (!board || `${fewest} ${most}` === suited) return;
    suited = `${fewest} ${most}`;
    if (isMeant || !fewest || !most || (fewest <= store.players() && store.players() <= most)) return;
    set(most);
  }

  addChoices(
    "players",
    CHOICES.map((value) => ({ value, label: value })),
  );
  give(String(initial));
  store.on("view", follow);

  return { give, set, onChange };
}
