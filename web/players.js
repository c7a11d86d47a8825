// The players control. It follows what the map states, until somebody chooses another number.

import { select } from "./dom.js";
import * as store from "./store.js";

/** @type {number | null} What the last board stated. */
let stated = null;
/** Whether the number came with the board that is being opened, and so outranks its settings. */
let isGiven = false;

/** @param {string | null} players The number that comes with a board, if a valid one does. */
export function give(players) {
  isGiven = /^([2-9]|10)$/.test(players ?? "");
  if (isGiven) select("players").value = players ?? "";
}

function follow() {
  const { board, text } = store.view;
  if (text !== store.work.text) return;
  const wasGiven = isGiven;
  isGiven = false;
  if (!board || board.players === stated) return;
  stated = board.players;
  if (wasGiven || stated === null || stated === store.players()) return;
  select("players").value = String(stated);
  select("players").dispatchEvent(new Event("change"));
}

/** @param {number} first */
export function setUp(first) {
  for (let players = 2; players <= 10; players += 1) select("players").add(new Option(String(players)));
  give(String(first));
  store.on("view", follow);
}
