// Undo, offers that stand, the rules card, notifications, and the way back to a game.

import assert from "node:assert/strict";
import { eventually, PHONE } from "./builder.js";
import { gameScenarios, playUntil, twoPeople } from "./game.js";

const scenario = gameScenarios();

scenario("two taps lead to a first move, and one leads back; the game is saved and opened", async (arrive, server) => {
  const ann = await arrive(PHONE);
  await ann.page.goto(server.url());
  await ann.press("Play this board");
  await ann.press("Play against bots");
  await eventually(ann.count("#places > g"), (count) => count > 0);
  await ann.press("Rules");
  await eventually(ann.text("#rules-card"), /The first to have 10 points/);
  await ann.press("Close");
  const step = await ann.step();
  await ann.place();
  await ann.press("Undo");
  await eventually(ann.step, step);

  const table = ann.page.url();
  await ann.page.goto(server.url());
  await ann.page.getByRole("link", { name: "Continue" }).tap();
  await ann.page.waitForURL(table);
  await ann.page.goto(`${server.url()}play/`);
  await ann.page.locator("#own-tables").scrollIntoViewIfNeeded();
  await eventually(ann.text("#own-tables"), /Your turn: .*You 0.*10 points/);
  const [file] = await Promise.all([ann.page.waitForEvent("download"), ann.press(/^Save Player|^Save \w+,/)]);
  await ann.page.locator("#save-file").setInputFiles(await file.path());
  await ann.page.waitForURL((url) => url.search.includes("table") && url.href !== table);
  await eventually(ann.step, step);
});

scenario("people allow an undo, hear of their move in another tab, and trade out of turn", async (arrive, server) => {
  const [ann, bo] = await twoPeople(arrive, server, { guest: PHONE });
  await ann.place();
  await ann.press("Undo");
  await bo.press("Allow");
  await eventually(ann.step, "0");

  await bo.page.evaluate(() => {
    window.told = [];
    window.Notification = class {
      static requestPermission = async () => "granted";
      constructor(title, { body }) {
        window.told.push(body);
      }
      close() {}
    };
    Object.defineProperty(document, "hidden", { value: true });
  });
  await bo.press("Menu");
  await bo.page.getByLabel("Notify me").check();
  await bo.press("Close");
  const spare = async () => {
    const [own, theirs] = await Promise.all([bo.hand(), ann.hand()]);
    const give = Object.keys(own).find((card) => own[card] > 0);
    const get = Object.keys(theirs).find((card) => theirs[card] > 0 && card !== give);
    return (await ann.shows("#end.primary")) && give && get && { give, get, before: theirs[give] };
  };
  const { give, get, before } = await playUntil([ann, bo], spare);
  assert.match((await bo.page.evaluate(() => window.told))[0], /^Your turn/);
  for (const button of ["Trade", new RegExp(`^You give: more ${give}`), "Offer"]) await bo.press(button);
  await eventually(ann.text("#requests"), /Bo gives .*for any card/);
  await ann.press(`Pay 1 ${get}`);
  await eventually(async () => (await ann.hand())[give], before + 1);
});
