// Downloads, and the link to the original game.

import { make, named, save, withCode } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { share as phrases } from "./phrases.js";
import { sentence } from "./text.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {HTMLDialogElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createShare(root, { store, notices }) {
  const { element, guarded, select } = partsOf(root, notices.warn);

  /** @param {string} format */
  async function download(format) {
    const file = await library.download({
      text: store.work.text,
      format: named(format),
      theme: named(select("file-theme").value),
    });
    save(file, `board.${format}`);
  }

  async function open() {
    element("game-link").replaceChildren();
    root.showModal();
    try {
      const { url, warnings } = await library.ask("link", { text: store.work.text, players: store.players() });
      const link = make("a", { href: url, target: "_blank", rel: "noreferrer" }, phrases.originalGame);
      element("game-link").replaceChildren(
        link,
        ...warnings.map((warning) => make("p", { class: "warning" }, ...withCode(sentence(warning)))),
      );
    } catch (error) {
      element("game-link").replaceChildren(make("p", { class: "error" }, ...withCode(sentence(error))));
    }
  }

  for (const link of root.querySelectorAll("[data-format]")) {
    link.addEventListener(
      "click",
      guarded(() => download(link.getAttribute("data-format") ?? "")),
    );
  }

  return { open };
}
