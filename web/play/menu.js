// Preferences, links, and stepping out.

import { capital, dialog, element, input, select, sentence } from "../dom.js";
import { deed, fill, key, onPress } from "./controls.js";
import * as links from "./links.js";
import { prefer, preferences } from "./memory.js";
import * as store from "./store.js";
import * as theme from "./theme.js";
import { termsInWords } from "./words.js";

const relink = deed("relink", async (/** @type {number} */ seat) => {
  const name = store.player(seat)?.name;
  if (!confirm(`Make a new link for ${name}? Their old one stops working, and everyone is told.`)) return;
  try {
    input("new-link").value = links.forSeat((await store.command("link", { seat })).token);
    element("new-link-line").hidden = false;
    element("relink-said").textContent = `Send it to ${name} alone.`;
  } catch (error) {
    element("relink-said").textContent = sentence(error);
  }
});

function showRelinks() {
  const { seats, you, host } = store.live;
  const keys = seats.flatMap((player, seat) => (player && !player.bot && seat !== you ? key({ ...relink(seat), class: "small" }, `New link for ${player.name}`) : []));
  element("relinks").hidden = you === null || you !== host || keys.length === 0;
  element("new-link-line").hidden = true;
  element("relink-said").textContent = "";
  fill("lost-seats", ...keys);
}

export function open() {
  const [{ terms, game, you }, chosen] = [store.live, preferences()];
  element("menu-terms").textContent = [termsInWords(terms), ...terms.house_rules.map(capital)].join(" · ") + `. ${terms.at_sea ?? ""}`;
  [input("sound").checked, input("auto-decline").checked, select("theme").value] = [chosen.sound, chosen.autoDecline, chosen.theme];
  input("watch-link").value = links.forFriends();
  Object.assign(input("seat-link"), { type: "password", value: you === null ? "" : links.forSeat(store.visit.token) });
  element("seat-menu").hidden = you === null;
  element("step-out").hidden = you === null || !game || game.ending !== null || store.player(you)?.stand_in === true;
  showRelinks();
  dialog("menu").showModal();
}

/** @type {(button: string, field: string) => void} A notice would be behind the dialog. */
function copies(button, field) {
  const label = element(button).textContent;
  onPress(button, () => (element(button).textContent = links.copy(field)));
  dialog("menu").addEventListener("close", () => (element(button).textContent = label));
}

export function showShortcuts() {
  element("shortcuts").setAttribute("open", "");
  open();
}

export function setUp() {
  onPress("open-menu", open);
  copies("copy-watch", "watch-link");
  copies("copy-seat", "seat-link");
  copies("copy-new-link", "new-link");
  onPress("step-out", () => {
    dialog("menu").close();
    return store.command("stand-in");
  });
  dialog("menu").addEventListener("change", () => {
    prefer({ sound: input("sound").checked, autoDecline: input("auto-decline").checked, theme: select("theme").value });
    theme.apply();
    store.redraw();
  });
  theme.darkness.addEventListener("change", () => store.table && store.redraw());
}
