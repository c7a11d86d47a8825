// Finding and making elements, and telling the user things. Text is only ever set as text.

const NOTICE_MILLISECONDS = 6000;
/** Long enough for the browser to have read a file. */
const URL_LIFE_MILLISECONDS = 60_000;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);
/**
 * A control's value, as a name of the type that is wanted. The library refuses any other.
 * @template {string} Name
 * @param {string} value
 */
export const named = (value) => /** @type {Name} */ (value);
/** @param {string} id */
export const dialog = (id) => find(id, HTMLDialogElement);
export const closeDialog = () => document.querySelector("dialog[open]")?.closest("dialog")?.close();

/** @param {string} group The value of the radio button that is checked in it. */
export const picked = (group) => element(group).querySelector("input:checked")?.getAttribute("value") ?? "";

/**
 * Checks a radio button, as a user would.
 * @param {string} group
 * @param {string} value
 */
export function choose(group, value) {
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
export function addChoices(group, choices) {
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
export function numberIn(id) {
  const field = input(id);
  if (field.validity.valid) return field.value === "" ? null : Number(field.value);
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  const name = field.getAttribute("aria-label") ?? field.labels?.[0]?.textContent?.trim();
  throw new Error(`“${name}” takes a whole number from ${field.min} to ${field.max}`);
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} message What the library puts in backticks becomes code. */
export const withCode = (message) => message.split(/`(.+?)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

/**
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MILLISECONDS);
}

/**
 * @param {string} id A hidden input.
 * @param {(file: File) => unknown} use
 */
export function onFile(id, use) {
  const chosen = async () => {
    const [file] = input(id).files ?? [];
    if (file) await guarded(() => use(file))();
    input(id).value = "";
  };
  input(id).addEventListener("change", chosen);
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const made = make("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", guarded(action));
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export const onClick = (id, action) => element(id).addEventListener("click", guarded(action));

/**
 * The action, with its failure shown to the user.
 * @param {() => unknown} action
 */
export const guarded = (action) => async () => {
  try {
    await action();
  } catch (error) {
    warn(error);
  }
};

/** @param {unknown} trouble An error, or its message. */
export function sentence(trouble) {
  const text = trouble instanceof Error ? trouble.message : String(trouble);
  return text.replace(/^[a-z]+(?= )/, capital) + (/[.?]$/.test(text) ? "" : ".");
}

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

let fading = 0;
let shown = "";

export function dismiss() {
  clearTimeout(fading);
  shown = "";
  element("notice").replaceChildren();
}

/** @param {unknown} trouble It stays until it is dismissed, or the board changes. */
export function warn(trouble) {
  if (shown === sentence(trouble)) return;
  dismiss();
  shown = sentence(trouble);
  // A dialog would hide the notice.
  closeDialog();
  element("notice").append(make("span", {}, ...withCode(shown)), button({ class: "small" }, dismiss, "Dismiss"));
}

/** @param {string} message */
export function tell(message) {
  dismiss();
  element("notice").append(message);
  fading = setTimeout(dismiss, NOTICE_MILLISECONDS);
}

/** @param {string} message For screen readers alone. */
export function speak(message) {
  element("spoken").textContent = message;
}
