// Work that takes seconds: one job at a time, with progress and a way to cancel.

import { activeElement } from "./dom.js";
import { partsOf } from "./parts.js";
import { jobs as phrases } from "./phrases.js";
import { sentence } from "./text.js";

/** @import { Watcher } from "./library.js" */
/** @import { Notices } from "./notices.js" */
/** @typedef {ReturnType<typeof createJobs>} Jobs */

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 */
export function createJobs(root, { notices }) {
  const { element, find, onClick } = partsOf(root, notices.warn);

  const progress = find("progress", HTMLProgressElement);
  /** @type {AbortController | undefined} */
  let running;

  /**
   * @param {string} doing
   * @param {(watcher: Watcher) => Promise<void>} job
   * @returns {Promise<boolean>} Whether it ran to its end.
   */
  async function run(doing, job) {
    running?.abort();
    notices.dismiss();
    const [own, starter] = [(running = new AbortController()), activeElement()];
    progress.removeAttribute("value");
    root.hidden = false;
    element("job-said").textContent = doing;
    /** @type {Watcher["onProgress"]} */
    const onProgress = (games, planned) =>
      void (planned > 0 && Object.assign(progress, { max: planned, value: games }));
    let isDone = false;
    try {
      await job({ signal: own.signal, onProgress });
      isDone = true;
    } catch (error) {
      if (running === own)
        (own.signal.aborted ? notices.notify : notices.warn)(own.signal.aborted ? phrases.cancelled : sentence(error));
    }
    if (running !== own) return isDone;
    if (activeElement() === element("cancel") && starter instanceof HTMLElement) starter.focus();
    root.hidden = true;
    return isDone;
  }

  const cancel = () => running?.abort();

  onClick("cancel", cancel);

  return { run, cancel };
}
