// Shuffling the board, and saying why if that changes nothing.

import { choose, element, input, onClick, speak, tell, warn } from "./dom.js";
import * as earlier from "./earlier.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import * as options from "./options.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";

/** @import { Shuffled } from "./types/replies.js" */
/** @import { Scenario, ShuffleRequest } from "./types/requests.js" */

/** @type {{template: string, filled: string} | null} */
let lastFilling = remember("filling", /** @returns {typeof lastFilling} */ () => lastFilling);

/** @returns {ShuffleRequest} */
export function request() {
  const [chosen, { text }] = [options.read(), store.work];
  // A template goes on pinning what its author wrote, until the board is worked on.
  const isAuthors = tabs.current() === "edit" || !store.board()?.usual_for;
  const refills = lastFilling?.filled === text && isAuthors && chosen.locked.length === 0 && chosen.only.length === 0;
  const seed = input("seed").value.trim() || null;
  return { text: refills && lastFilling ? lastFilling.template : text, options: chosen, seed, players: store.players(), resize: true };
}

/**
 * Shows a shuffled board. What was there stays among the earlier boards, and a step to undo.
 * @param {ShuffleRequest} asked
 * @param {Shuffled} shuffled
 * @param {string} [verdict] That of its search.
 */
export async function show(asked, { text, seed, command, locked, warnings }, verdict) {
  const isTemplate = asked.text === lastFilling?.template || (store.view.text === asked.text && !store.view.board?.score);
  lastFilling = isTemplate ? { template: asked.text, filled: text } : null;
  earlier.keep();
  await store.apply({ text, made: { seed, command, verdict }, locked });
  earlier.keep();
  speak(`Shuffled, with seed ${seed}`);
  if (warnings.length > 0) warn(warnings.join(" "));
}

/**
 * Replaces the work with a scenario, ready to lay.
 * @param {Scenario} scenario
 * @param {number} players
 */
export function startScenario(scenario, players) {
  return store.inTurn(async (isOvertaken) => {
    const template = (await library.ask("new", { scenario, players })).text;
    const { text, seed, command } = await library.ask("shuffle", { text: template });
    await store.deliver("The new board", isOvertaken(), async () => {
      lastFilling = { template, filled: text };
      earlier.keep();
      const shown = store.replace(text, (work) => store.apply({ ...work, made: { seed, command } }));
      choose("players", String(players));
      await shown;
      earlier.keep();
    });
  });
}

/** @param {ShuffleRequest} asked It gave the board that was there already. */
function explainNoChange({ seed, options }) {
  if (seed && store.work.made?.seed === seed) {
    input("seed").value = "";
    return tell(`The seed “${seed}” gives this same board, so it has been cleared. Shuffle again for another.`);
  }
  if (!seed) warn(`that gave the same board: ${options?.locked?.length ? "unlock some tiles" : "too little of it can move"}`);
}

export function shuffle() {
  return store.inTurn(async (isOvertaken) => {
    await store.refresh();
    const [asked, before] = [request(), store.work];
    element("shuffle").setAttribute("aria-disabled", "true");
    const shuffled = await library.ask("shuffle", asked).finally(() => element("shuffle").removeAttribute("aria-disabled"));
    await store.deliver("The shuffled board", isOvertaken(), () => show(asked, shuffled));
    if (shuffled.text === before.text && !isOvertaken()) explainNoChange(asked);
  });
}

export function setUp() {
  onClick("shuffle", shuffle);
  element("options-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (tabs.current() === "pack") return;
    const before = store.work;
    await shuffle();
    if (!store.isCurrent(before)) element("board").scrollIntoView({ block: "nearest" });
  });
}
