// Starting afresh: from a preset, a scenario, a shape or a file.

import { button, closeDialog, dialog, element, guarded, input, make, onClick, onFile, select } from "./dom.js";
import { load } from "./editor.js";
import * as library from "./library.js";
import * as pack from "./pack.js";
import * as shuffle from "./shuffle.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";

/** @import { ExplainedScenario, Shape, Start } from "./types/replies.js" */
/** @import { NewRequest } from "./types/requests.js" */

const FIELDS = "textarea, input:not([type=radio], [type=checkbox])";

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
function offer({ name, title, summary }) {
  const choose = () => {
    dialog("new-dialog").close();
    return shuffle.startScenario(name, Number(select("scenario-players").value));
  };
  return make("li", {}, button({}, choose, title), make("span", { class: "quiet" }, summary));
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
  guarded(() => bring(file, `“${file.name}”`))();
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData("text");
  const isInField = event.target instanceof Element && event.target.matches(FIELDS);
  if (!text || isInField) return;
  event.preventDefault();
  closeDialog();
  guarded(() => bring(new Blob([text]), "What you pasted"))();
}

/**
 * What is dropped, or pasted outside the fields, is a board. Under Tournament it may be names.
 * @param {Blob} file
 * @param {string} name
 */
async function bring(file, name) {
  const list = tabs.current() === "pack" && (await library.ask("names", file));
  return list && !list.is_a_board ? pack.takeNames(list.text) : load(file, name);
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
  document.addEventListener("paste", paste);
}
