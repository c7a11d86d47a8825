// A job on all cores. The workers share no memory, so the page hands each stage's pieces round.

import { Helper } from "./helper.js";

/** @import { OnProgress } from "./helper.js" */
/** @import { Question } from "./worker.js" */

/** Each has its own memory, and repeats the work between the stages. */
const MOST_WORKERS = 16;
/** More than one, so that a slow core holds no stage up. */
const PIECES_OF_A_WORKER = 3;

/**
 * @param {Helper[]} helpers
 * @param {number} count
 * @param {OnProgress} onProgress
 * @returns {Promise<Uint8Array[] | string>} The next stage's pieces, or the job's last line.
 */
async function stage(helpers, count, onProgress) {
  /** @type {Uint8Array[]} */
  const pieces = [];
  /** @type {string | undefined} */
  let line;
  let [next, played] = [0, 0];
  const work = async (/** @type {Helper} */ helper) => {
    while (next < count && line === undefined) {
      const piece = next++;
      /** @type {[first: number, last: number] | undefined} A piece counts from the stage's start. */
      let counts;
      const result = await helper.call({ piece }, (games, planned) => {
        if (planned === 0) return;
        played += games - (counts?.[1] ?? games);
        counts = [counts?.[0] ?? games, games];
        onProgress(counts[0] + played, planned);
      });
      if (result.piece) pieces[piece] = result.piece;
      line ??= result.line;
    }
  };
  await Promise.all(helpers.map(work));
  return line ?? pieces;
}

/** @type {(job: Question, signal: AbortSignal, onProgress: OnProgress) => Promise<string>} Its last line. */
export async function run(job, signal, onProgress) {
  const helpers = Array.from({ length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) }, () => new Helper(signal));
  const pieces = helpers.length * PIECES_OF_A_WORKER;
  try {
    await Promise.all(helpers.map((helper) => helper.call({ job, pieces })));
    for (;;) {
      const learn = await stage(helpers, pieces, onProgress);
      if (typeof learn === "string") return learn;
      await Promise.all(helpers.map((helper) => helper.call({ learn })));
    }
  } finally {
    for (const helper of helpers) helper.stop(new Error("the job has ended"));
  }
}
