// Shuffling the board, and saying why if that changes nothing.

import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { boardNames, shuffle as phrases } from "./phrases.js";
import { orderFor } from "./source.js";

/** @import { Board } from "./board.js" */
/** @import { Box } from "./box.js" */
/** @import { Earlier } from "./earlier.js" */
/** @import { Notices } from "./notices.js" */
/** @import { ShuffleOptions } from "./options.js" */
/** @import { Players } from "./players.js" */
/** @import { Order } from "./source.js" */
/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { Shuffled } from "./types/replies.js" */
/** @import { Scenario, ShuffleRequest } from "./types/requests.js" */
/** @import { Wants } from "./wants.js" */
/** @typedef {ReturnType<typeof createShuffle>} Shuffle */

/**
 * @param {HTMLElement} root
 * @param {object} parts
 * @param {HTMLElement} parts.trigger The button that shuffles.
 * @param {Store} parts.store
 * @param {Notices} parts.notices
 * @param {Board} parts.board
 * @param {Box} parts.box
 * @param {Tabs} parts.tabs
 * @param {Players} parts.players
 * @param {ShuffleOptions} parts.options
 * @param {Wants} parts.wants
 * @param {Earlier} parts.earlier
 */
export function createShuffle(
  root,
  { trigger, store, notices, board, box, tabs, players: playerChoice, options, wants, earlier },
) {
  const { input } = partsOf(root);

  /** @type {{template: string, filled: string} | null} */
  let lastFilling = remember("filling", /** @returns {typeof lastFilling} */ () => lastFilling);

  /** @returns {Promise<Order>} */
  async function order() {
    await wants.settle();
    const [chosen, { text }] = [options.read(), store.work];
    // A template goes on pinning what its author wrote, until the board is worked on.
    const isAuthors = tabs.current() === "edit" || !store.usualFor();
    const refills = lastFilling?.filled === text && isAuthors && chosen.locked.length === 0 && chosen.only.length === 0;
    const seed = input("seed").value.trim() || null;
    const request = {
      text: refills && lastFilling ? lastFilling.template : text,
      options: chosen,
      seed,
      players: store.players(),
      resize: true,
    };
    return orderFor(request, store.work, request.text === text ? store.usualFor() : null);
  }

  /**
   * Shows a shuffled board. What was there stays among the earlier boards, and a step to undo.
   * @param {Order} order
   * @param {Shuffled} shuffled
   * @param {string} [verdict] That of its search.
   */
  async function show({ request: asked, source }, { text, seed, command, locked, warnings, notes }, verdict) {
    const isTemplate =
      asked.text === lastFilling?.template || (store.view.text === asked.text && !store.view.board?.score);
    lastFilling = isTemplate ? { template: asked.text, filled: text } : null;
    earlier.keep();
    box.noteShuffle(text);
    await store.apply({
      text,
      made: { seed, command, verdict, notes },
      source: source && { ...source, dealt: text },
      locked,
    });
    earlier.keep();
    notices.announce(phrases.done(seed));
    if (warnings.length > 0) notices.warn(warnings.join(" "));
  }

  /**
   * Replaces the work with a scenario, ready to lay.
   * @param {Scenario} scenario
   * @param {number} players
   */
  function startScenario(scenario, players) {
    return store.inTurn(async (isOvertaken) => {
      const template = (await library.ask("new", { scenario, players })).text;
      const { text, seed, command } = await library.ask("shuffle", { text: template });
      await store.deliver(boardNames.fresh, isOvertaken(), async () => {
        lastFilling = { template, filled: text };
        earlier.keep();
        const shown = store.replace(text, (work) => store.apply({ ...work, made: { seed, command } }));
        playerChoice.set(players);
        await shown;
        earlier.keep();
      });
    });
  }

  /** @param {ShuffleRequest} asked It gave the board that was there already. */
  function explainNoChange({ seed, options }) {
    if (seed && store.work.made?.seed === seed) {
      input("seed").value = "";
      return notices.notify(phrases.seedCleared(seed));
    }
    if (!seed) notices.warn(options?.locked?.length ? phrases.tooManyLocks : phrases.tooLittleMoves);
  }

  function shuffle() {
    return store.inTurn(async (isOvertaken) => {
      await store.refresh();
      const [asked, before] = [await order(), store.work];
      trigger.setAttribute("aria-disabled", "true");
      const shuffled = await library
        .ask("shuffle", asked.request)
        .finally(() => trigger.removeAttribute("aria-disabled"));
      await store.deliver(boardNames.shuffled, isOvertaken(), () => show(asked, shuffled));
      if (shuffled.text === before.text && !isOvertaken()) explainNoChange(asked.request);
    });
  }

  /** For controls that push the board off a phone's screen. */
  async function shuffleAndReveal() {
    const before = store.work;
    await shuffle();
    if (store.isCurrent(before)) return;
    // After a frame, in which the page makes room for any warning.
    requestAnimationFrame(() => setTimeout(() => board.scrollIntoView({ block: "nearest" })));
  }

  trigger.addEventListener("click", () => (wants.isUnfolded() ? shuffleAndReveal() : shuffle()));
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (tabs.current() !== "pack") shuffleAndReveal();
  });

  return { order, show, startScenario, shuffle };
}
