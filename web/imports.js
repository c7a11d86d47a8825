// What is opened, dropped or pasted on the page.

import { closeDialog } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { imports as phrases } from "./phrases.js";

/** @import { Editor } from "./editor.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Pack } from "./pack.js" */
/** @import { StartDialog } from "./start.js" */
/** @import { Tabs } from "./tabs.js" */

const FIELDS = "textarea, input:not([type=radio], [type=checkbox])";

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {Tabs} options.tabs
 * @param {Editor} options.editor
 * @param {Pack} options.pack
 * @param {StartDialog} options.start
 */
export function createImports(root, { notices, tabs, editor, pack, start }) {
  const { guarded, input, onClick, onFile } = partsOf(root, notices.warn);

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    start.close();
    guarded(() => bring(file, phrases.file(file.name)))();
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.matches(FIELDS);
    if (!text || isInField) return;
    event.preventDefault();
    closeDialog(root);
    guarded(() => bring(new Blob([text]), phrases.pasted))();
  }

  /**
   * What is dropped, or pasted outside the fields, is a board. Under Tournament it may be names, or results.
   * @param {Blob} file
   * @param {string} name
   */
  async function bring(file, name) {
    const list = tabs.current() === "pack" && (await library.ask("names", file));
    if (list && list.is_results) return pack.openResults(list.text);
    return list && !list.is_a_board ? pack.takeNames(list.text) : editor.load(file, name);
  }

  onClick("open-file", () => input("file").click());
  onFile("file", (file) => editor.load(file, phrases.file(file.name)));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) root.addEventListener(type, drag);
  root.addEventListener("paste", paste);
}
