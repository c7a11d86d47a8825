// The first page: hosting a table, and finding one.

import { counted, element, guarded, input, make, onClick, select } from "../dom.js";
import { fill } from "./controls.js";
import * as host from "./host.js";
import { here } from "./links.js";
import * as memory from "./memory.js";
import * as own from "./own.js";
import * as settings from "./settings.js";
import * as store from "./store.js";
import { termsInWords } from "./words.js";

const BETWEEN_LOOKS_MILLISECONDS = 4000;

/** It stays so while the table's page loads, or a second tap would make a second table. */
let isFounding = false;

/** @param {boolean} isAgainstBots */
async function found(isAgainstBots) {
  await settings.settled();
  const [wishes, name] = [settings.read(), input("host-name").value.trim()];
  if (select("source").value === "map" && !wishes.mapkey) throw new Error("paste a map or open its file, or choose another board");
  if (isFounding) return;
  isFounding = true;
  try {
    const bots = isAgainstBots ? wishes.players - 1 : 0;
    const visit = await host.found({ ...wishes, name: name || (isAgainstBots ? "Player" : "Host"), colour: memory.preferences().colour || null, bots });
    memory.prefer({ name });
    memory.keepSeat(visit.id, visit.token);
    location.assign(here(visit.id) + (memory.isReliable() ? "" : `#seat=${visit.token}`));
  } catch (error) {
    isFounding = false;
    throw error;
  }
}

async function look() {
  const { tables } = document.hidden ? { tables: undefined } : await host.listings().catch(() => ({ tables: undefined }));
  const entries = tables?.map(({ id, host, free, terms }) => own.entry(id, `${host}: ${counted(free, "seat")} free`, termsInWords(terms)));
  if (entries) fill("listings", ...entries, entries.length === 0 && make("p", { class: "quiet" }, "None just now. Most tables are joined by a link from their host."));
  setTimeout(look, BETWEEN_LOOKS_MILLISECONDS);
}

export function show() {
  element("home").hidden = false;
  document.title = "Play at mapkey";
  Object.assign(input("host-name"), { value: memory.preferences().name, maxLength: store.choices.longest_name });
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("mapkey")) settings.useMap(given.get("mapkey") ?? "", given.get("players"));
  element("to-builder").setAttribute("href", `../${memory.builderHash(given.has("mapkey") ? location.hash : undefined)}`);
  element("host").addEventListener("submit", (event) => {
    event.preventDefault();
    guarded(() => found(!host.hasGuests))();
  });
  onClick("solo", () => found(true));
  own.show();
  // The way back from a table may find this page as it was left.
  addEventListener("pageshow", () => {
    isFounding = false;
    own.show();
  });
  if (host.hasGuests) return look();
  element("host-heading").textContent = "Play against bots";
  element("solo").className = "primary";
}
