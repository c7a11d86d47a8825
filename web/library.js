// Every call to the Rust library. No other module knows that there is a server.

import { library as phrases } from "./phrases.js";

/** @import { Requests } from "./types/requests.js" */
/** @import { Replies } from "./types/replies.js" */
/** @typedef {{signal: AbortSignal, onProgress: (games: number, planned: number) => void}} Watcher */

/** How long a reply may take: one that keeps up with typing, and any other but a job's. */
const PATIENCE_MILLISECONDS = { view: 10_000, other: 60_000 };

export class Unreachable extends Error {
  constructor() {
    super(phrases.unreachable);
  }
}

/**
 * @param {string} route
 * @param {Blob | object} [request]
 * @param {AbortSignal} [signal]
 */
async function call(route, request, signal) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const response = await reach(
    fetch(new URL(`api/${route}`, import.meta.url), { method: request ? "POST" : "GET", body, signal }),
    signal,
  );
  if (!response.ok) throw new Error((await reach(response.json())).error);
  return response;
}

/**
 * @template T
 * @param {Promise<T>} pending
 * @param {AbortSignal} [signal]
 */
async function reach(pending, signal) {
  try {
    return await pending;
  } catch (error) {
    throw signal?.reason?.name === "AbortError" ? error : new Unreachable();
  }
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Route extends keyof Requests ? Requests[Route] : Blob} [request]
 * @returns {Promise<NonNullable<Replies[Route]>>}
 */
export async function ask(route, request) {
  const patience = AbortSignal.timeout(PATIENCE_MILLISECONDS[route === "view" ? "view" : "other"]);
  return reach((await call(route, request, patience)).json());
}

/**
 * @template {"playtest" | "fair" | "improve" | "pack" | "review"} Route
 * @param {Route} route
 * @param {Requests[Route]} request
 * @param {Watcher} watcher
 * @returns {Promise<Extract<Replies[Route], {result: unknown}>["result"]>}
 */
export async function job(route, request, { signal, onProgress }) {
  const reader = (await call(route, request, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const chunk = reader && (await reach(reader.read(), signal));
    if (!chunk || chunk.done) throw new Unreachable();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const json of lines) {
      /** @type {NonNullable<Replies["playtest" | "fair" | "improve" | "pack" | "review"]>} */
      const line = JSON.parse(json);
      if ("error" in line) throw new Error(line.error);
      if ("result" in line) return line.result;
      onProgress(line.progress.games, line.progress.planned);
    }
  }
}

/** @param {Requests["export"]} request */
export const download = async (request) => reach((await call("export", request)).blob());
