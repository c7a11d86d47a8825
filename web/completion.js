// Under the key: what could be typed at the caret, or else what is there.

import { containsFocus, withCode } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { createSuggestions } from "./suggestions.js";

/** @import { Editor } from "./editor.js" */
/** @import { Store } from "./store.js" */

/** The picture comes first, and quick typing asks for nothing. */
const PAUSE_MILLISECONDS = 120;
const MOST_ITEMS = 40;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Editor} options.editor
 */
export function createCompletion(root, { store, editor }) {
  const { element, find } = partsOf(root);

  const key = find("key", HTMLTextAreaElement);
  const suggestions = createSuggestions(element("key-next"), { field: key });
  let pause = 0;
  /** Counts requests, so that a late reply is dropped. */
  let askings = 0;
  /** The text and the caret that were last asked about. */
  let last = { text: "", at: -1 };

  const isUnmoved = () => key.value === last.text && key.selectionEnd === last.at;

  function clear() {
    clearTimeout(pause);
    askings += 1;
    last = { text: "", at: -1 };
    suggestions.clear();
    element("key-about").replaceChildren();
  }

  /** @param {boolean} suggests */
  async function ask(suggests) {
    const [own, { text, at }] = [askings, last];
    const lines = text.slice(0, at).split("\n");
    const request = { text, line: lines.length, column: lines.at(-1)?.length ?? 0 };
    // The view reports a server that is lost, or a key that is too large.
    const reply = await library.ask("complete", request).catch(() => null);
    if (own !== askings || !reply) return;
    const { typed, items, hover } = reply;
    const isAtAnEnd = key.selectionStart === at && !/[\w?*]/.test(text.charAt(at));
    const offered = suggests && isAtAnEnd ? items.filter((item) => item.text !== typed).slice(0, MOST_ITEMS) : [];
    suggestions.show(offered, (item) => isUnmoved() && editor.write(item, at - typed.length, at));
    const about = offered.length === 0 && hover ? hover.replaceAll("**", "").split("\n\n", 2).join(" · ") : "";
    element("key-about").replaceChildren(...withCode(about));
  }

  /** @param {boolean} suggests */
  function follow(suggests) {
    clear();
    last = { text: key.value, at: key.selectionEnd };
    pause = setTimeout(ask, PAUSE_MILLISECONDS, suggests);
  }

  key.addEventListener("input", (event) => follow(event instanceof InputEvent && !/Paste|Drop/.test(event.inputType)));
  for (const type of ["keyup", "click"]) key.addEventListener(type, () => isUnmoved() || follow(false));
  key.addEventListener("keydown", (event) => {
    if (event.key === "Escape") follow(false);
    if (event.key !== " " || !event.ctrlKey) return;
    event.preventDefault();
    follow(true);
  });
  root.addEventListener("focusout", () =>
    setTimeout(() => editor.hasFocus() || containsFocus(element("key-next")) || clear()),
  );
  store.on("work", () => store.work.text === last.text || clear());
}
