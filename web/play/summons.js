// A notification for whoever is in another tab when the game waits for them.

import { isPageHidden } from "../device.js";
import { preferences } from "./memory.js";
import { summons as phrases } from "./phrases.js";

/** @import { Store } from "./store.js" */

/** A page without TLS has none. */
export const canNotify = () => typeof Notification !== "undefined" && Notification.permission !== "denied";

export const askLeave = async () => (await Notification.requestPermission()) === "granted";

/**
 * @param {object} options
 * @param {Store} options.store
 * @param {() => void} options.onClick
 */
export function createSummons({ store, onClick }) {
  let wasAwaited = false;
  /** @type {Notification | undefined} */
  let shown;

  /** @param {string} body */
  function notify(body) {
    const options = { body, tag: store.visit.id };
    try {
      shown = Object.assign(new Notification(phrases.title, options), { onclick: onClick });
    } catch {
      // Android allows them only through a service worker.
      navigator.serviceWorker
        ?.getRegistration()
        .then((worker) => worker?.showNotification(phrases.title, options))
        .catch(() => {});
    }
  }

  store.on("table", () => {
    const isAwaited = store.isAwaited();
    if (isAwaited && !wasAwaited && isPageHidden() && preferences().notify && canNotify())
      notify(store.table.game?.prompt ?? "");
    if (!isAwaited) shown?.close();
    wasAwaited = isAwaited;
  });
}
