// What the formulas say about the board.

import { bars } from "./bars.js";
import { capital, element, make } from "./dom.js";
import * as store from "./store.js";

/** @import { Score, Start } from "./types/replies.js" */

/** @type {Map<string, string>} */
let titles = new Map();

/**
 * @param {Score} score
 * @param {string[]} richest
 */
function describe({ resources, best_corners, broken_rules, cibi, skew }, richest) {
  const pips = resources.map(({ resource, pips, share }) => ({
    name: capital(resource),
    colour: resource,
    value: pips,
    even: share,
    figure: `${pips} pips, share ${share.toFixed(1)}`,
  }));
  const corners = best_corners.slice(0, 3).map(({ pips }, index) => `${richest[index]} (${pips})`);
  const scores = `${cibi ? `CIBI ${cibi.index.toFixed(3)}, skew` : "Skew"} ${skew.index.toFixed(3)}`;
  return [
    broken_rules.length === 0
      ? make("p", { class: "good" }, "Meets all nine rules.")
      : make("p", {}, make("b", {}, "Breaks "), broken_rules.map((rule) => `“${titles.get(rule)}”`).join(", ")),
    bars(pips),
    make("p", {}, make("b", {}, "Corners with most pips: "), corners.join(" · ")),
    make("p", {}, make("b", {}, "Score "), scores, make("span", { class: "quiet" }, " (lower is more even)")),
  ];
}

/** @param {Start} start */
export function setUp({ rules }) {
  titles = new Map(rules.map(({ name, title }) => [name, title]));
  store.on("view", () => {
    const { board } = store.view;
    if (!board) return;
    const unscored = make("p", { class: "quiet" }, "Only a whole board has a score. Shuffle to fill its holes.");
    element("balance").replaceChildren(...(board.score ? describe(board.score, board.richest) : [unscored]));
  });
}
