// What only the static site does. Without SITE there is nothing to test.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { SITE, eventually, mapkey, scenarios } from "./builder.js";
import { Player, playUntil } from "./game.js";
import { runJob, serveFolder } from "./site.js";

const scenario = SITE ? scenarios() : () => {};
const SMALL = "@points(5) @players(2) M8.F6.G2.J12\n+C5.J11.D.F12\n-G3.M2.C11.J3";
const version = () => readdirSync(SITE).find((name) => name.startsWith("v-"));
const isKept = (page) => () => page.evaluate(() => navigator.serviceWorker.controller !== null);

scenario(
  "a seed gives the command line's board, and its fair board",
  async (app, page) => {
    await app.unfold();
    await page.fill("#seed", "friday");
    const board = await app.change(() => app.press("Shuffle"));
    assert.equal(board, mapkey("shuffle", "--ports", "frame", "--seed", "friday"));

    await app.choose("Edit");
    await app.field.fill(SMALL);
    await app.seat(2);
    const fair = await app.change(() => app.press("Find a fair board"));
    assert.equal(mapkey("fmt", fair), mapkey("shuffle", SMALL, "--players", "2", "--fair", "--seed", "friday"));
  },
  { tab: "board" },
);

scenario("any number of workers gives the command line's wins, and counts every game once", async (app, page) => {
  const { seats, good_openings } = JSON.parse(
    mapkey("simulate", "base", "--games", "330", "--seed", "7", "--format", "json"),
  );
  const shares = (seats) => seats.map(({ share }) => share);
  for (const workers of [1, 5]) {
    const { result, reports } = await runJob(
      page,
      workers,
      "playtest",
      { text: mapkey("fmt", "base"), players: 4, games: 330 },
      7,
    );
    assert.deepEqual([result.seats, result.good_openers].map(shares), [seats, good_openings.seats].map(shares));
    assert.deepEqual(reports.at(-1), [660, 660]);
    assert.ok(reports.every(([games], index) => games >= (reports[index - 1]?.[0] ?? 0)));
  }
});

scenario("three workers find the command line's swaps", async (app, page) => {
  const { result } = await runJob(page, 3, "improve", { text: SMALL, players: 2, swaps: 2, locked: [] }, 7);
  assert.equal(mapkey("fmt", result.text), mapkey("improve", SMALL, "--players", "2", "--swaps", "2", "--seed", "7"));
});

scenario("Cancel ends a job's workers", async (app, page) => {
  const workers = () => page.workers().length;
  const cores = await page.evaluate(() => Math.min(16, navigator.hardwareConcurrency));
  await eventually(workers, 1);
  await app.press("Find a fair board");
  await eventually(workers, 1 + cores);
  await eventually(
    () => page.locator("#progress").evaluate((bar) => bar.value),
    (games) => games > 0,
  );
  await app.press("Cancel");
  await eventually(workers, 1);
});

scenario(
  "a failed worker is said, the text stays, and another takes over",
  async (app, page) => {
    const key = await app.change(() => app.press("Shuffle"));
    const fail = () => (self.postMessage = () => setTimeout(() => null.fault));
    await Promise.all(page.workers().map((worker) => worker.evaluate(fail)));
    await app.press("Shuffle");
    await eventually(app.text("#notice"), /worker failed.*text is safe/);
    assert.equal(await app.key(), key);
    await app.change(() => app.press("Shuffle"));
  },
  { allowsErrors: true },
);

scenario("a file past the limit gets the server's message", async (app) => {
  await app.drop("large.txt", "M8.".repeat(1_500_000));
  await eventually(app.text("#notice"), /over the limit of 4 MiB/);
});

scenario("it works offline after one visit, and picks up a new version", async (app, page) => {
  const host = await serveFolder(SITE);
  try {
    await app.open(host.url);
    await eventually(isKept(page), true);
    const read = host.read;
    host.read = () => Promise.reject(new Error("offline"));
    await page.reload();
    await eventually(app.text("#tally"), /finding/);
    await app.change(() => app.press("Shuffle"));
    await app.press("Play this board");
    await page.getByRole("button", { name: "Play against bots" }).waitFor();
    await page.goto(`${host.url}play`);
    await page.getByRole("button", { name: "Play against bots" }).waitFor();

    host.read = async (name) => {
      const bytes = await read(name.replace("v-next", version()));
      return name.includes("v-next") ? bytes : String(bytes).replaceAll(version(), "v-next");
    };
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await eventually(
      async () => (
        await page.evaluate(() => navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})),
        app.text("#notice")()
      ),
      /new version/,
    );
    await app.press("Reload");
    await page.locator('script[src*="v-next"]').first().waitFor({ state: "attached" });
    await page.getByRole("button", { name: "Play against bots" }).waitFor();
  } finally {
    host.stop();
  }
});

scenario("it can be put on a home screen", async (app, page) => {
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

const keptGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("mapkey.game.")).length);

async function againstBots(page, host, points, kind) {
  await page.evaluate(() => (localStorage["mapkey.play.preferences"] = '{"autoDecline": false}'));
  const ann = new Player(page);
  async function choose() {
    await page.fill("#points", points);
    if (kind) await page.locator("#host-bots").selectOption(kind);
  }
  await ann.host(host.url, "Ann", { button: "Play against bots", choose });
  return ann;
}

