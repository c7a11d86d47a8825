// The work in the page's address. It is after the #, so its length is no server's concern.

import { element } from "./dom.js";
import * as players from "./players.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";

/** Browsers pass over changes of address that come too fast, so the last is made twice. */
const SETTLE_MILLISECONDS = 400;
/** A change of address keeps the browser busy, so a keystroke gets its picture first. */
const DRAWING_MILLISECONDS = 50;

/** @returns {{work: Partial<store.Work>, tab: string | null} | null} */
export function read() {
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

export function setUp() {
  let settling = 0;
  const keep = () => {
    if (document.activeElement === element("key")) setTimeout(write, DRAWING_MILLISECONDS);
    else write();
    clearTimeout(settling);
    settling = setTimeout(write, SETTLE_MILLISECONDS);
  };
  store.on("work", keep);
  store.on("failure", write);
  for (const id of ["players", "jobs"]) element(id).addEventListener("change", () => store.view.text && keep());
  addEventListener("hashchange", (event) => {
    // A pending write may have put the old address back already.
    history.replaceState(null, "", event.newURL);
    const kept = read();
    if (!kept) return;
    store.replace("", (work) => store.commit({ ...work, ...kept.work }));
    tabs.choose(kept.tab ?? "");
  });
}
