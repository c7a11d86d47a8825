// An author's tools: locks, swaps, ports, the coast, keys, findings and the view.

import assert from "node:assert/strict";
import { atBothWidths, eventually, held, mapkey, PHONE, scenarios } from "./builder.js";

const once = scenarios();
const scenario = atBothWidths(once);
const ISLAND = "# Two hills\nS.S.S\n-S.M8.F5.S  # the mine\n+S.S.S\n";
const key = ISLAND;
const labelled = (page, kind) => () =>
  page.locator(`#cells .${kind}`).evaluateAll((all) => all.map((one) => one.ariaLabel.split(",")[0]).join());
const widthOf = async (tile) => (await tile.boundingBox()).width;

scenario(
  "a lock goes with its tile through a swap, typing and a thumbnail",
  async (app, page) => {
    const locked = labelled(page, "locked");
    await app.tile(0, 1).click();
    await app.choose("Swap");
    await app.tile(0, 1).click();
    await app.change(() => app.tile(1, 1).click());
    await eventually(app.label(1, 1), /^ore 8.*locked/);
    await app.field.fill((await app.key()).replace("hills\n", "hills\nS.S\n-"));
    await eventually(app.label(0, 2), /^ore 8.*locked/);
    await app.field.fill((await app.key()).replace("S.F5", "S.G"));
    await app.field.fill((await app.key()).replace("S.G", "S.G4.C9.J3.F10.F5"));
    await eventually(app.label(4, 2), /^ore 8.*locked/);
    await app.change(() => app.press("Shuffle"));
    await eventually(() => page.locator("#earlier button").count(), 2);
    await app.change(() => page.locator("#earlier button").last().click());
    await eventually(app.label(-1, 2), /^sheep 4/);
    assert.equal(await locked(), "ore 8");
  },
  { key },
);

scenario(
  "the tile chosen to swap is forgotten when the board changes",
  async (app, page) => {
    await app.choose("Swap");
    const changes = [
      () => app.tile(0, 0).press("g"),
      () => app.press("Undo"),
      () => app.press("New").then(() => app.press("base")),
    ];
    for (const change of changes) {
      await page.locator('#cells [aria-label^="ore 8"]').click();
      await eventually(labelled(page, "chosen"), "ore 8");
      await app.change(change);
      await eventually(labelled(page, "chosen"), "");
      await eventually(
        () => page.locator(".board-picture desc").textContent(),
        (words) => words.startsWith(["3 ", "2 ", "19 "][changes.indexOf(change)]),
      );
    }
  },
  { key },
);

scenario(
  "a click only chooses a port, and tiles and ports are dragged",
  async (app, page) => {
    await app.choose("Port");
    assert.match(await app.text("#tool-hint")(), /drag/);
    await app.change(() => app.tile(1, 0).click());
    assert.match(await app.change(() => app.press("Ore")), /S\.S\(br_O2\)\.S/);
    await app.tile(0, 1).click();
    await eventually(app.text("#notice"), /port goes on sea/);
    await app.tile(1, 0).click();
    assert.match(await app.change(() => app.press("Turn")), /S\(bl_O2\)/);
    const drag = async (from, to) => {
      await page.locator("#board").scrollIntoViewIfNeeded();
      await app.drag(await app.middle(app.tile(...from)), await app.middle(app.tile(...to)));
    };
    assert.match(await app.change(() => drag([1, 0], [2, 1])), /F5\.S\(l_O2\)/);
    await eventually(app.label(2, 1), /^port/);
    assert.match(await app.change(() => drag([0, 1], [1, 1])), /F5\.M8/);
    await app.tile(2, 1).click();
    assert.equal(await app.change(() => app.press("Remove")), ISLAND.replace("M8.F5", "F5.M8"));
  },
  { key },
);

