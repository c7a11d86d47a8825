// Finding and wiring the elements inside a component's own.

import { make, makeButton } from "./dom.js";
import { fields as phrases } from "./phrases.js";

/**
 * @param {Element} root Its own id finds it too.
 * @param {(error: unknown) => void} [onError] It is told when a control's action fails.
 */
export function partsOf(root, onError = reportError) {
  /**
   * @template {Element} T
   * @param {string} id
   * @param {new () => T} type
   */
  function find(id, type) {
    const found = root.id === id ? root : root.querySelector(`#${id}`);
    if (found instanceof type) return found;
    // eslint-disable-next-line no-restricted-syntax -- A fault in the markup, worded for whoever wrote it.
    throw new Error(`#${root.id} has no ${type.name} #${id}`);
  }

  /** @param {string} id */
  const element = (id) => find(id, HTMLElement);
  /** @param {string} id */
  const input = (id) => find(id, HTMLInputElement);
  /** @param {string} id */
  const select = (id) => find(id, HTMLSelectElement);
  /** @param {string} id */
  const dialog = (id) => find(id, HTMLDialogElement);

  /** @param {string} group The value of the radio button that is checked in it. */
  const picked = (group) => element(group).querySelector("input:checked")?.getAttribute("value") ?? "";

  /**
   * Checks a radio button, as a user would.
   * @param {string} group
   * @param {string} value
   */
  function choose(group, value) {
    const radio = [...element(group).querySelectorAll("input")].find((one) => one.value === value);
    if (!radio || radio.checked) return;
    radio.checked = true;
    radio.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * Adds radio buttons to a group, and checks the first if none is checked.
   * @param {string} group
   * @param {{value: string, label: string, colour?: string}[]} choices
   */
  function addChoices(group, choices) {
    const labels = choices.map(({ value, label, colour }, index) => {
      const radio = make("input", { type: "radio", name: group, value });
      radio.checked = index === 0 && !picked(group);
      return make("label", {}, radio, make("span", colour ? { class: colour } : {}, label));
    });
    element(group).append(...labels);
  }

  /**
   * A field's whole number, or null if it is empty. Anything else is shown to the user, and thrown.
   * @param {string} id
   */
  function numberIn(id) {
    const field = input(id);
    if (field.validity.valid) return field.value === "" ? null : Number(field.value);
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    const name = field.getAttribute("aria-label") ?? field.labels?.[0]?.textContent?.trim();
    throw new Error(phrases.needsWholeNumber(name, field.min, field.max));
  }

  /** @param {() => unknown} action */
  const guarded = (action) => async () => {
    try {
      await action();
    } catch (error) {
      onError(error);
    }
  };

  /**
   * @param {Record<string, string>} attributes
   * @param {() => unknown} action
   * @param {...(Node | string)} children
   */
  function button(attributes, action, ...children) {
    const made = makeButton(attributes, ...children);
    made.addEventListener("click", guarded(action));
    return made;
  }

  /**
   * @param {string} id
   * @param {() => unknown} action
   */
  const onClick = (id, action) => element(id).addEventListener("click", guarded(action));

  /**
   * @param {string} id A hidden input.
   * @param {(file: File) => unknown} use
   */
  function onFile(id, use) {
    const chosen = async () => {
      const [file] = input(id).files ?? [];
      if (file) await guarded(() => use(file))();
      input(id).value = "";
    };
    input(id).addEventListener("change", chosen);
  }

  /** @type {(id: string, action: () => unknown) => void} It runs once at a time. */
  function onSubmit(id, action) {
    let isBusy = false;
    element(id).addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      await guarded(action)();
      isBusy = false;
    });
  }

  return {
    find,
    element,
    input,
    select,
    dialog,
    picked,
    choose,
    addChoices,
    numberIn,
    guarded,
    button,
    onClick,
    onFile,
    onSubmit,
  };
}
