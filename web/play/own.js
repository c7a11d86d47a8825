// The tables at which this browser has a seat, and deleting one.

import { make, makeButton } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import * as host from "./host.js";
import { here } from "./links.js";
import * as memory from "./memory.js";

/** @import { Controls } from "./controls.js" */
/** @typedef {ReturnType<typeof createOwnTables>} OwnTables */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(id: string, title: string, detail: string) => HTMLElement} */
export const tableLink = (id, title, detail) =>
  make("a", { href: here(id) }, make("b", {}, title), make("span", { class: "quiet" }, detail));

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Controls} options.controls
 */
export function createOwnTables(root, { controls }) {
  const { element } = partsOf(root);

  const remove = controls.handler("remove", async (/** @type {{id: string, title: string}} */ { id, title }) => {
    const visit = { id, token: memory.tokensOf(id)[0] };
    const isOwn = await host.mayDelete(visit);
    const question = isOwn
      ? `Delete “${title}”${host.hasGuests ? " for everyone" : ""}? That can't be undone.`
      : `Take “${title}” off this list? This browser forgets your seat there.`;
    if (!confirm(question)) return;
    if (isOwn) await host.remove(visit);
    memory.forgetTable(id);
    show();
  });

  /** @type {(id: string, title: string, detail: string) => HTMLElement} */
  const row = (id, title, detail) =>
    make(
      "div",
      {},
      tableLink(id, title, detail),
      makeButton({ ...remove({ id, title }), class: "small", "aria-label": `Delete ${title}` }, "Delete"),
    );

  function show() {
    const seats = memory.ownTables();
    const unlisted = host.keptTables().filter((id) => !seats.some(([other]) => other === id));
    const rows = [
      ...seats.map(([id, { title, time }]) => row(id, title || "A table", when.format(time))),
      ...unlisted.map((id) => row(id, "A table", "From an earlier visit")),
    ];
    root.hidden = rows.length === 0;
    fill(element("own-tables"), ...rows);
  }

  return { show };
}
