// Every call to the Rust library. No other module knows that there is a server.

/** @typedef {{q: number, r: number}} Hex */
/** @typedef {[number, number]} Range In UTF-16 units. */
/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {"error" | "warning" | "note"} severity
 * @property {string} message
 * @property {string | null} help
 * @property {number} line
 * @property {[Range, ...Range[]]} ranges
 * @property {{range: Range, text: string}[] | null} fix
 */
/**
 * @typedef {object} Score
 * @property {string[]} broken_rules
 * @property {{resource: string, pips: number, share: number}[]} resources
 * @property {{pips: number, tiles: string[]}[]} best_corners
 * @property {{index: number} | null} cibi
 * @property {{index: number}} skew
 */
/** @typedef {{at: Hex, x: number, y: number, label: string, is_land: boolean, is_port: boolean}} Cell */
/** @typedef {{key: string, svg: string, cells: Cell[], score: Score | null}} Board */
/** @typedef {{findings: Finding[], count: number, board: Board | null}} View */
/**
 * @typedef {object} Start
 * @property {string} text
 * @property {number} players
 * @property {string[]} presets
 * @property {string[]} shapes
 * @property {{name: string, what: string}[]} rules
 * @property {string} outline
 */
/** @typedef {{kind: string, at: Hex, with?: Hex, terrain?: string, number?: number, resource?: string | null}} Change */
/** @typedef {{text: string, options: object, seed: string | null, players: number}} ShuffleRequest */
/** @typedef {{text: string, seed: string, warnings: string[]}} Shuffled */
/**
 * @typedef {object} Report
 * @property {{colour: string, share: number, low: number, high: number}[]} seats
 * @property {number} finished
 * @property {number} mean_turns
 * @property {string} summary
 * @property {string | null} warning
 */
/** @typedef {{signal: AbortSignal, onProgress: (games: number, planned: number) => void}} Watcher */

export class Unreachable extends Error {
  constructor() {
    super("The server can't be reached. Your text is safe here and in the address; start mapkey serve again to go on.");
  }
}

/**
 * @param {string} route
 * @param {Blob | object} [request]
 * @param {AbortSignal} [signal]
 */
async function call(route, request, signal) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const response = await reach(fetch(`api/${route}`, { method: request ? "POST" : "GET", body, signal }), signal);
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
    throw signal?.aborted ? error : new Unreachable();
  }
}

/**
 * @param {string} route
 * @param {Blob | object} [request]
 */
const ask = async (route, request) => reach((await call(route, request)).json());

/**
 * @param {string} route
 * @param {object} request
 * @param {Watcher} watcher
 */
async function job(route, request, { signal, onProgress }) {
  const reader = (await call(route, request, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const chunk = reader && (await reach(reader.read(), signal));
    if (!chunk || chunk.done) throw new Unreachable();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const { progress, result, error } of lines.map((line) => JSON.parse(line))) {
      if (error) throw new Error(error);
      if (result) return result;
      onProgress(progress.games, progress.planned);
    }
  }
}

/** @type {() => Promise<Start>} */
export const start = () => ask("start");

/** @type {(request: {text: string, theme: string, overlay: string, balance: boolean, players: number}) => Promise<View>} */
export const view = (request) => ask("view", request);

/** @type {(text: string, change: Change) => Promise<{text: string, origin: Hex}>} */
export const edit = (text, change) => ask("edit", { text, change });

/** @type {(request: {preset: string} | {shape: string, tiles: number | null, players: number}) => Promise<{text: string}>} */
export const create = (request) => ask("new", request);

/** @type {(file: Blob) => Promise<{text: string}>} */
export const read = (file) => ask("import", file);

/** @type {(request: ShuffleRequest) => Promise<Shuffled>} */
export const shuffle = (request) => ask("shuffle", request);

/** @type {(request: {text: string, format: string, theme?: string, players?: number}) => Promise<Blob>} */
export const write = async (request) => reach((await call("export", request)).blob());

/** @type {(request: {text: string, players: number, games: number}, watcher: Watcher) => Promise<Report>} */
export const playtest = (request, watcher) => job("playtest", request, watcher);

/** @type {(request: ShuffleRequest, watcher: Watcher) => Promise<Shuffled & {key: string, report: Report}>} */
export const findFair = (request, watcher) => job("fair", request, watcher);
