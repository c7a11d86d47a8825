// The preview's page. It only shows what it is sent, and reports clicks.

/** @import { Picture, ToPage } from "../src/messages.js" */

const editor = acquireVsCodeApi();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let drawn = "";
let serial = 0;

/** @param {Picture} picture */
function draw({ svg, outline, tiles }) {
  const board = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  tiles.forEach(({ x, y }, tile) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", "hit");
    path.setAttribute("d", outline);
    path.setAttribute("transform", `translate(${x} ${y})`);
    path.addEventListener("click", () => editor.postMessage({ kind: "click", tile, serial }));
    board.append(path);
  });
  main.replaceChildren(board);
}

addEventListener("message", (/** @type {MessageEvent<ToPage>} */ { data }) => {
  if (data.kind === "picture") {
    serial = data.serial;
    // Most keystrokes in a page leave its board as it was.
    const { svg, tiles } = data.picture;
    const next = svg + tiles.map(({ x, y }) => [x, y]).join();
    if (next !== drawn) draw(data.picture);
    drawn = next;
  } else if (data.kind === "light") {
    main.querySelector(".lit")?.classList.remove("lit");
    main.querySelectorAll(".hit")[data.tile]?.classList.add("lit");
  } else if (data.kind === "notice") {
    main.textContent = data.text;
    drawn = "";
  }
});
editor.postMessage({ kind: "ready" });
