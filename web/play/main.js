// Makes the first page, or the table that the address names, and wires its parts together.

import { BoardElement } from "../board.js";
import { closeDialog } from "../dom.js";
import { createContinue } from "../continue.js";
import { createNotices } from "../notices.js";
import { partsOf } from "../parts.js";
import { sentence } from "../text.js";
import { createAlarm } from "./alarm.js";
import { createAutoAnswers } from "./auto-answers.js";
import { createBank } from "./bank.js";
import { createBanner } from "./banner.js";
import { createChart } from "./chart.js";
import { createControls } from "./controls.js";
import { createDock } from "./dock.js";
import { createEnding } from "./ending.js";
import { createFigures } from "./figures.js";
import { createHome } from "./home.js";
import * as host from "./host.js";
import { createJournal } from "./journal.js";
import { createKeys } from "./keys.js";
import { tokensFor } from "./links.js";
import { createLobby } from "./lobby.js";
import { createMenu } from "./menu.js";
import { createOfferSheet } from "./offer.js";
import { createOwnTables } from "./own.js";
import { connection, tab } from "./phrases.js";
import { createPieces } from "./pieces.js";
import { createPlaces } from "./places.js";
import { createQuestions } from "./questions.js";
import { createReplay } from "./replay.js";
import { createRequests } from "./requests.js";
import { createReview } from "./review.js";
import { createRulesCard } from "./rules-card.js";
import { createSettingsDialog } from "./settings-dialog.js";
import { createSettings } from "./settings.js";
import { createSheet } from "./sheet.js";
import { createSheets } from "./sheets.js";
import { createSounds } from "./sounds.js";
import { createStandings } from "./standings.js";
import { createStatistics } from "./statistics.js";
import { createStore } from "./store.js";
import { createSummons } from "./summons.js";
import * as theme from "./theme.js";
import { createTrade } from "./trade.js";
import { createWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{store: Store, notices: Notices, controls: Controls, settings: Settings}} Common What both need. */

const RETRY_MILLISECONDS = 2000;

const page = document.body;
const notices = createNotices(partsOf(page).element("notice"), {
  spoken: partsOf(page).element("spoken"),
  onWarning: () => closeDialog(page),
});

customElements.define("mapkey-board", BoardElement);

const { dialog, element, find, guarded, onClick } = partsOf(page, notices.warn);

/** Nothing works without its choices, so this tries until it has them. */
async function fetchLobby() {
  for (;;) {
    try {
      const lobby = await host.lobby();
      notices.dismiss();
      return lobby;
    } catch (error) {
      notices.notify(connection.retrying(sentence(error)));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/** @type {(text: string, isAwaited: boolean) => void} For whoever is looking at another tab. */
function showInTab(text, isAwaited) {
  document.title = isAwaited ? tab.yourTurn : tab.table(text);
  const icon = partsOf(document.head).find("icon", HTMLLinkElement);
  const picture = new URL(isAwaited ? "your-turn.svg" : "../icon.svg", import.meta.url).href;
  if (icon.href !== picture) icon.href = picture;
}

/** @param {Common} common */
function showHome(common) {
  const own = createOwnTables(element("own"), common);
  const home = createHome(element("home"), { ...common, own });
  document.title = tab.home;
  addEventListener("pageshow", home.resume);
  addEventListener("pageshow", createContinue(find("continue", HTMLAnchorElement)).show);
  home.show();
}

/** @param {Common} common The parts hear of a change in the order in which they are made. */
function makeTable(common) {
  const { store } = common;
  const words = createWords(common);
  const board = find("board", BoardElement);
  board.zoomsByWheel = () => store.table?.game !== null;
  const sheet = createSheet(element("sheet"), {
    ...common,
    returnFocus: () => document.getElementById("end")?.focus(),
  });
  const shared = { ...common, words, board, sheet };

  const chart = createChart(find("figures", SVGDefsElement), shared);
  const figures = createFigures(shared);
  const pieces = createPieces(find("pieces", SVGSVGElement), { store, chart, figures });
  const places = createPlaces(find("places", SVGSVGElement), {
    ...shared,
    confirmation: element("confirm"),
    chart,
    figures,
  });
  const sounds = createSounds(page, shared);
  createBanner(element("banner"), { ...shared, places, sounds, onPrompt: showInTab });
  createAlarm(element("alarm"), { ...shared, handoverNote: element("handover") });
  const settingsDialog = createSettingsDialog(dialog("settings-dialog"), shared);
  const rulesCard = createRulesCard(dialog("rules-card"), { store, chart });
  for (const id of ["open-rules", "menu-rules"]) onClick(id, rulesCard.open);
  createSummons({ store, onClick: () => focus() });
  createLobby(element("lobby"), { ...shared, chart, settingsDialog });
  createStandings(element("standings"), shared);

  const replay = createReplay(element("replay"), shared);
  const autoAnswers = createAutoAnswers(shared);
  const questions = createQuestions(shared);
  const trade = createTrade({ ...shared, bank: createBank(shared) });
  const offer = createOfferSheet({ ...shared, questions, autoAnswers });
  const ending = createEnding({ ...shared, replay, onReview: () => journal.openReview() });
  createSheets({ ...shared, questions, trade, offer, ending, autoAnswers });
  createRequests(element("requests"), { ...shared, autoAnswers });
  createDock(element("dock"), { ...shared, figures, places });

  const review = createReview(element("review"), { ...shared, pieces, replay });
  const journal = createJournal(element("table"), { ...shared, pieces, review });
  createStatistics(element("journal"), shared);
  const menu = createMenu(dialog("menu"), shared);
  onClick("open-menu", menu.open);
  createKeys(page, { ...shared, places, journal, replay, menu });
}

/** @type {(id: string, common: Common) => void} */
function showTable(id, common) {
  const { store } = common;
  store.on("table", () => {
    element("table").hidden = false;
    Object.assign(element("table").dataset, { stage: store.table.game ? "game" : "lobby", step: store.table.step });
  });
  store.on("loss", () => {
    // A page that has seen its table waits for it, as the server may be back with the right folder.
    if (store.table || !["no-table", "damaged"].includes(store.loss?.kind ?? ""))
      return (element("table").hidden = false);
    store.leave();
    element("table").hidden = true;
    showHome(common);
    notices.warn(store.loss);
  });
  makeTable(common);
  store.sitAt(id, tokensFor(id));
  addEventListener("hashchange", () => store.sitAt(id, tokensFor(id)));
}

async function main() {
  const store = createStore({ lobby: await fetchLobby(), notices, onRollback: () => location.reload() });
  const controls = createControls(page, { store, notices });
  const settings = createSettings(element("settings"), { store, notices });
  const common = { store, notices, controls, settings };
  // A chat may have taken the sentence's full stop for a part of the link.
  const id = new URLSearchParams(location.search).get("table")?.toLowerCase().match(/\w+/)?.[0];
  if (id) showTable(id, common);
  else showHome(common);
}

theme.apply();
page.classList.toggle("alone", !host.hasGuests);
await guarded(main)();
page.removeAttribute("aria-busy");
