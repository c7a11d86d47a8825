/** @import { Tile } from "./types.js" */

/** A board, or a template with holes, as `parse` gives it. It never changes. */
export class Board {
  /** @type {(text: string) => Tile[]} */
  #readTiles;
  /** @type {readonly Tile[] | undefined} */
  #tiles;

  /**
   * @param {string} text
   * @param {string} key
   * @param {(text: string) => Tile[]} readTiles
   */
  constructor(text, key, readTiles) {
    /** @readonly What it was read from. */
    this.text = text;
    /** @readonly Its key on one line, as in the `mapkey` field of every result. */
    this.key = key;
    this.#readTiles = readTiles;
    Object.freeze(this);
  }

  /** Every tile in reading order, the sea's too. */
  get tiles() {
    return (this.#tiles ??= Object.freeze(this.#readTiles(this.text)));
  }

  toString() {
    return this.key;
  }

  toJSON() {
    return this.key;
  }
}
