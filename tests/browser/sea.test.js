// Seafarers: the scenarios, the sea's tiles and settings, and what is won there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { atBothWidths, eventually, ROOT, scenarios } from "./builder.js";

const once = scenarios();
const scenario = atBothWidths(once);
const key = "# Two hills\nS.S.S\n-S.M8.F5.S\n+S.S.S\n";

scenario("a scenario is started, shuffled and advised on", async (app, page) => {
  await app.press("New");
  await page.locator("#scenario-players").selectOption("3");
  const opened = await app.change(() => app.press("The Fog Islands"));
  assert.match(opened, /^# The Fog Islands\n[^?]*@players\(3\)[^?]*$/);
  await eventually(app.players, "3");
  const board = await app.change(() => app.press("Shuffle"));
  assert.ok(!board.includes("?") && board.includes("~A"), board);
  await app.seat(6);
  await eventually(app.text("#other-size"), /made for 3 players/);
  await app.seat(3);
  await eventually(app.text("#stack"), /fog hides.*gold/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.locator('#jobs [value="advice"]').check();
  await page.locator("#board .best").waitFor();
});

scenario(
  "gold, fog and zones are painted, and the comment stays",
  async (app) => {
    await app.choose("Terrain");
    await app.choose("Gold");
    assert.match(await app.change(() => app.tile(0, 1).click()), /S\.A8\.F5/);
    await app.choose("Fog");
    assert.match(await app.change(() => app.tile(0, 1).click()), /S\.~A8\.F5/);
    await eventually(app.label(0, 1), /fog/);
    assert.match(await app.change(() => app.tile(0, 1).click()), /S\.A8\.F5/);
    await app.choose("Zone");
    assert.match(await app.change(() => app.tile(1, 1).click()), /^# Two hills[^]*A8\.F5:b/);
  },
  { key },
);

scenario(
  "the sea's settings go into the key, and a bad one is refused",
  async (app, page) => {
    await page.getByText("Ships, islands and points").click();
    assert.match(await app.change(() => page.getByLabel("Play with ships").check()), /@ships\(15\)/);
    const bonus = page.locator("#bonus");
    assert.match(await app.change(() => bonus.fill("1, 2").then(() => bonus.blur())), /@bonus\(1,2\)/);
    await eventually(app.text("#findings"), /nobody can earn/i);
    await bonus.fill("many").then(() => bonus.blur());
    await eventually(app.text("#notice"), /a number, or a list/);
    await eventually(() => bonus.inputValue(), "1, 2");
  },
  { key },
);

once("a file of Pioneers is dropped in with its rules", async (app) => {
  const file = readFileSync(`${ROOT}fixtures/pioneers/two-shores.game`, "utf8");
  assert.match(await app.change(() => app.drop("two-shores.game", file)), /@ships\(9\)[^]*A5:b/);
});
