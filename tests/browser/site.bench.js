// The static site's weight, its first board, and its long jobs beside the command line's.
// Usage: SITE=DIR MAPKEY=../../target/release/mapkey node site.bench.js

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { SITE, launch, mapkey } from "./builder.js";
import { runJob, serveFolder } from "./site.js";

const RUNS = 3;

async function median(measure) {
  const results = [];
  while (results.length < RUNS) results.push(await measure());
  return results.sort((a, b) => a - b)[RUNS >> 1];
}

async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const files = readdirSync(SITE, { recursive: true })
  .map((name) => join(SITE, name))
  .filter((path) => statSync(path).isFile());
const weight = (compress) =>
  Math.round(files.reduce((sum, path) => sum + compress(readFileSync(path)).length, 0) / 1000);
console.log(
  `${weight((bytes) => gzipSync(bytes, { level: 9 }))} KB with gzip, and ${weight(brotliCompressSync)} KB with Brotli`,
);

const [host, browser] = await Promise.all([serveFolder(SITE), launch()]);
const first = await median(async () => {
  const page = await browser.newPage();
  await page.goto(host.url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".board-picture svg") && performance.now());
  return shown.jsonValue().finally(() => page.close());
});
console.log(`The first board, with an empty cache: ${first.toFixed(0)} ms`);

const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(host.url);
const text = mapkey("fmt", "base");
const JOBS = [
  [1, "playtest", { text, players: 4, games: 5000 }, ["simulate", "--games", "5000"]],
  [2, "playtest", { text, players: 4, games: 5000 }, ["simulate", "--games", "5000"]],
  [2, "improve", { text, players: 4, swaps: 1, locked: [] }, ["improve", "--swaps", "1"]],
];
for (const [cores, route, request, command] of JOBS) {
  const native = await median(() =>
    seconds(() => mapkey(...command, "base", "--seed", "1", "--threads", String(cores))),
  );
  const site = await median(() => seconds(() => runJob(page, cores, route, request, 1)));
  console.log(
    `${route} on ${cores}: ${site.toFixed(2)} s, against ${native.toFixed(2)} s: ${Math.round((100 * native) / site)}% of the speed`,
  );
}
await Promise.all([browser.close(), host.stop()]);
