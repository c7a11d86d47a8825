// A table's addresses, and copying them.

import { input } from "../dom.js";
import * as store from "./store.js";

const isLocal = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Whether another device could open a link. */
export const isReachable = () => !isLocal() || store.address !== null;

/** @param {string} id */
export const here = (id) => `?${new URLSearchParams({ table: id })}`;

export function forFriends() {
  const page = isLocal() && store.address ? `${store.address}play/` : location.origin + location.pathname;
  return page + here(store.visit.id);
}

/** @param {string | undefined} token It is in the fragment, which no server or proxy is sent. */
export const forSeat = (token) => `${forFriends()}#seat=${token}`;

/**
 * A page without TLS has no `navigator.clipboard`.
 * @param {string} id A field.
 * @returns {string} What its button says now.
 */
export function copy(id) {
  const field = input(id);
  field.type = "text";
  field.select();
  return document.execCommand("copy") ? "Copied" : "Now copy it";
}
