// The main path in stock Firefox, over WebDriver BiDi.

import assert from "node:assert/strict";
import { eventually, launchFirefox, mapkey, scenarios } from "./builder.js";

const scenario = scenarios(launchFirefox);

scenario(
  "in Firefox a board is shuffled, edited, undone and kept over a reload",
  async (app, page) => {
    assert.match(await page.evaluate(() => navigator.userAgent), /Firefox/);
    await page.getByLabel("Which box?").selectOption("fixed");
    const key = await app.change(() => app.press("Shuffle"));
    const command = await eventually(app.text("#laying code"), /--ports fixed/);
    assert.equal(mapkey(...command.split(" ").slice(1)), key);
    await app.choose("Edit");
    await app.choose("Terrain");
    await app.choose("Gold");
    assert.match(await app.change(() => app.tile(0, 1).click()), /A\d/);
    await page.reload();
    await eventually(app.label(0, 1), /^gold/);
    assert.equal(await app.change(() => app.press("Undo")), key);
    await eventually(() => page.getByLabel("Which box?").inputValue(), "fixed");
    await app.field.fill("M8.");
    await page.keyboard.type("F5");
    await eventually(app.label(1, 0), /^wheat 5/);
  },
  { tab: "board" },
);

scenario(
  "in Firefox a board is playtested and advised on",
  async (app, page) => {
    await app.seat(2);
    await page.locator("#games").selectOption("2000");
    await app.press("Playtest");
    await eventually(app.text("#shares"), /Wins in 2,000 games/);
    await app.choose("Advice");
    await page.locator("#corners .best").click();
    await eventually(app.text("#draft-said"), /^Blue's first/);
  },
  { key: "@points(4) M8.F5.G9\n+C4.J10.D" },
);

scenario(
  "in Firefox a list of names becomes a pack",
  async (app, page) => {
    await app.drop("players.csv", "Name\nAnn\nBo\nCy\nDi");
    await eventually(app.text("#names-read"), /^Read 4 names/);
    await page.getByLabel("Find fair boards").uncheck();
    await app.press("Make the pack");
    await eventually(app.text("#packed"), /^3 rounds for 4 players.*Download the pack/);
  },
  { tab: "pack" },
);
