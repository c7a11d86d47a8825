// Finding and making elements, and telling the user things. Text is only ever set as text.

const NOTICE_MILLISECONDS = 2500;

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
 * @param {"g" | "path" | "circle" | "text" | "title"} tag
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

export function dismiss() {
  clearTimeout(fading);
  element("notice").replaceChildren();
}

/** @param {unknown} trouble It stays until it is dismissed, or the board changes. */
export function warn(trouble) {
  if (element("notice").firstChild?.textContent === sentence(trouble)) return;
  dismiss();
  // A dialog would hide the notice.
  closeDialog();
  element("notice").append(make("span", {}, sentence(trouble)), button({ class: "small" }, dismiss, "Dismiss"));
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

/**
 * Bars against a line where each would be even.
 * @param {{name: string, colour?: string, value: number, even: number, interval?: [number, number], figure: string}[]} rows
 * @param {number} [atLeast] A value that the scale must hold besides.
 */
export function bars(rows, atLeast = 0) {
  const widest = 1.1 * Math.max(atLeast, ...rows.flatMap((row) => [row.value, row.even, row.interval?.[1] ?? 0]));
  /** @type {(kind: string, from: number, to?: number) => HTMLElement} */
  const part = (kind, from, to) => {
    const span = make("span", { class: kind });
    span.style.left = `${(100 * from) / widest}%`;
    if (to !== undefined) span.style.width = `${(100 * (to - from)) / widest}%`;
    return span;
  };
  const cells = rows.flatMap(({ name, colour = "", value, even, interval, figure }) => {
    const track = make("span", { class: `track ${colour}` }, part("fill", 0, value), part("even", even));
    if (interval) track.append(part("interval", ...interval));
    return [make("span", {}, name), track, make("span", {}, figure)];
  });
  return make("div", { class: "bars" }, ...cells);
}
