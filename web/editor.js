// The key as text.

import { containsFocus } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { boardNames, editor as phrases } from "./phrases.js";
import { sentence } from "./text.js";
import { carried, keystroke } from "./typing.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Caret } from "./typing.js" */
/** @typedef {ReturnType<typeof createEditor>} Editor */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createEditor(root, { store, notices }) {
  const { element, find, onClick } = partsOf(root, notices.warn);

  const key = find("key", HTMLTextAreaElement);
  /** @type {Caret} */
  let caretBeforeInput = [0, 0];

  const hasFocus = () => containsFocus(key);

  /** @returns {Caret} */
  const caret = () => [key.selectionStart, key.selectionEnd];

  /**
   * @param {Blob} file In any format that the library reads. It refuses what is no board.
   * @param {string} name
   */
  function load(file, name) {
    return store.startAfresh(() =>
      library.ask("open", file).catch((/** @type {unknown} */ error) => {
        throw new Error(phrases.notOpened(name, sentence(error)));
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
      await store.deliver(boardNames.pasted, isOvertaken(), show);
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

  /**
   * Puts text in place of a range, as if it were typed, but as a step of its own to undo.
   * @param {string} text
   * @param {number} start
   * @param {number} end
   */
  function write(text, start, end) {
    caretBeforeInput = caret();
    key.setRangeText(text, start, end, "end");
    key.dispatchEvent(new InputEvent("input", { inputType: "insertReplacementText", bubbles: true }));
  }

  function showWork() {
    const { text } = store.work;
    if (key.value !== text) {
      const [start = 0, end = 0] = store.caret ?? carried(caret(), key.value, text);
      key.value = text;
      // Safari would move the focus here for it.
      if (store.caret || hasFocus()) key.setSelectionRange(start, end);
    }
    const numbers = Array.from(text.split("\n").keys(), (index) => index + 1).join("\n");
    if (element("line-numbers").textContent !== numbers) element("line-numbers").textContent = numbers;
  }

  async function copy() {
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(store.work.text);
      notices.notify(phrases.copied);
    } else {
      key.select();
      notices.notify(phrases.selected);
    }
  }

  key.addEventListener("beforeinput", beforeInput);
  key.addEventListener("input", afterInput);
  onClick("copy-key", copy);
  store.on("work", showWork);

  return { hasFocus, load, write };
}
