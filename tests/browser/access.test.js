import assert from "node:assert/strict";
import { eventually, scenarios, violations } from "./builder.js";

const scenario = scenarios();

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  scenario(
    `the page passes axe and fits ${width} pixels in ${colorScheme}`,
    async (app, page) => {
      await page.getByLabel("Mark broken rules").check();
      await eventually(app.text("#findings"), /warning|note/);
      await page.getByText("Rules and options").click();
      await app.choose("Port");
      assert.deepEqual(await violations(page), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const tab of ["Get a board", "Tournament", "Advice", "Edit"]) {
        await app.choose(tab);
        if (tab === "Advice") await app.press("Enter the board on my table");
        assert.deepEqual(await violations(page), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
      for (const dialog of ["New", "Share", "Help and shortcuts"]) {
        await app.press(dialog);
        assert.deepEqual(await violations(page), []);
        await page.keyboard.press("Escape");
      }
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

for (const width of [320, 900]) {
  scenario(
    `with text twice as large, every tab is on a screen of ${width} pixels`,
    async (app, page) => {
      await page.evaluate(() => (document.documentElement.style.fontSize = "30px"));
      for (const tab of ["Get a board", "Tournament", "Advice", "Edit"]) {
        await app.choose(tab);
        await page.locator("details:visible").evaluateAll((all) => all.forEach((details) => (details.open = true)));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, tab);
      }
    },
    { viewport: { width, height: 800 } },
  );
}
