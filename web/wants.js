// What the next board should be like: its wants, its symmetry, and the pieces that the box has lost.

import { activeElement, make, named } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { wants as phrases } from "./phrases.js";
import { NUMBERS, RESOURCES } from "./pieces.js";
import { capital } from "./text.js";
import { createVerdicts } from "./verdicts.js";
import { createWantBox } from "./want-box.js";
import { amountOf, isOf, wantFor, WISHES, withAmount } from "./wishes.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Options } from "./types/requests.js" */
/** @import { Wish } from "./wishes.js" */
/** @typedef {Required<Pick<Options, "wants" | "symmetry" | "without">>} Wanted */
/** @typedef {ReturnType<typeof createWants>} Wants */

const MOST = 32;
const TILES = [...RESOURCES, "gold"];
const PIECES = [...TILES, ...NUMBERS.map(String)];

/** @param {string} piece */
const pieceInWords = (piece) => (TILES.includes(piece) ? phrases.tile(piece) : phrases.token(piece));

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createWants(root, { store, notices }) {
  const { button, element, guarded, onClick, select } = partsOf(root, notices.warn);

  /** @type {string[]} */
  let wants = [];
  /** @type {string[]} */
  let without = [];
  /** @type {string[]} Those of the last key that could be read, so that the page is still while one is typed. */
  let inKey = [];
  /** What the list has. It is drawn again only if that changes, so that a tap finds its button. */
  let shown = "";
  const events = new EventTarget();
  const verdicts = createVerdicts({ store, wants: () => wants, onChange: show });
  const box = createWantBox(element("want-form"), { notices, add });
  const switches = WISHES.map((wish) => ({ wish, field: make("input", { type: "checkbox" }) }));

  /** @returns {Wanted} */
  const read = () => ({ wants, without, symmetry: select("symmetry").value ? named(select("symmetry").value) : null });

  /** @param {() => void} listener */
  const onChange = (listener) => events.addEventListener("change", listener);

  function changed() {
    show();
    verdicts.refresh();
    events.dispatchEvent(new Event("change"));
  }

  /** @param {string[]} next */
  function setWants(next) {
    if (next.length > MOST) {
      show();
      throw new Error(phrases.tooMany(MOST));
    }
    wants = [...new Set(next)];
    // A conflict that was reported may be gone.
    notices.dismiss();
    changed();
  }

  /** @param {string} want */
  function add(want) {
    setWants([...wants, want]);
    notices.announce(phrases.added(want));
  }

  /** About how much land the next board has. */
  function tilesToCome() {
    if (!store.usualFor()) return store.view.board?.cells.filter((cell) => cell.is_land).length ?? 19;
    return store.players() <= 4 ? 19 : Math.ceil(store.players() / 2) * 10;
  }

  /** @type {(wish: Wish, isOn: boolean) => void} */
  const flip = (wish, isOn) =>
    setWants([...wants.filter((want) => !isOf(wish, want)), ...(isOn ? [wantFor(wish, tilesToCome())] : [])]);

  /** @type {(name: string, sign: string, action: () => unknown) => HTMLElement} */
  const control = (name, sign, action) => button({ class: "small", "aria-label": name, title: name }, action, sign);

  /** @type {(kind: string, words: string, remark: string, ...controls: HTMLElement[]) => HTMLElement} */
  const item = (kind, words, remark, ...controls) =>
    make("li", { class: kind }, make("span", {}, words, " ", make("small", {}, remark)), ...controls);

  /** @type {(want: string, controls: HTMLElement[], remark?: string) => HTMLElement} */
  function judgedItem(want, controls, remark = "") {
    const verdict = verdicts.of(want);
    const kind = verdict ? (verdict.isMet ? "met" : "unmet") : "";
    return item(kind, want, [remark, verdict?.words].filter(Boolean).join(". "), ...controls);
  }

  /** @param {string} want */
  function wantItem(want) {
    const amount = amountOf(want);
    /** @param {number} next */
    const step = (next) => () => setWants(wants.map((own) => (own === want ? withAmount(own, next) : own)));
    const steps =
      amount === null
        ? []
        : [
            control(phrases.lower(want), "−", step(Math.max(0, amount - 1))),
            control(phrases.raise(want), "+", step(amount + 1)),
          ];
    return judgedItem(want, [
      ...steps,
      control(phrases.remove(want), "×", () => setWants(wants.filter((own) => own !== want))),
    ]);
  }

  /** @type {(piece: string, index: number) => HTMLElement} */
  function lostItem(piece, index) {
    const words = phrases.without(pieceInWords(piece));
    const found = () => {
      without = without.filter((_, at) => at !== index);
      changed();
    };
    return item("", words, "", control(phrases.remove(words), "×", found));
  }

  function symmetryItems() {
    const choice = select("symmetry");
    if (!choice.value) return [];
    const words = phrases.symmetry(choice.selectedOptions[0]?.text);
    const remove = () => {
      choice.value = "";
      changed();
    };
    return [item("", words, "", control(phrases.remove(words), "×", remove))];
  }

  function show() {
    for (const { wish, field } of switches) field.checked = wants.some((want) => isOf(wish, want));
    if (store.view.board) inKey = store.view.board.score?.wants.map(({ want }) => want) ?? [];
    const items = [
      ...wants.map(wantItem),
      ...inKey.filter((want) => !wants.includes(want)).map((want) => judgedItem(want, [], phrases.inKey)),
      ...symmetryItems(),
      ...without.map(lostItem),
    ];
    const wanted = JSON.stringify(items.map((made) => made.textContent));
    if (wanted === shown) return;
    shown = wanted;
    const buttons = () => [...element("wanted").querySelectorAll("button")];
    const focused = buttons().findIndex((one) => one === activeElement());
    element("wanted").replaceChildren(...items);
    if (focused >= 0) (buttons()[focused] ?? buttons().at(-1) ?? element("wants-title")).focus({ preventScroll: true });
  }

  /** Leaves out, with a word, what a link has that is no want. */
  async function vet() {
    for (const text of wants) {
      const { want, error } = await library.ask("want", { text });
      if (want === text) continue;
      wants = [...new Set(wants.flatMap((own) => (own === text ? (want ?? []) : own)))];
      changed();
      if (error) notices.warn(phrases.leftOut(text, error));
    }
  }

  /** @param {{wants: string[], symmetry: string, without: string[]}} given By a link, so it may be anything. */
  function give(given) {
    wants = [...new Set(given.wants)].slice(0, MOST);
    without = given.without.filter((piece) => PIECES.includes(piece)).slice(0, MOST);
    select("symmetry").value = given.symmetry;
    select("symmetry").value ||= "";
    show();
    // After the link's board, whose opening would dismiss a warning.
    store.inTurn(vet);
  }

  function addLost() {
    without = [...without, select("lost").value].slice(0, MOST);
    select("lost").value = "";
    changed();
  }

  const isUnfolded = () => element("wants").hasAttribute("open");

  /** What was typed or chosen, and not added, is meant too. */
  async function settle() {
    if (select("lost").value) addLost();
    if (await box.submit()) return;
    element("wants").setAttribute("open", "");
    element("want").focus();
    throw new Error(phrases.unfinished);
  }

  for (const { wish, field } of switches) {
    element("wishes").append(make("label", {}, field, make("span", {}, wish.title)));
    field.addEventListener(
      "change",
      guarded(() => flip(wish, field.checked)),
    );
  }
  select("lost").append(...PIECES.map((piece) => new Option(capital(pieceInWords(piece)), piece)));
  onClick("add-lost", () => (select("lost").value ? addLost() : select("lost").focus()));
  select("symmetry").addEventListener("change", changed);

  return { read, give, settle, isUnfolded, onChange };
}
