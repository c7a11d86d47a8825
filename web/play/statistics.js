// The chart of the rolls, and the bank with its rates and prices.

import { make, shape } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import { statistics as phrases } from "./phrases.js";

/** @import { Position } from "../types/table.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

const HEIGHT = 120;

/** @type {(...cells: (Node | string)[]) => HTMLElement} */
const row = (first, ...cells) =>
  make("tr", {}, make("th", { scope: "row" }, first), ...cells.map((cell) => make("td", {}, cell)));

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Words} options.words
 */
export function createStatistics(root, { store, words }) {
  const { element } = partsOf(root);

  /** @param {number[]} rolls From 2 to 12. */
  function showRolls(rolls) {
    const all = rolls.reduce((sum, count) => sum + count, 0);
    const expected = rolls.map((_, index) => (all * (6 - Math.abs(index - 5))) / 36);
    const scale = HEIGHT / Math.max(1, ...rolls, ...expected);
    const bars = rolls.flatMap((count, index) => {
      const [x, y] = [index * 28, -count * scale];
      return [
        shape("rect", { x: String(x + 3), y: String(y), width: "22", height: String(-y), rx: "2" }),
        shape("path", { d: `M${x} ${-(expected[index] ?? 0) * scale}h28` }),
        shape(
          "text",
          { x: String(x + 14), y: String(Math.min(y, -(expected[index] ?? 0) * scale) - 4) },
          String(count || ""),
        ),
        shape("text", { x: String(x + 14), y: "16", class: "sum" }, String(index + 2)),
      ];
    });
    const label = rolls.map((count, index) => phrases.timesRolled(index + 2, count)).join(", ");
    const chart = shape(
      "svg",
      { viewBox: `0 ${-HEIGHT - 18} 308 ${HEIGHT + 40}`, role: "img", "aria-label": label },
      ...bars,
    );
    fill(element("rolls"), chart, make("p", { class: "quiet" }, phrases.rolls(all)));
  }

  /** @param {Position} game */
  function showBank({ bank, hidden_bank, deck }) {
    const [{ hand }, { resources }] = [store.table, store.choices];
    const stock = [
      row(phrases.resource, ...resources.map((resource) => words.chips({ [resource]: 1 }))),
      row(phrases.inBank, ...resources.map((resource) => (hidden_bank ? "?" : String(bank[resource] ?? 0)))),
      ...(hand ? [row(phrases.yourRate, ...resources.map((resource) => `${hand.rates[resource]}:1`))] : []),
    ];
    const prices = (hand?.purchases ?? []).map(({ name, price, left, mortgage }) =>
      row(
        capital(name),
        words.chips(price),
        phrases.left(left),
        ...(mortgage ? [make("span", {}, ...phrases.mortgage(words.chips(mortgage)))] : []),
      ),
    );
    fill(
      element("bank"),
      make("table", {}, ...stock),
      hand ? make("table", {}, ...prices) : make("p", {}, phrases.deck(deck)),
    );
  }

  store.on("table", () => {
    const { game } = store.table;
    if (game && !element("rolls").hidden) showRolls(game.rolls);
    if (game && !element("bank").hidden) showBank(game);
  });
}
