// Work that takes seconds: one job at a time, with progress and a way to cancel.

import { dismiss, element, find, onClick, sentence, tell, warn } from "./dom.js";

/** @import { Watcher } from "./library.js" */

const progress = find("progress", HTMLProgressElement);
/** @type {AbortController | undefined} */
let running;

/**
 * @param {string} doing
 * @param {(watcher: Watcher) => Promise<void>} job
 */
export async function run(doing, job) {
  running?.abort();
  dismiss();
  const [own, starter] = [(running = new AbortController()), document.activeElement];
  progress.removeAttribute("value");
  element("job").hidden = false;
  element("job-said").textContent = doing;
  /** @type {Watcher["onProgress"]} */
  const onProgress = (games, planned) => void (planned > 0 && Object.assign(progress, { max: planned, value: games }));
  try {
    await job({ signal: own.signal, onProgress });
  } catch (error) {
    if (running === own) (own.signal.aborted ? tell : warn)(own.signal.aborted ? "Cancelled." : sentence(error));
  }
  if (running !== own) return;
  if (document.activeElement === element("cancel") && starter instanceof HTMLElement) starter.focus();
  element("job").hidden = true;
}

export function setUp() {
  onClick("cancel", () => running?.abort());
  addEventListener("pagehide", () => running?.abort());
  // The messages stick to the foot of the window, and what has the focus moves clear of them.
  new ResizeObserver(() => {
    document.documentElement.style.scrollPaddingBottom = `${element("messages").offsetHeight + 8}px`;
    const [focused, top] = [document.activeElement, element("messages").getBoundingClientRect().top];
    const box = focused?.closest("main") && focused.getBoundingClientRect();
    if (box && box.bottom > top && box.top < innerHeight) focused?.scrollIntoView({ block: "nearest" });
  }).observe(element("messages"));
}
