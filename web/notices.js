// Telling the user things.

import { make, makeButton, withCode } from "./dom.js";
import { notices as phrases } from "./phrases.js";
import { sentence } from "./text.js";

/** @typedef {ReturnType<typeof createNotices>} Notices */

const NOTICE_MILLISECONDS = 6000;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.spoken A live region that only screen readers show.
 * @param {() => void} [options.onWarning] It clears away whatever would hide one.
 */
export function createNotices(root, { spoken, onWarning }) {
  let fading = 0;
  let shown = "";

  function dismiss() {
    clearTimeout(fading);
    shown = "";
    root.replaceChildren();
  }

  /** @param {unknown} trouble It stays until it is dismissed, or the board changes. */
  function warn(trouble) {
    if (shown === sentence(trouble)) return;
    dismiss();
    shown = sentence(trouble);
    onWarning?.();
    const button = makeButton({ class: "small" }, phrases.dismiss);
    button.addEventListener("click", dismiss);
    root.append(make("span", {}, ...withCode(shown)), button);
  }

  /** @param {string} message It shows for a while. */
  function notify(message) {
    dismiss();
    root.append(message);
    fading = setTimeout(dismiss, NOTICE_MILLISECONDS);
  }

  /** @param {unknown} trouble It shows for a while, as suits a game that goes on. */
  const notifyError = (trouble) => notify(sentence(trouble));

  /** @param {string} message For screen readers alone. */
  function announce(message) {
    spoken.textContent = message;
  }

  return { dismiss, warn, notify, notifyError, announce };
}
