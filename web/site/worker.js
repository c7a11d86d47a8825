// The library, off the page's thread. Each order gets one reply, and a job's progress before it.

import { Job, answer, initSync } from "./mapkey.js";

/**
 * @typedef {{route: string, body: Uint8Array, fresh: number}} Question
 * @typedef {{module: WebAssembly.Module} | Question | {job: Question, pieces: number} | {piece: number} | {learn: Uint8Array[]}} Order
 * @typedef {{mediaType?: string, body?: Uint8Array<ArrayBuffer>, piece?: Uint8Array, line?: string}} Result
 * @typedef {{done: Result} | {refusal: string} | {failure: string} | {progress: [games: number, planned: number]}} Reply
 */

/** @type {Job | undefined} */
let job;

/** @type {(reply: Reply) => void} */
const send = (reply) => postMessage(reply);
Object.assign(globalThis, { reportProgress: (/** @type {number} */ games, /** @type {number} */ planned) => send({ progress: [games, planned] }) });

/** @type {(order: Order) => Result} */
function obey(order) {
  if ("module" in order) initSync(order);
  else if ("job" in order) job = new Job(order.job.route, order.job.body, order.job.fresh, order.pieces);
  else if ("learn" in order) order.learn.forEach((piece) => job?.learn(piece));
  else if ("piece" in order) {
    const turn = job?.run(order.piece);
    const result = { piece: turn?.piece, line: turn?.line };
    turn?.free();
    return result;
  } else {
    const reply = answer(order.route, order.body, order.fresh);
    const result = { mediaType: reply.media_type, body: /** @type {Uint8Array<ArrayBuffer>} */ (reply.body) };
    reply.free();
    return result;
  }
  return {};
}

addEventListener("message", ({ data }) => {
  try {
    send({ done: obey(data) });
  } catch (error) {
    send(typeof error === "string" ? { refusal: JSON.parse(error).error } : { failure: String(error) });
  }
});
