// Preferences, links, and stepping out.

import { darkness } from "../device.js";
import { makeButton, save } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { capital, sentence } from "../text.js";
import { record } from "./host.js";
import * as links from "./links.js";
import { prefer, preferences } from "./memory.js";
import { menu as phrases } from "./phrases.js";
import { askLeave, canNotify } from "./summons.js";
import * as theme from "./theme.js";
import { termsInWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createMenu>} Menu */

/**
 * @param {HTMLDialogElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 */
export function createMenu(root, { store, notices, controls }) {
  const { element, input, onClick, select } = partsOf(root, notices.notifyError);

  const relink = controls.handler("relink", async (/** @type {number} */ seat) => {
    const name = store.player(seat)?.name;
    if (!confirm(phrases.confirmNewLink(name))) return;
    try {
      input("new-link").value = links.forSeat(
        store.address,
        store.visit.id,
        (await store.command("link", { seat })).token,
      );
      element("new-link-line").hidden = false;
      element("relink-said").textContent = phrases.sendLink(name);
    } catch (error) {
      element("relink-said").textContent = sentence(error);
    }
  });

  function showRelinks() {
    const { seats, you, host } = store.live;
    const keys = seats.flatMap((player, seat) =>
      player && !player.bot && seat !== you
        ? makeButton({ ...relink(seat), class: "small" }, phrases.newLink(player.name))
        : [],
    );
    element("relinks").hidden = you === null || you !== host || keys.length === 0;
    element("new-link-line").hidden = true;
    element("relink-said").textContent = "";
    fill(element("lost-seats"), ...keys);
  }

  function open() {
    const [{ terms, game, you }, chosen] = [store.live, preferences()];
    element("menu-terms").textContent =
      [termsInWords(terms), ...terms.house_rules.map(capital)].join(" · ") + `. ${terms.at_sea ?? ""}`;
    [input("sound").checked, input("auto-decline").checked, select("theme").value] = [
      chosen.sound,
      chosen.autoDecline,
      chosen.theme,
    ];
    [input("no-offers").checked, input("notify").checked] = [chosen.noOffers, chosen.notify];
    element("notifying").hidden = !canNotify();
    input("watch-link").value = links.forFriends(store.address, store.visit.id);
    Object.assign(input("seat-link"), {
      type: "password",
      value: you === null ? "" : links.forSeat(store.address, store.visit.id, store.visit.token),
    });
    element("seat-menu").hidden = you === null;
    element("step-out").hidden = you === null || !game || game.ending !== null || store.player(you)?.stand_in === true;
    const isAlone = store.live.seats.every((player, seat) => player?.bot || seat === you);
    element("save-game").hidden = !game || !(isAlone || store.live.over);
    showRelinks();
    root.showModal();
  }

  /** @type {(button: string, field: string) => void} A notice would be behind the dialog. */
  function copies(button, field) {
    const label = element(button).textContent;
    onClick(button, () => (element(button).textContent = links.copyField(input(field))));
    root.addEventListener("close", () => (element(button).textContent = label));
  }

  function showShortcuts() {
    element("shortcuts").setAttribute("open", "");
    open();
  }

  copies("copy-watch", "watch-link");
  copies("copy-seat", "seat-link");
  copies("copy-new-link", "new-link");
  onClick("save-game", async () => save(await record(store.visit), `mapkey-${store.visit.id}.json`));
  onClick("step-out", () => {
    root.close();
    return store.command("stand-in");
  });
  root.addEventListener("change", () => {
    prefer({
      sound: input("sound").checked,
      autoDecline: input("auto-decline").checked,
      noOffers: input("no-offers").checked,
      theme: select("theme").value,
    });
    theme.apply();
    store.redraw();
  });
  input("notify").addEventListener("change", async () => {
    input("notify").checked &&= await askLeave();
    prefer({ notify: input("notify").checked });
  });
  darkness.addEventListener("change", () => store.table && store.redraw());

  return { open, showShortcuts };
}
