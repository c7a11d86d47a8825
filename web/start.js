// Starting afresh: from a preset, a scenario or a shape.

import { make } from "./dom.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";

/** @import { Notices } from "./notices.js" */
/** @import { Shuffle } from "./shuffle.js" */
/** @import { Store } from "./store.js" */
/** @import { ExplainedScenario, Shape, Start } from "./types/replies.js" */
/** @import { NewRequest } from "./types/requests.js" */
/** @typedef {ReturnType<typeof createStartDialog>} StartDialog */

/**
 * @param {HTMLDialogElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Shuffle} options.shuffle
 * @param {Start["presets"]} options.presets
 * @param {Start["scenarios"]} options.scenarios
 * @param {Start["shapes"]} options.shapes
 */
export function createStartDialog(root, { store, notices, shuffle, presets, scenarios, shapes }) {
  const { button, element, input, select } = partsOf(root, notices.warn);

  const close = () => root.close();

  /** @param {NewRequest} request */
  function create(request) {
    close();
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
      close();
      return shuffle.startScenario(name, Number(select("scenario-players").value));
    };
    return make("li", {}, button({}, choose, title), make("span", { class: "quiet" }, summary));
  }

  function open() {
    const choice = select("scenario-players");
    choice.value = String(store.players());
    choice.value ||= "4";
    root.showModal();
  }

  element("scenarios").append(...scenarios.map(offer));
  element("presets").append(...presets.map((preset) => button({}, () => create({ preset }), preset)));
  element("shapes").append(...shapes.map((shape) => button({}, () => createShape(shape), shape)));

  return { close, open };
}
