// A tournament from its pack to its final, on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, held, mapkey, scenarios } from "./builder.js";

const scenario = scenarios();
const NAMES = Array.from({ length: 22 }, (_, number) => `<i>Player ${number + 1}`);

/** At each table of the round that is shown, the first player wins. */
async function enterRound(app, page, title, tables) {
  await eventually(() => page.locator("#stage-shown option:checked").textContent(), `${title}: 0 of ${tables} in`);
  for (const card of await page.locator("#score-cards fieldset").all()) {
    for (const [seat, field] of (await card.locator("[type=number]").all()).entries())
      await field.fill(String(10 - 2 * seat));
  }
  await eventually(() => page.locator("#score-cards .done").count(), tables);
}

scenario(
  "22 players, of whom one leaves, play to a final, and a reload loses nothing",
  async (app, page) => {
    await page.getByLabel("Find fair boards").uncheck();
    await page.locator("#names").fill(NAMES.join("\n"));
    await app.press("Make the pack");
    await enterRound(app, page, "Round 1", 6);
    await page.getByLabel("Who leaves").selectOption(NAMES[4]);
    await app.press("Drop");
    await eventually(app.text("#packed"), /Rounds 2 to 3 for 21 players.*No two players meet twice/);
    await enterRound(app, page, "Round 2", 6);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await enterRound(app, page, "Round 3", 6);
    await page.getByLabel("Find fair boards").uncheck();
    await app.press("Seat the semi-finals");
    await enterRound(app, page, "Semi-finals", 4);
    await app.press("Seat the final");
    await enterRound(app, page, "Final", 1);
    await eventually(app.text("#standings-summary"), /^<i>Player \d+ won the final\. 23 of 23 games/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);

    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save the results (CSV)")]);
    const rows = mapkey("standings", await file.path(), "--format", "json")
      .trim()
      .split("\n");
    const shown = () => page.locator("#standings td:nth-child(2)").allTextContents();
    assert.deepEqual(
      await shown(),
      rows.map((row) => JSON.parse(row).player),
    );
    await app.press("Start a new tournament");
    await eventually(() => page.locator("#standings").isVisible(), false);
    await app.drop("results.csv", readFileSync(await file.path(), "utf8"));
    await eventually(() => page.locator("#standings").isVisible(), true);
  },
  { tab: "pack", viewport: { width: 390, height: 844 } },
);

scenario(
  "a slip in the points is marked at its table, and a drop that is cancelled changes nothing",
  async (app, page) => {
    await page.getByLabel("Find fair boards").uncheck();
    await page.locator("#names").fill(NAMES.slice(0, 8).join("\n"));
    await app.press("Make the pack");
    await enterRound(app, page, "Round 1", 2);
    const [first, legend] = ["#score-cards [type=number]", "#score-cards legend"].map((it) => page.locator(it).first());
    for (const [points, said] of [
      ["77", /check/],
      ["1", /check/],
      ["10", /✓/],
    ]) {
      await first.fill(points);
      await eventually(() => legend.textContent(), said);
    }

    await page.getByLabel("Who leaves").selectOption(NAMES[4]);
    await held(page, "pack", () => app.press("Drop"));
    await app.press("Cancel");
    await eventually(() => page.locator("#names").inputValue(), NAMES.slice(0, 8).join("\n"));
    await eventually(app.text("#packed"), /Download the pack/);
  },
  { tab: "pack" },
);
