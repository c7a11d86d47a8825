// How many play. It follows each board that says, until somebody chooses another number.

import { addChoices, choose, element } from "./dom.js";
import * as store from "./store.js";

/** @import { Start } from "./types/replies.js" */

const CHOICES = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];

/** Whom the last board was for. */
let suited = "";
/** Whether the number came with the board that is being opened, and so outranks it. */
let isGiven = false;

/** @param {string | null} players The number that comes with a board, if a valid one does. */
export function give(players) {
  isGiven = CHOICES.includes(players ?? "");
  for (const radio of isGiven ? element("players").querySelectorAll("input") : []) radio.checked = radio.value === players;
}

function follow() {
  const board = store.board();
  if (store.view.text !== store.work.text) return;
  const wasGiven = isGiven;
  isGiven = false;
  const [fewest, most] = board?.players ? [board.players, board.players] : (board?.usual_for ?? []);
  // A shuffle was made for the players that are chosen.
  const isMeant = wasGiven || store.work.made !== null;
  if (!board || `${fewest} ${most}` === suited) return;
  suited = `${fewest} ${most}`;
  if (isMeant || !fewest || !most || (fewest <= store.players() && store.players() <= most)) return;
  choose("players", String(most));
}

/** @param {Start} start */
export function setUp({ players }) {
  addChoices("players", CHOICES.map((value) => ({ value, label: value })));
  give(String(players));
  store.on("view", follow);
}
