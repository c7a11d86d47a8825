// The key as text, with its findings.

import { button, closeDialog, element, find, make, onClick, tell } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

const key = find("key", HTMLTextAreaElement);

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
 * @param {library.Finding} finding
 * @param {number} index
 */
function item({ rule, severity, message, help, line, ranges, fix }, index) {
  const { text } = store.view;
  const show = () => {
    key.focus();
    key.setSelectionRange(...ranges[0]);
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

/** @param {Blob} file In any format that the library reads. */
export function load(file) {
  return store.startAfresh(() => library.read(file));
}

/**
 * A link or a JSON file is a whole board, wherever it is pasted. So is any text outside a field.
 * @param {ClipboardEvent} event
 */
function paste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const isWholeBoard = event.target === key ? /^\s*(https?:\/\/|\{)/.test(text) : !(event.target instanceof HTMLInputElement);
  if (!text || !isWholeBoard) return;
  event.preventDefault();
  closeDialog();
  load(new Blob([text]));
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
  key.addEventListener("input", () => store.type(key.value));
  document.addEventListener("paste", paste);
  onClick("copy-key", copy);
  store.on("view", list);
  store.on("work", () => {
    if (key.value !== store.work.text) key.value = store.work.text;
    mark();
  });
}
