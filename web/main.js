// Makes the builder's parts, and wires them together.

import { createAddress } from "./address.js";
import { createAdvice } from "./advice.js";
import { createBalance } from "./balance.js";
import { BoardElement } from "./board.js";
import { createBox } from "./box.js";
import { createCompletion } from "./completion.js";
import { darkness } from "./device.js";
import { closeDialog, named } from "./dom.js";
import { createDragging } from "./dragging.js";
import { createEarlier } from "./earlier.js";
import { createEditor } from "./editor.js";
import { createEdits } from "./edits.js";
import { createEntry } from "./entry.js";
import { createFindings } from "./findings.js";
import { createImports } from "./imports.js";
import { createJobs } from "./jobs.js";
import { createKeys } from "./keys.js";
import { createLaying } from "./laying.js";
import * as library from "./library.js";
import { createLocks } from "./locks.js";
import { rememberFields } from "./memory.js";
import { createNotices } from "./notices.js";
import { createOffers } from "./offers.js";
import { createShuffleOptions } from "./options.js";
import { createContinue } from "./continue.js";
import { createPack } from "./pack.js";
import { partsOf } from "./parts.js";
import { createPlayers } from "./players.js";
import { createPlaytest } from "./playtest.js";
import { createSea } from "./sea.js";
import { createShare } from "./share.js";
import { createShortcuts } from "./shortcuts.js";
import { createShuffle } from "./shuffle.js";
import { createStartDialog } from "./start.js";
import { afresh, createStore } from "./store.js";
import { createTabs } from "./tabs.js";
import { createTiles } from "./tiles.js";
import { createTools } from "./tools.js";
import { createWants } from "./wants.js";

/** @import { ViewRequest } from "./types/requests.js" */

const page = document.body;
const notices = createNotices(partsOf(page).element("notice"), {
  spoken: partsOf(page).element("spoken"),
  onWarning: () => closeDialog(page),
});

customElements.define("mapkey-board", BoardElement);

const { dialog, element, find, guarded, input, onClick, picked, select } = partsOf(page, notices.warn);

/** @returns {"dark" | "color"} */
const theme = () => (darkness.matches ? "dark" : "color");

function viewOptions() {
  const tab = picked("jobs");
  /** @type {Pick<ViewRequest, "balance" | "overlay">} */
  const marks = { balance: input("mark-balance").checked, overlay: named(select("overlay").value) };
  const shown = tab === "edit" ? marks : { unmarked: true, in_box: tab === "advice" };
  return { theme: theme(), players: Number(picked("players")), ...shown };
}

