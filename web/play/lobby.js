// Before the game: joining, seats, colours, bots and settings.

import { make, makeButton } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import { hasGuests } from "./host.js";
import * as links from "./links.js";
import * as memory from "./memory.js";
import { lobby as phrases } from "./phrases.js";
import { tag, termsInWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Occupant } from "../types/table.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Controls } from "./controls.js" */
/** @import { SettingsDialog } from "./settings-dialog.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Controls} options.controls
 * @param {Words} options.words
 * @param {Chart} options.chart
 * @param {SettingsDialog} options.settingsDialog
 */
export function createLobby(root, { store, notices, controls, words, chart, settingsDialog }) {
  const { element, input, onClick, onSubmit } = partsOf(root, notices.notifyError);

  const send = controls.handler("send", (/** @type {[string, object]} */ [verb, body]) => store.command(verb, body));
  const seatBot = controls.handler("seat-bot", (/** @type {number} */ seat, control) => {
    const bot = control instanceof HTMLSelectElement && control.value;
    return bot && store.command("bots", { seat, bot });
  });
  const paint = controls.handler("paint", async (/** @type {string} */ colour) => {
    await store.command("style", { colour });
    memory.prefer({ colour });
  });
  const rename = controls.handler("rename", async () => {
    const name = prompt(phrases.askName, store.player(store.table.you)?.name)?.trim();
    if (!name) return;
    await store.command("style", { name });
    memory.prefer({ name });
  });
  const leave = controls.handler("leave", async () => {
    const { id, token } = store.visit;
    await store.command("leave");
    memory.forgetSeat(id, token);
  });
  const start = controls.handler("start", async () => {
    for (const [seat, player] of store.table.seats.entries()) if (!player) await store.command("bots", { seat });
    await store.command("start");
  });
  const openSettings = controls.handler("settings", settingsDialog.open);

  async function join() {
    const name = input("join-name").value.trim();
    const { token } = await store.command("join", {
      name: name || phrases.defaultGuest,
      colour: memory.preferences().colour || null,
      replace_bot: true,
    });
    if (!token) return;
    memory.prefer({ name });
    links.keepSeatHere(store.visit.id, token);
    store.sitAt(store.visit.id, [token]);
  }

  /** @type {(seat: number, bot: string | undefined) => HTMLElement} */
  function levels(seat, bot) {
    const options = Object.entries(phrases.levels).map(([value, label]) =>
      make("option", { value, ...(value === bot && { selected: "" }) }, label),
    );
    const attributes = {
      ...seatBot(seat),
      class: "small",
      "data-value": bot ?? "",
      "aria-label": phrases.botInSeat(seat + 1),
    };
    return make("select", attributes, ...(bot ? [] : [make("option", { value: "" }, phrases.addBot)]), ...options);
  }

  /** @type {(player: Occupant | null, seat: number) => HTMLElement} */
  function seatRow(player, seat) {
    const [isYours, isHost] = [seat === store.table.you, store.isHost()];
    const notes = [
      isYours && phrases.you,
      seat === store.table.host && hasGuests && phrases.host,
      player?.away && phrases.away,
      player?.bot && !isHost && phrases.levels[player.bot],
    ];
    const row = make(
      "li",
      {},
      player ? tag(player) : make("span", { class: "vacant" }, phrases.emptySeat),
      make("span", { class: "quiet" }, notes.filter(Boolean).join(", ")),
    );
    if (isHost && (!player || player.bot)) row.append(levels(seat, player?.bot ?? undefined));
    if (isYours)
      row.append(
        makeButton({ ...rename(null), class: "small" }, phrases.rename),
        makeButton({ ...leave(null), class: "small social" }, phrases.leave),
      );
    else if (isHost && player)
      row.append(
        makeButton(
          { ...send(["leave", { seat }]), class: "small social", "aria-label": phrases.remove(player.name) },
          "✕",
        ),
      );
    return row;
  }

  function palette() {
    const swatch = (/** @type {string} */ colour) => {
      const holder = store.table.seats.find((player) => player?.colour === colour && !player.bot);
      const isOwn = holder === store.player(store.table.you);
      const attributes = paint(colour, holder && !isOwn ? phrases.colourTaken(holder.name) : null);
      return makeButton({
        ...attributes,
        class: `swatch ${colour}`,
        "aria-label": colour,
        "aria-pressed": String(isOwn),
      });
    };
    return make(
      "div",
      { class: "swatches", role: "group", "aria-label": phrases.yourColour },
      ...store.choices.colours.map(swatch),
    );
  }

  function showTerms() {
    const { terms } = store.table;
    const { timer, offers, house_rules, random_order } = terms;
    const details = [
      house_rules.length > 0 && house_rules.map(capital).join(". "),
      timer && phrases.turnTime(timer.turn),
      phrases.mostOffers(offers),
      random_order && phrases.randomOrder,
      hasGuests && (terms.public ? phrases.public : phrases.private),
    ];
    const changes = make(
      "div",
      { class: "row" },
      makeButton(send(["settings", { shuffle: true }]), phrases.shuffle),
      makeButton(openSettings(null), phrases.settings),
    );
    fill(
      element("terms"),
      make("h2", {}, termsInWords(terms)),
      make("p", {}, chart.current?.rules[0]?.lines[0] ?? ""),
      terms.at_sea && make("p", {}, terms.at_sea),
      make("p", { class: "quiet" }, `${details.filter(Boolean).join(". ")}.`),
      store.isHost() && changes,
    );
  }

  function show() {
    const { game, seats, you, host } = store.table;
    if (game) return;
    const empty = seats.filter((player) => !player).length;
    const hasRoom = seats.some((player) => !player || player.bot);
    element("join").hidden = you !== null || !hasRoom;
    element("join-heading").textContent = host === null ? phrases.empty : phrases.join(store.player(host)?.name);
    element("invite").hidden = you === null || !hasRoom;
    element("only-here").hidden = links.isReachable(store.address) || !store.isHost();
    input("invite-link").value = links.forFriends(store.address, store.visit.id);
    const begin = makeButton(
      { ...start(null), class: empty ? "" : "primary" },
      empty ? phrases.fillAndStart : phrases.start,
    );
    fill(
      element("chairs"),
      make("ol", { "aria-label": phrases.seats }, ...seats.map(seatRow)),
      store.table.next_host !== null && make("p", { role: "status" }, words.handover()),
      you !== null && palette(),
      store.isHost() && begin,
    );
    for (const menu of element("chairs").querySelectorAll("select")) menu.value = menu.getAttribute("data-value") ?? "";
    showTerms();
  }

  Object.assign(input("join-name"), { value: memory.preferences().name, maxLength: store.choices.longest_name });
  onSubmit("join", join);
  onClick("copy-invite", () => (element("copy-invite").textContent = links.copyField(input("invite-link"))));
  store.on("table", show);
}
