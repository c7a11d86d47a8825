// Nothing that the user made is lost: not to a paste, a file, a slow reply or an undo.

import assert from "node:assert/strict";
import { answered, eventually, held, mapkey, scenarios } from "./builder.js";

const scenario = scenarios();
const KEY = "# From \nM8.F5.G9.J3\n+C4.J10.D.F11\n-G6.M9.C5.J4\n";
const OPTIONS = { key: KEY, permissions: ["clipboard-read", "clipboard-write"] };
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const caret = (app) => app.field.evaluate((field) => field.selectionStart);

async function putCaret(app, at) {
  await app.field.focus();
  await app.field.evaluate((field, at) => field.setSelectionRange(at, at), at);
}

scenario(
  "a file or a paste that is no board is refused with the reason",
  async (app, page) => {
    await app.drop("list.txt", "milk\neggs\n2 lemons");
    await eventually(app.text("#notice"), /list\.txt. was not opened.*no key/);
    await page.setInputFiles("#file", file("board.svg", mapkey("render", "base")));
    await eventually(app.text("#notice"), /board\.svg. was not opened/);
    await app.tile(0, 0).focus();
    await app.paste("see you on Friday");
    await eventually(app.text("#notice"), /What you pasted was not opened/);
    assert.equal(await app.key(), KEY);
    assert.equal(await app.change(() => app.paste("M8.W5")), "M8.W5");
  },
  OPTIONS,
);

scenario(
  "a tile, a row or a link in a comment goes in at the caret",
  async (app, page) => {
    const link = mapkey("convert", "C9.D", "--to", "url").trim();
    for (const [at, pasted] of [
      [7, "https://example.test/maps"],
      [7, link],
      [11, "C2."],
      [KEY.length, "+F3.G2\n"],
    ]) {
      await putCaret(app, at);
      await answered(page, "paste", () => app.paste(pasted));
      assert.equal(await app.key(), KEY.slice(0, at) + pasted + KEY.slice(at));
      assert.equal(await caret(app), at + pasted.length);
      assert.equal(await app.change(() => page.keyboard.press("Control+z")), KEY);
      assert.equal(await app.change(() => page.keyboard.press("Control+y")), KEY.slice(0, at) + pasted + KEY.slice(at));
      await app.change(() => page.keyboard.press("Control+z"));
    }
    await putCaret(app, 11);
    await app.paste(link);
    await eventually(app.key, "C9.D\n");
    assert.equal(await app.change(() => page.keyboard.press("Control+z")), KEY);
  },
  OPTIONS,
);

let search;
/** A search takes long, so the tests share one. The site can't, and runs only one of them. */
async function replySearched(route) {
  search ??= route.fetch({ timeout: 0 }).then((response) => response.text());
  await route.fulfill({ body: await search });
}

const MEANWHILE = {
  typed: (app) => app.field.fill("C9.D"),
  locked: (app) => app.tile(0, 0).click(),
  opened: (app, page) => app.change(() => page.setInputFiles("#file", file("map.txt", "C9.D"))),
};
for (const [done, act] of Object.entries(MEANWHILE)) {
  scenario(
    `a search's board is offered to a user who has ${done} meanwhile`,
    async (app, page) => {
      await app.seat(2);
      const release = await held(page, "fair", () => app.press("Find a fair board"));
      await act(app, page);
      const mine = await app.key();
      await release(replySearched);
      await eventually(app.text("#offers"), /search's board is ready/);
      assert.equal(await app.key(), mine);
      assert.match(await app.change(() => app.press("Use it")), /^# From/);
      await eventually(app.text("#shares"), /among our bots/);
      assert.equal(await app.change(() => app.press("Undo")), mine);
      await eventually(app.label(0, 0), done === "locked" ? /^ore 8.*locked/ : /^brick 9(?!.*locked)/);
    },
    { key: "# From\nM8.F5.G9\n+C4.J10.D\n-G3.M9.C5", needsServer: done !== "locked" },
  );
}

const SLOW = {
  shuffle: (app) => app.press("Shuffle"),
  open: (app) => app.drop("map.txt", "G4.D"),
  new: (app) => app.press("New").then(() => app.press("extension")),
  paste: (app) => putCaret(app, 11).then(() => app.paste(mapkey("convert", "G4.D", "--to", "url"))),
};
for (const [route, ask] of Object.entries(SLOW)) {
  scenario(
    `a slow reply to ${route} is offered, and the offer outlasts typing`,
    async (app, page) => {
      const release = await held(page, route, () => ask(app));
      await app.field.fill("C9.");
      await release();
      await eventually(app.text("#offers"), /is ready/);
      await page.keyboard.type("D");
      assert.equal(await app.key(), "C9.D");
      await app.change(() => app.press("Use it"));
      assert.equal(await app.text("#offers")(), "");
      assert.equal(await app.change(() => app.press("Undo")), "C9.D");
    },
    OPTIONS,
  );
}

scenario(
  "what waited behind a slow edit overwrites no typing either",
  async (app, page) => {
    const release = await held(page, "edit", () => app.tile(0, 0).press("g"));
    await page.keyboard.press("Control+z");
    await app.drop("map.txt", "G4.D");
    await app.field.fill("C9.D");
    await release();
    await eventually(app.text("#offers"), /new board is ready/);
    assert.match(await app.text("#notice")(), /tile was left as it is/);
    await app.press("Keep mine");
    assert.deepEqual([await app.key(), await app.text("#offers")()], ["C9.D", ""]);
  },
  OPTIONS,
);

scenario(
  "undo takes back a word or a row, and the caret stays with it",
  async (app, page) => {
    const undone = async (keys = "Control+z") => [await app.change(() => page.keyboard.press(keys)), await caret(app)];
    const withText = (text) => [KEY.slice(0, 7) + text + KEY.slice(7), 7 + text.length];
    await putCaret(app, 7);
    await page.keyboard.type("the north\nS.S+S.S");
    for (const left of ["the north\nS.S", "the north\n", "the ", ""]) assert.deepEqual(await undone(), withText(left));
    assert.deepEqual(await undone("Control+Shift+z"), withText("the "));

    await page.keyboard.type("sea");
    for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
    await putCaret(app, 1);
    await page.keyboard.type("#");
    assert.deepEqual(await undone(), [withText("the s")[0], 1]);
    assert.deepEqual(await undone(), withText("the sea"));
  },
  OPTIONS,
);
