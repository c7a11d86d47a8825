// The box in which any want is typed, with the words that could come next, and a mistake marked at its word.

import { make, withCode } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { wantBox as phrases } from "./phrases.js";
import { createSuggestions } from "./suggestions.js";
import { sentence } from "./text.js";
import { wishTitled } from "./wishes.js";

/** @import { Notices } from "./notices.js" */
/** @import { TypedWant } from "./types/replies.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {(want: string) => void} options.add
 */
export function createWantBox(root, { notices, add }) {
  const { button, element, guarded, input, onSubmit } = partsOf(root, notices.warn);

  const field = input("want");
  const suggestions = createSuggestions(element("want-next"), { field });

  /** @param {string} text */
  function write(text) {
    field.value = text;
    field.focus({ preventScroll: true });
    field.scrollLeft = field.scrollWidth;
    return guarded(() => check(false))();
  }

  /**
   * @param {string} text
   * @param {TypedWant} reply
   */
  function mistake(text, { start, words, error, mended }) {
    const [, word = "", rest = ""] = /^(\S*)(.*)/s.exec(text.slice(start.length)) ?? [];
    const marked = make("p", {}, start, make("mark", { class: "error" }, word || " …"), rest);
    return [
      // A word that may stand there is not at fault: the whole is.
      ...(words.includes(word) ? [] : [marked]),
      make("p", { class: "troubled" }, ...withCode(sentence(error))),
      mended === null
        ? make("p", { class: "quiet" }, ...withCode(phrases.examples))
        : button({ class: "small" }, () => write(mended), phrases.mend(mended.trim())),
    ];
  }

  /**
   * @param {boolean} isFinished Until then, a word that is still being typed is no mistake.
   * @returns {Promise<string | null>} The want, if it is one and the box still has it.
   */
  async function check(isFinished) {
    const text = field.value;
    const reply = await library.ask("want", { text });
    if (text !== field.value) return null;
    const { start, words, want, error } = reply;
    const isPastIt = words.length === 0 && /\S\s/.test(text.slice(start.length));
    const isWrong = error !== null && (isFinished || isPastIt);
    field.setAttribute("aria-invalid", String(isWrong));
    const isAtFigure = error !== null && words.length === 0 && start === text;
    const prompt = isAtFigure ? [make("p", { class: "quiet" }, ...withCode(sentence(error.replace(/.*; /, ""))))] : [];
    element("want-said").replaceChildren(...(isWrong ? mistake(text, reply) : prompt));
    suggestions.show(
      words.map((word) => ({ text: word, detail: "" })),
      (word) => text === field.value && write(`${start}${word} `),
    );
    return want;
  }

  /** Adds what is typed, and says whether the box is left empty. */
  async function submit() {
    if (field.value.trim() === "") return true;
    field.value = wishTitled(field.value)?.want ?? field.value;
    const want = await check(true);
    if (want === null) return false;
    add(want);
    field.value = "";
    suggestions.clear();
    return true;
  }

  const follow = guarded(() => check(false));
  field.addEventListener("input", follow);
  field.addEventListener("focus", () => field.value === "" && follow());
  onSubmit(root.id, submit);

  return { submit };
}
