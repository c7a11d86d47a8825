// A board's picture, which zooms and pans. It needs only board.css, and knows of no store or page.

import { createCamera } from "./camera.js";
import { make, makeButton, parseSvg, shape } from "./dom.js";
import { createGestures } from "./gestures.js";
import { patch } from "./patch.js";

/** @import { PickUp } from "./gestures.js" */
/** @import { Hex } from "./types/replies.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

/**
 * @param {HTMLElement} element Any `<svg>` children that it has lie over the picture, in the picture's units.
 * @param {object} [options]
 * @param {number} [options.trim] How much of the picture's margin is cut off.
 * @param {() => boolean} [options.zoomsByWheel] Otherwise the wheel needs Ctrl, and scrolls the page.
 */
export function createBoard(element, { trim = 0, zoomsByWheel = () => false } = {}) {
  const picture = make("div", { class: "board-picture" });
  const marks = shape("svg", { class: "board-marks", "aria-hidden": "true" });
  const fit = makeButton({ hidden: "" }, "Fit");
  const zoomOut = makeButton({ "aria-label": "Zoom out" }, "−");
  const zoomIn = makeButton({ "aria-label": "Zoom in" }, "+");
  const buttons = make("div", { class: "board-zoom", role: "group", "aria-label": "Zoom" }, fit, zoomOut, zoomIn);
  let drawn = "";
  /** @type {PickUp | undefined} */
  let pickUp;

  element.classList.add("board");
  element.prepend(picture);
  element.append(marks, buttons);

  /** @param {Event} event */
  const isOnButtons = ({ target }) => target instanceof Node && buttons.contains(target);
  const camera = createCamera(element, { layer: marks, onChange: (canFit) => void (fit.hidden = !canFit) });
  createGestures(element, { camera, pickUp: (from) => pickUp?.(from), zoomsByWheel, ignores: isOnButtons });
  zoomIn.addEventListener("click", camera.zoomIn);
  zoomOut.addEventListener("click", camera.zoomOut);
  fit.addEventListener("click", () => {
    camera.fit();
    zoomIn.focus();
  });

  /**
   * @param {string} svg A picture by the library.
   * @param {Hex} [origin] Where its first tile is, so that the view keeps still as a board grows.
   */
  function draw(svg, origin = { q: 0, r: 0 }) {
    // Parsing the art would be most of a keystroke's work.
    const art = svg.slice(svg.indexOf("<defs>"), svg.indexOf("</defs>"));
    const wanted = parseSvg(drawn.includes(`${art}</defs>`) ? svg.replace(art, '<defs data-same="">') : svg);
    const [x = 0, y = 0, width = 1, height = 1] = (wanted.getAttribute("viewBox") ?? "").split(" ").map(Number);
    camera.follow({ x: x + trim, y: y + trim, width: width - 2 * trim, height: height - 2 * trim }, origin);
    wanted.setAttribute("viewBox", camera.viewBox());
    const sea = [...wanted.querySelectorAll("radialGradient[id$=deep] stop")].map((stop) =>
      stop.getAttribute("stop-color"),
    );
    if (sea.length) element.style.background = `radial-gradient(${sea.join(" 30%, ")})`;
    if (picture.firstChild) patch(picture.firstChild, wanted);
    else picture.append(wanted);
    drawn = svg;
  }

  return {
    element,
    camera,
    draw,
    /** @param {Element[]} shapes They lie over all else, in place of the last. */
    mark: (shapes) => marks.replaceChildren(...shapes),
    /** @param {(event: MouseEvent) => unknown} listener It hears neither the zoom buttons nor the end of a drag. */
    onClick: (listener) => element.addEventListener("click", (event) => isOnButtons(event) || listener(event)),
    /** @param {PickUp} listener Where it gives nothing, a drag pans. */
    onPickUp: (listener) => void (pickUp = listener),
  };
}
