// Starting afresh: from a preset, a scenario, a shape or a file.

import { button, dialog, element, input, make, onClick, onFile, select } from "./dom.js";
import { load } from "./editor.js";
import * as library from "./library.js";
import * as store from "./store.js";

/** @import { ExplainedScenario, Shape, Start } from "./types/replies.js" */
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

/** @param {ExplainedScenario} scenario */
function offer({ name, summary }) {
  const choose = () => create({ scenario: name, players: Number(select("scenario-players").value) });
  return make("li", {}, button({}, choose, name), make("span", { class: "quiet" }, summary));
}

function open() {
  const choice = select("scenario-players");
  choice.value = String(store.players());
  choice.value ||= "4";
  dialog("new-dialog").showModal();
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
export function setUp({ presets, scenarios, shapes }) {
  element("scenarios").append(...scenarios.map(offer));
  element("presets").append(...presets.map((preset) => button({}, () => create({ preset }), preset)));
  element("shapes").append(...shapes.map((shape) => button({}, () => createShape(shape), shape)));
  onClick("open-new", open);
  onClick("open-scenarios", open);
  onClick("open-file", () => input("file").click());
  onFile("file", (file) => load(file, `“${file.name}”`));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, drag);
}
