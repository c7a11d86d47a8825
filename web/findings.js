// What is wrong with the key: marked in its text, and listed below it.

import { make, withCode } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { findings as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Finding } from "./types/replies.js" */

/** How long the last findings stand for a text that has changed. */
const GRACE_MILLISECONDS = 700;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createFindings(root, { store, notices }) {
  const { button, element, find, onClick } = partsOf(root, notices.warn);

  const key = find("key", HTMLTextAreaElement);
  let grace = 0;

  /** A copy of the text lies behind the field, and carries the marks. */
  function mark() {
    const { text } = store.work;
    const findings = store.view.text === text ? store.view.findings : [];
    const spots = findings.flatMap(({ ranges, severity }) => ranges.map(([start, end]) => ({ start, end, severity })));
    /** @type {(Node | string)[]} */
    const parts = [];
    let done = 0;
    for (const { start, end, severity } of spots.sort((a, b) => a.start - b.start)) {
      if (start < done) continue;
      const stop = Math.max(end, start + 1);
      parts.push(
        text.slice(done, start),
        make("mark", { class: severity, "data-start": String(start) }, text.slice(start, stop)),
      );
      done = stop;
    }
    element("marks").replaceChildren(...parts, `${text.slice(done)}\u200b`);
  }

  /** @param {[number, number]} range */
  function reveal([start, end]) {
    key.focus({ preventScroll: true });
    key.setSelectionRange(start, end);
    const before = [...element("marks").querySelectorAll("mark")].filter((one) => Number(one.dataset.start) <= start);
    (before.at(-1) ?? element("editor")).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} text */
  async function applyFix(text) {
    await store.commit(store.retyped(text));
    (element("findings").querySelector("button") ?? element("copy-key")).focus({ preventScroll: true });
  }

  /**
   * @param {Finding} finding
   * @param {number} index
   */
  function item({ rule, severity, message, help, line, ranges, fix }, index) {
    const { text } = store.view;
    const details = make("span", { class: "quiet" }, ...withCode(phrases.details(line, rule, help)));
    const words = [make("b", {}, `${index + 1}. ${severity}`), ...withCode(` ${message}`), details];
    const where = button({ class: "where" }, () => reveal(ranges[0] ?? [0, 0]), ...words);
    const fixed = () =>
      (fix ?? []).reduceRight(
        (rest, edit) => rest.slice(0, edit.range[0]) + edit.text + rest.slice(edit.range[1]),
        text,
      );
    const label = phrases.fixLabel(message.replaceAll("`", ""));
    const fixButton = fix
      ? [
          button(
            { class: "small", "aria-label": label },
            () => text === store.work.text && applyFix(fixed()),
            phrases.fix,
          ),
        ]
      : [];
    return make("li", { class: severity }, where, ...fixButton);
  }

  /**
   * @param {string} tally
   * @param {Finding[]} findings
   */
  function show(tally, findings) {
    if (element("tally").textContent !== tally) element("tally").textContent = tally;
    element("findings").replaceChildren(...findings.map(item));
    element("fix-all").hidden = findings.filter(({ fix }) => fix).length < 2;
  }

  function list() {
    const { findings, count, text } = store.view;
    if (text === store.work.text) clearTimeout(grace);
    show(count === 0 ? phrases.none : phrases.tally(count, findings.length), findings);
    key.setAttribute("aria-invalid", String(!store.view.board));
    mark();
  }

  function fixAll() {
    return store.inTurn(async (isOvertaken) => {
      const { text } = await library.ask("fix", { text: store.work.text });
      if (!isOvertaken()) await applyFix(text);
    });
  }

  onClick("fix-all", fixAll);
  store.on("view", list);
  store.on("work", () => {
    mark();
    clearTimeout(grace);
    if (store.view.text !== store.work.text) grace = setTimeout(() => show(phrases.checking, []), GRACE_MILLISECONDS);
  });
  store.on("failure", () => {
    clearTimeout(grace);
    show(phrases.unchecked, []);
  });
}
