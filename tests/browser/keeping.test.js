// What outlasts a reload, a correction, another test, and fog; and what is said when something can't.

import assert from "node:assert/strict";
import { eventually, mapkey, scenarios } from "./builder.js";

const scenario = scenarios();
const LOPSIDED = "@points(5) M8.F6.G2.J12\n+C5.J11.D.F12\n-G3.M2.C11.J3";

scenario(
  "a reload keeps the box, the rules, the earlier boards and the steps to redo",
  async (app, page) => {
    const [rule, thumbnails] = [
      page.getByLabel("Like terrain apart", { exact: true }),
      () => page.locator("#earlier button").count(),
    ];
    await page.getByLabel("Which box?").selectOption("fixed");
    await app.unfold();
    await rule.selectOption("off");
    await page.locator("#desert").selectOption("center");
    const boards = [await app.change(() => app.press("Shuffle")), await app.change(() => app.press("Shuffle"))];
    await eventually(thumbnails, 3);
    await page.getByLabel("Move terrain").uncheck();
    await app.change(() => app.press("Undo"));
    await page.reload();
    await eventually(thumbnails, 3);
    await app.unfold();
    assert.equal(await page.getByLabel("Move terrain").isChecked(), false);
    await page.getByLabel("Move terrain").check();
    assert.equal(await app.change(() => app.press("Redo")), boards[1]);
    assert.equal(await app.change(() => page.locator("#earlier button").nth(1).click()), boards[0]);
    await app.change(() => app.press("Shuffle"));
    await eventually(app.text("#laying code"), /--ports fixed --allow adjacent-same-terrain --desert center/);
  },
  { tab: "board" },
);

scenario(
  "a draft outlasts a corrected tile, and another board starts its own",
  async (app, page) => {
    const houses = () => page.locator("#corners .house").count();
    await app.press("Enter the board on my table");
    await page.locator("#words").fill(mapkey("convert", "base", "--to", "words").replace("sheep 2", "sheep 3"));
    await app.press("Get advice");
    await page.locator("#corners .best").click();
    await eventually(app.text("#draft-said"), /^Blue's first/);
    const place = await page.locator("#corners .house").getAttribute("transform");
    await app.press("Enter the board on my table");
    await page.locator("#words").fill(mapkey("convert", "base", "--to", "words"));
    await eventually(app.key, /G2/);
    await app.press("Get advice");
    await eventually(houses, 1);
    assert.equal(await page.locator("#corners .house").getAttribute("transform"), place);
    await app.choose("Get a board");
    await app.change(() => app.press("Shuffle"));
    await app.choose("Advice");
    await eventually(app.text("#draft-said"), /^Red's first/);
  },
  { tab: "advice" },
);

scenario(
  "the list of swaps outlasts a playtest and a reload",
  async (app, page) => {
    await app.seat(2);
    await app.change(() => app.press("Make it fair"));
    const swaps = await eventually(app.text("#shares ol"), /^Swap/);
    await page.locator("#games").selectOption("2000");
    await app.press("Playtest");
    const chart = await eventually(app.text("#shares"), (text) => !text.includes("(was"));
    assert.ok(chart.includes(swaps), chart);
    await page.reload();
    await eventually(app.text("#shares"), chart);
  },
  { key: LOPSIDED },
);

scenario("locks that a larger board can't keep are named before and after the shuffle", async (app) => {
  await app.tile(0, 1).click();
  await app.tile(0, 3).click();
  await app.seat(6);
  await eventually(app.text("#other-size"), /can't keep the locked tiles/);
  await app.change(() => app.press("Shuffle"));
  await eventually(app.text("#notice"), /can't keep the 2 locked tiles/);
  await app.press("Undo");
  await eventually(app.text("#lock-count"), "2 tiles are locked.");
});

scenario(
  "fog gives a tile its zone and its lock back, after a reload too",
  async (app, page) => {
    const key = await app.key();
    await app.tile(1, 1).click();
    assert.match(await app.change(() => app.tile(1, 1).press("~")), /M8\.~F5\.S/);
    await page.reload();
    await eventually(app.label(1, 1), /fog/);
    assert.equal(await app.change(() => app.tile(1, 1).press("~")), key);
    await eventually(app.label(1, 1), /zone b.*locked/);
  },
  { key: "S.S.S\n-S.M8.F5:b.S\n+S.S.S\n" },
);