scenario(
  "the coast keeps still under the pointer, takes its sea back, and tells of a lost port",
  async (app, page) => {
    await app.choose("Coast");
    const point = await app.middle(app.tile(0, 0));
    await app.change(() => page.mouse.click(point.x, point.y));
    await eventually(app.label(0, 1), /^(lumber|brick|sheep)/);
    const now = await app.middle(app.tile(0, 1));
    assert.ok(Math.hypot(now.x - point.x, now.y - point.y) < 1);
    assert.match(await app.change(() => page.mouse.click(point.x, point.y)), /^# Two hills\nS\.S\.S\n-S\.M8/);
    await eventually(app.label(1, 1), /^wheat/);
    await app.tile(1, 1).click();
    await eventually(app.text("#notice"), /took away the 2:1 ore port/);
  },
  { key: ISLAND.replace("F5.S", "F5.S(l_O2)") },
);

scenario(
  "a digit that is no number says so, and a 1 waits neither long nor on another tile",
  async (app, page) => {
    await app.tile(0, 1).press("7");
    await eventually(app.text("#notice"), /No token has 7/);
    await page.keyboard.press("1");
    await eventually(app.text("#notice"), /No token has 1:/);
    for (const pressed of ["1", "ArrowRight", "2"]) await page.keyboard.press(pressed);
    await eventually(app.key, ISLAND.replace("F5", "F2"));
  },
  { key },
);

scenario(
  "keys typed while the board grows go to the tile that was meant",
  async (app, page) => {
    const release = await held(page, "edit", () => app.tile(0, 0).press("g"));
    await page.keyboard.press("3");
    await release();
    assert.match(await eventually(app.key, /G3/), /M8\.F5/);
  },
  { key },
);

once(
  "a choice outlasts the edits that were asked for before it",
  async (app, page) => {
    let release = await held(page, "edit", () => app.tile(1, 1).press("g"));
    await page.keyboard.press("x");
    await app.change(release);
    assert.match(await app.change(() => app.tile(0, 1).press("x")), /G5\.M8/);

    await app.choose("Port");
    release = await held(page, "edit", () => app.tile(1, 0).click());
    await app.press("Ore");
    await release();
    await eventually(app.key, /br_O2/);
    assert.match(await app.change(() => app.press("Turn")), /bl_O2/);
  },
  { key: ISLAND },
);

scenario("findings have line numbers, code and Fix all, and a click shows the place", async (app, page) => {
  await app.field.fill(`m8.f5.${"G4.".repeat(60)}g9\n${"# more\n".repeat(30)}+W5`);
  await eventually(app.text("#findings"), /Line 32/);
  assert.match(await app.text("#line-numbers")(), /^1\n2\n[^]*\n32$/);
  assert.doesNotMatch(await app.text("#findings")(), /`/);
  for (const start of ["W5", "g9"]) {
    await page
      .locator("#findings .where", { has: page.locator("code", { hasText: start }) })
      .first()
      .click();
    const [mark, editor] = [
      await page.locator("mark", { hasText: start }).boundingBox(),
      await page.locator("#editor").boundingBox(),
    ];
    assert.ok(
      mark.y >= Math.max(0, editor.y) &&
        mark.y < editor.y + editor.height &&
        mark.x > editor.x &&
        mark.x < editor.x + editor.width,
    );
  }
  assert.match(await app.change(() => app.press("Fix all")), /M8\.F5[^]*F5/);
});

scenario(
  "a hung server leaves no old verdict up, and a reload with a typo says why it is blank",
  async (app, page) => {
    const release = await held(page, "view", () => app.field.fill("M8.W5"));
    await eventually(app.text("#tally"), "Checking…");
    await release();
    await eventually(() => page.url(), /W5/);
    await page.reload();
    await eventually(app.text("#stale"), /no picture yet/);
    assert.ok(await page.locator("#stale").isVisible());
  },
  { needsServer: true },
);

scenario(
  "a large map is zoomed, panned and fitted again",
  async (app, page) => {
    const tile = page.locator("#cells g").nth(60);
    await page.locator("#board").scrollIntoViewIfNeeded();
    const width = await widthOf(tile);
    for (const times of [1.4, 2]) assert.ok((await app.press("Zoom in").then(() => widthOf(tile))) > times * width);
    await app.choose("Get a board");
    const [from, view] = [
      await app.middle(page.locator("#board")),
      () => page.locator(".board-picture svg").getAttribute("viewBox"),
    ];
    const before = await view();
    await app.drag(from, { x: from.x - 80, y: from.y });
    assert.ok(parseFloat(await view()) > parseFloat(before) + 50);
    await app.choose("Edit");
    await app.press("Fit");
    assert.ok(Math.abs((await widthOf(tile)) - width) < 1);
  },
  { key: mapkey("new", "--tiles", "120") },
);

once(
  "two fingers zoom, and a row of the key stays on one line",
  async (app, page) => {
    const { x, y } = await app.middle(page.locator("#board"));
    const [before, width] = [await app.key(), await widthOf(app.tile(0, 3))];
    await app.swipe(
      [
        { x: x - 30, y },
        { x: x - 90, y },
      ],
      [
        { x: x + 30, y },
        { x: x + 90, y },
      ],
    );
    assert.ok((await widthOf(app.tile(0, 3))) > 1.8 * width);
    assert.equal(await app.key(), before);
    const heights = await Promise.all(
      ["#marks", "#line-numbers"].map(async (part) => (await page.locator(part).boundingBox()).height),
    );
    assert.equal(heights[0], heights[1]);
  },
  PHONE,
);
