// Every call to whatever hosts the tables. No other module knows that it is a server.

import { connection as phrases } from "./phrases.js";
import { Refusal } from "./refusal.js";

/** @import { Chart, Choices, Listing, Price, RoomView } from "../types/table.js" */
/** @typedef {RoomView & {trouble?: string}} Table */
/** @typedef {{id: string, token: string | undefined}} Visit */
/**
 * @typedef {object} Listener
 * @property {() => number} since The first line of the history that it lacks.
 * @property {(table: Table) => void} onTable
 * @property {(trouble: Refusal) => void} onLoss The next table ends the loss.
 */

const PATIENCE_MILLISECONDS = 20_000;
/** After this much silence the line is tested, and after as much again it is given up. */
const SILENCE_MILLISECONDS = 12_000;
const LONGEST_PAUSE_MILLISECONDS = 4000;

/** @type {boolean} Whether other people can come to a table. */
export const hasGuests = true;

const unreachable = () => new Refusal({ kind: "unreachable", error: phrases.unreachable });

/**
 * @param {string} route
 * @param {object} [body]
 * @param {string} [token]
 */
async function call(route, body, token) {
  /** @type {RequestInit} */
  const request = {
    method: body ? "POST" : "GET",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  };
  const response = await fetch(`../api/${route}`, request).catch(() => Promise.reject(unreachable()));
  // A proxy's refusal is not JSON.
  if (!response.ok) throw await response.json().then((reply) => new Refusal(reply), unreachable);
  return response;
}

/** @type {(route: string, body?: object, token?: string) => Promise<any>} */
const ask = async (route, body, token) =>
  (await call(route, body, token)).json().catch(() => Promise.reject(unreachable()));
/** @param {string} id */
const at = (id) => `tables/${encodeURIComponent(id)}`;

/** @type {() => Promise<{choices: Choices, address: string | null}>} */
export const lobby = () => ask("lobby");
/** @type {() => Promise<{tables: (Listing & {id: string})[]}>} */
export const listings = () => ask("tables");
/** @type {(file: Blob) => Promise<string>} Its board, as a key. */
export const mapIn = async (file) => (await ask("open", file)).text;
/** @type {(settings: object) => Promise<number | null>} How many play, if its map or its rules say. */
export const statedPlayers = async (settings) => (await ask("lobby/players", settings)).players;
/** @type {() => string[]} The ids of those that this browser itself keeps. */
export const keptTables = () => [];
/** @type {(settings: object) => Promise<{id: string, token: string}>} */
export const createTable = (settings) => ask("tables", settings);
/** @type {(id: string, from: {step: number, seat: number}) => Promise<{id: string, token: string}>} A new table. */
export const playOn = (id, from) => ask(`${at(id)}/play-on`, from);

/** @type {(visit: Visit, verb: string, body: object) => Promise<{step?: number, token?: string, id?: string}>} */
export const command = ({ id, token }, verb, body) => ask(`${at(id)}/${verb}`, body, token);
/** @type {(visit: Visit, question: {give: string, amount?: number}) => Promise<Price>} */
export const price = ({ id, token }, question) => ask(`${at(id)}/price`, question, token);
/** @type {(visit: Visit) => Promise<unknown>} Deletes the table. */
export const remove = (visit) => command(visit, "delete", {});
/** @type {(id: string, theme: string, step?: number) => Promise<Chart>} */
export const chart = (id, theme, step) =>
  ask(`${at(id)}/board?theme=${theme}${step === undefined ? "" : `&step=${step}`}`);
/** @type {(id: string, step: number) => Promise<RoomView>} */
export const replay = (id, step) => ask(`${at(id)}/replay?step=${step}`);
/** @type {(visit: Visit) => Promise<Blob>} */
export const record = async ({ id, token }) => (await call(`${at(id)}/record`, undefined, token)).blob();
/** @type {(visit: Visit) => Promise<Table>} */
export const look = ({ id, token }) => ask(at(id), undefined, token);
/** @type {(file: Blob) => Promise<{id: string, token: string}>} A new table. */
export const openSave = (file) => ask("saves", file);

/** @type {(visit: Visit) => Promise<boolean>} */
export async function mayDelete(visit) {
  try {
    const { you, owner } = await look(visit);
    return you !== null && you === owner;
  } catch (error) {
    if (error instanceof Refusal && ["no-table", "no-seat", "damaged"].includes(error.kind)) return false;
    throw error;
  }
}

/**
 * Tells the listener of every change, through lost networks and restarts.
 * @param {Visit} visit
 * @param {Listener} listener
 * @returns {() => void} Stops it.
 */
export function listen({ id, token }, { since, onTable, onLoss }) {
  const address = new URL(`../api/${at(id)}/events`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const stopped = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, failures] = [0, 0];

  /** @type {(milliseconds: number, then: () => void) => void} */
  const after = (milliseconds, then) => {
    clearTimeout(timer);
    if (!stopped.signal.aborted) timer = setTimeout(then, milliseconds);
  };

  function hangUp() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  /** @param {Refusal} [given] A socket doesn't say why it was refused, so a request asks. */
  async function lose(given) {
    hangUp();
    clearTimeout(timer);
    const trouble = given ?? (await call(at(id)).then(unreachable, (/** @type {Refusal} */ error) => error));
    if (socket || stopped.signal.aborted) return;
    onLoss(trouble);
    const pause = Math.min(LONGEST_PAUSE_MILLISECONDS, 250 * 2 ** failures++);
    after(pause * (0.5 + Math.random() / 2), connect);
  }

  function connect() {
    hangUp();
    const opened = (socket = new WebSocket(address));
    opened.onopen = () => opened.send(JSON.stringify({ token, since: since() }));
    opened.onclose = () => lose();
    opened.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("error" in message) return lose(new Refusal(message));
      failures = 0;
      after(SILENCE_MILLISECONDS, test);
      onTable(message);
    };
    after(SILENCE_MILLISECONDS, () => lose(unreachable()));
  }

  function test() {
    if (socket?.readyState !== WebSocket.OPEN) return socket ? undefined : connect();
    socket.send("{}");
    after(SILENCE_MILLISECONDS / 2, () => lose(unreachable()));
  }

  addEventListener("online", test, { signal: stopped.signal });
  document.addEventListener("visibilitychange", () => document.hidden || test(), { signal: stopped.signal });
  connect();
  return () => {
    stopped.abort();
    clearTimeout(timer);
    hangUp();
  };
}
