// From a keystroke to the frame with the new picture, the page's weight, and the idle server's
// memory. Usage: MAPKEY=../../target/release/mapkey node typing.bench.js [BOARD…]
// With SITE, it types on that static site.

import { readFileSync } from "node:fs";
import { ROOT, SITE, launch, mapkey, serve } from "./builder.js";
import { serveFolder } from "./site.js";

const KEYSTROKES = 100;

/** Runs in the page. */
function timeNextKeystroke() {
  const field = document.getElementById("key");
  const at = field.value.search(/(?<=^[^#\n]*)[JCGFM]\d/m);
  field.focus();
  field.setSelectionRange(at, at + 1);
  window.timing = new Promise((resolve) => {
    let began;
    field.addEventListener("keydown", (event) => (began = event.timeStamp), { once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const changed = performance.now() - began;
      requestAnimationFrame(() => setTimeout(() => resolve([changed, performance.now() - began])));
    });
    observer.observe(document.querySelector(".board-picture"), { childList: true, attributes: true, subtree: true });
  });
  return field.value[at];
}

const browser = await launch();
const boards = process.argv.length > 2 ? process.argv.slice(2) : ["base", `${ROOT}fixtures/valid/wide-world.mapkey`];
for (const board of boards) {
  const server = await (SITE ? serveFolder(SITE) : serve([board]));
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(server.url + (SITE ? `#${new URLSearchParams({ mapkey: mapkey("fmt", board) })}` : ""));
  await page.locator(".board-picture svg").waitFor();
  await page.getByRole("radio", { name: "Edit" }).check();
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  const times = [];
  while (times.length < KEYSTROKES) {
    await page.keyboard.press((await page.evaluate(timeNextKeystroke)) === "M" ? "F" : "M");
    times.push(await page.evaluate(() => window.timing));
    await page.waitForTimeout(100);
  }
  const [changes, frames] = [0, 1].map((moment) => times.map((both) => both[moment]).sort((a, b) => a - b));
  const memory = () => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1] / 1024;
  const weight = SITE ? "" : `; page ${(bytes / 1000).toFixed(0)} KB; server ${memory().toFixed(1)} MB`;
  const [median, slow] = [0.5, 0.95].map((part) => frames[Math.floor(part * KEYSTROKES)].toFixed(1));
  console.log(
    `${board}: median ${median} ms, 95th percentile ${slow} ms; the picture changes after ${changes[KEYSTROKES / 2].toFixed(1)} ms${weight}`,
  );
  await page.close();
  await server.stop();
}
await browser.close();
