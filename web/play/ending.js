// The end: everyone's points by source, the record, and a rematch.

import { make, makeButton, save } from "../dom.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import * as host from "./host.js";
import { goToTable } from "./links.js";
import { ending as phrases } from "./phrases.js";
import { tag } from "./words.js";

/** @import { Controls } from "./controls.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Question, Sheet } from "./sheet.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createEnding>} Ending */

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Sheet} options.sheet
 * @param {Replay} options.replay
 * @param {() => unknown} options.onReview
 */
export function createEnding({ store, controls, words, sheet, replay, onReview }) {
  const download = controls.handler("record", async () =>
    save(await host.record(store.visit), `mapkey-${store.visit.id}.json`),
  );
  const watch = controls.handler("replay", replay.begin);
  const review = controls.handler("review", async () => {
    await replay.show(store.live.step);
    await onReview();
  });
  const rematch = controls.handler("rematch", async () => {
    const { token } = store.visit;
    // A player always asks, since the rematch that there was may have been deleted.
    const id = (store.table.you === null ? store.table.rematch : (await store.command("rematch")).id) ?? "";
    goToTable(id, token);
  });

  /** @param {HTMLElement} panel */
  function update(panel) {
    const { game, you, rematch: next } = store.table;
    if (!game?.ending) return;
    const { parts, sources, winner } = game.ending;
    const ranking = [...game.standings.entries()].sort(
      ([a, x], [b, y]) => Number(b === winner) - Number(a === winner) || y.points - x.points,
    );
    const head = make(
      "tr",
      {},
      make("th", {}, phrases.pointsFrom),
      ...sources.map(({ name }) => make("th", {}, capital(name))),
      make("th", {}, phrases.total),
    );
    const rows = ranking.map(([seat, { points }]) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, tag(store.player(seat))),
        ...sources.map((source) => make("td", {}, String(source.points[seat] || "·"))),
        make("td", {}, make("b", {}, String(points))),
      ),
    );
    const again = next ? (you === null ? phrases.watchRematch : phrases.joinRematch) : you !== null && phrases.rematch;
    fill(
      panel,
      sheet.heading(true, ...(winner !== null && winner === you ? [phrases.youWon] : words.rich(parts))),
      make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)),
      make(
        "div",
        { class: "row" },
        ...(again ? [makeButton({ ...rematch(null), class: "primary" }, again)] : []),
        makeButton(review(null), phrases.review),
        makeButton(watch(null), phrases.replay),
        makeButton(download(null), phrases.download),
      ),
    );
  }

  /** @type {Question} */
  const results = { name: "ending", open: (panel) => () => update(panel) };

  return { results };
}
