// <mapkey-board>: a board's picture, which zooms and pans. It needs only board.css, and knows of no store or page.
// The npm package extends it with a `key`, so whoever uses it defines the element.

import { createCamera } from "./camera.js";
import { make, makeButton, parseSvg, shape } from "./dom.js";
import { createGestures } from "./gestures.js";
import { patch } from "./patch.js";

/** @import { PickUp } from "./gestures.js" */
/** @import { Hex } from "./types/replies.js" */
/** @typedef {BoardElement} Board */

/**
 * Any `<svg>` children that it has lie over the picture, in the picture's units.
 * The attribute `trim` says how much of the picture's margin is cut off.
 */
export class BoardElement extends HTMLElement {
  #picture = make("div", { class: "board-picture" });
  #marks = shape("svg", { class: "board-marks", "aria-hidden": "true" });
  #buttons = make("div", { class: "board-zoom", role: "group", "aria-label": "Zoom" });
  #drawn = "";
  /** @type {PickUp | undefined} */
  #pickUp;

  /** @type {() => boolean} Otherwise the wheel needs Ctrl, and scrolls the page. */
  zoomsByWheel = () => false;

  constructor() {
    super();
    const fit = makeButton({ hidden: "" }, "Fit");
    const zoomOut = makeButton({ "aria-label": "Zoom out" }, "−");
    const zoomIn = makeButton({ "aria-label": "Zoom in" }, "+");
    this.#buttons.append(fit, zoomOut, zoomIn);

    const camera = createCamera(this, { layer: this.#marks, onChange: (canFit) => void (fit.hidden = !canFit) });
    this.camera = camera;
    createGestures(this, {
      camera,
      pickUp: (from) => this.#pickUp?.(from),
      zoomsByWheel: () => this.zoomsByWheel(),
      ignores: (event) => this.#isOnButtons(event),
    });
    zoomIn.addEventListener("click", camera.zoomIn);
    zoomOut.addEventListener("click", camera.zoomOut);
    fit.addEventListener("click", () => {
      camera.fit();
      zoomIn.focus();
    });
  }

  connectedCallback() {
    if (this.#picture.parentNode === this) return;
    // A clone has dead copies.
    for (const copy of this.querySelectorAll(":scope > :is(.board-picture, .board-marks, .board-zoom)")) copy.remove();
    this.prepend(this.#picture);
    this.append(this.#marks, this.#buttons);
  }

  /** @param {Event} event */
  #isOnButtons({ target }) {
    return target instanceof Node && this.#buttons.contains(target);
  }

  /**
   * @param {string} svg A picture by the library.
   * @param {Hex} [origin] Where its first tile is, so that the view keeps still as a board grows.
   */
  draw(svg, origin = { q: 0, r: 0 }) {
    // Parsing the art would be most of a keystroke's work.
    const art = svg.slice(svg.indexOf("<defs>"), svg.indexOf("</defs>"));
    const wanted = parseSvg(this.#drawn.includes(`${art}</defs>`) ? svg.replace(art, '<defs data-same="">') : svg);
    const [x = 0, y = 0, width = 1, height = 1] = (wanted.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const trim = Number(this.getAttribute("trim")) || 0;
    this.camera.follow({ x: x + trim, y: y + trim, width: width - 2 * trim, height: height - 2 * trim }, origin);
    wanted.setAttribute("viewBox", this.camera.viewBox());
    const sea = [...wanted.querySelectorAll("radialGradient[id$=deep] stop")].map((stop) =>
      stop.getAttribute("stop-color"),
    );
    if (sea.length) this.style.background = `radial-gradient(${sea.join(" 30%, ")})`;
    if (this.#picture.firstChild) patch(this.#picture.firstChild, wanted);
    else this.#picture.append(wanted);
    this.#drawn = svg;
  }

  /** @param {Element[]} shapes They lie over all else, in place of the last. */
  mark(shapes) {
    this.#marks.replaceChildren(...shapes);
  }

  /** @param {(event: MouseEvent) => unknown} listener It hears neither the zoom buttons nor the end of a drag. */
  onClick(listener) {
    this.addEventListener("click", (event) => this.#isOnButtons(event) || listener(event));
  }

  /** @param {PickUp} listener Where it gives nothing, a drag pans. */
  onPickUp(listener) {
    this.#pickUp = listener;
  }
}
