// How to lay the board on a table: in a card of the page, and on the sheet that is printed.

import { closeDialog, element, find, make, named, onClick, select } from "./dom.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @import { Laying, Start } from "./types/replies.js" */

/** The browser's own Print can't wait for a picture, so one is fetched whenever the work rests. */
const REST_MILLISECONDS = 300;

const LONGEST_IN_A_COLUMN = 16;

const picture = find("sheet-picture", HTMLImageElement);
let version = "";
let resting = 0;
/** The text and the theme of the picture. */
let pictured = "";

/** @type {(heading: string, ...body: Node[]) => HTMLElement} */
const part = (heading, ...body) => make("div", {}, make("h3", {}, heading), ...body);
/** @type {(items: string[], kind: string) => HTMLElement} */
const list = (items, kind) => make("ol", { class: kind }, ...items.map((item) => make("li", {}, item)));

/** @param {Laying} laying */
const inWords = ({ rows, ports_heading, ports, tokens }) => [
  ...(ports.length > 0 ? [part(ports_heading, list(ports, ports.some((port) => port.length > LONGEST_IN_A_COLUMN) ? "" : "ports"))] : []),
  part("Rows from the top, each from the left", list(rows, "rows")),
  ...(tokens ? [part("Number tokens", make("p", {}, tokens))] : []),
];

function instructions() {
  const [{ made }, laying] = [store.work, store.board()?.laying];
  const sea = store.board()?.sea.notes.map(([heading, text]) => part(heading, make("p", {}, text))) ?? [];
  const again = made && make("p", { class: "quiet" }, `With mapkey ${version}, this makes the board again: `, make("code", {}, made.command));
  const verdict = made?.verdict ? [make("p", {}, made.verdict)] : [];
  return [...verdict, ...(laying ? inWords(laying) : [make("p", { class: "quiet" }, "Follow the picture.")]), ...sea, ...(again ? [again] : [])];
}

const wanted = () => `${select("file-theme").value} ${store.work.text}`;

async function fetchPicture() {
  const subject = wanted();
  if (subject === pictured) return;
  const svg = await library.download({ text: store.work.text, format: "svg", theme: named(select("file-theme").value) });
  if (subject !== wanted()) return;
  URL.revokeObjectURL(picture.src);
  [picture.src, pictured] = [URL.createObjectURL(svg), subject];
  await picture.decode();
}

function fillSheet() {
  const isOfPack = document.body.dataset.job === "pack";
  picture.hidden = isOfPack || pictured !== wanted();
  const words = isOfPack ? [make("p", {}, "To print a tournament's pack, download it and open it.")] : [...instructions(), make("pre", {}, store.board()?.sea.sheet_key ?? store.work.text)];
  element("sheet-words").replaceChildren(...words);
}

function follow() {
  clearTimeout(resting);
  if (!store.board()) return;
  resting = setTimeout(() => fetchPicture().catch(() => {}), REST_MILLISECONDS);
  if (document.body.dataset.job === "board") element("laying").replaceChildren(...instructions());
}

export async function printSheet() {
  await Promise.all([store.refresh(), fetchPicture()]);
  closeDialog();
  fillSheet();
  print();
}

/** @param {Start} start */
export function setUp(start) {
  version = start.version;
  for (const id of ["print", "print-board"]) onClick(id, printSheet);
  select("file-theme").addEventListener("change", follow);
  addEventListener("beforeprint", fillSheet);
  store.on("view", follow);
}
