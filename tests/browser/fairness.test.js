// Advice on a draft, the two kinds of playtest, and swaps that mend a board.

import assert from "node:assert/strict";
import { eventually, scenarios } from "./builder.js";

const scenario = scenarios();
/** One corner is far the richest, so whoever picks first is favoured. */
const LOPSIDED = "@points(5) M8.F6.G2.J12\n+C5.J11.D.F12\n-G3.M2.C11.J3 # mine";

scenario(
  "a draft is clicked through, taken back, and ends with each seat's chance",
  async (app, page) => {
    await app.seat(2);
    await app.choose("Advice");
    await eventually(app.text("#draft-said"), /^Red's first/);
    const best = page.locator("#corners .best");
    assert.match(await best.getAttribute("aria-label"), /^\d\d\.\d%: ore 8, wheat 6, brick 5; road/);
    for (const next of [/^Blue's first/, /^Blue's second/, /^Red's second/, /is over/]) {
      await best.click();
      await eventually(app.text("#draft-said"), next);
    }
    assert.deepEqual(await page.locator("#corners .house").allTextContents(), ["R", "B", "B", "R"]);
    assert.equal(await page.locator("#ranking .fill").count(), 2);
    await app.press("Take back");
    await eventually(app.text("#draft-said"), /^Red's second/);
    await app.seat(3);
    await eventually(app.text("#draft-said"), /^Red's first/);
    await app.choose("Edit");
    await app.field.fill("?.?.?");
    await app.choose("Advice");
    await eventually(app.text("#draft-said"), /whole board/);
  },
  { key: LOPSIDED, viewport: { width: 375, height: 700 } },
);

scenario(
  "swaps mend a board, keep its comment, and can be undone",
  async (app) => {
    await app.seat(2);
    assert.match(await app.change(() => app.press("Make it fair")), /# mine/);
    await eventually(app.text("#shares"), /were madeSwap .*opens well.*\(was \d/);
    assert.equal(await app.change(() => app.press("Undo")), LOPSIDED);
  },
  { key: LOPSIDED },
);
