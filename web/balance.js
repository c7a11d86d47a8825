// What the formulas say about the board.

import { bars } from "./bars.js";
import { make } from "./dom.js";
import { balance as phrases } from "./phrases.js";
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
      figure: phrases.pips(pips, share.toFixed(1)),
    }));
    const corners = best_corners.slice(0, 3).map(({ pips }, index) => `${richest[index]} (${pips})`);
    const scores = cibi
      ? phrases.cibiAndSkew(cibi.index.toFixed(3), skew.index.toFixed(3))
      : phrases.skew(skew.index.toFixed(3));
    return [
      broken_rules.length === 0
        ? make("p", { class: "good" }, phrases.meetsAll)
        : make(
            "p",
            {},
            make("b", {}, phrases.breaks),
            phrases.brokenRules(broken_rules.map((rule) => titles.get(rule))),
          ),
      bars(pips),
      make("p", {}, make("b", {}, phrases.richestCorners), corners.join(" · ")),
      make("p", {}, make("b", {}, phrases.score), scores, make("span", { class: "quiet" }, phrases.scoreHint)),
    ];
  }

  store.on("view", () => {
    const { board } = store.view;
    if (!board) return;
    const unscored = make("p", { class: "quiet" }, phrases.unscored);
    root.replaceChildren(...(board.score ? describe(board.score, board.richest) : [unscored]));
  });
}
