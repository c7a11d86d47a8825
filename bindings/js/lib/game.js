// One game, to step, copy, save and search.

import * as given from "./arguments.js";
import { call, checkedText } from "./engine.js";

/** @import { Native } from "../dist/games.js" */
/** @import * as types from "./types.js" */

const OPTIONS = { ...given.WARNING, board: given.source, players: given.natural, rules: given.rules, seed: given.seed };

/** @type {Native.Game | undefined} What the next `Game` takes, in place of a new one. */
let adopted;

/** @type {(seat: unknown) => number | undefined} */
const seatOf = (seat) => (seat === undefined || seat === null ? undefined : given.natural(seat, "the seat"));

/** @type {(action: unknown, name: string) => string} */
export const spelt = (action, name) => JSON.stringify(given.rules(action, name));

/** @type {(native: Native.Game) => Game} */
export function wrapped(native) {
  adopted = native;
  return new Game();
}

/** A game with all its secrets. Seats count from 0. */
export class Game {
  /** @type {Native.Game | undefined} */
  #native;

  /** @param {types.GameOptions} [options] With no board, or a template, the seed shuffles one. */
  constructor(options = {}) {
    [this.#native, adopted] = [adopted, undefined];
    if (this.#native) return;
    const { board, seed = String(given.freshSeed()), onWarning, ...choice } = given.read(options, OPTIONS);
    const [text, rules] = [board === undefined ? undefined : checkedText(board, onWarning), JSON.stringify(choice)];
    this.#native = call((native) => new native.Game(text, rules, seed));
  }

  /**
   * Goes on from a save.
   * @param {string} save
   */
  static load(save) {
    given.text(save, "the save");
    return wrapped(call((native) => native.Game.load(save)));
  }

  /**
   * @template T
   * @param {(game: Native.Game) => T} work
   */
  #ask(work) {
    const game = this.#native;
    if (!game) throw new TypeError("this game has been freed; a bot that keeps its game must copy it");
    return call(() => work(game));
  }

  /** Its save, which `mapkey play --load` and `mapkey render` read. */
  save() {
    return this.#ask((game) => game.save());
  }

  /** Who must act, or null at the end. Where several may, it is the first in the order of play. */
  get seat() {
    return this.#ask((game) => game.seat()) ?? null;
  }

  /** What the game waits for, such as "roll", "main", "discard" or "over". */
  get phase() {
    return this.#ask((game) => game.phase());
  }

  /** The number of the turn. Set-up is 0. */
  get turn() {
    return this.#ask((game) => game.turn());
  }

  /** Who has won, if anybody has. */
  get winner() {
    return this.#ask((game) => game.winner()) ?? null;
  }

  /** Each seat's points, hidden ones too. */
  get points() {
    return [...this.#ask((game) => game.points())];
  }

  /** The board's key, with the tiles that have been found under fog. */
  get key() {
    return this.#ask((game) => game.key());
  }

  /**
   * Every legal move of the seat that must act, or of `seat`. Offers are legal too, but too many to list.
   * @param {number} [seat]
   * @returns {types.Action[]}
   */
  legalActions(seat) {
    const whose = seatOf(seat);
    return JSON.parse(this.#ask((game) => game.legal_actions(whose)));
  }

  /**
   * Makes a move. An illegal one throws an error that says why, and changes nothing.
   * @param {types.Action} action As in a save: "end", `{road: 12}` or `{discard: {ore: 4}}`.
   * @param {number} [seat]
   */
  step(action, seat) {
    const [move, whose] = [spelt(action, "the action"), seatOf(seat)];
    this.#ask((game) => game.step(move, whose));
  }

  /**
   * What one of our bots would do now, knowing only what the seat that must act does.
   * @param {{bot?: types.BotName, seed?: types.Seed}} [options]
   * @returns {types.Action}
   */
  suggest(options = {}) {
    const { bot = "expert", seed = "0" } = given.read(options, { bot: given.text, seed: given.seed });
    return JSON.parse(this.#ask((game) => game.suggest(bot, seed)));
  }

  /**
   * The position as `seat` sees it, or else as an onlooker does.
   * @param {number} [seat]
   * @returns {types.Position}
   */
  view(seat) {
    const whose = seatOf(seat);
    return JSON.parse(this.#ask((game) => game.view(whose)));
  }

  /** The same game, with the same dice to come. */
  copy() {
    return wrapped(this.#ask((game) => game.copy()));
  }

  /**
   * A game that `seat` could not tell from this one, for a search that doesn't cheat. It can't be saved.
   * @param {{seat?: number, seed?: types.Seed}} [options]
   */
  resample(options = {}) {
    const { seat, seed = String(given.freshSeed()) } = given.read(options, { seat: given.natural, seed: given.seed });
    return wrapped(this.#ask((game) => game.resample(seat, seed)));
  }

  /**
   * A picture of the position, as SVG. The overlays "corners" and "edges" show the ids that moves use.
   * @param {types.Look} [options]
   */
  render(options = {}) {
    const look = JSON.stringify(given.read(options, given.LOOK));
    return this.#ask((game) => game.svg(look));
  }

  /** Gives its memory back now. The garbage collector does so only between turns of the event loop. */
  free() {
    if (this.#native) this.#ask((game) => game.free());
    this.#native = undefined;
  }
}
