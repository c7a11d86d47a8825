// What outlasts a reload of this tab, but has no place in its address.

/**
 * Keeps something whenever the page is left, and gives what was kept before.
 * @template T
 * @param {string} name
 * @param {() => T} look
 * @returns {T | null}
 */
export function remember(name, look) {
  const keep = () => {
    try {
      // First, or a full storage would leave what is out of date.
      sessionStorage.removeItem(name);
      sessionStorage.setItem(name, JSON.stringify(look()));
    } catch {
      // Storage is full or blocked. The board itself is in the address.
    }
  };
  addEventListener("pagehide", keep);
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", keep);
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Element[]} parts Fields, or what holds some. */
const fieldsIn = (parts) =>
  parts
    .flatMap((part) => [part, ...part.querySelectorAll("*")])
    .filter(
      (field) =>
        field instanceof HTMLInputElement || field instanceof HTMLSelectElement || field instanceof HTMLTextAreaElement,
    );

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");

/**
 * What is set in some fields, each under a name that other releases of the page give it too.
 * @param {Element[]} parts
 */
export const valuesIn = (parts) =>
  Object.fromEntries(fieldsIn(parts).map((field) => [nameOf(field), isTicked(field) ? field.checked : field.value]));

/** @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field */
const nameOf = (field) => field.id || (isTicked(field) ? `${field.name}=${field.value}` : field.name);

/**
 * Sets some fields as they were before a reload.
 * @param {string} name
 * @param {Element[]} parts
 */
export function rememberFields(name, parts) {
  const before = remember(name, () => valuesIn(parts));
  for (const field of fieldsIn(parts)) {
    const value = before?.[nameOf(field)];
    if (value !== undefined) Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
  }
}
