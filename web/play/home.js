// The first page: hosting a table, and finding one.

import { isPageHidden } from "../device.js";
import { make } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import * as host from "./host.js";
import { fragment, goToTable } from "./links.js";
import * as memory from "./memory.js";
import { tableLink } from "./own.js";
import { home as phrases, lobby } from "./phrases.js";
import { termsInWords } from "./words.js";

/** @import { Notices } from "../notices.js" */
/** @import { OwnTables } from "./own.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */

const BETWEEN_LOOKS_MILLISECONDS = 4000;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Settings} options.settings
 * @param {OwnTables} options.own
 */
export function createHome(root, { store, notices, settings, own }) {
  const { element, guarded, input, onClick, select } = partsOf(root, notices.warn);

  /** It stays so while the table's page loads, or a second tap would make a second table. */
  let isCreating = false;

  /** @type {(isAgainstBots: boolean, startsAtOnce: boolean) => Promise<void>} */
  async function createTable(isAgainstBots, startsAtOnce) {
    await settings.settled();
    const [chosen, name] = [settings.read(), input("host-name").value.trim()];
    if (settings.isOwnMap() && !chosen.mapkey) throw new Error(phrases.noMap);
    if (isCreating) return;
    isCreating = true;
    try {
      const bots = isAgainstBots ? chosen.players - 1 : 0;
      const visit = await host.createTable({
        ...chosen,
        name: name || (isAgainstBots ? phrases.defaultPlayer : phrases.defaultHost),
        colour: memory.preferences().colour || null,
        bots,
        bot: select("host-bots").value,
      });
      memory.prefer({ name });
      // If it fails, the lobby has a button for it.
      if (startsAtOnce) await host.command(visit, "start", {}).catch(() => {});
      goToTable(visit.id, visit.token);
    } catch (error) {
      isCreating = false;
      throw error;
    }
  }

  async function pollListings() {
    const { tables } = isPageHidden()
      ? { tables: undefined }
      : await host.listings().catch(() => ({ tables: undefined }));
    const entries = tables?.map(({ id, host, free, terms }) =>
      tableLink(id, phrases.listing(host, free), termsInWords(terms)),
    );
    if (entries)
      fill(element("listings"), ...entries, entries.length === 0 && make("p", { class: "quiet" }, phrases.noListings));
    setTimeout(pollListings, BETWEEN_LOOKS_MILLISECONDS);
  }

  /** The way back from a table may find this page as it was left. */
  function resume() {
    isCreating = false;
    if (!root.hidden) own.show();
  }

  function show() {
    root.hidden = false;
    Object.assign(input("host-name"), { value: memory.preferences().name, maxLength: store.choices.longest_name });
    const levels = Object.entries(lobby.levels).map(([value, label]) => make("option", { value }, label));
    select("host-bots").replaceChildren(...levels);
    select("host-bots").value = "standard";
    const given = new URLSearchParams(fragment().slice(1));
    if (given.has("mapkey")) settings.useGiven(given.get("mapkey") ?? "", given.get("players"));
    element("to-builder").setAttribute(
      "href",
      `../${memory.builderHash(given.has("mapkey") ? fragment() : undefined)}`,
    );
    element("host").addEventListener("submit", (event) => {
      event.preventDefault();
      guarded(() => createTable(!host.hasGuests, false))();
    });
    onClick("solo", () => createTable(true, true));
    own.show();
    if (host.hasGuests) return pollListings();
    element("host-heading").textContent = phrases.againstBots;
    element("to-lobby").textContent = phrases.chooseBots;
  }

  return { resume, show };
}
