// The tables of one round, each with a field for every player's points.

import { activeElement, make } from "./dom.js";
import { partsOf } from "./parts.js";
import { fill } from "./patch.js";
import { scoreCards as phrases } from "./phrases.js";

/** @import { ShownGame, ShownStage } from "./types/replies.js" */
/** @import { Entering } from "./types/requests.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {(entering: Entering) => void} options.onEnter
 */
export function createScoreCards(root, { onEnter }) {
  const { element, select } = partsOf(root);

  /** @type {ShownStage[]} */
  let stages = [];
  /** Who sits where in the cards that are drawn. */
  let drawn = "";

  /** @param {ShownGame} game */
  function card({ name, table, players }) {
    const row = (/** @type {string} */ player) =>
      make(
        "div",
        {},
        make("bdi", {}, player),
        make("input", {
          type: "number",
          inputmode: "numeric",
          min: "0",
          max: "999",
          "aria-label": phrases.pointsOf(player),
        }),
        make(
          "label",
          {},
          make("input", { type: "radio", name: `won ${name}`, "aria-label": phrases.wonLabel(player) }),
          phrases.won,
        ),
      );
    const legend = make("legend", {}, make("b", {}, phrases.table(table)), " ", make("span", { class: "quiet" }));
    return make("fieldset", { "data-game": name }, legend, ...players.map(row));
  }

  /** @type {(card: Element, type: string) => HTMLInputElement[]} */
  const fields = (card, type) => [...card.querySelectorAll("input")].filter((field) => field.type === type);

  /** @type {(card: Element, game: ShownGame) => void} */
  function update(card, { points, winner, marked, is_doubtful }) {
    fields(card, "number").forEach(
      (field, seat) => field === activeElement() || (field.value = `${points[seat] ?? ""}`),
    );
    fields(card, "radio").forEach((field, seat) => (field.checked = seat === (winner ?? marked)));
    const missing = points.filter((it) => it === null).length;
    const state = missing === points.length ? "" : missing > 0 ? phrases.incomplete : phrases.tied;
    card.querySelector(".quiet")?.replaceChildren(winner === null ? state : is_doubtful ? phrases.doubtful : "✓");
    card.querySelector(".quiet")?.classList.toggle("troubled", winner !== null && is_doubtful);
    card.classList.toggle("done", winner !== null);
  }

  function draw() {
    const games = stages[select("stage-shown").selectedIndex]?.games ?? [];
    const seating = JSON.stringify(games.map(({ name, players }) => [name, players]));
    if (seating !== drawn) element("score-cards").replaceChildren(...games.map(card));
    drawn = seating;
    [...element("score-cards").children].forEach((card, at) => games[at] && update(card, games[at]));
  }

  /** @param {ShownStage[]} latest When they are seated anew, the first with a result to come is shown. */
  function show(latest) {
    const outline = (/** @type {ShownStage[]} */ all) =>
      JSON.stringify(all.map((it) => it.games.map((game) => game.players)));
    const [isNew, chosen] = [outline(latest) !== outline(stages), select("stage-shown").selectedIndex];
    stages = latest;
    const played = (/** @type {ShownStage} */ { games }) => games.filter(({ winner }) => winner !== null).length;
    fill(
      select("stage-shown"),
      ...stages.map((it) => make("option", {}, phrases.stage(it.title, played(it), it.games.length))),
    );
    const open = stages.findIndex((stage) => played(stage) < stage.games.length);
    select("stage-shown").selectedIndex = isNew ? (open < 0 ? stages.length - 1 : open) : chosen;
    draw();
  }

  /** @param {Event} event A change of points takes the mark of a winner off, since it was made for the old ones. */
  function enter({ target }) {
    const card = target instanceof HTMLInputElement && target.closest("[data-game]");
    const game =
      card && stages.flatMap(({ games }) => games).find(({ name }) => name === card.getAttribute("data-game"));
    if (!card || !game || !target.reportValidity()) return;
    const points = fields(card, "number").map((field) =>
      field.value === "" || !field.validity.valid ? null : Number(field.value),
    );
    const winner = target.type === "radio" ? fields(card, "radio").indexOf(target) : null;
    onEnter({ game: game.name, points, winner });
  }

  select("stage-shown").addEventListener("change", draw);
  element("score-cards").addEventListener("input", enter);

  return { show };
}
