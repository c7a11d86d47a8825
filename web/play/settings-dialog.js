// Changing a table's settings before its game.

import { withCode } from "../dom.js";
import { partsOf } from "../parts.js";
import { sentence } from "../text.js";

/** @import { Notices } from "../notices.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createSettingsDialog>} SettingsDialog */

/**
 * @param {HTMLDialogElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Settings} options.settings
 */
export function createSettingsDialog(root, { store, notices, settings }) {
  const { element, onClick } = partsOf(root, notices.notifyError);

  /** @type {Record<string, unknown>} The form as it was opened. */
  let unchanged = {};

  function open() {
    element("settings-place").append(settings.form);
    settings.show(store.table.terms);
    unchanged = settings.read();
    element("settings-trouble").textContent = "";
    root.showModal();
  }

  async function saveSettings() {
    try {
      await settings.settled();
      const chosen = settings.read();
      const changes = Object.fromEntries(
        Object.entries(chosen).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(unchanged[name])),
      );
      // The points are one of the rules, which are replaced as a whole.
      const rules = ("rules" in changes || "points" in changes) && { rules: chosen.rules, points: chosen.points };
      await store.command("settings", { ...changes, ...rules, players: chosen.players });
      root.close();
    } catch (error) {
      element("settings-trouble").replaceChildren(...withCode(sentence(error)));
    }
  }

  onClick("save-settings", saveSettings);
  store.on("table", () => store.table.game && root.close());

  return { open };
}
