// Starting afresh: from a preset, a shape or a file.

import { button, dialog, element, input, onClick, onFile } from "./dom.js";
import { load } from "./editor.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @import { Shape, Start } from "./types/replies.js" */
/** @import { NewRequest } from "./types/requests.js" */

/** @param {NewRequest} request */
function create(request) {
  dialog("new-dialog").close();
  return store.startAfresh(() => library.ask("new", request));
}

/** @param {Shape} shape */
function createShape(shape) {
  if (!input("tiles").reportValidity()) return;
  create({ shape, tiles: input("tiles").value ? Number(input("tiles").value) : null, players: store.players() });
}

/** @param {DragEvent} event */
function drag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  const [file] = event.dataTransfer.files;
  if (event.type !== "drop" || !file) return;
  dialog("new-dialog").close();
  load(file, `“${file.name}”`);
}

/** @param {Start} start */
export function setUp({ presets, shapes }) {
  element("presets").append(...presets.map((preset) => button({}, () => create({ preset }), preset)));
  element("shapes").append(...shapes.map((shape) => button({}, () => createShape(shape), shape)));
  onClick("open-new", () => dialog("new-dialog").showModal());
  onClick("open-file", () => input("file").click());
  onFile("file", (file) => load(file, `“${file.name}”`));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, drag);
}
