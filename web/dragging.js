// Dragging a tile or a port to another place.

/** @import { Board } from "./board.js" */
/** @import { Tiles } from "./tiles.js" */
/** @import { Tools } from "./tools.js" */

/**
 * @param {object} options
 * @param {Board} options.board
 * @param {Tiles} options.tiles
 * @param {Tools} options.tools
 */
export function createDragging({ board, tiles, tools }) {
  /** @type {import("./gestures.js").PickUp} */
  function pickUp(from) {
    const piece = tiles.cellAt(from);
    if (!piece || !(piece.is_land || piece.is_port || piece.is_fog)) return undefined;
    return {
      carry: (to) => tiles.carry({ piece, point: board.camera.inPicture(to), over: tiles.cellAt(to) }),
      drop(at) {
        const target = at && tiles.cellAt(at);
        if (target && target !== piece) tools.drop(piece, target);
        tiles.carry();
      },
    };
  }

  board.onPickUp(pickUp);
}
