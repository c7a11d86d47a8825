// Making elements, and asking about the focus. Text is only ever set as text.

/** Long enough for the browser to have read a file. */
const URL_LIFE_MILLISECONDS = 60_000;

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

/** @type {(attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLButtonElement} */
export const makeButton = (attributes, ...children) => make("button", { type: "button", ...attributes }, ...children);

/** @param {string} svg It is the library's, and has no text of a user's in it. */
export const parseSvg = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** @param {string} message What the library puts in backticks becomes code. */
export const withCode = (message) =>
  message.split(/`(.+?)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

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
 * A control's value, as a name of the type that is wanted. The library refuses any other.
 * @template {string} Name
 * @param {string} value
 */
export const named = (value) => /** @type {Name} */ (value);

export const activeElement = () => document.activeElement;
/** @param {Element} element It has the focus, or something in it has. */
export const containsFocus = (element) => element.contains(document.activeElement);
/** @param {{x: number, y: number}} onScreen */
export const elementAt = ({ x, y }) => document.elementFromPoint(x, y);
/** @param {Element} root */
export const closeDialog = (root) => root.querySelector("dialog[open]")?.closest("dialog")?.close();
