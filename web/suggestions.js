// What could be typed next, as a row of buttons after its field. It takes no key from the field: Tab leads to it.

import { containsFocus, make, makeButton } from "./dom.js";

/** @import { Completion } from "./types/replies.js" */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.field
 */
export function createSuggestions(root, { field }) {
  /**
   * @param {Completion[]} items
   * @param {(text: string) => void} take
   */
  function show(items, take) {
    const hadFocus = containsFocus(root);
    const buttons = items.map(({ text, detail }, index) => {
      const button = makeButton({ class: "small", tabindex: index === 0 ? "0" : "-1" }, text);
      if (detail) button.append(" ", make("span", { class: "quiet" }, detail.replaceAll("`", "")));
      button.addEventListener("click", () => {
        field.focus({ preventScroll: true });
        take(text);
      });
      return button;
    });
    if (hadFocus) field.focus({ preventScroll: true });
    root.replaceChildren(...buttons);
    root.scrollLeft = 0;
    if (hadFocus) buttons[0]?.focus();
  }

  const clear = () => show([], () => {});

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target, ctrlKey, metaKey } = event;
    if (!(target instanceof Element) || ctrlKey || metaKey) return;
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
    if (next !== undefined) event.preventDefault();
    else if (["Escape", "Backspace"].includes(key) || /^\S$/.test(key)) {
      // Typing goes on in the field, and is no shortcut of the page's.
      field.focus();
      event.stopPropagation();
    }
  }

  root.addEventListener("keydown", press);
  // The field keeps the focus, and a phone its keyboard.
  root.addEventListener("mousedown", (event) => event.preventDefault());

  return { show, clear };
}
