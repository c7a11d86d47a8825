export * from "../index.js";
export type * from "../lib/types.js";
