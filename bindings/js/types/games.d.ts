export * from "../games.js";
export type * from "../lib/types.js";
