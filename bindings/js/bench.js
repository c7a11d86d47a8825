// Calls a second under Node, after `npm run build`. Each is the best of five runs.

import { check, parse, render, score, shuffle } from "./index.js";

const RUN_MILLISECONDS = 200;
const keys = Array.from({ length: 1000 }, (_, seed) => shuffle({ seed }));

/** @type {Record<string, (n: number) => unknown>} */
const calls = {
  parse: (n) => parse(keys[n % keys.length]),
  "shuffle, one rule": (seed) => shuffle({ seed, board: "base", mode: "random" }),
  "shuffle, nine rules": (seed) => shuffle({ seed }),
  "shuffle, with a want": (seed) => shuffle({ seed, wants: ["no red on ore"] }),
  check: (n) => check(keys[n % keys.length]),
  score: (n) => score(keys[n % keys.length]),
  render: (n) => render(keys[n % keys.length]),
};

/** @param {(n: number) => unknown} call */
export function rate(call) {
  const runs = Array.from({ length: 5 }, () => {
    let [count, spent] = [0, 0];
    for (const began = performance.now(); spent < RUN_MILLISECONDS; spent = performance.now() - began)
      for (let left = 100; left > 0; left--) call(count++);
    return (1000 * count) / spent;
  });
  return Math.round(Math.max(...runs));
}

for (const [name, call] of Object.entries(calls)) console.log(`${name}: ${rate(call).toLocaleString("en")}`);
