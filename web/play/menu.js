// Preferences, links, and stepping out.

import { capital, dialog, element, input, select } from "../dom.js";
import { onPress } from "./controls.js";
import * as links from "./links.js";
import { prefer, preferences } from "./memory.js";
import * as store from "./store.js";
import * as theme from "./theme.js";
import { termsInWords } from "./words.js";

export function open() {
  const [{ terms, game, you }, chosen] = [store.live, preferences()];
  element("menu-terms").textContent = [termsInWords(terms), ...terms.house_rules.map(capital)].join(" · ") + `. ${terms.at_sea ?? ""}`;
  [input("sound").checked, input("auto-decline").checked, select("theme").value] = [chosen.sound, chosen.autoDecline, chosen.theme];
  input("watch-link").value = links.forFriends();
  Object.assign(input("seat-link"), { type: "password", value: you === null ? "" : links.forOwnSeat() });
  element("seat-menu").hidden = you === null;
  element("step-out").hidden = you === null || !game || game.ending !== null || store.player(you)?.stand_in === true;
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
