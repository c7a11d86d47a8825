// How to play at this table.

import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";

/** @import { Chart } from "./chart.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {HTMLDialogElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Chart} options.chart
 */
export function createRulesCard(root, { store, chart }) {
  const { element } = partsOf(root);

  function show() {
    const topics = (chart.current?.rules ?? []).flatMap(({ title, lines }) => [
      make("h3", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    ]);
    fill(element("rules-topics"), ...topics);
  }

  function open() {
    show();
    root.showModal();
    root.scrollTop = 0;
  }

  store.on("table", () => root.open && show());

  return { open };
}
