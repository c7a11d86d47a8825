// The four jobs that people come for. The style sheet shows each one's parts.

import { partsOf } from "./parts.js";

/** @typedef {ReturnType<typeof createTabs>} Tabs */

/** @param {HTMLElement} root */
export function createTabs(root) {
  const { choose, picked } = partsOf(root);

  const current = () => picked("jobs");

  /** @param {string} tab One that the page doesn't have is passed over. */
  const show = (tab) => choose("jobs", tab);

  /** @param {() => void} listener */
  const onChange = (listener) => root.addEventListener("change", listener);

  return { current, show, onChange };
}
