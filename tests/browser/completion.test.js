// Suggestions and explanations under the key.

import assert from "node:assert/strict";
import { eventually, held, PHONE, scenarios, violations } from "./builder.js";

const scenario = scenarios();
const key = "M8.F5";
const offered = (page) => () => page.locator("#key-next button").count();

async function typeAtTheEnd(app, page, text) {
  await app.field.focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

scenario(
  "a suggestion is taken by keys, and undone in one step",
  async (app, page) => {
    await typeAtTheEnd(app, page, ".G1");
    await eventually(offered(page), 3);
    assert.deepEqual(await violations(page), []);
    const second = (await page.locator("#key-next button").nth(1).textContent()).split(" ")[0];
    for (const pressed of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(pressed);
    assert.equal(await app.key(), `M8.F5.${second}`);
    await eventually(app.label(2, 0), /^sheep 1\d/);
    await eventually(app.text("#key-about"), /^sheep 1\d/);
    await page.keyboard.press("Control+z");
    await eventually(app.key, "M8.F5.G1");
  },
  { key },
);

scenario(
  "a suggestion is tapped, and the key keeps the focus",
  async (app, page) => {
    await typeAtTheEnd(app, page, "\n@wa");
    await page.getByRole("button", { name: /^want\(/ }).tap();
    await page.getByRole("button", { name: "some", exact: true }).tap();
    await page.keyboard.type(" ore)");
    assert.equal(await app.key(), "M8.F5\n@want(some ore)");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { key, ...PHONE },
);

scenario(
  "suggestions take no key from typing, and none follow a paste",
  async (app, page) => {
    await typeAtTheEnd(app, page, ".");
    await eventually(offered(page), (count) => count > 0);
    await page.keyboard.press("Escape");
    assert.equal(await offered(page)(), 0);
    await page.keyboard.press("Control+Space");
    await eventually(offered(page), (count) => count > 0);
    await page.keyboard.press("Tab");
    await page.keyboard.type("?");
    await page.keyboard.press("Enter");
    assert.equal(await app.key(), "M8.F5.?\n");

    const release = await held(page, "complete", () => app.paste("+G4."));
    await release();
    await page.waitForTimeout(300);
    assert.deepEqual([await app.key(), await offered(page)()], ["M8.F5.?\n+G4.", 0]);
  },
  { key, permissions: ["clipboard-read", "clipboard-write"] },
);
