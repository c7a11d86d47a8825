// The options and results. Those that have a schema in grammar/ are generated from it.

import type { Action, Check, Cards, Goods, Hex } from "../dist/schemas.js";
import type { Board } from "./board.js";
import type { Game } from "./game.js";

export type { Action, Advice, Improvement, Review, Score, Simulation } from "../dist/schemas.js";

/** "base", "extension", any text that the command line reads, or what `parse` gave. */
export type Source = string | Board;
export type Seed = string | number | bigint;
export type Words<Word extends string = string> = Word | readonly Word[];
export type Theme = "color" | "dark" | "print";
export type Overlay = "corners" | "edges" | "pips" | "lint" | "balance";
export type Format = "mapkey" | "json" | "url" | "game-url" | "visualizer" | "constructor" | "catanatron" | "words";
export type BotName = "standard" | "expert" | "random";
export type OnWarning = (message: string) => unknown;
/** One finding of `check`. Lines and columns count from 1. */
export type Finding = Check["diagnostics"][number];

export interface Warnings {
  /** Hears what was guessed at, dropped or lost. By default that goes to `console.warn`. */
  onWarning?: OnWarning;
}

/** `row` and `tile` count from 1 as in the key, with the sea. A hole may lack a terrain or a number. */
export interface Tile extends Hex {
  row: number;
  tile: number;
  key: string;
  terrain: string | null;
  resource: string | null;
  number: number | null;
  pips: number;
}

export interface Look {
  theme?: Theme;
  title?: string;
  overlay?: Words<Overlay>;
}

/** Each is as the flag of `mapkey check` with its name. */
export interface CheckOptions {
  balance?: boolean;
  box?: boolean;
  players?: number;
  wants?: Words;
  allow?: Words;
  deny?: Words;
}

/** Each is as the flag of `mapkey shuffle` with its name. */
export interface ShuffleOptions extends Warnings {
  /** A board to shuffle, or a template to fill. */
  board?: Source;
  seed?: Seed;
  players?: number;
  ports?: "tokens" | "fixed" | "frame";
  mode?: "balanced" | "official" | "random";
  wants?: Words;
  symmetry?: string;
  without?: Words;
  clockwise?: boolean;
  only?: Words<"tiles" | "numbers" | "ports">;
  lock?: readonly (readonly [row: number, tile: number])[];
  allow?: Words;
  require?: Words;
  cornerPips?: readonly [least: number, most: number];
  resourceSlack?: number;
  desert?: "any" | "center" | "coast";
  optimize?: boolean;
}

interface Playing extends Warnings {
  seed?: Seed;
  players?: number;
  /** The name of a rule set, a rule file's text, or such as `{rules: "seafarers", points: 12}`. */
  rules?: string | Record<string, unknown>;
}

export interface GameOptions extends Playing {
  board?: Source;
}

export interface JobOptions extends Playing {
  /** What it throws ends the job. */
  onProgress?: (games: number, planned: number) => unknown;
}

/** A function gets a game that is resampled for its seat, and that is freed when it returns. */
export type Bot = BotName | ((game: Game) => Action);

export interface SimulateOptions extends JobOptions {
  games?: number;
  turns?: number;
  casual?: boolean;
  rotate?: boolean;
  /** One for every seat, or one for each. */
  bots?: Bot | readonly Bot[];
}

export interface Position {
  mapkey: string;
  phase: string;
  turn: number;
  current: number;
  waiting_for: number[];
  /** This and the next two are the viewer's own. */
  hand: Cards;
  development_cards: Goods;
  points: number;
  players: ({ points: number } & Record<string, unknown>)[];
  bank: Cards;
  deck: number;
  robber: Hex | null;
  pirate: Hex | null;
  buildings: { corner: number; seat: number; kind: string }[];
  roads: { edge: number; seat: number }[];
  ships: { edge: number; seat: number }[];
  offer: { give: Goods; get: Goods; accepted: number[]; counters: { seat: number; give: Goods; get: Goods }[] } | null;
}

/** The `detail` of each event of `<mapkey-board>`. Ids are those of moves, and `label` is for people. */
export interface Picked {
  tile: Tile & { label: string };
  corner: { id: number; label: string };
  edge: { id: number; corners: [number, number]; label: string };
}
