// Wants, symmetry, lost pieces and the clockwise spiral.

import assert from "node:assert/strict";
import { atBothWidths, eventually, mapkey, PHONE, scenarios, violations } from "./builder.js";

const once = scenarios();
const scenario = atBothWidths(once);
const tab = "board";

const unfold = (page) => page.getByText("Any wants?").click();
const wish = (page, name) => page.getByRole("checkbox", { name, exact: true });
const count = (page, selector) => () => page.locator(selector).count();
const land = (key) => key.match(/\b([JCGFM]\d+|D)\b/g);
const deserts = (key) => key.match(/\bD\b/g).length;
const addressed = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

async function type(page, want) {
  await page.locator("#want").fill(want);
  await page.keyboard.press("Enter");
  await eventually(() => page.locator("#want").inputValue(), "");
}

async function shuffle(app, seed) {
  await app.page.locator("#seed").evaluate((field, seed) => (field.value = seed), seed);
  const key = await app.change(() => app.press("Shuffle"));
  await eventually(app.text("#laying code"), new RegExp(`--seed ${seed}\\b`));
  return key;
}

/** Opens the page's address as a friend would, with nothing remembered. */
async function follow(app, page, isReady) {
  await eventually(() => addressed(page), isReady);
  const friend = new app.constructor(await page.context().newPage());
  await friend.open(page.url());
  return friend;
}

for (const players of [4, 6]) {
  once(
    `each switch gives ${players} players a board that meets it, on a phone`,
    async (app, page) => {
      await app.seat(players);
      await unfold(page);
      const switches = await page.locator("#wishes input").all();
      assert.equal(switches.length, 10);
      for (const [index, one] of switches.entries()) {
        await one.tap();
        const key = await shuffle(app, `s${index}`);
        await eventually(count(page, "#wanted .met"), 1);
        await eventually(
          () => page.locator("#board").boundingBox(),
          ({ y, height }) => y + height < PHONE.viewport.height + 1,
        );
        const want = await page.locator("#wanted span").evaluate((words) => words.firstChild.data);
        assert.match(mapkey("score", key, "--want", want, "--format", "json"), /"is_met": ?true/, want);
        assert.ok((await app.text("#laying")()).includes(`It was shuffled to have: ${want}.`));
        await page.getByRole("button", { name: /^Remove/ }).tap();
        assert.equal(await one.isChecked(), false);
      }
    },
    { tab, ...PHONE },
  );
}

scenario(
  "a want is completed, mended at its word, and judged as its amount is stepped",
  async (app, page) => {
    await unfold(page);
    await page.locator("#want").click();
    for (const word of ["no", "lumber", "next to"]) await app.press(word);
    await eventually(() => page.locator("#want").inputValue(), "no lumber next to ");
    await page.keyboard.type("brik");
    assert.equal(await app.text("#want-said")(), "");
    await page.keyboard.press("Enter");
    await eventually(app.text("#want-said mark"), "brik");
    assert.deepEqual(await violations(page), []);
    await app.press("Make it “no lumber next to brick”");
    await app.press("Add the want");
    await eventually(() => wish(page, "No strong road spot").isChecked(), true);
    await app.press("Remove: no lumber next to brick");

    await type(page, "at most 0 red on ore");
    await eventually(app.text("#wanted"), /Not met: the board has 1/);
    assert.deepEqual(await violations(page), []);
    await app.press("Raise: at most 0 red on ore");
    await eventually(app.text("#wanted .met"), /^at most 1 red on ore/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { tab, key: mapkey("fmt", "base") },
);

once(
  "a shuffle takes a want that is still in the box, and stops at one that is wrong",
  async (app, page) => {
    await unfold(page);
    const before = await app.key();
    await page.locator("#want").fill("no <b>ore</b>");
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /Mend the want/);
    assert.match(await app.text("#want-said")(), /no <b>ore<\/b>/);
    assert.equal(await app.key(), before);
    await page.locator("#want").fill("no wheat next to ore");
    await shuffle(app, "1");
    await eventually(app.text("#wanted .met"), /^no wheat next to ore/);
  },
  { tab },
);

once(
  "a conflict names its wants, and goes with one of them",
  async (app, page) => {
    await unfold(page);
    await wish(page, "No 6 or 8 on ore").check();
    await type(page, "some red on ore");
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /some red on ore is impossible.*no 6 or 8 on ore/);
    await app.press("Remove: some red on ore");
    assert.equal(await app.text("#notice")(), "");
  },
  { tab },
);

once(
  "a link holds the wants and the spiral, and what is no want is left out",
  async (app, page, server) => {
    await unfold(page);
    await wish(page, "No 6 or 8 on ore").check();
    await app.unfold();
    await page.locator("#mode").selectOption("clockwise");
    const friend = await follow(app, page, (fields) => fields.has("clockwise") && fields.has("want"));
    await shuffle(friend, "1");
    for (const flag of [/--mode official/, /--clockwise/, /--want 'no 6 or 8 on ore'/])
      assert.match(await friend.text("#laying code")(), flag);

    const odd = "mapkey=M8.F5&want=some+ore&want=no+ore)+@points(3&symmetry=x&without=cat";
    await friend.open(`${server.url}#${odd}`);
    await eventually(friend.text("#notice"), /no ore\) @points\(3” was left out/);
    await eventually(friend.text("#wanted"), /^some ore This board meets it×$/);
  },
  { tab },
);

