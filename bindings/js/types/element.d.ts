import type { MapkeyBoard } from "../element.js";
import type { Picked } from "../lib/types.js";

export * from "../element.js";

declare global {
  interface HTMLElementTagNameMap {
    "mapkey-board": MapkeyBoard;
  }
  interface GlobalEventHandlersEventMap {
    tile: CustomEvent<Picked["tile"]>;
    corner: CustomEvent<Picked["corner"]>;
    edge: CustomEvent<Picked["edge"]>;
  }
}