for (const [where, hasWorkers] of [
  ["in a worker", true],
  ["in the page, if no worker starts", false],
]) {
  scenario(`experts think ${where}`, async (app, page, host) => {
    await page.addInitScript((hasWorkers) => {
      window.thoughts = 0;
      window.Worker = class extends Worker {
        constructor(script, options) {
          super(hasWorkers ? script : "no-such-worker.js", options);
          this.addEventListener("message", ({ data }) => (window.thoughts += Number(Boolean(data.done?.log))));
        }
      };
    }, hasWorkers);
    const ann = await againstBots(page, host, "10", "expert");
    await playUntil([ann], () => ann.shows("#roll"));
    // Two bots, each with two settlements and two roads.
    assert.equal(await page.evaluate(() => window.thoughts), hasWorkers ? 8 : 0);
  });
}

scenario("a game against bots outlasts a reload, and ends with a record and a rematch", async (app, page, host) => {
  const ann = await againstBots(page, host, "5");
  await playUntil([ann], () => ann.shows("#moves:has(#end.primary) #trade:not([aria-disabled])"));
  const seen = async () => JSON.stringify([await ann.history(), await ann.hand()]);
  const before = await seen();
  await page.reload();
  await eventually(seen, before);
  await playUntil([ann], () => ann.shows("#sheet table"));
  const [download] = await Promise.all([page.waitForEvent("download"), ann.press("Download the record")]);
  assert.match(mapkey("render", await download.path(), "--format", "svg"), /<svg/);
  await page.getByRole("button", { name: "Rematch" }).evaluate((button) => (button.click(), button.click()));
  await eventually(ann.text("#prompt"), "Everyone is here");
  assert.equal(await keptGames(page), 2);
});

scenario(
  "full storage refuses a move and says so, and the game goes on when there is room",
  async (app, page, host) => {
    const ann = await againstBots(page, host, "10");
    await eventually(ann.isAtRest, true);
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {
          // Half as much may fit.
        }
      }
    });
    await ann.place();
    await eventually(ann.text("#notice"), /othing was saved.*storage is full/);
    assert.equal(await ann.step(), "0");
    await page.evaluate(() => delete localStorage.filler);
    await ann.place();
    await eventually(ann.step, "1");
  },
);

scenario("version 1 of a kept game opens whole", async (app, page, host) => {
  const log = readFileSync(new URL("../../fixtures/stored/v1/site-game.jsonl", import.meta.url), "utf8");
  await page.evaluate((log) => (localStorage["mapkey.game.kept"] = log), log);
  await page.goto(`${host.url}play/?table=kept`);
  await eventually(app.text("#sheet"), /Flint won the game/);
});

scenario(
  "no game makes room for another, full storage refuses a new one, and deleting makes room",
  async (app, page, host) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.isPersistent = true)));
    await page.evaluate(() => {
      const seats = Array.from({ length: 45 }, (_, number) => [
        `old${number}`,
        { token: "own", title: `Game ${number}`, time: number },
      ]);
      for (const [id] of seats) localStorage[`mapkey.game.${id}`] = "x".repeat(100_000);
      localStorage["mapkey.play.seats"] = JSON.stringify(Object.fromEntries(seats.slice(1)));
    });
    const ann = await againstBots(page, host, "10");
    assert.deepEqual([await keptGames(page), await page.evaluate(() => window.isPersistent)], [46, true]);
    await page.evaluate(() => (localStorage.filler = "x".repeat(550_000)));
    await page.goto(`${host.url}play/`);
    await eventually(ann.count("#own-tables a"), 46);
    await ann.press("Play against bots");
    await eventually(ann.text("#notice"), /storage is full.*delete a game/);
    page.on("dialog", (dialog) => dialog.accept());
    await ann.press("Delete A table");
    await eventually(() => keptGames(page), 45);
    await ann.press("Play against bots");
    await page.waitForURL(/table=/);
  },
);

scenario("a damaged game says so on the first page, and stays until it is deleted", async (app, page, host) => {
  await page.evaluate(() => (localStorage["mapkey.game.torn"] = '{"version":1}\n[1,{"ope'));
  await page.goto(`${host.url}play/?table=torn`);
  await eventually(app.text("#notice"), /damaged/);
  await page.getByRole("button", { name: "Delete A table" }).waitFor();
  assert.equal(await keptGames(page), 1);
});

scenario("the page's own bank names its price, and a pasted map its players", async (app, page, host) => {
  await page.evaluate(() => (localStorage["mapkey.play.preferences"] = '{"autoDecline": false}'));
  const ann = new Player(page);
  const choose = async () => {
    await page.locator("#source").selectOption("map");
    await page.getByLabel("The map").fill(`@players(2) ${mapkey("fmt", "base")}`);
    await page.getByLabel("Trade in fractions").check();
  };
  await ann.host(host.url, "Ann", { button: "Choose the bots first", choose });
  assert.equal(await ann.count("#chairs li")(), 2);
  await ann.press("Start the game");
  await playUntil([ann], () => ann.shows("#moves:has(#end.primary) #trade:not([aria-disabled])"));
  for (const button of ["Trade", "The bank", /^You give ore/, /^You get wheat/]) await ann.press(button);
  await page.getByLabel("How much you get").fill("0.11");
  await eventually(ann.text("#sheet > .primary"), /^Give 0.(22|33|44) ore for 0.11 wheat/);
});
