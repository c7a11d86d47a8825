// A finished game's review, beside its replay: the chances, the costliest moves, and the luck.

import { make, makeButton, parseSvg } from "../dom.js";
import { job } from "../library.js";
import { fill } from "../patch.js";
import { sentence } from "../text.js";
import * as host from "./host.js";
import { review as phrases } from "./phrases.js";
import { placeOfAction } from "./targets.js";

/** @import { Board } from "../board.js" */
/** @import { Action, Mistake, Reviewed } from "../types/replies.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createReview>} Review */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Controls} options.controls
 * @param {Board} options.board
 * @param {Pieces} options.pieces
 * @param {Replay} options.replay
 */
export function createReview(root, { store, controls, board, pieces, replay }) {
  /** @type {Reviewed | undefined} */
  let review;
  /** @type {Mistake | undefined} The one that the board shows. */
  let chosen;
  /** Whether it is of everyone's moves, and not only this seat's. */
  let isOfAll = false;
  /** @type {AbortController | undefined} */
  let work;
  let trouble = "";
  const progress = make("progress", { "aria-label": phrases.progress });

  const goTo = controls.handler("review-step", replay.show);
  const look = controls.handler("review-mistake", (/** @type {number} */ index) => {
    chosen = review?.mistakes[index];
    return chosen && replay.show(chosen.step);
  });
  const widen = controls.handler("review-all", (/** @type {boolean} */ isWanted) => {
    isOfAll = isWanted;
    return request();
  });

  async function request() {
    work?.abort();
    const { signal } = (work = new AbortController());
    [review, trouble] = [undefined, ""];
    progress.removeAttribute("value");
    store.redraw();
    try {
      const record = await (await host.record(store.visit)).text();
      const onProgress = (/** @type {number} */ games, /** @type {number} */ planned) =>
        progress.setAttribute("value", String(games / planned));
      review = await job("review", { record, seat: isOfAll ? null : store.live.you }, { signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      trouble = sentence(error);
    }
    store.redraw();
  }

  /** @type {(mistake: Mistake, index: number) => HTMLElement} */
  const mistakeRow = (mistake, index) =>
    make(
      "li",
      {},
      makeButton({ ...look(index), class: "small" }, review?.headings[index] ?? ""),
      make("p", {}, make("b", { class: "played" }, phrases.played), mistake.played_in_words),
      make("p", {}, make("b", { class: "better" }, phrases.better), mistake.better_in_words),
      make("p", { class: "quiet" }, mistake.why),
    );

  /** @param {Reviewed} found */
  function parts({ graph, caveat, turning_points, mistakes, flawless, about_luck, luck_table }) {
    // A turn's last step ends it, and the replay would then name the next.
    const swings = turning_points.map(({ step, turn, text }) =>
      make("li", {}, makeButton({ ...goTo(step - 1), class: "small" }, phrases.turn(turn)), ` ${text}`),
    );
    const luck = luck_table.map((cells, row) =>
      make("tr", {}, ...cells.map((cell, column) => make(row && column ? "td" : "th", {}, cell))),
    );
    const isPlayer = store.live.you !== null;
    return [
      parseSvg(graph),
      make("p", { class: "quiet" }, caveat),
      make("ol", {}, ...swings),
      make("h2", {}, isPlayer && !isOfAll ? phrases.yourMistakes : phrases.allMistakes),
      mistakes.length > 0 ? make("ul", {}, ...mistakes.map(mistakeRow)) : make("p", {}, flawless),
      isPlayer && makeButton({ ...widen(!isOfAll), class: "small" }, isOfAll ? phrases.showMine : phrases.showAll),
      make("h2", {}, phrases.luck),
      make("table", {}, ...luck),
      make("p", { class: "quiet" }, about_luck),
    ];
  }

  /** @type {(actions: Action[], kind: string) => Element[]} */
  const marks = (actions, kind) =>
    actions.flatMap((action) => {
      const place = placeOfAction(action);
      const halo = place && pieces.halo(place);
      halo?.setAttribute("class", kind);
      return halo ?? [];
    });

  function show() {
    if (!work) return;
    if (trouble) fill(root, make("p", { class: "trouble" }, trouble), makeButton(widen(isOfAll), phrases.retry));
    else if (review) fill(root, ...parts(review));
    else root.replaceChildren(make("p", {}, phrases.working), progress);
    if (!chosen) return;
    const isShown = store.isReplaying() && store.table.step === chosen.step;
    board.mark(isShown ? [...marks([chosen.played], "played"), ...marks(chosen.line, "better")] : []);
  }

  store.on("table", show);
  return { begin: () => (work && !trouble ? undefined : request()) };
}
