// Copying the board on a table: by taps, which write its words, or by writing them.

import { make, withCode } from "./dom.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { entry as phrases } from "./phrases.js";
import { NUMBERS, RESOURCES } from "./pieces.js";
import { capital, sentence } from "./text.js";

/** @import { Advice } from "./advice.js" */
/** @import { Board } from "./board.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Players } from "./players.js" */
/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Tiles } from "./tiles.js" */
/** @import { Entered } from "./types/replies.js" */

/** A terrain at the end of the words, which waits for its number. */
const HALF_A_TILE = new RegExp(`(^|[,\n]\\s*)(${RESOURCES.join("|")})\\s*$`, "i");
const LAST_TAP = /(\s*\d+|,?\s*[a-z]+)[\s,]*$/i;
const LAST_PIECE = /(,[^,\n]*|\s*Frame:[^,\n]*)$/i;
const MOST_REMEMBERED = 100;
/** How far from a tile's centre a tap means that tile, in the picture's units. */
const REACH = 55;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {HTMLElement} options.misfitList
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Board} options.board
 * @param {Tiles} options.tiles
 * @param {Tabs} options.tabs
 * @param {Players} options.players
 * @param {Advice} options.advice
 * @param {(isEntering: boolean) => void} options.onToggle
 */
export function createEntry(
  root,
  { misfitList, store, notices, board, tiles: tileButtons, tabs, players, advice, onToggle },
) {
  const { button, element, find, guarded, onClick } = partsOf(root, notices.warn);

  const words = find("words", HTMLTextAreaElement);
  const isOn = () => !root.hidden;
  /** @type {Map<string, string>} The words of each key that was entered. */
  const wordsOf = new Map();
  const before = remember("entry", () => ({ wasOn: isOn(), known: [...wordsOf].slice(-MOST_REMEMBERED) }));
  /** @type {Entered | undefined} What the words last gave. */
  let entry;
  /** @type {{index: number, terrain?: string} | undefined} An earlier tile that is being entered again. */
  let redone;
  /** Counts requests, so that a late reply is dropped. */
  let asked = 0;

  const land = () => store.board()?.cells.filter((cell) => cell.is_land) ?? [];
  const misfits = () => store.view.findings.filter(({ rule }) => rule === "not-in-box" && wordsOf.has(store.view.text));

  /** @param {boolean} isEntering */
  function toggle(isEntering) {
    root.hidden = !isEntering;
    onToggle(isEntering);
    redone = undefined;
    tileButtons.ring([]);
  }

  /** @param {Entered} entry */
  function prompt({ tiles: { length: done }, needed, needs_number, pieces, next_pieces, trouble }) {
    if (redone) return phrases.tileAgain(redone.index + 1, Boolean(redone.terrain));
    if (trouble) return sentence(trouble);
    if (done < needed) return phrases.nextTile(done + 1, needed, needs_number);
    if (next_pieces.length === 0) return phrases.whole;
    if (pieces > 0) return phrases.nextPiece(pieces + 1);
    return phrases.wholeButFrame;
  }

  function show() {
    const suspects = misfits();
    misfitList.replaceChildren(...suspects.map(({ message }) => make("p", { class: "troubled" }, sentence(message))));
    if (!entry || !isOn()) return;
    const { tiles, needed, next_pieces, pieces, trouble } = entry;
    const isWhole = tiles.length >= needed && !redone;
    element("entry-said").replaceChildren(...withCode(prompt(entry)));
    element("entry-said").classList.toggle("troubled", trouble !== null);
    element("entry-land").hidden = isWhole;
    element("entry-pieces").replaceChildren(
      ...(isWhole ? next_pieces : []).map((piece) => button({}, () => addPiece(piece), capital(piece))),
    );
    element("entry-done").hidden = !isWhole || trouble !== null || (pieces > 0 && next_pieces.length > 0);
    const starts = suspects.flatMap(({ ranges }) => ranges.map(([start]) => start));
    tileButtons.ring(
      land().filter(({ start }, index) =>
        isWhole ? starts.includes(start ?? -1) : index === (redone?.index ?? tiles.length),
      ),
    );
  }

  /** @param {boolean} [isAStep] Otherwise one undo takes back all that was entered in a row. */
  async function read(isAStep = false) {
    const [own, written] = [(asked += 1), words.value];
    const reply = await library.ask("words", { words: written, players: store.players() });
    if (own !== asked || !isOn()) return;
    const how = store.work.text === entry?.text && !isAStep ? store.open : store.commit;
    entry = reply;
    wordsOf.delete(reply.text);
    wordsOf.set(reply.text, written);
    await store.replace(reply.text, how);
  }

  /**
   * @param {string} text
   * @param {boolean} [isAStep]
   */
  function write(text, isAStep) {
    // Setting it would move the caret of somebody who is typing.
    if (words.value !== text) words.value = text;
    redone = undefined;
    return read(isAStep);
  }

  /** @type {(index: number, tile: string) => unknown} */
  function rewrite(index, tile) {
    const [start, end] = entry?.tiles[index] ?? [0, 0];
    return write(words.value.slice(0, start) + tile + words.value.slice(end));
  }

  /** @param {string} terrain A second one in a row corrects the first. */
  function addTerrain(terrain) {
    if (redone && terrain === "desert") return rewrite(redone.index, terrain);
    if (redone) {
      redone.terrain = terrain;
      return show();
    }
    const earlier = words.value.replace(HALF_A_TILE, "").replace(/[\s,]*$/, "");
    return write(earlier ? `${earlier}, ${terrain}` : terrain);
  }

  /** @param {number} number */
  function addNumber(number) {
    if (!redone) return HALF_A_TILE.test(words.value) && write(`${words.value.trimEnd()} ${number}`);
    const { index, terrain } = redone;
    const resource = terrain ?? RESOURCES.find((name) => land()[index]?.label.startsWith(name));
    return resource && rewrite(index, `${resource} ${number}`);
  }

  const hasFrame = () => /frame:/i.test(words.value);
  /** @param {string} piece */
  const addPiece = (piece) => write(`${words.value.trimEnd()}${hasFrame() ? "," : "\nFrame:"} ${piece}`);

  /** @param {MouseEvent} event */
  function redo(event) {
    if (!isOn()) return;
    const { x, y } = board.camera.inPicture(event);
    const index = land().findIndex((cell) => Math.hypot(cell.x - x, cell.y - y) < REACH);
    redone = entry?.tiles[index] && index !== redone?.index ? { index } : undefined;
    show();
  }

  function begin() {
    toggle(true);
    element("entry-said").focus({ preventScroll: true });
    board.scrollIntoView({ block: "start" });
    return write(wordsOf.get(store.work.text) ?? "");
  }

  function finish() {
    toggle(false);
    advice.follow();
    advice.focus();
  }

  /** After an undo or a redo, the words go back with their board. */
  function followWork() {
    if (!isOn() || store.work.text === entry?.text) return;
    const known = wordsOf.get(store.work.text);
    return known === undefined ? toggle(false) : write(known);
  }

  /** Goes on with an entry that a reload broke off. */
  const resume = () => before?.wasOn && tabs.current() === "advice" && wordsOf.has(store.work.text) && begin();

  for (const [key, written] of before?.known ?? []) wordsOf.set(key, written);
  const terrains = [...RESOURCES, "desert"].map((name) =>
    button({ class: name }, () => addTerrain(name), capital(name)),
  );
  element("entry-terrains").append(...terrains);
  element("entry-numbers").append(...NUMBERS.map((number) => button({}, () => addNumber(number), String(number))));
  onClick("entry-done", finish);
  onClick("entry-back", () =>
    write(redone ? words.value : words.value.replace(hasFrame() ? LAST_PIECE : LAST_TAP, "")),
  );
  onClick("entry-clear", () => write("", true));
  words.addEventListener(
    "input",
    guarded(() => write(words.value)),
  );
  board.onClick(redo);
  players.onChange(guarded(() => isOn() && read()));
  tabs.onChange(() => toggle(false));
  store.on("work", guarded(followWork));
  store.on("view", show);

  return { begin, resume };
}
