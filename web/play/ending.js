// The end: everyone's points by source, the record, and a rematch.

import { capital, make, save } from "../dom.js";
import { deed, fill, key } from "./controls.js";
import * as host from "./host.js";
import { here } from "./links.js";
import * as memory from "./memory.js";
import * as replay from "./replay.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import { rich, tag } from "./words.js";

const download = deed("record", async () => save(await host.record(store.visit.id), `mapkey-${store.visit.id}.json`));
const watch = deed("replay", replay.begin);
const rematch = deed("rematch", async () => {
  const { token } = store.visit;
  // A player always asks, since the rematch that there was may have been deleted.
  const id = (store.table.you === null ? store.table.rematch : (await store.command("rematch")).id) ?? "";
  if (token) memory.keepSeat(id, token);
  location.assign(here(id) + (token && !memory.isReliable() ? `#seat=${token}` : ""));
});

/** @param {HTMLElement} panel */
function update(panel) {
  const { game, you, rematch: next } = store.table;
  if (!game?.ending) return;
  const { parts, sources, winner } = game.ending;
  const ranking = [...game.standings.entries()].sort(([a, x], [b, y]) => Number(b === winner) - Number(a === winner) || y.points - x.points);
  const head = make("tr", {}, make("th", {}, "Player"), ...sources.map(({ name }) => make("th", {}, capital(name))), make("th", {}, "Total"));
  const rows = ranking.map(([seat, { points }]) =>
    make("tr", {}, make("th", { scope: "row" }, tag(store.player(seat))), ...sources.map((source) => make("td", {}, String(source.points[seat] || "·"))), make("td", {}, make("b", {}, String(points)))),
  );
  const again = next ? (you === null ? "Watch the rematch" : "Join the rematch") : you !== null && "Rematch";
  fill(
    panel,
    sheet.heading(true, ...(winner !== null && winner === you ? ["You won the game!"] : rich(parts))),
    make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)),
    make("div", { class: "row" }, ...(again ? [key({ ...rematch(null), class: "primary" }, again)] : []), key(watch(null), "Replay"), key(download(null), "Download the record")),
  );
}

/** @type {sheet.Sheet} */
export const results = { name: "ending", open: (panel) => () => update(panel) };
