// The work in the page's address. It is after the #, so its length is no server's concern.

/** @import { Editor } from "./editor.js" */
/** @import { Players } from "./players.js" */
/** @import { Store, Work } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

/** Browsers pass over changes of address that come too fast, so the last is made twice. */
const SETTLE_MILLISECONDS = 400;
/** A change of address keeps the browser busy, so a keystroke gets its picture first. */
const DRAWING_MILLISECONDS = 50;

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {Tabs} options.tabs
 * @param {Players} options.players
 * @param {Editor} options.editor
 */
export function createAddress({ store, tabs, players, editor }) {
  /** @returns {{work: Partial<Work>, tab: string | null} | null} */
  function read() {
    const fields = new URLSearchParams(location.hash.slice(1) || location.search);
    const text = fields.get("mapkey");
    if (text === null) return null;
    players.give(fields.get("players"));
    const pairs = (fields.get("locked") ?? "").matchAll(/(-?\d{1,5})_(-?\d{1,5})/g);
    const locked = [...pairs].map(([, q, r]) => ({ q: Number(q), r: Number(r) }));
    const made = history.state?.text === text ? history.state.made : null;
    return { work: { text, locked, made }, tab: fields.get("tab") };
  }

  function write() {
    const { text, made, locked } = store.work;
    const fields = new URLSearchParams({ mapkey: text, players: String(store.players()), tab: tabs.current() });
    if (locked.length) fields.set("locked", locked.map(({ q, r }) => `${q}_${r}`).join("."));
    try {
      // A command stays out of the address, or a link could have the page recommend any at all.
      history.replaceState({ text, made }, "", `${location.pathname}#${fields}`);
    } catch {
      // Safari throws where others pass over.
    }
  }

  /** Goes to the game's page, with the board. */
  function play() {
    if (!store.board()) throw new Error("mend the key first, since it can't be read");
    location.assign(
      `play/#${new URLSearchParams({ mapkey: store.work.text, players: String(store.players()), tab: tabs.current() })}`,
    );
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
  for (const choice of [players, tabs]) choice.onChange(() => store.view.text && keep());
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
