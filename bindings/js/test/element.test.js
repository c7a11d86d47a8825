import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../../../tests/browser/builder.js";
import { serveFolder } from "../../../tests/browser/site.js";
import { folder, write } from "./installed.js";

write(
  "index.html",
  `<!doctype html><title>Boards</title>
   <script type="module" src="node_modules/mapkey/element.js"></script>
   <mapkey-board key="base" overlay="pips" style="width: 600px"></mapkey-board>`,
);
const [host, browser] = [await serveFolder(folder), await launch()];
after(() => (host.stop(), browser.close()));

async function opened() {
  const [page, fetched] = [await browser.newPage(), []];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(host.url);
  await page.locator("mapkey-board .tile").first().waitFor();
  await page.evaluate(() => {
    window.heard = [];
    for (const kind of ["tile", "corner", "edge"])
      document.addEventListener(kind, ({ detail }) => window.heard.push({ kind, ...detail }));
  });
  return { page, fetched, last: () => page.evaluate(() => window.heard.at(-1)) };
}

test("a plain page draws a board without the games, and hears clicks", async () => {
  const { page, fetched, last } = await opened();
  assert.ok(!fetched.some((url) => url.includes("games")));
  const { x, y, width, height } = await page.locator('.tile[data-terrain="desert"]').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  assert.deepEqual([(await last()).kind, (await last()).terrain], ["tile", "desert"]);
  await page.mouse.click(x + width / 2, y + 2);
  assert.equal((await last()).kind, "corner");
  await page.mouse.click(x + 2, y + height / 2);
  assert.equal((await last()).kind, "edge");
});

test("the keyboard chooses a corner", async () => {
  const { page, last } = await opened();
  for (const key of ["Tab", "c", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal((await last()).kind, "corner");
});

test("it follows its key, and shows a bad one's error as text", async () => {
  const { page } = await opened();
  const setKey = (key) => page.locator("mapkey-board").evaluate((board, key) => void (board.key = key), key);
  await setKey("F5.M8.G3.J4.<b>");
  assert.match(await page.getByRole("alert").textContent(), /line 1, column \d+/);
  assert.equal(await page.locator("mapkey-board b").count(), 0);
  await setKey("M8.F5");
  assert.equal(await page.locator(".tile[data-number]").count(), 2);
  assert.equal(await page.getByRole("alert").count(), 0);
});
