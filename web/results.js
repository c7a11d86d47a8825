// A tournament after its printing: results, standings, drop-outs and the cut.

import { make, named, save, withCode } from "./dom.js";
import { textIn } from "./file.js";
import * as library from "./library.js";
import { partsOf } from "./parts.js";
import { fill } from "./patch.js";
import { results as phrases } from "./phrases.js";
import { createScoreCards } from "./score-cards.js";
import { sentence } from "./text.js";
import * as kept from "./tournament-store.js";

/** @import { Notices } from "./notices.js" */
/** @import { Ranked, ShownStage } from "./types/replies.js" */
/** @import { Cut, Entering } from "./types/requests.js" */
/** @typedef {ReturnType<typeof createResults>} Results */

/** @param {ShownStage | undefined} stage */
const isBlank = (stage) => stage?.games.every(({ points }) => points.every((it) => it === null)) ?? false;

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Notices} options.notices
 * @param {() => string} options.title
 * @param {(ranked: Ranked | null, isResumed: boolean) => unknown} options.onOpen Another tournament is shown.
 * @param {(cut: Cut) => unknown} options.onCut
 */
export function createResults(root, { notices, title, onOpen, onCut }) {
  const { element, guarded, input, numberIn, onClick, onFile, select } = partsOf(root, notices.warn);

  const cards = createScoreCards(root, { onEnter: (entering) => guarded(() => change(() => text, entering))() });
  let text = kept.read("results");
  /** @type {Ranked | null} */
  let ranked = null;
  /** @type {Promise<unknown>} Each change starts from the text that the last one left. */
  let queue = Promise.resolve();
  let waiting = 0;

  /** @returns {Omit<Cut, "tables">} */
  const scoring = () => ({ system: named(select("system").value), goal: numberIn("goal") ?? 10 });

  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));

  function show() {
    element("results-shown").hidden = !ranked;
    element("results-before").hidden = kept.read("results-before") === "";
    element("results-hint").hidden = ranked !== null;
    if (!ranked) return;
    cards.show(ranked.stages);
    const [heading = [], ...rows] = ranked.standings;
    fill(
      element("result-faults"),
      ...ranked.faults.map((it) => make("li", { class: "troubled" }, ...withCode(sentence(it)))),
    );
    fill(
      element("standings"),
      make("thead", {}, row("th", heading)),
      make("tbody", {}, ...rows.map((it) => row("td", it))),
    );
    element("standings-summary").textContent = ranked.summary;
  }

  /**
   * @param {() => string} start
   * @param {Entering | null} [enter]
   */
  function change(start, enter = null) {
    const work = async () => {
      try {
        const from = start();
        ranked = from === "" ? null : await library.ask("results", { text: from, ...scoring(), title: title(), enter });
        text = ranked?.text ?? "";
        const isKept = text === kept.read("results") || kept.write("results", text);
        if (!isKept) notices.warn(phrases.notKept);
      } finally {
        // An older reply would undo what has been typed since.
        if ((waiting -= 1) === 0) show();
      }
    };
    waiting += 1;
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  /** @param {string} other It takes the place of the results, which a button brings back. */
  async function open(other) {
    await queue;
    const old = text;
    await change(() => other);
    if (old !== "" && old !== text) kept.write("results-before", old);
    show();
    await onOpen(ranked, false);
  }

  /**
   * Lets `seat` add rows to the results, while none can be entered.
   * @param {(text: string) => Promise<string | null>} seat
   */
  async function extend(seat) {
    element("results-shown").inert = true;
    try {
      await queue;
      const [old, extended] = [text, await seat(text)];
      if (text !== old) throw new Error(phrases.changedElsewhere);
      if (extended !== null) await change(() => extended);
    } finally {
      element("results-shown").inert = false;
    }
  }

  async function resume() {
    const [system = "wins", goal = "10"] = kept.read("scoring").split(" ").filter(Boolean);
    [select("system").value, input("goal").value] = [system, goal];
    await change(() => kept.read("results"));
    if (ranked) await onOpen(ranked, true);
  }

  async function rescore() {
    await change(() => text);
    kept.write("scoring", Object.values(scoring()).join(" "));
  }

  async function saveStandings() {
    await change(() => text);
    save(new Blob([ranked?.html ?? ""], { type: "text/html" }), "standings.html");
  }

  for (const id of ["system", "goal"]) element(id).addEventListener("change", guarded(rescore));
  onClick("open-results", () => input("results-file").click());
  onFile("results-file", async (file) => open(await textIn(file)));
  // Excel reads UTF-8 only after its mark.
  onClick("save-results", () =>
    queue.then(() => save(new Blob(["\ufeff", text], { type: "text/csv" }), "results.csv")),
  );
  onClick("save-standings", saveStandings);
  onClick("new-tournament", () => open(""));
  onClick("results-before", () => open(kept.read("results-before")));
  onClick("cut-semis", () => onCut({ tables: 4, ...scoring() }));
  onClick("cut-final", () => onCut({ tables: 1, ...scoring() }));
  kept.onChange(guarded(resume));

  return {
    /** Whether anything has been entered. */
    hasBegun: () => ranked?.stages.some((stage) => !isBlank(stage)) ?? false,
    /** Whether the last stage, of a cut or not, has nothing entered yet. */
    canReseat: () => isBlank(ranked?.stages.at(-1)),
    /** The cut that is seated and has not begun, if any is. */
    openCut() {
      const last = ranked?.stages.slice(ranked.rounds).at(-1);
      return last && isBlank(last) ? { tables: last.games.length, ...scoring() } : null;
    },
    extend,
    open,
    resume,
  };
}
