// The jobs of a host and an organiser: a board for the box, its sheet, advice at the table, and a pack.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { atBothWidths, eventually, mapkey, PHONE, scenarios } from "./builder.js";

const once = scenarios();
const scenario = atBothWidths(once);
const BOARD = { tab: "board" };
const madeBy = (command) => mapkey(...command.split(" ").slice(1));
const pagesOf = async (page, options) => String(await page.pdf(options)).match(/\/Type\s*\/Page\b/g).length;

scenario(
  "the first screen asks who plays and which box, and one press gives their board",
  async (app, page) => {
    await page.reload();
    await page.locator("#laying li").first().waitFor();
    const { y, height } = await page.locator("#board").boundingBox();
    assert.ok(y + height <= page.viewportSize().height, "the question and the picture fit the screen");
    assert.equal(await app.field.isVisible(), false);
    for (const [players, flags] of [
      [6, "--players 6 --ports frame"],
      [8, "--players 8 --ports tokens"],
      [3, "--players 3 --ports frame"],
    ]) {
      await app.seat(players);
      const key = await app.change(() => app.press("Shuffle"));
      assert.equal(
        madeBy(await eventually(app.text("#laying code"), new RegExp(`^mapkey shuffle ${flags} --seed \\d+$`))),
        key,
      );
    }
    assert.equal(await page.locator("#laying li").count(), 6 + 5);
  },
  BOARD,
);

scenario("a preset brings its players, and a map of one's own keeps its shape and its ports", async (app, page) => {
  await app.press("New");
  await app.press("extension");
  await eventually(app.players, "6");
  await app.field.fill(mapkey("fmt", "base").replace("W2", "W3"));
  await app.choose("Get a board");
  assert.match(await app.change(() => app.press("Shuffle")), /W3/);
  assert.doesNotMatch(await app.change(() => app.press("Use the usual board")), /W3/);
  await eventually(() => page.locator("#laying .rows li").count(), 7);
});

scenario(
  "one corner bound leaves the other, and a bad number is shown even when it is folded away",
  async (app, page) => {
    await app.unfold();
    await page.getByLabel("Corner pips from").fill("6");
    await app.press("Shuffle");
    await eventually(app.text("#laying"), /--corner-pips 6\.\.11/);
    await page.getByLabel("Corner pips from").fill("12");
    await app.press("Shuffle");
    assert.doesNotMatch(await eventually(app.text("#notice"), /is impossible.*widen Corner pips/), /set Corner pips/);
    await page.getByLabel("Corner pips from").fill("");
    assert.match(await app.text("#rules")(), /^Red numbers apartBroken when: A 6 or 8 touches/);
    await page.getByLabel("Resource slack").fill("2.5");
    await app.unfold();
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /“Resource slack” takes a whole number from 0 to 99/);
    const [field, notice] = await Promise.all(["#slack", "#notice"].map((part) => page.locator(part).boundingBox()));
    assert.ok(field.y >= 0 && field.y + field.height <= notice.y, "the field shows, clear of the notice");
  },
  BOARD,
);

scenario(
  "a shuffle that changes nothing says why",
  async (app, page) => {
    await app.unfold();
    await page.getByLabel("Seed", { exact: true }).fill("friday");
    await app.change(() => app.press("Shuffle"));
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /“friday” gives this same board/);
    for (const q of [0, 1, 2, 3]) await app.tile(q, 0).click();
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /same board: unlock some tiles/);
  },
  { key: "M8.F5.G9.C4" },
);

scenario(
  "a chart goes with a change of players, and comes back with its board",
  async (app, page) => {
    await app.seat(2);
    await page.locator("#games").selectOption("2000");
    await app.press("Playtest");
    const chart = await eventually(app.text("#shares"), /Wins in/);
    const colours = await page
      .locator("#shares .fill")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
    assert.equal(new Set(colours).size, 2);
    for (const [away, back] of [
      [() => app.seat(3), () => app.seat(2)],
      [() => app.press("Shuffle"), () => app.press("Undo")],
    ]) {
      await away();
      await eventually(app.text("#shares"), /has not been playtested/);
      await back();
      await eventually(app.text("#shares"), chart);
    }
    assert.match(await app.text("#balance")(), /most pips: ore 8, wheat 5, brick 4 \(12\)/);
  },
  { key: "@points(4) M8.F5.G9\n+C4.J10.D" },
);

scenario("no button is left under a notice", async (app, page) => {
  await app.drop("list.txt", "milk");
  await eventually(app.text("#notice"), /not opened/);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const [last, notice] = await Promise.all(["#options", "#notice"].map((part) => page.locator(part).boundingBox()));
  assert.ok(last.y + last.height <= notice.y);
});

once(
  "the browser's own Print gives one light page with the key, either way up",
  async (app, page) => {
    await app.seat(6);
    const key = await app.change(() => app.press("Shuffle"));
    await eventually(
      () => page.evaluate(() => (dispatchEvent(new Event("beforeprint")), document.querySelector("#sheet img").hidden)),
      false,
    );
    for (const landscape of [false, true])
      for (const format of ["A4", "Letter"]) assert.equal(await pagesOf(page, { landscape, format }), 1);
    assert.equal(await app.text("#sheet pre")(), key);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
  },
  { ...BOARD, colorScheme: "dark" },
);

