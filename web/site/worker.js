// The library, off the page's thread. Each order gets one reply.

import { Job, Table, answer, initSync } from "./mapkey.js";

/**
 * @typedef {{route: string, body: Uint8Array, fresh: number}} Question
 * @typedef {{module: WebAssembly.Module} | Question | {job: Question} | {batch: number} | {results: Uint8Array[]} | {log: string}} Order
 * @typedef {{mediaType?: string, body?: Uint8Array<ArrayBuffer>, stage?: Uint32Array, result?: Uint8Array, line?: string, log?: string}} Result
 * @typedef {{done: Result} | {refusal: string} | {failure: string, isTrap: boolean}} Reply
 */

/** @type {Job | undefined} */
let job;
/** @type {Table | undefined} A copy of the page's. It is kept, so that its bots remember their plans and offers. */
let table;

/** @type {(reply: Reply) => void} */
const send = (reply) => postMessage(reply);

/** @param {string} log */
function think(log) {
  if (!table?.catch_up(log)) {
    const fresh = new Table(log, 0);
    table?.free();
    table = fresh;
  }
  return table.think(Date.now());
}

/** @type {(order: Order) => Result} */
function handle(order) {
  if ("module" in order) initSync(order);
  else if ("log" in order) return { log: think(order.log) };
  else if ("job" in order) job = new Job(order.job.route, order.job.body, order.job.fresh);
  else if ("batch" in order) return { result: job?.work(order.batch), line: job?.line() };
  else if ("results" in order) {
    order.results.forEach((result) => job?.add(result));
    job?.absorb();
  } else {
    const reply = answer(order.route, order.body, order.fresh);
    const result = { mediaType: reply.media_type, body: /** @type {Uint8Array<ArrayBuffer>} */ (reply.body) };
    reply.free();
    return result;
  }
  return { stage: job?.stage(), line: job?.line() };
}

addEventListener("message", ({ data }) => {
  try {
    send({ done: handle(data) });
  } catch (error) {
    if (typeof error === "string") send({ refusal: JSON.parse(error).error });
    else send({ failure: String(error), isTrap: error instanceof WebAssembly.RuntimeError });
  }
});
