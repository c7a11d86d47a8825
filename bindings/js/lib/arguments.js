// JavaScript's values, as the library takes them. A wrong type is a TypeError; the library judges the values.

import { Board } from "./board.js";
import { MapkeyError } from "./error.js";

/** @import { OnWarning } from "./types.js" */
/**
 * @template T
 * @typedef {(value: unknown, name: string) => T} Reader
 */

/** @type {(name: string, wanted: string, value: unknown) => never} */
export function refuse(name, wanted, value) {
  const kind = Array.isArray(value) ? "an array" : `of type ${typeof value}`;
  throw new TypeError(
    `${name} must be ${wanted}, but is ${value === null || typeof value === "number" ? value : kind}`,
  );
}

/** @type {Reader<string>} */
export const text = (value, name) => (typeof value === "string" ? value : refuse(name, "a string", value));

/** @type {Reader<boolean>} */
export const flag = (value, name) => (typeof value === "boolean" ? value : refuse(name, "true or false", value));

/** @type {Reader<(...given: any[]) => unknown>} */
export const callback = (value, name) =>
  typeof value === "function" ? /** @type {() => unknown} */ (value) : refuse(name, "a function", value);

/** @type {Reader<number>} */
export function natural(value, name) {
  if (typeof value !== "number" || !Number.isInteger(value)) return refuse(name, "a whole number", value);
  if (value < 0 || value >= 2 ** 32) throw new MapkeyError(`${name} can't be ${value}`);
  return value;
}

/** @type {<T>(item: Reader<T>) => Reader<T[]>} */
export const list = (item) => (value, name) =>
  Array.isArray(value) ? Array.from(value, (one) => item(one, `each of ${name}`)) : refuse(name, "an array", value);

/** @type {Reader<string[]>} One word stands for a list of it. */
export const words = (value, name) => (typeof value === "string" ? [value] : list(text)(value, name));

/** @type {Reader<number[]>} */
export const pair = (value, name) =>
  Array.isArray(value) && value.length === 2 ? list(natural)(value, name) : refuse(name, "two numbers", value);

/** @type {Reader<string>} */
export const source = (value, name) =>
  value instanceof Board ? value.text : typeof value === "string" ? value : refuse(name, "a string or a Board", value);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]" && !(value instanceof Board);

/** @type {Reader<string | object>} */
export const rules = (value, name) =>
  typeof value === "string" || isRecord(value) ? value : refuse(name, "a string or an object", value);

/** Short enough to be read out, as the command line's are. */
export const freshSeed = () => Math.floor(Math.random() * 1e9);

/** @type {Reader<string>} */
export const seed = (value, name) =>
  typeof value === "string" || typeof value === "bigint" || Number.isSafeInteger(value)
    ? String(value)
    : refuse(name, "a string, a safe integer or a bigint", value);

/**
 * Those that are undefined or null are left to the library.
 * @template {Record<string, Reader<unknown>>} Readers
 * @param {unknown} options
 * @param {Readers} readers
 * @returns {{[Name in keyof Readers]?: ReturnType<Readers[Name]>}}
 */
export function read(options, readers) {
  if (!isRecord(options)) return refuse("the options", "an object", options);
  /** @type {any} */
  const stated = {};
  for (const [name, value] of Object.entries(options)) {
    const reader = Object.hasOwn(readers, name) ? readers[name] : undefined;
    if (!reader) throw new TypeError(`there is no option ${name}; there are ${Object.keys(readers).join(", ")}`);
    if (value !== undefined && value !== null) stated[name] = reader(value, name);
  }
  return stated;
}

/** @type {(warnings: string[], onWarning?: OnWarning) => void} */
export function warn(warnings, onWarning) {
  for (const message of warnings)
    if (onWarning) onWarning(message);
    else console.warn(`mapkey: ${message}`);
}

/** @type {(json: string, onWarning: OnWarning | undefined) => string} The text of a result that has warnings. */
export function warned(json, onWarning) {
  const { text, warnings } = JSON.parse(json);
  warn(warnings, onWarning);
  return text;
}

export const WARNING = { onWarning: callback };
export const LOOK = { theme: text, title: text, overlay: words };
export const SHUFFLE = {
  ...WARNING,
  board: source,
  seed,
  players: natural,
  ports: text,
  mode: text,
  wants: words,
  symmetry: text,
  without: words,
  clockwise: flag,
  only: words,
  lock: list(pair),
  allow: words,
  require: words,
  cornerPips: pair,
  resourceSlack: natural,
  desert: text,
};

/** @type {(stated: Record<string, unknown>) => string} A shuffle's options, without its board and its seed. */
export const order = ({ players, ports, lock, cornerPips, resourceSlack, ...rest }) =>
  JSON.stringify({
    players,
    ports,
    lock,
    options: { ...rest, corner_pips: cornerPips, resource_slack: resourceSlack },
  });
