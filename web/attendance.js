// Dropping a player from a running tournament, and adding one.

import { make } from "./dom.js";
import { partsOf } from "./parts.js";
import { attendance as phrases } from "./phrases.js";

/** @import { Notices } from "./notices.js" */

/** @param {string[]} names As a list that is read back the same. */
export const asList = (names) =>
  ["Name", ...names.map((name) => (/[",;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name))].join("\n");

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {(names: string[]) => Promise<unknown>} options.onChange
 */
export function createAttendance(root, { notices, onChange }) {
  const { input, onClick, onSubmit, select } = partsOf(root, notices.warn);

  /** @type {string[]} */
  let present = [];

  /** @param {string[]} names */
  function show(names) {
    present = names;
    const options = names.toSorted((a, b) => a.localeCompare(b)).map((name) => make("option", { value: name }, name));
    select("leaver").replaceChildren(make("option", { value: "" }, phrases.whoLeaves), ...options);
  }

  onClick("drop-player", () => {
    if (select("leaver").value === "") throw new Error(phrases.nobodyChosen);
    return onChange(present.filter((name) => name !== select("leaver").value));
  });
  onSubmit("add-player", async () => {
    const name = input("newcomer").value.trim();
    if (present.some((other) => other.toLowerCase() === name.toLowerCase()))
      throw new Error(phrases.alreadyListed(name));
    if (name !== "") await onChange([...present, name]);
    input("newcomer").value = "";
  });

  return { show };
}
