// The key as text.

import { element, find, onClick, sentence, tell } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";
import { carried, keystroke } from "./typing.js";

/** @import { Caret } from "./typing.js" */

const key = find("key", HTMLTextAreaElement);
/** @type {Caret} */
let caretBeforeInput = [0, 0];

/** @returns {Caret} */
const caret = () => [key.selectionStart, key.selectionEnd];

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

/** @param {string} pasted It is in the text already, and stays unless it is a whole board, such as a link. */
function followPaste(pasted) {
  const { text } = store.work;
  store.inTurn(async (isOvertaken) => {
    const { replacement } = await library.ask("paste", { text, pasted });
    if (replacement === null) return;
    // One undo then takes back both the paste and its board.
    const show = () => store.replace(replacement, store.work.text === text ? store.open : store.apply);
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
    const [start = 0, end = 0] = store.caret ?? carried(caret(), key.value, text);
    key.value = text;
    // Safari would move the focus here for it.
    if (store.caret || document.activeElement === key) key.setSelectionRange(start, end);
  }
  const numbers = Array.from(text.split("\n").keys(), (index) => index + 1).join("\n");
  if (element("line-numbers").textContent !== numbers) element("line-numbers").textContent = numbers;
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
  onClick("copy-key", copy);
  store.on("work", showWork);
}
