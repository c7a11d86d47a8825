// Before the game: joining, seats, colours, bots and settings.

import { capital, dialog, element, input, make, sentence, withCode } from "../dom.js";
import { deed, fill, key, onPress, onSubmit } from "./controls.js";
import { hasGuests } from "./host.js";
import * as links from "./links.js";
import * as memory from "./memory.js";
import * as settings from "./settings.js";
import * as store from "./store.js";
import { handover, tag, termsInWords } from "./words.js";

/** @import { Occupant } from "../types/table.js" */

/** @type {Record<string, string>} */
const LEVELS = { random: "Easy bot", standard: "Normal bot", expert: "Expert bot" };

/** @type {Record<string, unknown>} The form as it was opened. */
let unchanged = {};

const send = deed("send", (/** @type {[string, object]} */ [verb, body]) => store.command(verb, body));
const seatBot = deed("seat-bot", (/** @type {number} */ seat, control) => {
  const bot = control instanceof HTMLSelectElement && control.value;
  return bot && store.command("bots", { seat, bot });
});
const paint = deed("paint", async (/** @type {string} */ colour) => {
  await store.command("style", { colour });
  memory.prefer({ colour });
});
const rename = deed("rename", async () => {
  const name = prompt("Your name", store.player(store.table.you)?.name)?.trim();
  if (!name) return;
  await store.command("style", { name });
  memory.prefer({ name });
});
const leave = deed("leave", async () => {
  const { id, token } = store.visit;
  await store.command("leave");
  memory.forgetSeat(id, token);
});
const start = deed("start", async () => {
  for (const [seat, player] of store.table.seats.entries()) if (!player) await store.command("bots", { seat });
  await store.command("start");
});
const openSettings = deed("settings", () => {
  element("settings-place").append(element("settings"));
  settings.show(store.table.terms);
  unchanged = settings.read();
  element("settings-trouble").textContent = "";
  dialog("settings-dialog").showModal();
});

async function saveSettings() {
  try {
    await settings.settled();
    const wishes = settings.read();
    const changes = Object.fromEntries(Object.entries(wishes).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(unchanged[name])));
    // The points are one of the rules, which are replaced as a whole.
    const rules = ("rules" in changes || "points" in changes) && { rules: wishes.rules, points: wishes.points };
    await store.command("settings", { ...changes, ...rules, players: wishes.players });
    dialog("settings-dialog").close();
  } catch (error) {
    element("settings-trouble").replaceChildren(...withCode(sentence(error)));
  }
}

async function join() {
  const name = input("join-name").value.trim();
  const { token } = await store.command("join", { name: name || "Guest", colour: memory.preferences().colour || null, replace_bot: true });
  if (!token) return;
  memory.prefer({ name });
  memory.keepSeat(store.visit.id, token);
  if (!memory.isReliable()) history.replaceState(null, "", `#seat=${token}`);
  store.sitAt(store.visit.id, [token]);
}

/** @type {(seat: number, bot: string | undefined) => HTMLElement} */
function levels(seat, bot) {
  const options = Object.entries(LEVELS).map(([value, label]) => make("option", { value, ...(value === bot && { selected: "" }) }, label));
  const attributes = { ...seatBot(seat), class: "small", "data-value": bot ?? "", "aria-label": `Bot in seat ${seat + 1}` };
  return make("select", attributes, ...(bot ? [] : [make("option", { value: "" }, "Add a bot…")]), ...options);
}

/** @type {(player: Occupant | null, seat: number) => HTMLElement} */
function chair(player, seat) {
  const [isYours, isHost] = [seat === store.table.you, store.isHost()];
  const notes = [isYours && "you", seat === store.table.host && hasGuests && "host", player?.away && "away", player?.bot && !isHost && LEVELS[player.bot]];
  const row = make("li", {}, player ? tag(player) : make("span", { class: "vacant" }, "Empty seat"), make("span", { class: "quiet" }, notes.filter(Boolean).join(", ")));
  if (isHost && (!player || player.bot)) row.append(levels(seat, player?.bot ?? undefined));
  if (isYours) row.append(key({ ...rename(null), class: "small" }, "Rename"), key({ ...leave(null), class: "small social" }, "Leave"));
  else if (isHost && player) row.append(key({ ...send(["leave", { seat }]), class: "small social", "aria-label": `Remove ${player.name}` }, "✕"));
  return row;
}

function palette() {
  const swatch = (/** @type {string} */ colour) => {
    const holder = store.table.seats.find((player) => player?.colour === colour && !player.bot);
    const isOwn = holder === store.player(store.table.you);
    const attributes = paint(colour, holder && !isOwn ? `${holder.name} has that colour` : null);
    return key({ ...attributes, class: `swatch ${colour}`, "aria-label": colour, "aria-pressed": String(isOwn) });
  };
  return make("div", { class: "swatches", role: "group", "aria-label": "Your colour" }, ...store.choices.colours.map(swatch));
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
  const changes = make("div", { class: "row" }, key(send(["settings", { shuffle: true }]), "Shuffle the board"), key(openSettings(null), "Settings"));
  fill("terms", make("h2", {}, termsInWords(terms)), terms.at_sea && make("p", {}, terms.at_sea), make("p", { class: "quiet" }, `${details.filter(Boolean).join(". ")}.`), store.isHost() && changes);
}

function show() {
  const { game, seats, you, host } = store.table;
  if (game) return dialog("settings-dialog").close();
  const empty = seats.filter((player) => !player).length;
  const hasRoom = seats.some((player) => !player || player.bot);
  element("join").hidden = you !== null || !hasRoom;
  element("join-heading").textContent = host === null ? "This table is empty" : `Join ${store.player(host)?.name}'s game`;
  element("invite").hidden = you === null || !hasRoom;
  element("only-here").hidden = links.isReachable() || !store.isHost();
  input("invite-link").value = links.forFriends();
  const begin = key({ ...start(null), class: empty ? "" : "primary" }, empty ? "Fill up with bots and start" : "Start the game");
  fill("chairs", make("ol", { "aria-label": "Seats" }, ...seats.map(chair)), store.table.next_host !== null && make("p", { role: "status" }, handover()), you !== null && palette(), store.isHost() && begin);
  for (const menu of element("chairs").querySelectorAll("select")) menu.value = menu.getAttribute("data-value") ?? "";
  showTerms();
}

export function setUp() {
  Object.assign(input("join-name"), { value: memory.preferences().name, maxLength: store.choices.longest_name });
  onSubmit("join", join);
  onPress("copy-invite", () => (element("copy-invite").textContent = links.copy("invite-link")));
  onPress("save-settings", saveSettings);
  store.on("table", show);
}
