import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually, mapkey, scenarios, serve } from "./builder.js";

const scenario = scenarios();
const compact = (key) => mapkey("fmt", key, "--style", "compact");

scenario("a seed gives the command line's board, and earlier boards are a click back", async (app, page) => {
  await app.unfold();
  await page.getByLabel("Which box?").selectOption("tokens");
  await page.getByLabel("Seed", { exact: true }).fill("friday");
  const first = await app.change(() => app.press("Shuffle"));
  assert.equal(first, mapkey("shuffle", "--ports", "tokens", "--seed", "friday"));
  await eventually(app.text("#balance"), /Meets all nine rules.*CIBI/);

  await page.locator("#mode").selectOption("official");
  assert.equal(
    await app.change(() => app.press("Shuffle")),
    mapkey("shuffle", "--ports", "tokens", "--seed", "friday", "--mode", "official"),
  );
  await eventually(() => page.locator("#earlier button").count(), 3);
  assert.equal(await app.change(() => page.locator("#earlier button").nth(1).click()), first);
  await app.choose("Get a board");
  await eventually(app.text("#laying code"), "mapkey shuffle --ports tokens --seed friday");
});

scenario("locked tiles stay, and a reload loses nothing", async (app, page) => {
  await app.tile(0, 1).click();
  await app.tile(0, 3).click();
  const locked = [await eventually(app.label(0, 1), /locked/), await eventually(app.label(0, 3), /locked/)];
  const shuffled = await app.change(() => page.keyboard.press("r"));
  await page.reload();
  await eventually(app.key, shuffled);
  assert.deepEqual([await app.label(0, 1)(), await app.label(0, 3)()], locked);
  await app.choose("Get a board");
  const command = await eventually(app.text("#laying code"), /--lock 2:2,4:4 --seed/);
  assert.equal(mapkey(...command.split(" ").slice(1)), shuffled);
});

scenario("an impossible rule is named, and the key stays", async (app, page) => {
  const before = await app.key();
  await page.getByText("Rules and options").click();
  await page.getByLabel("Corner pips to").fill("5");
  await app.press("Shuffle");
  assert.doesNotMatch(
    await eventually(app.text("#notice"), /“No corner too rich or poor” is impossible/),
    /--|corner-pips/,
  );
  assert.equal(await app.key(), before);
});

scenario(
  "boards start from a preset, a shape, a link or a file",
  async (app, page) => {
    await app.press("New");
    assert.equal(compact(await app.change(() => app.press("extension"))), compact("extension"));
    await app.press("New");
    await page.getByLabel("Land tiles").fill("24");
    assert.equal(await app.change(() => app.press("ring")), mapkey("new", "--shape", "ring", "--tiles", "24"));
    assert.doesNotMatch(await app.change(() => app.press("Shuffle")), /\?/);

    await app.field.focus();
    await app.paste(mapkey("convert", "M8.F5", "--to", "url"));
    await eventually(app.key, "M8.F5\n");

    assert.equal(
      compact(await app.change(() => app.drop("board.json", mapkey("convert", "base", "--to", "json")))),
      compact("base"),
    );

    const utf16 = { name: "map.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffC9.D\r\n", "utf16le") };
    assert.equal(await app.change(() => page.setInputFiles("#file", utf16)), "C9.D\n");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario(
  "the board leaves as a key, files, a print and a link",
  async (app, page) => {
    await app.press("Copy the key");
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), await app.key());
    await app.press("Share");
    const download = async (name) => {
      const [file] = await Promise.all([page.waitForEvent("download"), app.press(`Download ${name}`)]);
      return readFile(await file.path());
    };
    assert.equal(String(await download("SVG")), mapkey("render", "base"));
    assert.equal(String(await download("JSON")), mapkey("convert", "base", "--to", "json"));
    assert.equal(String((await download("PNG")).subarray(1, 4)), "PNG");
    assert.equal(
      await page.getByRole("link").getAttribute("href"),
      mapkey("convert", "base", "--to", "game-url").trim(),
    );

    await page.evaluate(() => (window.print = () => (document.title = "printed")));
    await app.press("Print");
    await eventually(() => page.title(), "printed");
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await page.locator("#sheet img").isVisible(), await app.field.isVisible()], [true, false]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("a playtest charts every seat, until the board changes", async (app, page) => {
  await app.seat(3);
  await page.getByLabel("Games", { exact: false }).first().selectOption("2000");
  await app.press("Playtest");
  await eventually(app.text("#shares"), /3\. Orange.*Wins in 2,000 games/);
  assert.equal(await page.locator("#shares .fill").count(), 6);
  await app.press("Shuffle");
  await eventually(app.text("#shares"), /has not been playtested/);
});

