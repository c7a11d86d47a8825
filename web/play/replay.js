// Stepping through a finished game, with every hand open.

import { element, input } from "../dom.js";
import { attempt, onPress } from "./controls.js";
import * as host from "./host.js";
import * as store from "./store.js";

const STEP_MILLISECONDS = 500;

/** @type {number | undefined} The step to show. Undefined outside a replay. */
let wanted;
let isFetching = false;
let playing = 0;

/** @param {number} step One request is under way at a time, and the last wish wins. */
async function go(step) {
  wanted = Math.max(0, Math.min(step, store.live.step));
  input("replay-step").value = String(wanted);
  if (wanted === store.live.step) pause();
  if (isFetching) return;
  isFetching = true;
  try {
    while (wanted !== undefined && (!store.isReplaying() || wanted !== store.table.step)) {
      const moment = await host.replay(store.visit.id, wanted);
      if (wanted !== undefined) store.replay(moment);
    }
  } finally {
    isFetching = false;
  }
}

/** @param {number} steps */
export const skip = (steps) => wanted !== undefined && attempt(() => go((wanted ?? 0) + steps));

function pause() {
  clearInterval(playing);
  playing = 0;
  element("replay-play").textContent = "Play";
}

function play() {
  if (wanted === store.live.step) skip(-Infinity);
  playing = setInterval(() => skip(1), STEP_MILLISECONDS);
  element("replay-play").textContent = "Pause";
}

export async function begin() {
  input("replay-step").max = String(store.live.step);
  await go(0);
  element("replay-play").focus();
  play();
}

export function setUp() {
  onPress("replay-play", () => (playing ? pause() : play()));
  onPress("replay-back", () => (pause(), skip(-1)));
  onPress("replay-on", () => (pause(), skip(1)));
  onPress("replay-close", () => {
    pause();
    wanted = undefined;
    store.replay(undefined);
  });
  input("replay-step").addEventListener("input", () => (pause(), attempt(() => go(input("replay-step").valueAsNumber))));
  store.on("table", () => (element("replay").hidden = !store.isReplaying()));
}
