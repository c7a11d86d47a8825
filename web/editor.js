// The key as text, with its findings.

import { button, closeDialog, element, find, make, onClick, sentence, tell } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";
import { carried, keystroke } from "./typing.js";

/** @import { Finding } from "./types/replies.js" */
/** @import { Caret } from "./typing.js" */

const FIELDS = "textarea, input:not([type=radio], [type=checkbox])";

const key = find("key", HTMLTextAreaElement);
/** @type {Caret} */
let caretBeforeInput = [0, 0];

/** @returns {Caret} */
const caret = () => [key.selectionStart, key.selectionEnd];

/** A copy of the text lies behind the field, and carries the marks. */
function mark() {
  const { text } = store.work;
  const findings = store.view.text === text ? store.view.findings : [];
  const spots = findings.flatMap(({ ranges, severity }) => ranges.map(([start, end]) => ({ start, end, severity })));
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const { start, end, severity } of spots.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    const stop = Math.max(end, start + 1);
    parts.push(text.slice(done, start), make("mark", { class: severity }, text.slice(start, stop)));
    done = stop;
  }
  element("marks").replaceChildren(...parts, `${text.slice(done)}\u200b`);
}

/**
 * @param {Finding} finding
 * @param {number} index
 */
function item({ rule, severity, message, help, line, ranges, fix }, index) {
  const { text } = store.view;
  const show = () => {
    key.focus();
    if (ranges[0]) key.setSelectionRange(...ranges[0]);
  };
  const details = make("span", { class: "quiet" }, `Line ${line}, ${rule}${help ? `: ${help}` : ""}`);
  const where = button({ class: "where" }, show, make("b", {}, `${index + 1}. ${severity}`), ` ${message}`, details);
  const mend = async () => {
    if (!fix || text !== store.work.text) return;
    const mended = fix.reduceRight((rest, edit) => rest.slice(0, edit.range[0]) + edit.text + rest.slice(edit.range[1]), text);
    await store.commit({ text: mended, seed: "" });
    (element("findings").querySelector("button") ?? element("copy-key")).focus({ preventScroll: true });
  };
  const mender = fix ? [button({ class: "small", "aria-label": `Fix: ${message}` }, mend, "Fix")] : [];
  return make("li", { class: severity }, where, ...mender);
}

function list() {
  const { findings, count } = store.view;
  element("findings").replaceChildren(...findings.map(item));
  const shown = count > findings.length ? `, of which the first ${findings.length} are shown` : "";
  const tally = count === 0 ? "No findings." : `${count} finding${count === 1 ? "" : "s"}${shown}.`;
  if (element("tally").textContent !== tally) element("tally").textContent = tally;
  key.setAttribute("aria-invalid", String(!store.view.board));
  mark();
}

/**
 * @param {Blob} file In any format that the library reads. It refuses what is no board.
 * @param {string} name
 */
export function load(file, name) {
  return store.startAfresh(() =>
    library.ask("open", file).catch((/** @type {unknown} */ error) => {
      throw new Error(`${name} was not opened. ${sentence(error)}`);
    }),
  );
}

/** @param {ClipboardEvent} event Outside the fields, it can only be meant as a board. */
function pasteOnPage(event) {
  const text = event.clipboardData?.getData("text");
  const isInField = event.target instanceof Element && event.target.matches(FIELDS);
  if (!text || isInField) return;
  event.preventDefault();
  closeDialog();
  load(new Blob([text]), "What you pasted");
}

/** @param {string} pasted It is in the text already, and stays unless it is a whole board, such as a link. */
function followPaste(pasted) {
  const { text } = store.work;
  store.inTurn(async (isOvertaken) => {
    const { replacement } = await library.ask("paste", { text, pasted });
    if (replacement === null) return;
    const board = { text: replacement, seed: "", locked: [] };
    // One undo then takes back both the paste and its board.
    const show = () => (store.work.text === text ? store.open(board) : store.apply(board));
    await store.deliver("The pasted board", isOvertaken(), show);
  });
}

/** @param {InputEvent} event */
function beforeInput(event) {
  caretBeforeInput = caret();
  // The field's own history, which its menu offers, knows nothing of the tools.
  const travel = { historyUndo: store.undo, historyRedo: store.redo }[event.inputType];
  if (!travel) return;
  event.preventDefault();
  travel();
}

/** @param {Event} event */
function afterInput(event) {
  const kind = event instanceof InputEvent ? event.inputType : "";
  const before = { text: store.work.text, caret: caretBeforeInput };
  store.type(key.value, keystroke(kind, before, { text: key.value, caret: caret() }));
  if (kind === "insertFromPaste") followPaste(key.value.slice(caretBeforeInput[0], key.selectionEnd));
}

function showWork() {
  const { text } = store.work;
  if (key.value !== text) {
    const place = store.caret ?? carried(caret(), key.value, text);
    key.value = text;
    // Safari would move the focus here for it.
    if (store.caret || document.activeElement === key) key.setSelectionRange(...place);
  }
  mark();
}

async function copy() {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(store.work.text);
    tell("Copied the key.");
  } else {
    key.select();
    tell("The key is selected. Press Ctrl+C to copy it.");
  }
}

export function setUp() {
  key.addEventListener("beforeinput", beforeInput);
  key.addEventListener("input", afterInput);
  document.addEventListener("paste", pasteOnPage);
  onClick("copy-key", copy);
  store.on("view", list);
  store.on("work", showWork);
}