scenario(
  "the search for a fair board gives a board and its shares",
  async (app) => {
    await app.seat(2);
    assert.notEqual(compact(await app.change(() => app.press("Find a fair board"))), compact("M8.F5.G9+C4.J10.D"));
    await eventually(app.text("#shares"), /among our bots.*2\. Blue/);
  },
  { key: "M8.F5.G9.J3\n+C4.J10.D.F11\n-G6.M9.C5.J4" },
);

scenario("a long job shows progress, lets typing through, and can be cancelled", async (app, page) => {
  await app.press("Find a fair board");
  await eventually(
    () => page.locator("#progress").evaluate((bar) => bar.value),
    (games) => games > 0,
  );
  await app.field.fill("C9.D");
  await eventually(app.label(0, 0), /^brick 9/);
  await app.press("Cancel");
  await eventually(app.text("#notice"), "Cancelled.");
  assert.equal(await app.key(), "C9.D");
});

scenario(
  "a job's request ends with its page",
  async (app, page) => {
    await page.evaluate(() => {
      const send = window.fetch;
      window.fetch = (url, options) => {
        options.signal?.addEventListener("abort", () => sessionStorage.setItem("aborted", url));
        return send(url, options);
      };
    });
    await app.press("Find a fair board");
    await eventually(
      () => page.locator("#progress").evaluate((bar) => bar.value),
      (games) => games > 0,
    );
    await page.reload();
    assert.match(await page.evaluate(() => sessionStorage.getItem("aborted")), /api\/fair$/);
  },
  { needsServer: true },
);

scenario(
  "a lost server is said, the text stays, and work goes on when it is back",
  async (app, page) => {
    const own = await serve();
    await app.open(own.url);
    await app.choose("Edit");
    await own.stop();
    await app.field.fill("G4.D");
    await eventually(app.text("#notice"), /can't be reached/);
    assert.match(await app.text("#tally")(), /not been checked/);
    assert.equal(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("mapkey"), "G4.D");
    const again = await serve([], new URL(own.url).port);
    await eventually(app.label(0, 0), /^sheep 4/).finally(again.stop);
    assert.equal(await app.text("#notice")(), "");
  },
  { needsServer: true },
);

scenario("a game link shows its warnings, or why there is none", async (app, page) => {
  const base = await app.key();
  await app.field.fill(base.replace("W2", "W3"));
  await app.press("Share");
  await eventually(app.text("#game-link"), /^Play this board.*port/);
  await page.keyboard.press("Escape");
  await app.field.fill(base.replace("D", "M2"));
  await app.press("Share");
  await eventually(app.text("#game-link"), /desert/);
  assert.equal(await page.getByRole("link").count(), 0);
});

scenario("the players follow the map, until another number is chosen", async (app, page) => {
  const { players } = app;
  await app.field.fill(`@players(3) @points(4)\n${mapkey("fmt", "base")}`);
  await eventually(players, "3");
  assert.match(await app.change(() => app.press("Shuffle")), /^@players\(3\) @points\(4\)\n/);
  await app.seat(2);
  await eventually(() => page.url(), /players=2/);
  await page.reload();
  await eventually(app.text("#tally"), /finding/);
  assert.equal(await players(), "2");
  await app.field.fill(`@rules(paired)\n${mapkey("fmt", "extension")}`);
  await eventually(players, "6");
});