once(
  "a lost piece is lost once, with locks and by a link too, and comes back when it is found",
  async (app, page) => {
    await unfold(page);
    for (const piece of ["sheep", "9"]) {
      await page.locator("#lost").selectOption(piece);
      await app.press("Add the lost piece");
    }
    assert.equal(deserts(await shuffle(app, "1")), 2);
    assert.match(await app.text("#laying")(), /Without one sheep tile and one 9/);
    assert.equal(await page.locator("#own-map").isVisible(), false);
    await app.choose("Edit");
    await app.tile(1, 2).click();
    await app.choose("Get a board");
    assert.equal(deserts(await shuffle(app, "2")), 2);
    await app.press("Unlock all");

    const friend = await follow(app, page, (fields) => !fields.has("locked"));
    assert.equal(deserts(await shuffle(friend, "3")), 2);
    await friend.press("Remove: without one sheep tile");
    await friend.press("Remove: without one 9 token");
    assert.equal(deserts(await shuffle(friend, "4")), 1);
  },
  { tab },
);

once(
  "a symmetric board follows the players, and the usual pieces come back after it",
  async (app, page) => {
    await unfold(page);
    await page.getByLabel("Symmetry", { exact: true }).selectOption("turn");
    const small = land(await shuffle(app, "1"));
    assert.deepEqual(small, small.toReversed());
    await app.seat(6);
    const large = land(await shuffle(app, "2"));
    assert.deepEqual([large.length, large], [30, large.toReversed()]);
    await eventually(() => addressed(page).get("symmetry"), "turn");
    await app.seat(4);
    await page.getByRole("button", { name: /^Remove: symmetry/ }).click();
    await shuffle(app, "3");
    assert.equal(await app.text("#laying code")(), "mapkey shuffle --ports frame --seed 3");
  },
  { tab },
);

once(
  "the swaps keep a symmetry, and leave it out of the key",
  async (app, page) => {
    await unfold(page);
    await page.getByLabel("Symmetry", { exact: true }).selectOption("turn");
    // On this board, the last seat wins half as often again as the first.
    await shuffle(app, "2");
    const mended = await app.change(() => app.press("Make it fair"));
    assert.deepEqual(land(mended), land(mended).toReversed());
    assert.doesNotMatch(mended, /@/);
    await eventually(app.text("#shares"), /The swaps that were made/);
  },
  { tab },
);

once(
  "the fair search, the swaps and a pack are given the wants",
  async (app, page) => {
    await unfold(page);
    await wish(page, "No 6 or 8 on ore").check();
    for (const [route, name] of [
      ["fair", "Find a fair board"],
      ["improve", "Make it fair"],
    ]) {
      const [request] = await Promise.all([page.waitForRequest(`**/api/${route}`), app.press(name)]);
      const body = request.postDataJSON();
      assert.deepEqual((body.options ?? body).wants, ["no 6 or 8 on ore"]);
    }
    await app.choose("Tournament");
    await page.getByLabel("Find fair boards").uncheck();
    await app.press("Make the pack");
    await eventually(app.text("#packed"), /It was shuffled to have: no 6 or 8 on ore/);
    await app.press("Remove: no 6 or 8 on ore");
    await eventually(app.text("#packed"), /make it again/);
  },
  { tab, needsServer: true },
);

once(
  "a key's own want is judged too",
  (app) => eventually(app.text("#wanted .unmet"), /^no red on ore In the key. Not met/),
  { key: "@want(no red on ore) F5.G4+M8" },
);

once(
  "holes with choices, and two ports on a tile, outlast an edit and a shuffle",
  async (app) => {
    await eventually(app.label(1, 1), /ore or lumber|lumber or ore/);
    await app.choose("Number");
    await app.page.locator(`#numbers [value="9"]`).check();
    const edited = await app.change(() => app.tile(0, 1).click());
    assert.match(edited, /S\(bl_O2,br_\*3\)[^]*F9\.\?\((M\|J|J\|M)\)|S\(br_\*3,bl_O2\)[^]*F9\.\?\((M\|J|J\|M)\)/);
    assert.match(await app.change(() => app.press("Shuffle")), /S\(b._..,b._..\)[^]*F9\.[MJ]\d/);
  },
  { key: "S.S(bl_O2,br_*3).S\n-S.F5.?(M|J).S\n+S.S.S\n" },
);

once("a scenario opens for six", async (app, page) => {
  await app.press("New");
  await page.locator("#scenario-players").selectOption("6");
  assert.match(await app.change(() => app.press("The Fog Islands")), /@players\(6\)/);
  await eventually(app.players, "6");
});
