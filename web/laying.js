// How to lay the board on a table: in a card of the page, and on the sheet that is printed.

import { make, named } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { laying as phrases } from "./phrases.js";

/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Laying } from "./types/replies.js" */

/** The browser's own Print can't wait for a picture, so one is fetched whenever the work rests. */
const REST_MILLISECONDS = 300;

const LONGEST_IN_A_COLUMN = 16;

/** @type {(heading: string, ...body: Node[]) => HTMLElement} */
const part = (heading, ...body) => make("div", {}, make("h3", {}, heading), ...body);
/** @type {(items: string[], kind: string) => HTMLElement} */
const list = (items, kind) => make("ol", { class: kind }, ...items.map((item) => make("li", {}, item)));

/** @param {Laying} laying */
const inWords = ({ rows, ports_heading, ports, tokens }) => [
  ...(ports.length > 0
    ? [part(ports_heading, list(ports, ports.some((port) => port.length > LONGEST_IN_A_COLUMN) ? "" : "ports"))]
    : []),
  part(phrases.rows, list(rows, "rows")),
  ...(tokens ? [part(phrases.tokens, make("p", {}, tokens))] : []),
];

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.sheet What is printed.
 * @param {HTMLSelectElement} options.fileTheme
 * @param {Store} options.store
 * @param {Tabs} options.tabs
 * @param {string} options.version
 */
export function createLaying(root, { sheet, fileTheme, store, tabs, version }) {
  const picture = partsOf(sheet).find("sheet-picture", HTMLImageElement);
  let resting = 0;
  /** The text and the theme of the picture. */
  let pictured = "";

  function instructions() {
    const [{ made }, laying] = [store.work, store.board()?.laying];
    const sea = store.board()?.sea.notes.map(([heading, text]) => part(heading, make("p", {}, text))) ?? [];
    const again = made && make("p", { class: "quiet" }, ...phrases.again(version, make("code", {}, made.command)));
    const notes = [...(made?.verdict ? [made.verdict] : []), ...(made?.notes ?? [])];
    return [
      ...notes.map((note) => make("p", {}, note)),
      ...(laying ? inWords(laying) : [make("p", { class: "quiet" }, phrases.followPicture)]),
      ...sea,
      ...(again ? [again] : []),
    ];
  }

  const wanted = () => `${fileTheme.value} ${store.work.text}`;

  async function fetchPicture() {
    const subject = wanted();
    if (subject === pictured) return;
    const svg = await library.download({ text: store.work.text, format: "svg", theme: named(fileTheme.value) });
    if (subject !== wanted()) return;
    URL.revokeObjectURL(picture.src);
    [picture.src, pictured] = [URL.createObjectURL(svg), subject];
    await picture.decode();
  }

  function fillSheet() {
    const isOfPack = tabs.current() === "pack";
    picture.hidden = isOfPack || pictured !== wanted();
    const words = isOfPack
      ? [make("p", {}, phrases.printPack)]
      : [...instructions(), make("pre", {}, store.board()?.sea.sheet_key ?? store.work.text)];
    partsOf(sheet)
      .element("sheet-words")
      .replaceChildren(...words);
  }

  function follow() {
    clearTimeout(resting);
    if (!store.board()) return;
    resting = setTimeout(() => fetchPicture().catch(() => {}), REST_MILLISECONDS);
    if (tabs.current() === "board") root.replaceChildren(...instructions());
  }

  /** Resolves when `fillSheet` has all that it needs. */
  const prepareSheet = () => Promise.all([store.refresh(), fetchPicture()]);

  fileTheme.addEventListener("change", follow);
  store.on("view", follow);

  return { fillSheet, prepareSheet };
}
