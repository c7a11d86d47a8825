// A job on all cores. Each worker has its own copy of it, does some of its batches, and absorbs them all.

import { forGames } from "./compiled.js";
import { Helper } from "./helper.js";
import { workers as phrases } from "./phrases.js";

/** @import { Question } from "./worker.js" */
/** @typedef {(games: number, planned: number) => void} OnProgress */

/** Each has its own memory, and repeats the work between the stages. */
const MOST_WORKERS = 16;
/** A worker has its next batch waiting, so that it doesn't idle while the page is busy. */
const BATCHES_IN_FLIGHT = 2;

/**
 * @param {Helper[]} helpers
 * @param {Uint32Array} stage
 * @param {OnProgress} onProgress
 * @returns {Promise<Uint8Array[] | string>} The batches' results, or the last line of a job that failed.
 */
async function share(helpers, [count = 0, before = 0, after = 0, planned = 0], onProgress) {
  /** @type {Uint8Array[]} */
  const results = [];
  /** @type {string | undefined} */
  let line;
  let [next, done] = [0, 0];
  const work = async (/** @type {Helper} */ helper) => {
    while (next < count && line === undefined) {
      const batch = next++;
      const reply = await helper.call({ batch });
      if (reply.result) results[batch] = reply.result;
      line ??= reply.line;
      onProgress(before + Math.floor(((after - before) * ++done) / count), planned);
    }
  };
  await Promise.all(Array.from({ length: BATCHES_IN_FLIGHT }, () => helpers.map(work)).flat());
  return line ?? results;
}

/** @type {(job: Question, signal: AbortSignal, onProgress: OnProgress) => Promise<string>} Its last line. */
export async function run(job, signal, onProgress) {
  const helpers = Array.from(
    { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) },
    () => new Helper(forGames, signal),
  );
  try {
    let [state] = await Promise.all(helpers.map((helper) => helper.call({ job })));
    while (state?.line === undefined) {
      const results = await share(helpers, state?.stage ?? new Uint32Array(), onProgress);
      if (typeof results === "string") return results;
      [state] = await Promise.all(helpers.map((helper) => helper.call({ results })));
    }
    return state.line;
  } finally {
    for (const helper of helpers) helper.stop(new Error(phrases.ended));
  }
}
