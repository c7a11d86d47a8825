// A table's addresses, and the page's own.

import * as memory from "./memory.js";
import { links as phrases } from "./phrases.js";

const isLocal = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {string | null} address Where friends find the server. It tells whether another device could open a link. */
export const isReachable = (address) => !isLocal() || address !== null;

/** @param {string} id */
export const here = (id) => `?${new URLSearchParams({ table: id })}`;

export const fragment = () => location.hash;

/** @type {(address: string | null, id: string) => string} */
export function forFriends(address, id) {
  const page = isLocal() && address ? `${address}play/` : location.origin + location.pathname;
  return page + here(id);
}

/**
 * The token is in the fragment, which no server or proxy is sent.
 * @type {(address: string | null, id: string, token: string | undefined) => string}
 */
export const forSeat = (address, id, token) => `${forFriends(address, id)}#seat=${token}`;

/** @type {(id: string, token: string | undefined) => void} The address carries a seat that storage can't. */
export function goToTable(id, token) {
  if (token) memory.keepSeat(id, token);
  location.assign(here(id) + (token && !memory.isReliable() ? `#seat=${token}` : ""));
}

/** @type {(id: string, token: string) => void} The same, for the table that is showing. */
export function keepSeatHere(id, token) {
  memory.keepSeat(id, token);
  if (!memory.isReliable()) history.replaceState(null, "", `#seat=${token}`);
}

/** @param {string} id A private link's token leaves the address, lest it be passed on with it. */
export function tokensFor(id) {
  const given = location.hash.match(/seat=(\w+)/)?.[1];
  if (given) memory.keepSeat(id, given);
  if (given && memory.isReliable()) history.replaceState(null, "", location.search);
  return memory.tokensOf(id);
}

/**
 * A page without TLS has no `navigator.clipboard`.
 * @param {HTMLInputElement} field
 * @returns {string} What its button says now.
 */
export function copyField(field) {
  field.type = "text";
  field.select();
  return document.execCommand("copy") ? phrases.copied : phrases.copyByHand;
}
