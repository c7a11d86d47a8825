// The shuffle's options, as the user has set them.

import { make, named, withCode } from "./dom.js";
import { partsOf } from "./parts.js";
import { options as phrases } from "./phrases.js";

/** @import { Box } from "./box.js" */
/** @import { Store } from "./store.js" */
/** @import { Start } from "./types/replies.js" */
/** @import { Options, Part, Rule } from "./types/requests.js" */
/** @import { Wants } from "./wants.js" */
/** @typedef {ReturnType<typeof createShuffleOptions>} ShuffleOptions */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Box} options.box
 * @param {Wants} options.wants
 * @param {Start["rules"]} options.rules
 */
export function createShuffleOptions(root, { store, box, wants, rules }) {
  const { element, input, numberIn, select } = partsOf(root);

  /** @type {(stance: string) => Rule[]} */
  const rulesThatAre = (stance) =>
    [...element("rules").querySelectorAll("select")]
      .filter((rule) => rule.value === stance)
      .map((rule) => named(rule.name));

  /** An empty field means the number that it shows, unless that would cross the other. */
  function cornerPips() {
    const [least, most] = [input("least-pips"), input("most-pips")];
    const [start, end] = [numberIn(least.id), numberIn(most.id)];
    if (start === null && end === null) return null;
    const [usualStart, usualEnd] = [Number(least.placeholder), Number(most.placeholder)];
    return {
      start: start ?? (Number(end) < usualStart ? Number(least.min) : usualStart),
      end: end ?? (Number(start) > usualEnd ? Number(most.max) : usualEnd),
    };
  }

  const isClockwise = () => select("mode").value === "clockwise";

  /** @param {boolean} clockwise As a link has it. */
  function give(clockwise) {
    if (clockwise !== isClockwise()) select("mode").value = clockwise ? "clockwise" : "balanced";
  }

  /** @param {() => void} listener */
  const onChange = (listener) => root.addEventListener("change", listener);

  /** @returns {Required<Options>} */
  function read() {
    const parts = [...element("parts").querySelectorAll("input")];
    /** @type {Part[]} */
    const moving = parts.filter((part) => part.checked).map((part) => named(part.value));
    if (moving.length === 0) throw new Error(phrases.nothingMoves);
    const allow = rulesThatAre("off");
    return {
      ...wants.read(),
      mode: isClockwise() ? "official" : named(select("mode").value),
      clockwise: isClockwise(),
      ports: moving.includes("ports") ? box.ports() : "tokens",
      only: moving.length === parts.length ? [] : moving,
      locked: store.work.locked,
      allow,
      require: rulesThatAre("required"),
      corner_pips: allow.includes("corner-pips") ? null : cornerPips(),
      resource_slack: allow.includes("resource-pips") ? null : numberIn("slack"),
      desert: named(select("desert").value),
      optimize: input("optimize").checked,
    };
  }

  for (const { name, title, what } of rules) {
    const stances = [
      new Option(phrases.usual, "mode"),
      new Option(phrases.required, "required"),
      new Option(phrases.off, "off"),
    ];
    const words = make("span", {}, title, make("small", { class: "quiet" }, ...phrases.brokenWhen(withCode(what))));
    element("rules").append(make("label", {}, words, make("select", { name, "aria-label": title }, ...stances)));
  }

  return { read, isClockwise, give, onChange };
}
