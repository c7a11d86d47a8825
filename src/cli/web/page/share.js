// Downloads, printing, and the link to the original game.

import { dialog, element, guarded, make, onClick, select, sentence } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** Long enough for the browser to have read the file. */
const URL_LIFE_MILLISECONDS = 60_000;

/** @param {string} format */
async function urlOf(format) {
  const url = URL.createObjectURL(await library.write({ text: store.work.text, format, theme: select("file-theme").value }));
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFE_MILLISECONDS);
  return url;
}

/** @param {string} format */
async function download(format) {
  make("a", { href: await urlOf(format), download: `board.${format}` }).click();
}

/** Prints the board without the page's marks, with its key below. */
export async function printSheet() {
  const picture = make("img", { src: await urlOf("svg"), alt: "The board" });
  await picture.decode();
  const { text, seed } = store.work;
  element("sheet").replaceChildren(picture, make("p", {}, seed && `Seed ${seed}`), make("pre", {}, text));
  dialog("share-dialog").close();
  print();
}

async function open() {
  element("game-link").replaceChildren();
  dialog("share-dialog").showModal();
  try {
    const link = await library.write({ text: store.work.text, format: "game-url", players: store.players() });
    const attributes = { href: (await link.text()).trim(), target: "_blank", rel: "noreferrer" };
    element("game-link").replaceChildren(make("a", attributes, "Play this board in the original game"));
  } catch (error) {
    element("game-link").replaceChildren(sentence(error));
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