/** The messages stick to the foot of the window, and what has the focus moves clear of them. */
function clearMessages() {
  document.documentElement.style.scrollPaddingBottom = `${element("messages").offsetHeight + 8}px`;
  const [focused, top] = [document.activeElement, element("messages").getBoundingClientRect().top];
  const box = focused?.closest("main") && focused.getBoundingClientRect();
  if (box && box.bottom > top && box.top < innerHeight) focused?.scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isEntering */
function showEntry(isEntering) {
  element("advice").hidden = isEntering;
  page.classList.toggle("entering", isEntering);
}

async function main() {
  const given = await library.ask("start");
  const { rules, outline, version, presets, scenarios, shapes } = given;
  const [cells, corners, fileTheme] = [
    find("cells", SVGSVGElement),
    find("corners", SVGSVGElement),
    select("file-theme"),
  ];

  // The parts hear of a change in the order in which they are made.
  const tabs = createTabs(element("jobs"));
  const showTab = () => (page.dataset.job = tabs.current());
  tabs.onChange(showTab);
  // Firefox checks the last tab again after a reload, with no event.
  showTab();
  const offers = createOffers(element("offers"), { notices, focusAfter: element("undo") });
  const store = createStore({ notices, offers, viewOptions });
  const shared = { store, notices, tabs };
  const board = find("board", BoardElement);
  const jobs = createJobs(element("job"), shared);

  const edits = createEdits(shared);
  const locks = createLocks(element("locks"), shared);
  const tools = createTools(element("toolbox"), { ...shared, layer: cells, board, edits, locks });
  const box = createBox(element("ask"), shared);
  const players = createPlayers(element("players"), { store, initial: given.players });
  const keys = createKeys({ notices, edits, locks, tools });
  const tiles = createTiles(cells, { stale: element("stale"), store, board, locks, tools, keys, outline });
  createDragging({ board, tiles, tools });

  const wants = createWants(element("wanting"), shared);
  const options = createShuffleOptions(element("options-form"), { store, box, wants, rules });
  const earlier = createEarlier(element("earlier"), { ...shared, theme });
  const shuffle = createShuffle(element("options-form"), {
    ...shared,
    trigger: element("shuffle"),
    box,
    board,
    players,
    options,
    wants,
    earlier,
  });
  const start = createStartDialog(dialog("new-dialog"), { ...shared, shuffle, presets, scenarios, shapes });
  createBalance(element("balance"), { store, rules });
  const laying = createLaying(element("laying"), { ...shared, sheet: element("sheet"), fileTheme, version });
  const advice = createAdvice(element("advice"), { ...shared, layer: corners });
  const entry = createEntry(element("entry"), {
    ...shared,
    misfitList: element("misfits"),
    board,
    tiles,
    players,
    advice,
    onToggle: showEntry,
  });
  const editor = createEditor(element("key-card"), shared);
  createCompletion(element("key-card"), { store, editor });
  createFindings(element("key-card"), shared);
  const playtest = createPlaytest(element("fairness"), { ...shared, jobs, shuffle, players, wants });
  const otherFields = ["options-form", "players", "file-theme"].map(element);
  const pack = createPack(element("pack"), {
    ...shared,
    resultsCard: element("results"),
    fileTheme,
    otherFields,
    board,
    box,
    jobs,
    shuffle,
    wants,
  });
  createSea(element("sea"), shared);
  const share = createShare(dialog("share-dialog"), shared);
  createImports(page, { ...shared, editor, pack, start });
  const address = createAddress({ store, tabs, players, editor, wants, options });

  const showHelp = () => dialog("help-dialog").showModal();
  async function printSheet() {
    await laying.prepareSheet();
    closeDialog(page);
    laying.fillSheet();
    print();
  }
  createShortcuts(page, { ...shared, board, shuffle, showHelp, printSheet });

  onClick("undo", store.undo);
  onClick("redo", store.redo);
  onClick("open-share", share.open);
  onClick("open-help", showHelp);
  onClick("fair", playtest.findFairBoard);
  onClick("play", address.play);
  onClick("enter", entry.begin);
  for (const id of ["open-new", "open-scenarios"]) onClick(id, start.open);
  for (const id of ["print", "print-board"]) onClick(id, printSheet);
  store.on("work", () => {
    element("undo").setAttribute("aria-disabled", String(!store.canUndo()));
    element("redo").setAttribute("aria-disabled", String(!store.canRedo()));
  });
  for (const setting of [...["overlay", "mark-balance", "players", "jobs"].map(element), darkness]) {
    setting.addEventListener("change", store.refresh);
  }
  for (const type of ["input", "change"]) page.addEventListener(type, pack.show);
  addEventListener("pageshow", createContinue(find("continue", HTMLAnchorElement)).show);
  addEventListener("beforeprint", laying.fillSheet);
  addEventListener("pagehide", jobs.cancel);
  new ResizeObserver(clearMessages).observe(element("messages"));

  rememberFields(
    "choices",
    ["options-form", "pack-form", "games", "overlay", "mark-balance", "file-theme", "tiles"].map(element),
  );
  const kept = address.read();
  await store.begin({ ...afresh(given.text), ...kept?.work });
  // Whoever brings a map of their own has come to work on it.
  tabs.show(kept?.tab ?? (store.usualFor() ? "board" : "edit"));
  await entry.resume();
  for (const part of [pack, earlier]) guarded(part.resume)();
}

await guarded(main)();
page.removeAttribute("aria-busy");
