// The work in the page's address. It is after the #, so its length is no server's concern.

import { address as phrases } from "./phrases.js";
import { intactSource } from "./source.js";

/** @import { Editor } from "./editor.js" */
/** @import { ShuffleOptions } from "./options.js" */
/** @import { Players } from "./players.js" */
/** @import { Source } from "./source.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Wants } from "./wants.js" */

/** Browsers pass over changes of address that come too fast, so the last is made twice. */
const SETTLE_MILLISECONDS = 400;
/** A change of address keeps the browser busy, so a keystroke gets its picture first. */
const DRAWING_MILLISECONDS = 50;

/** @type {(fields: URLSearchParams, name: string) => string[]} */
const listIn = (fields, name) => fields.get(name)?.split(".").filter(Boolean) ?? [];

/** @type {(fields: URLSearchParams, dealt: string) => Source | null} */
function sourceIn(fields, dealt) {
  const [text, gone] = [fields.get("from"), listIn(fields, "gone")];
  const [fewest, most] = listIn(fields, "usual").map(Number);
  return text || gone.length > 0 ? { text, gone, dealt, usualFor: fewest && most ? [fewest, most] : null } : null;
}

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Tabs} options.tabs
 * @param {Players} options.players
 * @param {Editor} options.editor
 * @param {Wants} options.wants
 * @param {ShuffleOptions} options.options
 */
export function createAddress({ store, tabs, players, editor, wants, options }) {
  /** @returns {{work: Partial<Work>, tab: string | null} | null} */
  function read() {
    const fields = new URLSearchParams(location.hash.slice(1) || location.search);
    const text = fields.get("mapkey");
    if (text === null) return null;
    players.give(fields.get("players"));
    wants.give({
      wants: fields.getAll("want"),
      symmetry: fields.get("symmetry") ?? "",
      without: listIn(fields, "without"),
    });
    options.give(fields.has("clockwise"));
    const pairs = (fields.get("locked") ?? "").matchAll(/(-?\d{1,5})_(-?\d{1,5})/g);
    const locked = [...pairs].map(([, q, r]) => ({ q: Number(q), r: Number(r) }));
    const made = history.state?.text === text ? history.state.made : null;
    return { work: { text, locked, made, source: sourceIn(fields, text) }, tab: fields.get("tab") };
  }

  function current() {
    const [{ text, locked, source }, intact, wanted] = [store.work, intactSource(store.work), wants.read()];
    const fields = new URLSearchParams({ mapkey: text, players: String(store.players()), tab: tabs.current() });
    for (const want of wanted.wants) fields.append("want", want);
    const optional = {
      locked: locked.map(({ q, r }) => `${q}_${r}`).join("."),
      symmetry: wanted.symmetry,
      without: wanted.without.join("."),
      clockwise: options.isClockwise() && "1",
      gone: source?.gone.join("."),
      usual: intact?.usualFor?.join("."),
      from: intact?.text,
    };
    for (const [name, value] of Object.entries(optional)) if (value) fields.set(name, value);
    return fields;
  }

  function write() {
    const { text, made } = store.work;
    try {
      // A command stays out of the address, or a link could have the page recommend any at all.
      history.replaceState({ text, made }, "", `${location.pathname}#${current()}`);
    } catch {
      // Safari throws where others pass over.
    }
  }

  /** Goes to the game's page, with the board. */
  function play() {
    if (!store.board()) throw new Error(phrases.unreadable);
    location.assign(`play/#${current()}`);
  }

  let settling = 0;
  const keep = () => {
    if (editor.hasFocus()) setTimeout(write, DRAWING_MILLISECONDS);
    else write();
    clearTimeout(settling);
    settling = setTimeout(write, SETTLE_MILLISECONDS);
  };
  store.on("work", keep);
  store.on("failure", write);
  for (const choice of [players, tabs, wants, options]) choice.onChange(() => store.view.text && keep());
  addEventListener("hashchange", (event) => {
    // A pending write may have put the old address back already.
    history.replaceState(null, "", event.newURL);
    const kept = read();
    if (!kept) return;
    store.replace("", (work) => store.commit({ ...work, ...kept.work }));
    tabs.show(kept.tab ?? "");
  });

  return { read, play };
}
