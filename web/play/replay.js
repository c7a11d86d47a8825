// Stepping through a finished game, with every hand open.

import { partsOf } from "../parts.js";
import * as host from "./host.js";
import { goToTable } from "./links.js";
import { replay as phrases } from "./phrases.js";

/** @import { Notices } from "../notices.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createReplay>} Replay */

const STEP_MILLISECONDS = 500;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 */
export function createReplay(root, { store, notices, controls }) {
  const { element, input, onClick } = partsOf(root, notices.notifyError);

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
  const skip = (steps) => wanted !== undefined && controls.attempt(() => go((wanted ?? 0) + steps));

  function pause() {
    clearInterval(playing);
    playing = 0;
    element("replay-play").textContent = phrases.play;
  }

  function play() {
    if (wanted === store.live.step) skip(-Infinity);
    playing = setInterval(() => skip(1), STEP_MILLISECONDS);
    element("replay-play").textContent = phrases.pause;
  }

  /** @param {number} step */
  function show(step) {
    input("replay-step").max = String(store.live.step);
    pause();
    return go(step);
  }

  async function begin() {
    await show(0);
    element("replay-play").focus();
    play();
  }

  /** A spectator takes the seat whose turn it is. */
  async function playOn() {
    pause();
    const { step, game } = store.table;
    const visit = await host.playOn(store.visit.id, { step, seat: store.live.you ?? game?.current ?? 0 });
    goToTable(visit.id, visit.token);
  }

  onClick("play-on", playOn);
  onClick("replay-play", () => (playing ? pause() : play()));
  onClick("replay-back", () => (pause(), skip(-1)));
  onClick("replay-on", () => (pause(), skip(1)));
  onClick("replay-close", () => {
    pause();
    wanted = undefined;
    store.replay(undefined);
  });
  input("replay-step").addEventListener(
    "input",
    () => (pause(), controls.attempt(() => go(input("replay-step").valueAsNumber))),
  );
  store.on("table", () => {
    root.hidden = !store.isReplaying();
    element("play-on").hidden = store.table.step === store.live.step;
  });

  return { skip, show, begin };
}
