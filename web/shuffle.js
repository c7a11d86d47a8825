// The shuffle's options, and the boards that it gave earlier.

import { button, element, input, make, named, select, speak, warn } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @import { Shuffled, Start } from "./types/replies.js" */
/** @import { Options, Part, Rule, ShuffleRequest } from "./types/requests.js" */

const MOST_EARLIER = 24;

/** @type {{template: string, filled: string} | undefined} */
let lastFilling;
/** @type {{work: store.Work, node: HTMLElement, url: string}[]} */
const earlier = [];

/** @param {string} id */
const numberIn = (id) => (input(id).value === "" ? null : Number(input(id).value));

/** @type {(stance: string) => Rule[]} */
const rulesThatAre = (stance) =>
  [...element("rules").querySelectorAll("select")].filter((rule) => rule.value === stance).map((rule) => named(rule.name));

/** @returns {ShuffleRequest} */
export function request() {
  const parts = [...element("parts").querySelectorAll("input")];
  /** @type {Part[]} */
  const moving = parts.filter((part) => part.checked).map((part) => named(part.value));
  if (moving.length === 0) throw new Error("nothing may move; tick terrain, numbers or ports");
  const [least, most] = [numberIn("least-pips"), numberIn("most-pips")];
  const { text, locked } = store.work;
  /** @type {Required<Options>} */
  const options = {
    mode: named(select("mode").value),
    only: moving.length === parts.length ? [] : moving,
    locked,
    allow: rulesThatAre("off"),
    require: rulesThatAre("required"),
    corner_pips: least === null && most === null ? null : { start: least ?? 0, end: most ?? 15 },
    resource_slack: numberIn("slack"),
    desert: named(select("desert").value),
    optimize: input("optimize").checked,
  };
  // A template goes on pinning what its author wrote, until the board is worked on.
  const source = lastFilling?.filled === text && locked.length === 0 && options.only.length === 0 ? lastFilling.template : text;
  return { text: source, options, seed: input("seed").value.trim() || null, players: store.players() };
}

/** Keeps the board that is showing, so that one click brings it back. */
function keep() {
  const { work, view } = store;
  if (!view.board || view.text !== work.text || earlier.some((kept) => kept.work.text === work.text)) return;
  const url = URL.createObjectURL(new Blob([view.board.svg], { type: "image/svg+xml" }));
  const name = work.seed ? `Board of seed ${work.seed}` : "Board before the shuffle";
  const node = button({ title: name }, () => store.commit(work), make("img", { src: url, alt: name }));
  earlier.unshift({ work, node, url });
  element("earlier").prepend(node);
  for (const dropped of earlier.splice(MOST_EARLIER)) {
    dropped.node.remove();
    URL.revokeObjectURL(dropped.url);
  }
  showSeed();
}

/**
 * Shows a shuffled board. What was there stays among the earlier boards, and a step to undo.
 * @param {ShuffleRequest} asked
 * @param {Shuffled} shuffled
 */
export async function show(asked, { text, seed, warnings }) {
  const isTemplate = asked.text === lastFilling?.template || (store.view.text === asked.text && !store.view.board?.score);
  lastFilling = isTemplate ? { template: asked.text, filled: text } : undefined;
  keep();
  await store.apply({ text, seed, locked: asked.options?.locked ?? [] });
  keep();
  speak(`Shuffled, with seed ${seed}`);
  if (warnings.length > 0) warn(warnings.join(" "));
}

export function shuffle() {
  return store.inTurn(async (isOvertaken) => {
    const asked = request();
    element("shuffle").setAttribute("aria-disabled", "true");
    const shuffled = await library.ask("shuffle", asked).finally(() => element("shuffle").removeAttribute("aria-disabled"));
    await store.deliver("The shuffled board", isOvertaken(), () => show(asked, shuffled));
  });
}

function showSeed() {
  element("seed-shown").textContent = store.work.seed && `This board: seed ${store.work.seed}`;
  for (const { work, node } of earlier) node.setAttribute("aria-current", String(work.text === store.work.text));
}

/** @param {Start["rules"]} rules */
export function setUp(rules) {
  for (const { name, what } of rules) {
    const stances = [new Option("By mode", "mode"), new Option("Required", "required"), new Option("Off", "off")];
    element("rules").append(make("label", { title: what }, name, make("select", { name, "aria-label": name }, ...stances)));
  }
  element("shuffle-form").addEventListener("submit", (event) => {
    event.preventDefault();
    shuffle();
  });
  store.on("work", showSeed);
}
