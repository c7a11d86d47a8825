// Downloads, and the ways to a game: ours, and the original.

import { dialog, element, guarded, make, named, onClick, picked, save, select, sentence, withCode } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @param {string} format */
async function download(format) {
  const file = await library.download({ text: store.work.text, format: named(format), theme: named(select("file-theme").value) });
  save(file, `board.${format}`);
}

async function open() {
  element("game-link").replaceChildren();
  dialog("share-dialog").showModal();
  try {
    const { url, warnings } = await library.ask("link", { text: store.work.text, players: store.players() });
    const link = make("a", { href: url, target: "_blank", rel: "noreferrer" }, "Play this board in the original game");
    element("game-link").replaceChildren(link, ...warnings.map((warning) => make("p", { class: "warning" }, ...withCode(sentence(warning)))));
  } catch (error) {
    element("game-link").replaceChildren(make("p", { class: "error" }, ...withCode(sentence(error))));
  }
}

function play() {
  if (!store.board()) throw new Error("mend the key first, since it can't be read");
  location.assign(`play/#${new URLSearchParams({ mapkey: store.work.text, players: String(store.players()), tab: picked("jobs") })}`);
}

export function setUp() {
  onClick("play", play);
  onClick("open-share", open);
  for (const link of dialog("share-dialog").querySelectorAll("[data-format]")) {
    link.addEventListener("click", guarded(() => download(link.getAttribute("data-format") ?? "")));
  }
}
