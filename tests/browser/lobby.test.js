import assert from "node:assert/strict";
import { PHONE, eventually, mapkey, violations } from "./builder.js";
import { gameScenarios, playUntil, twoPeople } from "./game.js";

const scenario = gameScenarios();

scenario("the builder's board is played, and a listed table is joined in two taps", async (arrive, server) => {
  const [ann, bo] = [await arrive(), await arrive(PHONE)];
  await ann.page.goto(
    `${server.url()}#${new URLSearchParams({ mapkey: "S.S.S.S.S\n-S.J8.C5.M4.S\n-S.F6.G9.D.S\n+S.J3.F10.G11.S" })}`,
  );
  await eventually(ann.text("#tally"), /finding/);
  await ann.press("Play this board");
  await ann.page.getByRole("link", { name: "Board builder" }).click();
  await eventually(() => ann.page.locator("#key").inputValue(), /J3.F10.G11/);
  await eventually(ann.text("#tally"), /finding/);
  await ann.press("Play this board");
  await ann.page.getByLabel("List it").check();
  await ann.page.locator('#players [value="2"]').check();
  await ann.press("Invite friends");
  await bo.page.goto(`${server.url()}play`);
  await bo.page.getByRole("link", { name: /A map of 9 tiles/ }).tap();
  await bo.press("Take a seat");
  await bo.press("Teal");
  await eventually(ann.text("#chairs .who.Teal"), "Guest");
});

scenario("a change of one setting keeps the house rules and the points", async (arrive, server) => {
  const ann = await arrive();
  await ann.host(server.url(), "Ann", {
    async choose(page) {
      await page.locator("#rules").selectOption("file");
      await page.getByLabel("The rule file").fill("points = 12\nhand_limit = 9\nroad_price = { ore = 1 }");
    },
  });
  await ann.press("Settings");
  await ann.page.getByText("Rules and options").click();
  const file = ann.page.getByLabel("The rule file");
  await file.fill(`${await file.inputValue()}\nfriendly_robber = true`);
  await ann.press("Save");
  await eventually(ann.text("#terms"), /12 points.*Hand limit: 9. Road price: 1 ore. Friendly robber/);
});

scenario("a pasted map brings its players, unless they are chosen after it", async (arrive, server) => {
  const ann = await arrive();
  const paste = (players) => ann.page.getByLabel("The map").fill(`@players(${players}) ${mapkey("fmt", "base")}`);
  const choose = async (page) => (await page.locator("#source").selectOption("map"), paste(3));
  await ann.host(server.url(), "Ann", { players: 4, choose });
  await eventually(ann.count("#chairs li"), 3);
  await ann.press("Settings");
  await paste(2);
  await eventually(() => ann.page.locator("#players :checked").inputValue(), "2");
  await ann.page.locator('#players [value="3"]').check();
  await ann.page.getByLabel("Timer", { exact: true }).check();
  await ann.press("Save");
  await eventually(ann.text("#terms"), /3 players.*timed/);
});

scenario("a double tap buys one card, whose sheet says that it ends the turn", async (arrive, server) => {
  const ann = await arrive(PHONE);
  const choose = async (page) => {
    // Any start pays ore, and the bots can't buy the deck up.
    await page.locator("#source").selectOption("map");
    await page.getByLabel("The map").fill(mapkey("fmt", "base").replace(/\b[JCGF](?=\d)/g, "M"));
    await page.locator("#rules").selectOption("file");
    await page
      .getByLabel("The rule file")
      .fill(
        "rules = 'peaceful'\nbank = 99\nprogress_cards = 30\nknights = 0\npoint_cards = 0\ncard_price = { ore = 1 }",
      );
  };
  await ann.host(server.url(), "Ann", { choose, button: "Play against bots" });
  ann.build = ann.bank = async () => false;
  const ore = await playUntil(
    [ann],
    async () =>
      (await ann.shows("#moves:has(#end.primary) #trade:not([aria-disabled])")) &&
      !(await ann.shows("#sheet")) &&
      (await ann.hand()).ore > 1 &&
      (await ann.hand()).ore,
  );
  const { x, y } = await ann.page.locator('[data-ware="development card"]').boundingBox();
  const screen = await ann.page.context().newCDPSession(ann.page);
  const began = Date.now() / 1000;
  // The second tap comes after the reply, and bears the time of a quick finger however slow the machine is.
  for (const timestamp of [began, began + 0.2]) {
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await eventually(ann.count("[data-development]"), (count) => count > 0);
  }
  await ann.page.waitForTimeout(600);
  await ann.touch(ann.page.locator("[data-development]").first());
  await eventually(ann.text("#sheet"), /Playing it ends your turn/);
  assert.equal((await ann.hand()).ore, ore - 1);
});

