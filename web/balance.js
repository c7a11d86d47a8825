// What the formulas say about the board.

import { bars } from "./bars.js";
import { make } from "./dom.js";
import { capital } from "./text.js";

/** @import { Store } from "./store.js" */
/** @import { Score, Start } from "./types/replies.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Start["rules"]} options.rules
 */
export function createBalance(root, { store, rules }) {
  const titles = new Map(rules.map(({ name, title }) => [name, title]));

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

  store.on("view", () => {
    const { board } = store.view;
    if (!board) return;
    const unscored = make("p", { class: "quiet" }, "Only a whole board has a score. Shuffle to fill its holes.");
    root.replaceChildren(...(board.score ? describe(board.score, board.richest) : [unscored]));
  });
}
