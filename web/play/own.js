// The games at which this browser has a seat: how each stands, and saving, opening and deleting one.

import { make, makeButton, save } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import * as host from "./host.js";
import { goToTable, here } from "./links.js";
import * as memory from "./memory.js";
import { ownTables as phrases } from "./phrases.js";
import { theme } from "./theme.js";
import { termsInWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Controls } from "./controls.js" */
/** @typedef {ReturnType<typeof createOwnTables>} OwnTables */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(id: string, title: string, ...details: string[]) => HTMLElement} */
export const tableLink = (id, title, ...details) =>
  make(
    "a",
    { href: here(id) },
    make("b", {}, title),
    ...details.map((detail) => make("span", { class: "quiet" }, detail)),
  );

/** @param {host.Table} table */
function state({ game, seats, you }) {
  if (!game) return phrases.notBegun;
  const name = (/** @type {number} */ seat) => (seat === you ? phrases.you : seats[seat]?.name);
  const score = game.standings.map(({ points }, seat) => `${name(seat)} ${points}`).join(", ");
  const winner = game.ending?.winner ?? null;
  if (game.ending) return winner === null ? phrases.over(score) : phrases.won(name(winner), score);
  return [game.current, ...game.waiting].some((seat) => seat === you)
    ? phrases.yourTurn(score)
    : phrases.turnOf(name(game.current), score);
}

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 */
export function createOwnTables(root, { notices, controls }) {
  const { element, input, onClick, onFile } = partsOf(root, notices.warn);

  /** @type {Map<string, {table: host.Table, picture: string}>} */
  const known = new Map();
  /** A long list asks only about the rows that come into view. */
  const watcher = new IntersectionObserver((rows) => {
    for (const { target } of rows.filter((row) => row.isIntersecting)) {
      watcher.unobserve(target);
      // A table that doesn't answer keeps its plain row.
      learn(target.getAttribute("data-table") ?? "").then(draw, () => {});
    }
  });

  /** @param {string} id */
  const visitTo = (id) => ({ id, token: memory.tokensOf(id)[0] });

  /** @param {string} id */
  async function learn(id) {
    const [table, { svg }] = [await host.look(visitTo(id)), await host.chart(id, theme())];
    URL.revokeObjectURL(known.get(id)?.picture ?? "");
    known.set(id, { table, picture: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  }

  const download = controls.handler("save-game", async (/** @type {string} */ id) =>
    save(await host.record(visitTo(id)), `mapkey-${id}.json`),
  );
  const remove = controls.handler("remove", async (/** @type {{id: string, title: string}} */ { id, title }) => {
    const isOwn = await host.mayDelete(visitTo(id));
    const question = isOwn ? phrases.confirmDelete(title, host.hasGuests) : phrases.confirmForget(title);
    if (!confirm(question)) return;
    if (isOwn) await host.remove(visitTo(id));
    memory.forgetTable(id);
    show();
  });

  /** @type {(id: string, title: string, time: string) => HTMLElement} */
  function row(id, title, time) {
    const { table, picture } = known.get(id) ?? {};
    const isAlone = table?.seats.every((player, seat) => player?.bot || seat === table.you);
    const refusal = table?.over || isAlone ? null : phrases.noSaveYet;
    return make(
      "div",
      { "data-table": id },
      picture ? make("img", { src: picture, alt: "" }) : make("span"),
      table ? tableLink(id, state(table), termsInWords(table.terms), time) : tableLink(id, title, time),
      makeButton(
        { ...remove({ id, title }), class: "small", "aria-label": phrases.deleteLabel(title) },
        phrases.delete,
      ),
      ...(table?.game
        ? [
            makeButton(
              { ...download(id, refusal), class: "small", "aria-label": phrases.saveLabel(title) },
              phrases.save,
            ),
          ]
        : []),
    );
  }

  function draw() {
    const seats = memory.ownTables();
    const unlisted = host.keptTables().filter((id) => !seats.some(([other]) => other === id));
    fill(
      element("own-tables"),
      ...seats.map(([id, { title, time }]) => row(id, title || phrases.untitled, when.format(time))),
      ...unlisted.map((id) => row(id, phrases.untitled, phrases.undated)),
    );
  }

  function show() {
    draw();
    watcher.disconnect();
    for (const row of element("own-tables").children) watcher.observe(row);
  }

  onClick("open-save", () => input("save-file").click());
  onFile("save-file", async (file) => {
    const { id, token } = await host.openSave(file);
    goToTable(id, token);
  });

  return { show };
}
