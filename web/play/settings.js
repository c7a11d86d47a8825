// The form of a table's settings, which both the first page and the lobby show.

import { make } from "../dom.js";
import { textIn } from "../file.js";
import { partsOf } from "../parts.js";
import { capital } from "../text.js";
import * as host from "./host.js";
import { settings as phrases } from "./phrases.js";

/** @import { Notices } from "../notices.js" */
/** @import { Terms } from "../types/table.js" */
/** @import { Store } from "./store.js" */
/** @typedef {ReturnType<typeof createSettings>} Settings */

const TIMES = /** @type {const} */ (["setup", "roll", "turn", "choice"]);
/** The rules that have controls of their own. */
const ON_THE_FORM = ["version", "rules", "players", "points", "decimal", "dynamic_rates"];
const MOST_RULE_BYTES = 64 << 10;

const TYPING_MILLISECONDS = 300;

/** @param {Terms["stated"]} stated The players and the points have their own fields. */
const asRuleFile = (stated) =>
  Object.entries(stated)
    .flatMap(([field, value]) =>
      ["players", "points"].includes(field) ? [] : `${field} = ${JSON.stringify(value).replaceAll(":", " = ")}\n`,
    )
    .join("");

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 */
export function createSettings(root, { store, notices }) {
  const { addChoices, choose, element, find, input, numberIn, onFile, picked, select } = partsOf(root, notices.warn);

  /** @type {{timer: number, ask: () => Promise<void>} | undefined} How many play, by the text that was last entered. */
  let lookup;

  /** @param {string} id */
  const textOf = (id) => find(id, HTMLTextAreaElement);

  const form = root;
  const isOwnMap = () => select("source").value === "map";

  function readRules() {
    const name = select("rules").value;
    if (name === "file") {
      if (!textOf("rules-text").value.includes("=")) throw new Error(phrases.noRules);
      return textOf("rules-text").value;
    }
    return {
      ...(name && { rules: name }),
      ...(input("decimal").checked && { decimal: true }),
      ...(input("dynamic").checked && { dynamic_rates: true }),
    };
  }

  /** The fields of a request. An empty map of one's own is left out. */
  function read() {
    const source = select("source").value;
    return {
      mapkey: ["map", "given"].includes(source) ? textOf("map-text").value.trim() || undefined : source,
      players: Number(picked("players")),
      points: numberIn("points"),
      rules: readRules(),
      timer:
        input("timed").checked &&
        Object.fromEntries(TIMES.map((time) => [time, numberIn(`timer-${time}`) ?? undefined])),
      offers: numberIn("offers"),
      pace: Number(select("pace").value),
      public: input("public").checked,
      random_order: input("random-order").checked,
    };
  }

  /**
   * @param {object} settings A map or a rule file that has just been entered, which may be for other players than the
   * form says.
   */
  function followPlayers(settings) {
    /** @type {Promise<void> | undefined} */
    let asked;
    const follow = async () => {
      // What is wrong with the text is said when the form is sent.
      const players = await host.statedPlayers(settings).catch(() => null);
      if (players && lookup === own) choose("players", String(players));
    };
    const ask = () => (asked ??= follow());
    const own = { ask, timer: setTimeout(ask, TYPING_MILLISECONDS) };
    clearTimeout(lookup?.timer);
    lookup = own;
  }

  /** Once the form has caught up with its texts. */
  const settled = async () => lookup?.ask();

  function explain() {
    const [source, rules] = [select("source").value, select("rules").value];
    const scenario = store.choices.scenarios.find(({ name }) => name === source);
    const counts = scenario ? store.choices.scenario_players : store.choices.players;
    for (const radio of element("players").querySelectorAll("input"))
      radio.disabled = !counts.includes(Number(radio.value));
    choose("players", String(counts.find((count) => count >= Number(picked("players"))) ?? counts.at(-1)));
    element("source-hint").textContent = scenario?.about ?? "";
    element("rules-hint").textContent = store.choices.rules.find(({ name }) => name === rules)?.about ?? "";
    element("own-map").hidden = source !== "map";
    element("own-rules").hidden = rules !== "file";
    element("variants").hidden = rules === "file";
    element("seconds").hidden = !input("timed").checked;
  }

  /** @param {Terms["timer"]} timer */
  const showTimes = (timer) =>
    TIMES.forEach((time) => (input(`timer-${time}`).value = String((timer ?? store.choices.timer)[time])));

  /** @param {Terms} terms */
  function show(terms) {
    const paces = [...select("pace").options].map(({ value }) => Number(value));
    const { stated } = terms;
    const isFile = Object.keys(stated).some((field) => !ON_THE_FORM.includes(field));
    textOf("rules-text").value = isFile ? asRuleFile(stated) : "";
    textOf("map-text").placeholder = terms.source === "map" ? phrases.mapStays : textOf("map-text").placeholder;
    const values = {
      source: terms.source,
      rules: isFile ? "file" : (stated.rules ?? ""),
      pace: paces.find((pace) => pace <= terms.pace),
    };
    for (const [id, value] of Object.entries(values)) select(id).value = String(value);
    const switches = {
      timed: terms.timer,
      public: terms.public,
      decimal: stated.decimal,
      dynamic: stated.dynamic_rates,
      "random-order": terms.random_order,
    };
    for (const [id, isOn] of Object.entries(switches)) input(id).checked = Boolean(isOn);
    [input("points").value, input("offers").value, textOf("map-text").value] = [
      String(stated.points ?? ""),
      String(terms.offers),
      "",
    ];
    choose("players", String(terms.players));
    showTimes(terms.timer);
    explain();
  }

  /** @type {(text: string, players: string | null) => void} */
  function useMap(text, players) {
    [select("source").value, textOf("map-text").value] = ["map", text];
    if (players) choose("players", players);
    else followPlayers({ mapkey: text });
    explain();
  }

  /** @type {typeof useMap} Its key shows only to one who goes on to choose a map of their own. */
  function useGiven(text, players) {
    useMap(text, players);
    const option = [...select("source").options].find(({ value }) => value === "given");
    Object.assign(option ?? {}, { hidden: false, disabled: false, selected: true });
    explain();
  }

  const { players, scenarios, rules } = store.choices;
  /** @param {{name: string}} choice */
  const option = ({ name }) => make("option", { value: name }, capital(name.replaceAll("-", " ")));
  addChoices(
    "players",
    players.map((count) => ({ value: String(count), label: String(count) })),
  );
  choose("players", "4");
  element("scenarios").append(...scenarios.map(option));
  select("rules").lastElementChild?.before(...rules.map(option));
  showTimes(null);
  root.addEventListener("change", explain);
  input("dynamic").addEventListener("change", () => (input("decimal").checked ||= input("dynamic").checked));
  input("decimal").addEventListener("change", () => (input("dynamic").checked &&= input("decimal").checked));
  select("rules").addEventListener("change", () => {
    const usual = rules.find(({ name }) => name === select("rules").value)?.players;
    if (usual && !root.closest("dialog") && picked("players") === "4") choose("players", String(usual));
  });
  textOf("map-text").addEventListener("input", () => followPlayers({ mapkey: textOf("map-text").value }));
  textOf("rules-text").addEventListener("input", () => followPlayers({ rules: textOf("rules-text").value }));
  // A number that is chosen after the text stands.
  element("players").addEventListener("click", () => (lookup = undefined));
  onFile("map-file", async (file) => useMap(await host.mapIn(file), null));
  onFile("rules-file", async (file) => {
    if (file.size > MOST_RULE_BYTES) throw new Error(phrases.rulesTooLarge(MOST_RULE_BYTES));
    followPlayers({ rules: (textOf("rules-text").value = await textIn(file)) });
  });
  explain();

  return { form, isOwnMap, read, settled, show, useGiven };
}
