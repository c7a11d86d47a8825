// What the extension and the preview's page tell each other.

export interface Picture {
  svg: string;
  /** A tile's path, round its centre. */
  outline: string;
  tiles: { x: number; y: number }[];
}

/** Tiles are counted as the picture lists them. With none lit, `tile` is -1. */
export type ToPage =
  | { kind: "picture"; picture: Picture; serial: number }
  | { kind: "light"; tile: number }
  | { kind: "notice"; text: string };

/** A click names its picture, since the text may have changed meanwhile. */
export type FromPage = { kind: "ready" } | { kind: "click"; tile: number; serial: number };

declare global {
  function acquireVsCodeApi(): { postMessage(message: FromPage): void };
}
