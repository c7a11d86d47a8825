// Whose turn it is, the dice, and the timer.

import { prefersReducedMotion } from "../device.js";
import { make, shape } from "../dom.js";
import { partsOf } from "../parts.js";
import { fill } from "../patch.js";
import { banner as phrases } from "./phrases.js";

/** @import { Notices } from "../notices.js" */
/** @import { Places } from "./places.js" */
/** @import { Sounds } from "./sounds.js" */
/** @import { Store } from "./store.js" */
/** @import { Words } from "./words.js" */

const WARNING_MILLISECONDS = 10_000;
/** By face, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function die(face) {
  const pips = (PIPS[face] ?? []).map((at) =>
    shape("circle", { cx: String(8 + 7 * (at % 3)), cy: String(8 + 7 * Math.floor(at / 3)), r: "2.7" }),
  );
  return shape(
    "svg",
    { viewBox: "0 0 30 30" },
    shape("rect", { x: "1", y: "1", width: "28", height: "28", rx: "6" }),
    ...pips,
  );
}

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Words} options.words
 * @param {Places} options.places
 * @param {Sounds} options.sounds
 * @param {(text: string, isAwaited: boolean) => void} options.onPrompt
 */
export function createBanner(root, { store, notices, words, places, sounds, onPrompt }) {
  const { element } = partsOf(root);

  /** @type {{ends: number, length: number} | undefined} */
  let timer;
  /** @type {object | undefined} The table that the timer was read from. */
  let timed;
  let wasAwaited = false;
  let wasUrgent = false;
  let said = "";

  function showDice() {
    const [roll, dice] = [store.table.game?.roll, element("dice")];
    dice.hidden = !roll;
    dice.setAttribute("aria-label", phrases.lastRoll(roll?.sum));
    fill(dice, ...(roll?.dice ?? []).map(die), make("b", {}, String(roll?.sum ?? "")));
    if (!store.news.some((line) => line.roll) || prefersReducedMotion()) return;
    for (const face of dice.querySelectorAll("svg"))
      face.animate({ rotate: ["-200deg", "0deg"], scale: [1.5, 1] }, { duration: 380, easing: "ease-out" });
  }

  function prompt() {
    const { game, seats, host, you } = store.table;
    if (game?.ending) return words.plain(game.ending.parts);
    if (game)
      return store.isReplaying()
        ? phrases.replay(game.turn, store.player(game.current)?.name)
        : places.hint() || game.prompt;
    const empty = seats.filter((player) => !player).length;
    if (empty) return phrases.waitingForMore(empty);
    const away = seats.flatMap((player) => (player?.away ? player.name : []));
    if (store.isHost()) return away.length > 0 ? phrases.waitingForAway(away) : phrases.everyoneHere;
    const isShutOut = you === null && !seats.some((player) => player?.bot);
    return phrases.waitingForHost(store.player(host)?.name, isShutOut);
  }

  function tick() {
    const left = timer && Math.max(0, timer.ends - performance.now());
    element("countdown").hidden = element("fuse").hidden = !timer || store.loss !== undefined;
    if (!timer || left === undefined) return;
    const seconds = Math.ceil(left / 1000);
    const isUrgent = store.isAwaited() && left <= Math.min(WARNING_MILLISECONDS, timer.length / 3);
    element("countdown").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    element("fuse").style.scale = `${Math.min(1, left / timer.length)} 1`;
    root.classList.toggle("urgent", isUrgent);
    if (isUrgent && !wasUrgent) {
      sounds.play("hurry");
      notices.announce(phrases.timeLeft(seconds));
    }
    wasUrgent = isUrgent;
  }

  function show() {
    const { game } = store.table;
    const [isAwaited, text] = [store.isAwaited(), prompt()];
    element("prompt").textContent = text;
    root.className = [isAwaited && "yours", game && store.player(game.waiting[0] ?? game.current)?.colour]
      .filter(Boolean)
      .join(" ");
    onPrompt(text, isAwaited);
    if (
      isAwaited &&
      !wasAwaited &&
      game?.phase !== "offer" &&
      !store.news.some(({ seat }) => seat === store.table.you && game?.current === seat)
    )
      sounds.play("turn");
    const news = store.news.filter(({ kind }) => kind !== "ended").map(({ parts }) => words.plain(parts));
    if (news.length || text !== said) notices.announce([...news, ...(text === said ? [] : [text])].join(". "));
    [wasAwaited, said] = [isAwaited, text];
    if (timed !== store.table)
      timer = game?.timer ? { ends: performance.now() + game.timer.left, length: game.timer.length } : undefined;
    timed = store.table;
    showDice();
    tick();
  }

  store.on("table", show);
  setInterval(tick, 250);
}
