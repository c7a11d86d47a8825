// Shows the first page, or the table that the address names.

import * as camera from "../camera.js";
import { element, guarded, warn } from "../dom.js";
import * as gestures from "../gestures.js";
import * as banner from "./banner.js";
import * as chart from "./chart.js";
import * as controls from "./controls.js";
import * as dock from "./dock.js";
import * as habits from "./habits.js";
import * as home from "./home.js";
import { hasGuests } from "./host.js";
import * as journal from "./journal.js";
import * as keys from "./keys.js";
import * as ledger from "./ledger.js";
import * as lobby from "./lobby.js";
import * as memory from "./memory.js";
import * as menu from "./menu.js";
import * as pieces from "./pieces.js";
import * as places from "./places.js";
import * as replay from "./replay.js";
import * as settings from "./settings.js";
import * as sheets from "./sheets.js";
import * as sounds from "./sounds.js";
import * as standings from "./standings.js";
import * as store from "./store.js";
import * as theme from "./theme.js";

/** @param {string} id A private link's token leaves the address, lest it be passed on with it. */
function tokensFor(id) {
  const given = location.hash.match(/seat=(\w+)/)?.[1];
  if (given) memory.keepSeat(id, given);
  if (given && memory.isReliable()) history.replaceState(null, "", location.search);
  return memory.tokensOf(id);
}

/** @param {string} id */
function visit(id) {
  store.on("table", () => {
    element("table").hidden = false;
    Object.assign(element("table").dataset, { stage: store.table.game ? "game" : "lobby", step: store.table.step });
  });
  store.on("loss", () => {
    // A page that has seen its table waits for it, as the server may be back with the right folder.
    if (store.table || !["no-table", "damaged"].includes(store.loss?.kind ?? "")) return (element("table").hidden = false);
    store.leave();
    element("table").hidden = true;
    home.show();
    warn(store.loss);
  });
  for (const part of [camera, chart, pieces, places, banner, lobby, standings, habits, sheets, dock, replay, journal, ledger, sounds, menu, keys]) part.setUp();
  gestures.setUp({ zoomsByWheel: () => store.table?.game !== null });
  store.sitAt(id, tokensFor(id));
  addEventListener("hashchange", () => store.sitAt(id, tokensFor(id)));
}

theme.apply();
document.body.classList.toggle("alone", !hasGuests);
await guarded(async () => {
  await store.learnChoices();
  controls.setUp();
  settings.setUp();
  // A chat may have taken the sentence's full stop for a part of the link.
  const id = new URLSearchParams(location.search).get("table")?.toLowerCase().match(/\w+/)?.[0];
  if (id) visit(id);
  else home.show();
})();
document.body.removeAttribute("aria-busy");
