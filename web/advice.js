// A draft, clicked through on the picture, with the ranking of the corners for each pick.

import { containsFocus, make, shape } from "./dom.js";
import { minus } from "./hex.js";
import * as library from "./library.js";
import { remember } from "./memory.js";
import { partsOf } from "./parts.js";
import { advice as phrases } from "./phrases.js";
import { percent, seatBars } from "./shares.js";
import { sentence } from "./text.js";

/** @import { Notices } from "./notices.js" */
/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */
/** @import { DraftAdvice, OpenCorner, Settlement } from "./types/replies.js" */
/** @typedef {ReturnType<typeof createAdvice>} Advice */

const MOST_MARKED = 8;
const MOST_LISTED = 3;
const MOST_DRAFTS = 10;
/** A board with no larger a part of its tiles changed is the same board, corrected. */
const MOST_CORRECTED = 0.25;
const HOUSE = "m0-17 14 11v18h-28v-18z";
const SAILS = "M-2 0v-21q13 7 15 18h-15M-2-17l-10 14h10";
const HULL = "M-18 0h36q-3 13-11 13h-14q-8 0-11-13z";

/**
 * The line of a corner's road, and on it the ship, if that is what to build.
 * @param {OpenCorner} corner
 * @param {string} colour
 */
function firstStep({ at, road }, colour) {
  if (!road) return [];
  const line = shape("path", { class: `road ${colour}`, d: `M${at.join(" ")}L${road.to.join(" ")}` });
  // Past the middle, to be clear of the corner's marker.
  const [x, y] = /** @type {const} */ ([0, 1]).map((axis) => at[axis] + 0.75 * (road.to[axis] - at[axis]));
  const ship = shape(
    "g",
    { class: `ship ${colour}`, transform: `translate(${x} ${y})` },
    shape("path", { class: "sails", d: SAILS }),
    shape("path", { d: HULL }),
  );
  return road.is_ship ? [line, ship] : [line];
}

/** @param {Settlement} settlement */
const house = ({ at, colour }) =>
  shape(
    "g",
    { class: `house ${colour}`, transform: `translate(${at.join(" ")})` },
    shape("path", { d: HOUSE }),
    shape("text", { y: "8" }, colour.charAt(0)),
  );

/** @param {OpenCorner} corner */
const inWords = ({ tiles, share, road }) => phrases.corner(share === null ? null : percent(share), tiles, road);

/**
 * @param {HTMLElement} root
 * @param {object} options
 * @param {SVGSVGElement} options.layer Over the board.
 * @param {Store} options.store
 * @param {Notices} options.notices
 * @param {Tabs} options.tabs
 */