scenario("a bad map says what is wrong, and stays in its field", async (arrive, server) => {
  const ann = await arrive();
  await ann.page.goto(`${server.url()}play/#mapkey=M8.W5`);
  await ann.press("Play against bots");
  await eventually(ann.text("#notice"), /W5 is not a tile/);
  assert.equal(await ann.page.getByLabel("The map").inputValue(), "M8.W5");
});

scenario(
  "a finger's choice is confirmed, a refusal gives its reason, and the keyboard places too",
  async (arrive, server) => {
    const [ann, bo] = await twoPeople(arrive, server, { guest: PHONE });
    await bo.touch(bo.page.locator("#end"), { force: true });
    await eventually(bo.text("#notice"), /Ann/);
    for (const pieces of [1, 2]) {
      for (const key of ["p", "ArrowRight", "Enter"]) await ann.page.keyboard.press(key);
      await eventually(ann.count(":is(#ways, #buildings) > g"), pieces);
    }
    await bo.touch(bo.page.locator("#places > g").first());
    await bo.press("Not here");
    await bo.touch(bo.page.locator("#places > g").nth(9));
    assert.equal(await bo.count("#buildings > g")(), 1);
    await bo.press("Build a settlement");
    await eventually(ann.count("#buildings > g"), 2);
  },
);

scenario("a private link moves a seat, a plain one watches, and a bot stands in", async (arrive, server) => {
  const [ann, bo] = await twoPeople(arrive, server);
  const [elsewhere, watcher] = [await arrive(), await arrive()];
  await bo.press("Menu");
  await elsewhere.page.goto(await bo.page.getByLabel("Your private link").inputValue());
  await eventually(elsewhere.text("#standings"), /Boyou/);
  assert.doesNotMatch(elsewhere.page.url(), /seat/);
  await watcher.page.goto(elsewhere.page.url());
  await eventually(watcher.text("#dock"), /You are watching/);
  assert.deepEqual(await watcher.hand(), {});

  await bo.press("Let a bot play for me");
  await playUntil([ann], () => ann.shows("#roll"));
  await elsewhere.press("I'm back");
  await elsewhere.page.getByLabel("Message").fill("<img src=x> hello");
  await elsewhere.press("Send");
  await eventually(watcher.text("#log"), /Bo is back.*Bo: <img src=x> hello$/);
});

scenario("a game at sea lifts its fog, and one in fractions trades them", async (arrive, server) => {
  const choose = async (page) => {
    await page.locator("#source").selectOption("map");
    await page
      .getByLabel("The map")
      .fill("@rules(seafarers)\n~F6.~G9.~J4\n-~M5.J8.C5.~C10\n-~M9.G6.M4.F3.~F11\n+~G4.F9.M10.~J3\n+~C6.~G5.~J11");
    await page.getByLabel("rates follow demand").check();
  };
  const [ann, bo] = await twoPeople(arrive, server, { choose });
  const fog = ann.count('.board-picture [href$="-fog"]');
  const before = await fog();
  await playUntil([ann, bo], async () => (await fog()) < before);
  const give = await playUntil(
    [ann, bo],
    async () =>
      (await ann.shows("#moves:has(#end.primary) #trade:not([aria-disabled])")) &&
      Object.entries(await ann.hand()).find(([, count]) => count > 0),
  );
  await ann.press("Trade");
  await ann.press("The bank");
  await ann.press(new RegExp(`^You give ${give[0]}`));
  await ann.press(give[0] === "ore" ? /^You get wheat/ : /^You get ore/);
  await ann.page.getByLabel("How much you get").fill("0.11");
  const [, price] = (await eventually(ann.text("#sheet > .primary"), /for 0.11/)).split(" ");
  await ann.press(/^Give /);
  await eventually(
    async () => (await ann.hand())[give[0]],
    (count) => Math.abs(count - (give[1] - price)) < 1e-9,
  );
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  scenario(`the game passes axe and fits ${width} pixels in ${colorScheme}`, async (arrive, server) => {
    const ann = await arrive({ colorScheme, viewport: { width, height: 700 } });
    const check = async () => {
      assert.deepEqual(await violations(ann.page), []);
      assert.equal(await ann.page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await ann.host(server.url(), "Ann", { choose: check });
    await check();
    await ann.press("Fill up with bots and start");
    await playUntil([ann], () => ann.shows("#moves:has(#end.primary) #trade:not([aria-disabled])"));
    for (const button of ["Trade", "Menu", "How to play"]) {
      await ann.press(button);
      await check();
    }
  });
}
