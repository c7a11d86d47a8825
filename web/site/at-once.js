// The library on the page's own thread, so that a keystroke and its picture are in one frame.

import { forBoards } from "./compiled.js";
import init, { answer } from "./mapkey.js";

/** @import { Question } from "./worker.js" */

/** A longer request might hold the page up. */
const LONGEST = 1500;
const ROUTES = ["start", "view"];

let hasFailed = false;

/** @type {(question: Question) => Promise<Uint8Array<ArrayBuffer> | undefined>} Undefined leaves it to a worker. */
export async function answerAtOnce({ route, body, fresh }) {
  if (hasFailed || !ROUTES.includes(route) || body.length > LONGEST) return undefined;
  try {
    await init({ module_or_path: await forBoards() });
    const reply = answer(route, body, fresh);
    const json = /** @type {Uint8Array<ArrayBuffer>} */ (reply.body);
    reply.free();
    return json;
  } catch (error) {
    hasFailed = error instanceof WebAssembly.RuntimeError;
    return undefined;
  }
}
