// Before the game: joining, seats, colours, bots and settings.

import { copyField, make, makeButton } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { capital } from "../text.js";
import { hasGuests } from "./host.js";
import * as links from "./links.js";
import * as memory from "./memory.js";
import { tag, termsInWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Occupant } from "../types/table.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Controls } from "./controls.js" */
/** @import { SettingsDialog } from "./settings-dialog.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

/** @type {Record<string, string>} */
const LEVELS = { random: "Easy bot", standard: "Normal bot", expert: "Expert bot" };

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
    const name = prompt("Your name", store.player(store.table.you)?.name)?.trim();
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
      name: name || "Guest",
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
    const options = Object.entries(LEVELS).map(([value, label]) =>
      make("option", { value, ...(value === bot && { selected: "" }) }, label),
    );
    const attributes = {
      ...seatBot(seat),
      class: "small",
      "data-value": bot ?? "",
      "aria-label": `Bot in seat ${seat + 1}`,
    };
    return make("select", attributes, ...(bot ? [] : [make("option", { value: "" }, "Add a bot…")]), ...options);
  }

  /** @type {(player: Occupant | null, seat: number) => HTMLElement} */
  function seatRow(player, seat) {
    const [isYours, isHost] = [seat === store.table.you, store.isHost()];
    const notes = [
      isYours && "you",
      seat === store.table.host && hasGuests && "host",
      player?.away && "away",
      player?.bot && !isHost && LEVELS[player.bot],
    ];
    const row = make(
      "li",
      {},
      player ? tag(player) : make("span", { class: "vacant" }, "Empty seat"),
      make("span", { class: "quiet" }, notes.filter(Boolean).join(", ")),
    );
    if (isHost && (!player || player.bot)) row.append(levels(seat, player?.bot ?? undefined));
    if (isYours)
      row.append(
        makeButton({ ...rename(null), class: "small" }, "Rename"),
        makeButton({ ...leave(null), class: "small social" }, "Leave"),
      );
    else if (isHost && player)
      row.append(
        makeButton({ ...send(["leave", { seat }]), class: "small social", "aria-label": `Remove ${player.name}` }, "✕"),
      );
    return row;
  }

  function palette() {
    const swatch = (/** @type {string} */ colour) => {
      const holder = store.table.seats.find((player) => player?.colour === colour && !player.bot);
      const isOwn = holder === store.player(store.table.you);
      const attributes = paint(colour, holder && !isOwn ? `${holder.name} has that colour` : null);
      return makeButton({
        ...attributes,
        class: `swatch ${colour}`,
        "aria-label": colour,
        "aria-pressed": String(isOwn),
      });
    };
    return make(
      "div",
      { class: "swatches", role: "group", "aria-label": "Your colour" },
      ...store.choices.colours.map(swatch),
    );
  }

  function showTerms() {
    const { terms } = store.table;
    const { timer, offers, house_rules, random_order } = terms;
    const details = [
      house_rules.length > 0 && house_rules.map(capital).join(". "),
      timer && `${timer.turn} s for a turn`,
      `Up to ${offers} offers a turn`,
      random_order && "The order of play is drawn at the start",
      hasGuests && (terms.public ? "Anyone can find this table" : "Only those with the link can join"),
    ];
    const changes = make(
      "div",
      { class: "row" },
      makeButton(send(["settings", { shuffle: true }]), "Shuffle the board"),
      makeButton(openSettings(null), "Settings"),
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
    element("join-heading").textContent =
      host === null ? "This table is empty" : `Join ${store.player(host)?.name}'s game`;
    element("invite").hidden = you === null || !hasRoom;
    element("only-here").hidden = links.isReachable(store.address) || !store.isHost();
    input("invite-link").value = links.forFriends(store.address, store.visit.id);
    const begin = makeButton(
      { ...start(null), class: empty ? "" : "primary" },
      empty ? "Fill up with bots and start" : "Start the game",
    );
    fill(
      element("chairs"),
      make("ol", { "aria-label": "Seats" }, ...seats.map(seatRow)),
      store.table.next_host !== null && make("p", { role: "status" }, words.handover()),
      you !== null && palette(),
      store.isHost() && begin,
    );
    for (const menu of element("chairs").querySelectorAll("select")) menu.value = menu.getAttribute("data-value") ?? "";
    showTerms();
  }

  Object.assign(input("join-name"), { value: memory.preferences().name, maxLength: store.choices.longest_name });
  onSubmit("join", join);
  onClick("copy-invite", () => (element("copy-invite").textContent = copyField(input("invite-link"))));
  store.on("table", show);
}
