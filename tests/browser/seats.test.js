// A seat and its table outlast whatever happens to the server, the network and the browser.

import assert from "node:assert/strict";
import { PHONE, eventually, violations } from "./builder.js";
import { gameScenarios, twoPeople } from "./game.js";

const scenario = gameScenarios();

scenario("a restart with another folder costs nobody their seat", async (arrive, server) => {
  const [ann, bo] = await twoPeople(arrive, server);
  await server.kill();
  await server.restart("other");
  await eventually(ann.text("#alarm"), /no such table/);
  await bo.page.reload();
  await eventually(bo.text("#notice"), /no such table/);
  await server.kill();
  await server.restart();
  await eventually(() => ann.shows("#alarm"), false);
  await ann.place();
  await eventually(ann.step, "1");
  await bo.page.locator("#own-tables a").click();
  await eventually(bo.text("#standings"), /Boyou/);
});

scenario(
  "the host's new link gives a lost seat back, also in a browser that has the old one",
  async (arrive, server) => {
    const [ann, bo] = await twoPeople(arrive, server, { guest: PHONE });
    const link = bo.page.url();
    await bo.page.goto("about:blank");
    await eventually(ann.text("#standings"), /Boaway/);
    ann.page.on("dialog", (dialog) => dialog.accept());
    await ann.press("Menu");
    await ann.page.getByText("Has somebody lost their seat?").click();
    await ann.press("New link for Bo");
    const newLink = await eventually(() => ann.page.getByLabel("The new link").inputValue(), /#seat=/);
    assert.deepEqual(await violations(ann.page), []);
    await bo.page.goto(link);
    await eventually(bo.text("#dock"), /watching.*ask the host for a new link/);
    await bo.page.goto(newLink);
    await eventually(bo.text("#standings"), /Boyou/);
    await bo.page.evaluate(() => sessionStorage.clear());
    await bo.page.reload();
    await eventually(bo.text("#standings"), /Boyou/);
    assert.match(await ann.text("#log")(), /Ann made a new link for the seat of Bo/);
  },
);

scenario("the others are told what becomes of a host who has left", async (arrive, server) => {
  const [ann, bo] = await twoPeople(arrive, server, { guest: PHONE });
  await ann.page.close();
  await eventually(bo.text("#handover"), /^Ann is away. Unless they are back within a minute, you become the host/);
});

scenario("every table is listed, its first player deletes it, and a guest only forgets it", async (arrive, server) => {
  const [ann, bo] = await twoPeople(arrive, server);
  const link = ann.page.url();
  await ann.page.evaluate(() => {
    const later = Array.from({ length: 50 }, (_, number) => [
      `lobby${number}`,
      { token: "a", title: "Ann", time: Date.now() + 1e6 },
    ]);
    localStorage["mapkey.play.seats"] = JSON.stringify({
      ...JSON.parse(localStorage["mapkey.play.seats"]),
      ...Object.fromEntries(later),
    });
  });
  await ann.host(server.url(), "Ann");
  for (const [player, question, left, status] of [
    [bo, /off this list/, 0, 200],
    [ann, /for everyone/, 51, 404],
  ]) {
    await player.page.goto(`${server.url()}play/`);
    await eventually(player.count("#own-tables a"), left + 1);
    const asked = player.page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.message()));
    await player.press("Delete Ann, Bo");
    assert.match(await asked, question);
    await eventually(player.count("#own-tables a"), left);
    assert.equal((await fetch(link.replace("play/?table=", "api/tables/"))).status, status);
  }
});

scenario("a request that is lost at load is made again", async (arrive, server) => {
  for (const lost of ["api/lobby", "play/words.js", "play/lobby.css"]) {
    const ann = await arrive();
    await ann.page.route(`**/${lost}`, (request) => request.abort(), { times: 1 });
    await ann.page.goto(`${server.url()}play/`, { waitUntil: "commit" });
    await ann.page.waitForFunction(
      () => document.querySelector("#home") && getComputedStyle(document.querySelector("#home")).display === "grid",
    );
  }
});
