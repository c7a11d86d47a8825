// What this browser remembers: a name, some preferences, and the seats that it has.

/** @typedef {{token: string, others?: string[], title: string, time: number, isOpen?: boolean}} KeptSeat Links may bring other tokens. */

const PREFIX = "mapkey.play.";
const USUAL = { name: "", colour: "", sound: true, theme: "", autoDecline: true, noOffers: false, notify: false };

/** @type {Map<string, unknown>} For when storage is full or blocked. */
const unsaved = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 */
function read(storage, name) {
  try {
    return unsaved.get(storage + name) ?? JSON.parse(window[storage].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(storage: "localStorage" | "sessionStorage", name: string, value: unknown) => void} */
function write(storage, name, value) {
  try {
    window[storage].setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(storage + name);
  } catch {
    unsaved.set(storage + name, value);
  }
}

/** @type {() => typeof USUAL} */
export const preferences = () => ({ ...USUAL, ...read("localStorage", "preferences") });
/** @param {Partial<typeof USUAL>} change */
export const prefer = (change) => write("localStorage", "preferences", { ...preferences(), ...change });

/** @type {() => Record<string, KeptSeat>} */
const seats = () => read("localStorage", "seats") ?? {};
/** The newest first. */
export const ownTables = () =>
  Object.entries(seats())
    .filter(([, seat]) => seat)
    .sort(([, a], [, b]) => b.time - a.time);

/** @param {string} id */
const keptTokens = (id) => [seats()[id]?.token ?? [], seats()[id]?.others ?? []].flat();
/** @type {(id: string) => string[]} This tab's own comes first, since a private link may have brought it. */
export const tokensOf = (id) => [...new Set([read("sessionStorage", id) ?? [], keptTokens(id)].flat())];

/** @type {(hash?: string) => string} The builder's work that this tab came from, so that the way back leads to it. */
export function builderHash(hash) {
  if (hash) write("sessionStorage", "builder-hash", hash);
  return read("sessionStorage", "builder-hash") ?? "";
}

/** Whether a seat would outlast a reload. */
export const isReliable = () => unsaved.size === 0;

/** @type {(id: string, tokens: string[], title?: string) => void} */
function store(id, [token, ...others], title = seats()[id]?.title ?? "") {
  write("localStorage", "seats", {
    ...seats(),
    [id]: token && { ...seats()[id], token, others, title, time: Date.now() },
  });
}

/** @type {(id: string, token: string, title?: string) => void} It never puts another token of that table out. */
export function keepSeat(id, token, title) {
  write("sessionStorage", id, token);
  store(id, [...new Set([...keptTokens(id), token])], title);
}

/** @type {(id: string, isOpen: boolean) => void} Whether its game is still to be played. */
export function markSeat(id, isOpen) {
  const seat = seats()[id];
  if (seat && seat.isOpen !== isOpen) write("localStorage", "seats", { ...seats(), [id]: { ...seat, isOpen } });
}

/**
 * Only at its player's wish, since a server that doesn't know a token today may tomorrow.
 * @type {(id: string, token: string | undefined) => void}
 */
export function forgetSeat(id, token) {
  write("sessionStorage", id, null);
  store(
    id,
    keptTokens(id).filter((other) => other !== token),
  );
}

/** @param {string} id */
export const forgetTable = (id) => tokensOf(id).forEach((token) => forgetSeat(id, token));
