// Dragging a tile or a port to another place.

import * as board from "./board.js";
import * as camera from "./camera.js";
import * as gestures from "./gestures.js";
import * as store from "./store.js";
import * as tools from "./tools.js";

/** @type {(from: gestures.Point) => gestures.Load | undefined} */
function pickUp(from) {
  const piece = board.cellAt(from);
  if (!piece || !(piece.is_land || piece.is_port || piece.is_fog)) return undefined;
  return {
    carry: (to) => board.carry({ piece, point: camera.inPicture(to), over: board.cellAt(to) }),
    drop(at) {
      const target = at && board.cellAt(at);
      if (target && target !== piece) tools.drop(piece, target);
      board.carry();
    },
  };
}

export function setUp() {
  gestures.setUp({ pickUp });
  store.on("afresh", camera.forget);
}