export function createAdvice(root, { layer, store, notices, tabs }) {
  const { button, element, guarded, onClick } = partsOf(root, notices.warn);

  /** @type {number[]} */
  let taken = [];
  /** The board and the players that the draft is for. */
  let subject = "";
  /** @type {Map<string, number[]>} The picks so far, by subject. */
  const drafts = new Map(
    remember("drafts", /** @returns {[string, number[]][]} */ () => [...drafts].slice(-MOST_DRAFTS)),
  );
  /**
   * The draft that was last shown, and its land.
   * @type {{players: number, places: string, tiles: string[], taken: number[]} | null}
   */
  let last = remember("last-draft", /** @returns {typeof last} */ () => last);
  /** Counts requests, so that a late reply is dropped. */
  let asked = 0;
  let isWaiting = false;

  const isOn = () => tabs.current() === "advice" && !root.hidden;
  const hasFocus = () => [layer, root].some(containsFocus);
  const focus = () => element("draft-said").focus({ preventScroll: true });

  function land() {
    const cells = store.view.board?.cells.filter((cell) => cell.is_land || cell.is_fog) ?? [];
    // From the first tile, since a frame's sea moves them all.
    const places = cells.map(({ at }) => minus(at, cells[0]?.at ?? at));
    return { players: store.players(), places: JSON.stringify(places), tiles: cells.map(({ tile }) => tile) };
  }

  /** The picks of the last draft, if this is its board after a correction. */
  function carriedOver() {
    const { players, places, tiles } = land();
    if (!last?.taken.length || last.players !== players || last.places !== places) return undefined;
    const changed = tiles.filter((tile, index) => tile !== last?.tiles[index]);
    return changed.length <= Math.max(1, MOST_CORRECTED * tiles.length) ? last.taken : undefined;
  }

  /**
   * @param {number[]} corners
   * @param {boolean} [isCarried] Whether they were picked on the board before a correction.
   */
  async function draft(corners, isCarried = false) {
    const [own, { text, board }] = [(asked += 1), store.view];
    const [hadFocus, drafted] = [hasFocus(), land()];
    isWaiting = true;
    layer.classList.add("waiting");
    try {
      if (!board?.score) throw new Error(board ? phrases.needsWholeBoard : phrases.keyHasErrors);
      const advice = await library.ask("advise", { text, players: store.players(), taken: corners });
      if (own !== asked) return;
      taken = corners;
      last = { ...drafted, taken };
      drafts.delete(subject);
      if (corners.length > 0) drafts.set(subject, corners);
      show(advice);
      if (hadFocus && !hasFocus()) focus();
    } catch (error) {
      if (own !== asked) return;
      if (isCarried && board?.score && !(error instanceof library.Unreachable)) {
        notices.warn(phrases.startsAgain(sentence(error)));
        return void draft([]);
      }
      element("draft-said").textContent = sentence(error);
      if (corners.length > 0) return;
      layer.replaceChildren();
      element("ranking").replaceChildren();
    } finally {
      if (own === asked) isWaiting = false;
      layer.classList.toggle("waiting", isWaiting);
    }
  }

  /** @param {number} id */
  const take = (id) => (isWaiting ? undefined : draft([...taken, id]));

  /** @param {DraftAdvice} advice */
  function show({ colour, settlements, corners, chances }) {
    const isSecond = settlements.some((settlement) => settlement.colour === colour);
    element("draft-said").textContent = colour ? phrases.pick(colour, isSecond) : phrases.over;
    const [best] = corners;
    const [road, ship] = best && colour ? firstStep(best, colour) : [];
    layer.replaceChildren(...[road ?? [], settlements.map(house), corners.map(marker), ship ?? []].flat());
    element("ranking").replaceChildren(...(colour ? corners.slice(0, MOST_LISTED).map(row) : [seatBars(chances)]));
    for (const id of ["take-back", "start-over"]) element(id).setAttribute("aria-disabled", String(taken.length === 0));
  }

  /**
   * @param {OpenCorner} corner
   * @param {number} rank
   */
  function marker(corner, rank) {
    const isMarked = rank < MOST_MARKED && corner.share !== null;
    const attributes = {
      role: "button",
      tabindex: "0",
      "aria-label": inWords(corner),
      transform: `translate(${corner.at.join(" ")})`,
    };
    const node = shape(
      "g",
      { ...attributes, class: rank === 0 ? "best" : isMarked ? "good" : "" },
      shape("circle", { class: "reach", r: "28" }),
    );
    node.append(shape("circle", { r: rank === 0 ? "23" : isMarked ? "19" : "7" }), shape("title", {}, inWords(corner)));
    if (isMarked) node.append(shape("text", { y: "7" }, (100 * (corner.share ?? 0)).toFixed(0)));
    node.addEventListener(
      "click",
      guarded(() => take(corner.id)),
    );
    node.addEventListener("keydown", (event) => {
      if (!(event instanceof KeyboardEvent) || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      take(corner.id);
    });
    return node;
  }

  /** @param {OpenCorner} corner */
  const row = (corner) =>
    make(
      "div",
      {},
      button({ class: "small" }, () => take(corner.id), inWords(corner)),
    );

  /** Another board, or other players, have a draft of their own. A corrected board keeps its draft. */
  function follow() {
    const now = `${store.players()} ${store.view.board?.key}`;
    if (!isOn() || now === subject) return;
    [subject, taken] = [now, []];
    element("draft-said").textContent = phrases.weighing;
    for (const old of [layer, element("ranking")]) old.replaceChildren();
    const carried = carriedOver();
    draft(carried ?? drafts.get(subject) ?? [], carried !== undefined);
  }

  onClick("take-back", () => draft(taken.slice(0, -1)));
  onClick("start-over", () => draft([]));
  store.on("view", follow);

  return { focus, follow };
}
