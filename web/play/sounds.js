// Short sounds, made on the spot.

import { preferences } from "./memory.js";

/** @import { Store } from "./store.js" */
/** @typedef {[hertz: number, start: number, length: number]} Note In seconds. */
/** @typedef {ReturnType<typeof createSounds>} Sounds */

/** @type {Record<string, [OscillatorType, ...Note[]]>} By the kind of a line, and two of the page's own. */
const TUNES = {
  turn: ["sine", [659, 0, 0.18], [988, 0.12, 0.35]],
  hurry: ["square", [880, 0, 0.06], [880, 0.18, 0.06], [880, 0.36, 0.06]],
  rolled: ["triangle", [420, 0, 0.03], [310, 0.06, 0.03], [380, 0.11, 0.03], [260, 0.19, 0.05]],
  built: ["triangle", [170, 0, 0.07], [220, 0.09, 0.1]],
  sailed: ["sine", [262, 0, 0.2], [330, 0.12, 0.25]],
  bought: ["triangle", [784, 0, 0.06]],
  played: ["triangle", [392, 0, 0.1], [587, 0.1, 0.2]],
  offered: ["sine", [523, 0, 0.1], [587, 0.1, 0.14]],
  countered: ["sine", [587, 0, 0.1], [523, 0.1, 0.14]],
  traded: ["sine", [1047, 0, 0.07], [1319, 0.07, 0.16]],
  robber: ["sawtooth", [131, 0, 0.16], [104, 0.16, 0.3]],
  gained: ["triangle", [523, 0, 0.1], [659, 0.1, 0.1], [784, 0.2, 0.25]],
  chat: ["sine", [1175, 0, 0.08]],
  joined: ["sine", [440, 0, 0.1], [554, 0.1, 0.18]],
  finished: ["triangle", [523, 0, 0.15], [659, 0.15, 0.15], [784, 0.3, 0.15], [1047, 0.45, 0.7]],
};

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 */
export function createSounds(root, { store }) {
  /** @type {AudioContext | undefined} A browser allows one only after a tap or a key. */
  let audio;

  /** @param {string} name */
  function play(name) {
    const tune = TUNES[name];
    if (!tune || audio?.state !== "running" || !preferences().sound) return;
    const [type, ...notes] = tune;
    for (const [frequency, start, length] of notes) {
      const [voice, volume, at] = [
        new OscillatorNode(audio, { type, frequency }),
        new GainNode(audio, { gain: 0 }),
        audio.currentTime + start,
      ];
      volume.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(["sine", "triangle"].includes(type) ? 0.2 : 0.05, at + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, at + length + 0.05);
      voice.connect(volume).connect(audio.destination);
      voice.start(at);
      voice.stop(at + length + 0.06);
    }
  }

  for (const gesture of ["click", "keydown"])
    root.addEventListener(gesture, () => (audio ??= new AudioContext()).resume());
  store.on("table", () => play(store.news.findLast(({ kind }) => kind in TUNES)?.kind ?? ""));

  return { play };
}
