// <mapkey-board key="…">: the board of mapkey's own pages, which here draws itself from a key.

import style from "./dist/style.js";
import { BoardElement } from "./dist/web/board.js";
import { make } from "./dist/web/dom.js";
import { MapkeyError, parse, render } from "./index.js";
import { call } from "./lib/boards.js";
import { createPicker } from "./lib/picker.js";

/** @import { Look } from "./lib/types.js" */

const ATTRIBUTES = ["key", "overlay", "theme"];
const sheet = new CSSStyleSheet();
sheet.replaceSync(style);

/** It fires `tile`, `corner` and `edge`, and shows a bad key's error as text. */
export class MapkeyBoard extends BoardElement {
  static observedAttributes = ATTRIBUTES;

  #picker = createPicker(this);
  #said = make("p", { class: "board-error", role: "alert" });
  /** @type {MapkeyError | null} */
  #error = null;
  #isStale = true;

  /** Any text that the command line reads. */
  get key() {
    return this.getAttribute("key") ?? "";
  }

  set key(key) {
    this.setAttribute("key", key);
  }

  /** The names of overlays, with spaces or commas between them. */
  get overlay() {
    return this.getAttribute("overlay") ?? "";
  }

  set overlay(overlay) {
    this.setAttribute("overlay", overlay);
  }

  get theme() {
    return this.getAttribute("theme") ?? "";
  }

  set theme(theme) {
    this.setAttribute("theme", theme);
  }

  /** Why there is no picture. */
  get error() {
    this.#update();
    return this.#error;
  }

  connectedCallback() {
    super.connectedCallback();
    const root = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
    // A page may have set a property before this module came.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      this.setAttribute(name, String(Reflect.get(this, name)));
      Reflect.deleteProperty(this, name);
    }
    // A clone has a dead copy.
    for (const copy of this.querySelectorAll(":scope > :is(.board-keys, .board-error)")) copy.remove();
    this.querySelector(":scope > .board-zoom")?.before(this.#picker.keys);
    this.#isStale = true;
    this.#update();
  }

  attributeChangedCallback() {
    this.#isStale = true;
    queueMicrotask(() => this.#update());
  }

  #update() {
    if (!this.#isStale || !this.isConnected) return;
    [this.#isStale, this.#error] = [false, null];
    try {
      if (this.key.trim()) return this.#show();
    } catch (error) {
      if (!(error instanceof MapkeyError)) throw error;
      this.#error = error;
    }
    this.classList.add("blank");
    this.#picker.follow(undefined);
    this.#said.textContent = this.#error?.message ?? "";
    if (this.#error) this.append(this.#said);
    else this.#said.remove();
  }

  #show() {
    const board = parse(this.key);
    const look = { theme: this.theme || undefined, overlay: this.overlay.match(/[^\s,]+/g) ?? [] };
    this.draw(render(board, /** @type {Look} */ (look)));
    this.#picker.follow(() => [JSON.parse(call((native) => native.places(board.text))), board.tiles]);
    this.classList.remove("blank");
    this.#said.remove();
  }
}

if (!customElements.get("mapkey-board")) customElements.define("mapkey-board", MapkeyBoard);