once(
  "the board on a table is tapped in without scrolling, and gets advice",
  async (app, page) => {
    const key = mapkey("shuffle", "--ports", "frame", "--seed", "1");
    const [rows, pieces] = mapkey("convert", key, "--to", "words").trim().toLowerCase().split("frame: ");
    const button = (name) => page.locator("#entry").getByRole("button", { name: new RegExp(`^${name}$`, "i") });
    await app.press("Enter the board on my table");
    await eventually(app.text("#entry-said"), /^Tile 1 of 19/);
    const words = ["wheat", "5", "Back one", "sheep", "Back one", ...rows.replace(/row \d:/g, "").match(/\w+/g)];
    // These taps go by place, since a locator's own tap may scroll the page.
    const boxes = await Promise.all(words.map((word) => button(word).boundingBox()));
    for (const [index, box] of boxes.entries()) {
      assert.deepEqual(await button(words[index]).boundingBox(), box, "the keypad stays still");
      assert.ok(box.y + box.height <= PHONE.viewport.height, "the button is on the screen");
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    await eventually(app.text("#entry-said"), /If your ports differ/);
    for (const [index, piece] of pieces.split(", ").entries()) {
      await button(piece).tap();
      await eventually(app.text("#entry-said"), index < 5 ? new RegExp(`^Piece ${index + 2}`) : /whole board/);
    }
    await eventually(app.key, key);
    await app.press("Get advice");
    await eventually(app.text("#draft-said"), /^Red's first/);
    assert.equal(await app.change(() => app.press("Undo")), mapkey("fmt", "base"));
  },
  { tab: "advice", ...PHONE },
);

scenario(
  "an entry is corrected by a tap, and outlasts a reload and a slip, as its draft does",
  async (app, page) => {
    const [said, words] = [app.text("#entry-said"), () => page.locator("#words").inputValue()];
    await app.press("Enter the board on my table");
    await page.locator("#words").fill("ore 10, sheep 3, wood 9");
    await eventually(said, /^Tile 4/);
    await page.reload();
    await eventually(said, /^Tile 4/);
    await page.locator(".board-picture text").getByText("3", { exact: true }).last().click({ force: true });
    await eventually(said, /^Tile 2 again/);
    await page.locator("#entry-numbers").getByText("2", { exact: true }).click();
    await eventually(app.key, /M10\.G2\.J9/);
    await app.change(() => app.press("Start again"));
    await app.press("Undo");
    await eventually(words, "ore 10, sheep 2, wood 9");
    await app.press("Undo");
    await eventually(app.key, mapkey("fmt", "base"));
    await page.locator("#corners .best").click();
    await eventually(app.text("#draft-said"), /^Blue's first/);
    await app.seat(6);
    await eventually(app.text("#other-size"), /2 to 4 players/);
    await app.seat(4);
    await page.reload();
    await eventually(app.text("#draft-said"), /^Blue's first/);
  },
  { tab: "advice" },
);

scenario(
  "typed tiles are corrected as they come, and compared with the box",
  async (app, page) => {
    const words = mapkey("convert", "base", "--to", "words");
    await app.press("Enter the board on my table");
    await page.locator("#words").fill("ore 10, shep 2");
    await eventually(app.text("#entry-said"), /did you mean sheep\?/);
    await page.locator("#words").fill(words.replace("sheep 2", "sheep 3"));
    await eventually(app.text("#misfits"), /a third 3, and no 2/);
  },
  { tab: "advice" },
);

scenario(
  "a pack is the command line's, with a page for each table",
  async (app, page) => {
    const names = Array.from({ length: 8 }, (_, number) => `<b>${number}`);
    const buffer = Buffer.from(`\ufeffName\r\n${names.join("\r\n")}`, "utf16le");
    await page.setInputFiles("#names-file", { name: "players.csv", mimeType: "text/csv", buffer });
    await eventually(() => page.locator("#names").inputValue(), /<b>7$/);
    await page.getByLabel("Find fair boards").uncheck();
    await page.getByLabel("Tables", { exact: true }).fill("1");
    await app.press("Make the pack");
    await eventually(app.text("#notice"), /8 names.*set Tables to 2/);
    await page.getByLabel("Tables", { exact: true }).fill("");
    await app.press("Make the pack");
    await eventually(app.text("#packed"), /^3 rounds for 8 players, at 2 tables of 4.*Table 2: <b>\d/);
    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download the pack")]);
    const seating = await app.text("#packed")();
    await page.getByLabel("Its name").fill("Cup");
    await eventually(app.text("#packed"), /make it again/);
    await page.reload();
    await eventually(app.text("#packed"), /make it again/);
    await app.press("Make the pack");
    await eventually(app.text("#packed"), seating);
    const pack = await page.context().newPage();
    await pack.setContent(String(await readFile(await file.path())));
    const command = await pack.locator("section code").last().textContent();
    assert.equal(madeBy(command).replaceAll("\n", ""), await pack.locator("section pre").last().textContent());
    for (const landscape of [false, true]) assert.equal(await pagesOf(pack, { landscape, format: "Letter" }), 1 + 6);
  },
  { tab: "pack" },
);
