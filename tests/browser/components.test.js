// The board as a component of its own, with no store and none of the builder's markup.

import assert from "node:assert/strict";
import { eventually, mapkey, scenarios } from "./builder.js";

const scenario = scenarios();

scenario("a page holds two boards, each with its own picture, view and clicks", async (app, page) => {
  const pictures = ["M8.F5", "G9.C4.J10"].map((key) => mapkey("render", key, "--format", "svg"));
  await page.evaluate(async (pictures) => {
    const elements = ["first", "second"].map((id) => Object.assign(document.createElement("mapkey-board"), { id }));
    document.documentElement.replaceChild(document.createElement("body"), document.body);
    document.body.append(...elements);
    window.clicks = [];
    window.boards = elements.map((board, index) => {
      Object.assign(board.style, { width: "500px", height: "350px" });
      board.draw(pictures[index]);
      board.onClick(() => window.clicks.push(board.id));
      return board;
    });
  }, pictures);
  const [first, second] = [page.locator("#first"), page.locator("#second")];
  const view = (board) => board.locator(".board-picture > svg").getAttribute("viewBox");
  const numbers = (board) =>
    board
      .locator("text")
      .allTextContents()
      .then((all) => all.filter(Number).join());
  assert.deepEqual([await numbers(first), await numbers(second)], ["8,5", "9,4,10"]);

  const whole = [await view(first), await view(second)];
  await second.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await view(second);
  assert.notEqual(zoomed, whole[1]);
  const from = await app.middle(second);
  await app.drag(from, { x: from.x + 60, y: from.y });
  await eventually(
    () => view(second),
    (now) => now !== zoomed,
  );
  assert.equal(await view(first), whole[0]);
  assert.equal(await first.getByRole("button", { name: "Fit" }).count(), 0);

  await first.click();
  assert.deepEqual(await page.evaluate(() => window.clicks), ["first"]);
  await page.evaluate((picture) => window.boards[0].draw(picture), mapkey("render", "M6.F5", "--format", "svg"));
  assert.deepEqual([await numbers(first), await numbers(second)], ["6,5", "9,4,10"]);
  await second.getByRole("button", { name: "Fit" }).click();
  assert.equal(await view(second), whole[1]);
});
