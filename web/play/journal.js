// The history and the chat, and their last lines under the board on a phone.

import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { hasGuests } from "./host.js";
import { journal as phrases } from "./phrases.js";
import { theme } from "./theme.js";

/** @import { Board } from "../board.js" */
/** @import { Notices } from "../notices.js" */
/** @import { LogLine } from "../types/table.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Review } from "./review.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */
/** @typedef {ReturnType<typeof createJournal>} Journal */

/** More make a phone slow. The rest come when they are scrolled to. */
const AT_ONCE = 300;
const TICKER_LINES = 3;
const CHATTER = ["ended", "declined", "accepted", "withdrew", "offered"];

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Words} options.words
 * @param {Board} options.board
 * @param {Pieces} options.pieces
 * @param {Review} options.review
 */
export function createJournal(root, { store, notices, words, board, pieces, review }) {
  const { choose, element, input, onClick, onSubmit, picked } = partsOf(root, notices.notifyError);

  /** The lines that are in the log. */
  let [from, to] = [0, 0];
  let unread = 0;
  let drawnFor = "";

  /** @param {LogLine} line */
  const paragraph = ({ number, kind, parts }) =>
    make("p", { class: kind, "data-line": String(number) }, ...words.rich(parts));

  const isOpen = () => element("journal").offsetHeight > 0;
  /** In a replay, the later ones are left out. */
  const end = () =>
    store.isReplaying() ? store.lines.findLastIndex(({ step }) => step <= store.table.step) + 1 : store.lines.length;
  /** @type {(start: number, stop: number) => HTMLElement[]} */
  const paragraphs = (start, stop) =>
    store.lines
      .slice(start, stop)
      .filter(({ kind }) => picked("pages") !== "chat" || kind === "chat")
      .map(paragraph);

  function showLog() {
    const [log, last, page] = [element("log"), end(), picked("pages")];
    const isAfresh = last < to || last > to + AT_ONCE || drawnFor !== page + theme();
    const isAtEnd = isAfresh || log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    if (isAfresh) {
      log.replaceChildren();
      from = to = page === "chat" ? 0 : Math.max(0, last - AT_ONCE);
    }
    log.append(...paragraphs(to, last));
    [to, drawnFor] = [last, page + theme()];
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }

  function showEarlier() {
    const log = element("log");
    if (from === 0 || log.scrollTop > 100) return;
    const [start, below] = [Math.max(0, from - AT_ONCE), log.scrollHeight - log.scrollTop];
    log.prepend(...paragraphs(start, from));
    [from, log.scrollTop] = [start, log.scrollHeight - below];
  }

  function show() {
    const page = picked("pages");
    for (const id of ["rolls", "bank", "review"]) element(id).hidden = page !== id;
    element("review-tab").hidden = !store.live.over;
    root.classList.toggle("reviewing", page === "review");
    element("log").hidden = !["log", "chat"].includes(page);
    element("chat").hidden = store.live.you === null || element("log").hidden;
    showLog();
    const recent = store.lines.slice(Math.max(0, end() - 40), end()).filter(({ kind }) => !CHATTER.includes(kind));
    fill(element("ticker"), ...recent.slice(-TICKER_LINES).map(paragraph));
    unread = isOpen() ? 0 : unread + store.news.filter(({ kind }) => kind === "chat").length;
    Object.assign(element("unread"), { hidden: unread === 0, textContent: String(unread) });
  }

  /** @param {boolean} isWanted It is always there on a wide screen. */
  function open(isWanted) {
    root.classList.toggle("reading", isWanted);
    element("open-journal").setAttribute("aria-expanded", String(isWanted));
    store.redraw();
    element("log").scrollTop = element("log").scrollHeight;
  }

  function write() {
    if (element("log").hidden) choose("pages", "log");
    open(true);
    input("message").focus();
  }

  function openReview() {
    choose("pages", "review");
    open(true);
    return review.begin();
  }

  async function send() {
    const text = input("message").value;
    if (!text.trim()) return;
    await store.command("chat", { text });
    input("message").value = input("message").value.replace(text, "");
    element("log").scrollTop = element("log").scrollHeight;
  }

  /** @param {Event} event Pointing at a line shows its place on the board. */
  function point({ type, target }) {
    const number =
      type === "pointerover" && target instanceof Element
        ? target.closest("[data-line]")?.getAttribute("data-line")
        : null;
    const place = number ? store.lines[Number(number)]?.place : undefined;
    board.mark(place ? [pieces.halo(place)] : []);
  }

  input("message").maxLength = store.choices.longest_message;
  if (!hasGuests) element("journal-label").textContent = phrases.more;
  onSubmit("chat", send);
  onClick("open-journal", () => {
    choose("pages", hasGuests ? "chat" : "log");
    open(true);
  });
  onClick("ticker", () => {
    choose("pages", "log");
    open(true);
  });
  onClick("close-journal", () => open(false));
  element("pages").addEventListener("change", () => (picked("pages") === "review" ? openReview() : store.redraw()));
  element("log").addEventListener("scroll", showEarlier);
  for (const type of ["pointerover", "pointerleave"]) element("log").addEventListener(type, point);
  store.on("table", show);

  return { open, write, openReview };
}
