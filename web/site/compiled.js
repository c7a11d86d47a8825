// The library as WebAssembly, fetched and compiled once for the page and all its workers.
// boards.wasm has a trap for each function that only games need, and games.wasm the edits that put those back.

import { workers as phrases } from "./phrases.js";

/** @type {<T>(load: () => Promise<T>) => () => Promise<T>} One that fails is tried again. */
function once(load) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  return () => {
    loading ??= load();
    loading.catch(() => (loading = undefined));
    return loading;
  };
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(phrases.notFetched(response.status));
  // Not as a stream, which needs a media type that some hosts don't know.
  return response.arrayBuffer();
}

/** @type {(first: Uint8Array, edits: ArrayBuffer) => Uint8Array<ArrayBuffer>} bundle/split.rs has their format. */
function edited(first, edits) {
  const [numbers, whole] = [new DataView(edits), new Uint8Array(first.length + edits.byteLength)];
  let [at, from, end] = [0, 0, 0];
  const add = (/** @type {Uint8Array} */ bytes) => (whole.set(bytes, end), (end += bytes.length));
  while (at < edits.byteLength) {
    const [kept = 0, skipped = 0, added = 0] = [0, 4, 8].map((offset) => numbers.getUint32(at + offset, true));
    add(first.subarray(from, from + kept));
    add(new Uint8Array(edits, at + 12, added));
    [at, from] = [at + 12 + added, from + kept + skipped];
  }
  return whole.subarray(0, add(first.subarray(from)));
}

const firstFile = once(() => fetched("boards.wasm"));

export const forBoards = once(async () => WebAssembly.compile(await firstFile()));

export const forGames = once(async () => {
  const [first, second] = await Promise.all([firstFile(), fetched("games.wasm")]);
  const [edits = new ArrayBuffer(0)] = WebAssembly.Module.customSections(await WebAssembly.compile(second), "edits");
  return WebAssembly.compile(edited(new Uint8Array(first), edits));
});

/** Short enough to be read out, as the command line's are. */
export const freshSeed = () => Math.floor(Math.random() * 1e9);
