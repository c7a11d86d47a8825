// The four jobs that people come for. The style sheet shows each one's parts.

import { choose as chooseIn, element, picked } from "./dom.js";

export const current = () => picked("jobs");

/** @param {string} tab One that the page doesn't have is passed over. */
export const choose = (tab) => chooseIn("jobs", tab);

/** @param {() => void} listener */
export const onChange = (listener) => element("jobs").addEventListener("change", listener);

export function setUp() {
  onChange(() => (document.body.dataset.job = current()));
}
