// The pieces on the board, the longest road, and a glow on what has just happened.

import { shape } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { pieces as phrases } from "./phrases.js";

/** @import { Hex, Place, Position } from "../types/table.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Figures } from "./figures.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createPieces>} Pieces */

/**
 * @param {SVGSVGElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Chart} options.chart
 * @param {Figures} options.figures
 */
export function createPieces(root, { store, chart, figures }) {
  const { find } = partsOf(root);

  /** @type {Map<string, Element>} */
  const shown = new Map();
  /** @param {string} id */
  const layer = (id) => find(id, SVGGElement);

  /** @param {Position} game Only the new ones are added, so that only they drop in. */
  function showPieces({ roads, ships, buildings }) {
    /** @type {[string, number, Place][]} */
    const all = [];
    for (const [edge, seat] of roads) all.push(["road", seat, { edge }]);
    for (const [edge, seat] of ships) all.push(["ship", seat, { edge }]);
    for (const [corner, seat, kind] of buildings) all.push([kind, seat, { corner }]);
    const wanted = new Map(all.map((one) => [JSON.stringify(one), one]));
    for (const [name, node] of shown) if (!wanted.has(name) && shown.delete(name)) node.remove();
    for (const [name, [kind, seat, place]] of wanted) {
      const [spot, owner] = [chart.spotOf(place), store.player(seat)];
      if (shown.has(name) || !spot || !owner) continue;
      const attributes = {
        role: "img",
        "aria-label": phrases.piece(owner.name, kind, spot.label),
        class: store.news.length ? "fresh" : "",
      };
      shown.set(
        name,
        layer("edge" in place ? "ways" : "buildings").appendChild(figures.piece(kind, seat, spot, attributes)),
      );
    }
  }

  /** @type {(figure: string, hex: Hex | null) => void} */
  function showBlocker(figure, hex) {
    const tile = hex && chart.tileAt(hex);
    const old = layer("blockers").querySelector(`.${figure}`);
    if (!tile) return old?.remove();
    const node =
      old instanceof SVGElement
        ? old
        : layer("blockers").appendChild(shape("use", { class: figure, href: `#${figure}`, role: "img" }));
    node.setAttribute("aria-label", phrases.blocker(figure, tile.label));
    node.style.translate = tile.stand.map((length) => `${length}px`).join(" ");
  }

  /** @param {Place} place */
  function halo(place) {
    const { x = 0, y = 0 } = chart.spotOf(place) ?? {};
    const transform = `translate(${x} ${y})`;
    return "tile" in place
      ? shape("path", { d: chart.current?.outline ?? "", transform })
      : shape("circle", { r: "30", transform });
  }

  /** @param {Position} game */
  function glow(game) {
    const sum = store.news.findLast(({ roll }) => roll)?.roll?.sum;
    const isBlocked = (/** @type {Hex} */ { q, r }) => q === game.robber?.q && r === game.robber.r;
    const rolled =
      chart.current?.tiles
        .filter(({ number, at }) => number === sum && !isBlocked(at))
        .map(({ at }) => ({ tile: at })) ?? [];
    const places = [...rolled, ...store.news.flatMap(({ place }) => place ?? [])];
    if (places.length) layer("glow").replaceChildren(...places.map(halo));
  }

  /** @param {number[]} route */
  function showRoute(route) {
    const ends = route.map((edge) =>
      (chart.current?.edges[edge] ?? []).map((corner) => chart.current?.corners[corner]),
    );
    fill(
      layer("route"),
      route.length > 0 && shape("path", { d: ends.map(([a, b]) => `M${a?.x} ${a?.y}L${b?.x} ${b?.y}`).join("") }),
    );
  }

  store.on("table", () => {
    const { game, board } = store.table;
    // In the lobby the board may have been another, with other places.
    if (!game || chart.current?.version.split(".")[0] !== board.split(".")[0]) return;
    showPieces(game);
    showBlocker("robber", game.robber);
    showBlocker("pirate", game.pirate);
    showRoute(game.route);
    glow(game);
  });

  return { halo };
}
