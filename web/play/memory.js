// What this browser remembers: a name, some preferences, and the seats that it has.

/** @typedef {{token: string, title: string, time: number}} KeptSeat */

export const MOST_SEATS = 40;
const PREFIX = "mapkey.play.";
const USUAL = { name: "", colour: "", sound: true, theme: "", autoDecline: true };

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
export const ownTables = () => Object.entries(seats()).sort(([, a], [, b]) => b.time - a.time);

/** @type {(id: string) => string | undefined} This tab's own comes first, since a private link may have brought it. */
export const tokenOf = (id) => read("sessionStorage", id) ?? seats()[id]?.token;

/** @type {(hash?: string) => string} The builder's work that this tab came from, so that the way back leads to it. */
export function builderHash(hash) {
  if (hash) write("sessionStorage", "builder-hash", hash);
  return read("sessionStorage", "builder-hash") ?? "";
}

/** Whether a seat would outlast a reload. */
export const isReliable = () => unsaved.size === 0;

/** @type {(id: string, token: string, title?: string) => void} It never puts another seat of that table out. */
export function keepSeat(id, token, title = "") {
  write("sessionStorage", id, token);
  const kept = { token: seats()[id]?.token ?? token, title, time: Date.now() };
  write("localStorage", "seats", { ...Object.fromEntries(ownTables().slice(0, MOST_SEATS)), [id]: kept });
}

/** @param {string} id */
export function forgetSeat(id) {
  const token = tokenOf(id);
  write("sessionStorage", id, null);
  write("localStorage", "seats", Object.fromEntries(ownTables().filter(([other, seat]) => other !== id || seat.token !== token)));
}
