// What stands in for ../library.js on the static site: the same calls, answered by workers.

import { textIn } from "../file.js";
import { answerAtOnce } from "./at-once.js";
import { forBoards, forGames, freshSeed } from "./compiled.js";
import { Helper, Trapped, Unreachable } from "./helper.js";
import * as jobs from "./jobs.js";
import { workers as phrases } from "./phrases.js";
import { rasterised } from "./raster.js";

/** @import * as served from "../library.js" */

export { Unreachable };

const PATIENCE_MILLISECONDS = 60_000;
const JOB_MINUTES = 5;
/** Enough for the library to refuse a larger file. */
const MOST_READ = (4 << 20) + 1;
/** These may take seconds, and must not hold typing up. */
const SLOW = ["new", "import", "shuffle", "export", "fix", "results"];
const WITH_GAMES = ["advise"];

const [quick, slow, playing] = [new Helper(forBoards), new Helper(forBoards), new Helper(forGames)];

/** @type {(route: string, request: Blob | object | undefined) => Promise<import("./worker.js").Question>} */
async function question(route, request) {
  const isTooLarge = request instanceof Blob && request.size >= MOST_READ;
  const body = isTooLarge
    ? new Uint8Array(MOST_READ)
    : new TextEncoder().encode(request instanceof Blob ? await textIn(request) : JSON.stringify(request));
  return { route, body, fresh: freshSeed() };
}

/** @type {(route: string, request: Blob | object | undefined) => ReturnType<Helper["call"]>} */
async function call(route, request) {
  const asked = await question(route, request);
  const body = await answerAtOnce(asked);
  if (body) return { body };
  if (WITH_GAMES.includes(route)) return patiently(playing, asked);
  // Any other request that comes to need a game's code is answered too, at the second try.
  return patiently(SLOW.includes(route) ? slow : quick, asked).catch((error) =>
    error instanceof Trapped ? patiently(playing, asked) : Promise.reject(error),
  );
}

/** @type {(helper: Helper, asked: import("./worker.js").Order) => ReturnType<Helper["call"]>} */
function patiently(helper, asked) {
  const timer = setTimeout(() => helper.stop(new Unreachable(phrases.noAnswer)), PATIENCE_MILLISECONDS);
  return helper.call(asked).finally(() => clearTimeout(timer));
}

/** @type {typeof served.ask} */
export const ask = async (route, request) => JSON.parse(new TextDecoder().decode((await call(route, request)).body));

/** @type {(log: string) => Promise<string | undefined>} A table's log, with its next bot's move. */
export const think = async (log) => (await patiently(playing, { log })).log;

/** @type {typeof served.job} */
export async function job(route, request, { signal, onProgress }) {
  signal.throwIfAborted();
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort(signal.reason));
  const timer = setTimeout(() => ending.abort(new Error(phrases.tooSlow(JOB_MINUTES))), JOB_MINUTES * 60_000);
  const line = JSON.parse(
    await jobs.run(await question(route, request), ending.signal, onProgress).finally(() => clearTimeout(timer)),
  );
  if ("error" in line) throw new Error(line.error);
  return line.result;
}

/** @type {typeof served.download} */
export async function download(request) {
  if (request?.format === "png") return rasterised(await download({ ...request, format: "svg" }));
  const { body = "", mediaType: type = "" } = await call("export", request);
  return new Blob([body], { type });
}
