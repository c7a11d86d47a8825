// What stands in for ../play/host.js on the static site: a table in the page itself, for one person and bots.

import { textIn } from "../file.js";
import { Refusal } from "../play/refusal.js";
import { forGames, freshSeed } from "./compiled.js";
import { ask } from "./library.js";
import init, * as library from "./mapkey.js";
import { games as phrases } from "./phrases.js";
import * as savedGames from "./saved-games.js";
import { createThinker } from "./thinker.js";

/** @import * as served from "../play/host.js" */

const RETRY_MILLISECONDS = 2000;

const changes = new EventTarget();
const entropy = () => crypto.getRandomValues(new Uint8Array(32));
const freshId = () => [...entropy().slice(0, 12)].map((byte) => (byte % 32).toString(32)).join("");

/** @type {(thrown: unknown) => Refusal} The library throws a refusal as JSON. */
const refusal = (thrown) =>
  thrown instanceof Refusal
    ? thrown
    : new Refusal(typeof thrown === "string" ? JSON.parse(thrown) : { kind: "failed", error: phrases.failed(thrown) });

/** @type {<T>(work: () => T) => Promise<T>} */
async function attempt(work) {
  try {
    return work();
  } catch (thrown) {
    throw refusal(thrown);
  }
}

export const hasGuests = false;

/** @type {typeof served.lobby} */
export async function lobby() {
  await init({ module_or_path: forGames() }).catch((error) =>
    Promise.reject(new Error(phrases.notLoaded(error.message))),
  );
  return { choices: JSON.parse(library.choices()), address: null };
}

/** @type {typeof served.listings} */
export const listings = async () => ({ tables: [] });
/** @type {typeof served.mapIn} */
export const mapIn = async (file) => (await ask("open", file)).text;

/** @type {typeof served.statedPlayers} */
export const statedPlayers = (settings) => attempt(() => library.stated_players(JSON.stringify(settings)) ?? null);
/** @type {typeof served.keptTables} */
export const keptTables = savedGames.ids;
/** @type {typeof served.mayDelete} */
export const mayDelete = async () => true;
/** @type {typeof served.remove} */
export const remove = ({ id }) => attempt(() => savedGames.remove(id));

/** @param {() => string} firstLog */
const begin = (firstLog) =>
  attempt(() => {
    const id = freshId();
    savedGames.add(id, firstLog());
    return { id, token: "own" };
  });

/** @type {typeof served.createTable} */
export const createTable = (settings) =>
  begin(() => library.create_table(JSON.stringify(settings), entropy(), freshSeed(), Date.now()));
/** @type {typeof served.playOn} */
export const playOn = (old, from) => begin(() => savedGames.open(old).table.play_on(JSON.stringify(from), Date.now()));
/** @type {typeof served.openSave} */
export const openSave = (file) =>
  textIn(file).then((text) => begin(() => library.open_save(text, entropy(), Date.now())));
/** @type {typeof served.look} */
export const look = ({ id }) => attempt(() => JSON.parse(savedGames.open(id).table.view(-1 >>> 0, Date.now())));

/** @param {library.Table} table */
function rematch(table) {
  const earlier = table.rematch_id();
  if (earlier && savedGames.ids().includes(earlier)) return { id: earlier };
  const id = freshId();
  savedGames.add(id, table.rematch(id, entropy(), Date.now()));
  return { id };
}

/** @type {typeof served.command} */
export async function command({ id }, verb, body) {
  const reply = await attempt(() =>
    savedGames.change(id, (table) =>
      verb === "rematch"
        ? rematch(table)
        : { step: table.command(verb, JSON.stringify(body), freshSeed(), Date.now()) },
    ),
  );
  changes.dispatchEvent(new Event("change"));
  return reply;
}

/** @type {typeof served.price} */
export const price = ({ id }, question) =>
  attempt(() => JSON.parse(savedGames.open(id).table.price(JSON.stringify(question))));
/** @type {typeof served.chart} */
export const chart = (id, theme, step) => attempt(() => JSON.parse(savedGames.open(id).table.chart(theme, step)));
/** @type {typeof served.replay} */
export const replay = (id, step) => attempt(() => JSON.parse(savedGames.open(id).table.replay(step, Date.now())));
/** @type {typeof served.record} */
export const record = ({ id }) =>
  attempt(() => new Blob([savedGames.open(id).table.record()], { type: "application/json" }));

/** @type {typeof served.listen} It also keeps the bots and the timer going. */
export function listen({ id }, { since, onTable, onLoss }) {
  const stopped = new AbortController();
  const advance = createThinker(soon);
  let timer = 0;

  /** @param {string} [trouble] */
  function publish(trouble) {
    /** @type {served.Table} */
    let table;
    do onTable((table = { ...JSON.parse(savedGames.open(id).table.view(since(), Date.now())), trouble }));
    while (table.lines.length > 0 && since() < table.line_count);
  }

  function turn() {
    let [next, trouble] = [
      /** @type {number | undefined} */ (Date.now() + RETRY_MILLISECONDS),
      /** @type {string | undefined} */ (undefined),
    ];
    try {
      next = savedGames.change(id, advance);
    } catch (thrown) {
      trouble = refusal(thrown).message;
    }
    try {
      publish(trouble);
    } catch (thrown) {
      onLoss(refusal(thrown));
      next = Date.now() + RETRY_MILLISECONDS;
    }
    if (next !== undefined) soon(next - Date.now());
  }

  function soon(milliseconds = 0) {
    clearTimeout(timer);
    if (!stopped.signal.aborted) timer = setTimeout(turn, milliseconds);
  }

  changes.addEventListener("change", () => soon(), { signal: stopped.signal });
  addEventListener("storage", ({ key }) => key?.endsWith(`game.${id}`) && soon(), { signal: stopped.signal });
  // Otherwise the browser may clear its storage when it is short of room, or after a week.
  navigator.storage?.persist().catch(() => {});
  soon();
  return () => {
    stopped.abort();
    clearTimeout(timer);
  };
}
