import assert from "node:assert/strict";
import { eventually, mapkey, scenarios } from "./builder.js";

const scenario = scenarios();
const ISLAND = "# Two hills\nS.S.S\n-S.M8.F5.S  # the mine\n+S.S.S\n";

scenario("typing redraws, and a broken key keeps the last good picture", async (app, page) => {
  await app.field.fill("M8.F5");
  await eventually(app.label(0, 0), /^ore 8/);
  await app.field.fill("# é😀\nM8.W5");
  await eventually(app.text("#findings"), /error.*unknown-tile/);
  assert.equal(await page.locator("mark.error").textContent(), "W5");
  assert.ok(await page.locator("#stale").isVisible());
  assert.match(await app.label(1, 0)(), /^wheat 5/);

  assert.equal(await app.change(() => page.getByRole("button", { name: /^Fix:/ }).click()), "# é😀\nM8.F5");
  await page.locator("#stale").waitFor({ state: "hidden" });
});

scenario(
  "a picture that was changed in place is the one that a reload draws",
  async (app, page) => {
    const picture = app.text(".board-picture desc");
    const elements = () =>
      page
        .locator(".board-picture *, #cells *")
        .evaluateAll((all) =>
          all.map((one) => [
            one.tagName,
            one.childElementCount || one.textContent,
            [...one.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
          ]),
        );
    for (const key of [
      ISLAND.replace("M8", "M9"),
      ISLAND.replace("M8", "D"),
      ISLAND.replace("S.S.S", "S(br_O2).S.S"),
      "J2.C6.G6",
      ISLAND,
    ]) {
      const before = await picture();
      await app.field.fill(key);
      await eventually(picture, (now) => now !== before);
      const changed = await elements();
      await eventually(() => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("mapkey"), key);
      await page.reload();
      await page.locator("#cells g").first().waitFor();
      const untabbed = (all) => JSON.stringify(all).replaceAll("tabindex=0", "tabindex=-1").replaceAll('"class=",', "");
      assert.equal(untabbed(changed), untabbed(await elements()));
    }
  },
  { key: ISLAND },
);

scenario(
  "a finding marks both its tiles, in the text and on the picture",
  async (app, page) => {
    await eventually(app.text("#findings"), /adjacent-reds/);
    assert.deepEqual((await page.locator("mark").allTextContents()).slice(-2), ["M8", "F6"]);
    const number = /(\d+)\. warning M8 touches F6/.exec(await app.text("#findings")())[1];
    assert.equal(await page.locator(".board-picture text").getByText(number, { exact: true }).count(), 2);
    const fills = await page
      .locator(".board-picture svg > rect")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
    assert.deepEqual(
      fills.flatMap((fill, index) => (fill === "none" ? [index] : [])),
      [0],
      "only the sea is unfilled",
    );
    assert.ok(fills.length >= 3, "the sea and two badges");
  },
  { key: "# mapkey: allow missing-resource\nS.S.S\n-S.M8.F6.S\n+S.S.S" },
);

scenario(
  "painting, numbering and swapping keep the comments, and undo in order",
  async (app, page) => {
    await app.choose("Terrain");
    await app.choose("Brick");
    assert.equal(await app.change(() => app.tile(0, 1).click()), ISLAND.replace("M8", "C8"));
    await app.choose("Number");
    await app.choose("11");
    await app.change(() => app.tile(1, 1).click());
    await app.choose("Swap");
    await app.tile(0, 1).click();
    assert.equal(await app.change(() => app.tile(1, 1).click()), ISLAND.replace("M8.F5", "F11.C8"));

    assert.match(await app.change(() => app.press("Undo")), /C8\.F11/);
    assert.match(await app.change(() => page.keyboard.press("Control+z")), /C8\.F5/);
    assert.match(await app.change(() => page.keyboard.press("Control+Shift+z")), /C8\.F11/);
  },
  { key: ISLAND },
);

scenario(
  "the coast grows with its sea, and locks follow their tiles",
  async (app) => {
    await app.tile(0, 1).click();
    await app.choose("Coast");
    const grown = await app.change(() => app.tile(0, 0).click());
    assert.match(grown, /^# Two hills\n[^]*M8\.F5\.S {2}# the mine/);
    assert.equal(JSON.parse(mapkey("convert", grown, "--to", "json")).tiles.filter((tile) => tile.number).length, 3);
    assert.doesNotMatch(mapkey("check", grown), /open-coast/);
    await eventually(app.label(0, 2), /^ore 8.*locked/);
    assert.doesNotMatch(await app.change(() => app.tile(1, 2).click()), /F5/);
  },
  { key: ISLAND },
);

scenario(
  "the keyboard alone edits the picture",
  async (app, page) => {
    await page.getByRole("button", { name: "Play this board" }).focus();
    for (const key of ["Tab", "ArrowRight", "g", "1", "2", "x", "ArrowLeft", "x", "ArrowLeft", "p"])
      await page.keyboard.press(key);
    await eventually(app.key, ISLAND.replace("S.M8.F5", "S(r_*3).G12.M8"));
  },
  { key: ISLAND },
);

scenario("users' text stays text", async (app, page) => {
  await app.field.fill("# <img src=x onerror=alert(1)>\nM8.<b>F5</b>");
  await eventually(app.text("#findings"), /error/);
  assert.equal(await page.locator("#findings img, #marks img, #marks b").count(), 0);
  assert.match(await app.text("#marks")(), /<img src=x/);
});
