// Downloads, printing, and the link to the original game.

import { dialog, element, guarded, make, named, onClick, select, sentence } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** Long enough for the browser to have read the file. */
const URL_LIFE_MILLISECONDS = 60_000;

/** @param {string} format */
async function urlOf(format) {
  const url = URL.createObjectURL(await library.download({ text: store.work.text, format: named(format), theme: named(select("file-theme").value) }));
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFE_MILLISECONDS);
  return url;
}

/** @param {string} format */
async function download(format) {
  make("a", { href: await urlOf(format), download: `board.${format}` }).click();
}

/** Prints the board without the page's marks, with its key below. */
export async function printSheet() {
  const { text, seed } = store.work;
  const picture = make("img", { src: await urlOf("svg"), alt: "The board" });
  await picture.decode();
  element("sheet").replaceChildren(picture, make("p", {}, seed && `Seed ${seed}`), make("pre", {}, text));
  dialog("share-dialog").close();
  print();
}

async function open() {
  element("game-link").replaceChildren();
  dialog("share-dialog").showModal();
  try {
    const { url, warnings } = await library.ask("link", { text: store.work.text, players: store.players() });
    const link = make("a", { href: url, target: "_blank", rel: "noreferrer" }, "Play this board in the original game");
    element("game-link").replaceChildren(link, ...warnings.map((warning) => make("p", { class: "warning" }, sentence(warning))));
  } catch (error) {
    element("game-link").replaceChildren(make("p", { class: "error" }, sentence(error)));
  }
}

export function setUp() {
  onClick("open-share", open);
  onClick("print", printSheet);
  store.on("work", () => element("sheet").replaceChildren());
  for (const link of dialog("share-dialog").querySelectorAll("[data-format]")) {
    link.addEventListener("click", guarded(() => download(link.getAttribute("data-format") ?? "")));
  }
}
