import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, eventually, mapkey } from "./builder.js";
import { gameScenarios, playUntil } from "./game.js";

const scenario = gameScenarios();
const told = (player, pattern) => async () => (await player.history()).some((line) => pattern.test(line));

/** In the proposer's turn: a resource of theirs, and another that the partner has. */
async function bargain(proposer, partner) {
  if (
    !(await proposer.shows("#moves:has(#end.primary) #trade:not([aria-disabled])")) ||
    (await proposer.shows("#sheet"))
  )
    return undefined;
  const [own, theirs] = await Promise.all([proposer.hand(), partner.hand()]);
  const give = Object.keys(own).find((resource) => own[resource] > 1);
  const get = Object.keys(theirs).find((resource) => theirs[resource] > 0 && resource !== give);
  return give && get && { give, get, own, theirs };
}

scenario(
  "two pages and a bot play a whole game, through trades, a 7, a time-out, a reload and a restart",
  async (arrive, server) => {
    const [ann, bo] = [await arrive(), await arrive(PHONE)];
    const link = await ann.host(server.url(), "Ann", {
      async choose(page) {
        await page.getByLabel("Timer", { exact: true }).check();
        for (const [time, seconds] of Object.entries({ setup: 3600, roll: 20, turn: 3600, choice: 3600 }))
          await page.fill(`#timer-${time}`, String(seconds));
      },
    });
    await bo.join(link, "<i>Bo</i>");
    await ann.press("Fill up with bots and start");
    const both = [ann, bo];

    await playUntil(both, () => ann.shows("#roll"));
    await eventually(() => ann.page.title(), /Your turn/);
    await eventually(told(bo, /Ann ran out of time/), true);

    let deal = await playUntil(both, () => bargain(ann, bo));
    await ann.offer(deal.give, deal.get);
    await bo.press("Accept");
    await ann.press("Trade with <i>Bo</i>");
    await eventually(async () => (await bo.hand())[deal.give], deal.theirs[deal.give] + 1);
    await eventually(async () => (await ann.hand())[deal.get], deal.own[deal.get] + 1);

    deal = await playUntil(both, () => bargain(bo, ann));
    await bo.offer(deal.give, deal.get);
    await ann.press("Counter");
    await ann.press(`You get: more ${deal.give}`);
    await ann.press("Propose this");
    await bo.press("Trade with Ann");
    await eventually(async () => (await ann.hand())[deal.give], deal.theirs[deal.give] + 2);

    // It is still Bo's turn, so the table is at rest.
    const [history, hand] = [await ann.history(), await ann.hand()];
    await ann.page.reload();
    await eventually(
      async () => JSON.stringify([(await ann.history()).slice(-50), await ann.hand()]),
      JSON.stringify([history.slice(-50), hand]),
    );

    await server.kill();
    for (const player of both) await eventually(player.text("#alarm"), /can't be reached/);
    await server.restart();
    for (const player of both) await eventually(() => player.shows("#alarm"), false);
    assert.deepEqual(await ann.hand(), hand);

    await playUntil(both, told(ann, /rolled 7/));
    // Either page may be the first to show the result.
    await playUntil(both, async () => (await ann.shows("#sheet table")) || bo.shows("#sheet table"));
    await eventually(bo.count("#sheet tbody tr"), 3);
    assert.ok(Number(await ann.page.locator("#sheet tbody td:last-child").first().textContent()) >= 10);
    assert.equal(await ann.page.locator("i").count(), 0);

    const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("Download the record")]);
    assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).version, 4);
    assert.match(mapkey("render", await download.path(), "--format", "svg"), /<svg/);

    const pieces = await ann.count("#buildings > g")();
    await ann.press("Replay");
    await ann.page.getByLabel("Step", { exact: true }).fill("1");
    await eventually(ann.count("#buildings > g"), 1);
    await ann.press("Leave the replay");
    await eventually(ann.count("#buildings > g"), pieces);

    await ann.press("Review");
    await ann.page.locator("#review svg").waitFor();
    assert.equal(await ann.page.locator("#review tr").count(), 4);
    const linesOf = (cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    };
    assert.equal(await ann.page.locator("#review th").first().evaluate(linesOf), 1, "the names have room");
    await ann.touch(ann.page.locator("#review ul button").first());
    await eventually(ann.text("#prompt"), /^Replay/);
    const [finished, step] = [ann.page.url(), await ann.page.getByLabel("Step", { exact: true }).inputValue()];
    await ann.press("Play on from here");
    await ann.page.waitForURL((url) => url.href !== finished);
    await eventually(ann.step, step);
    await eventually(ann.count("#standings .bot"), 2);
    await ann.page.goto(finished);

    await bo.press("Rematch");
    await ann.press("Join the rematch");
    await eventually(ann.text("#prompt"), "Waiting for <i>Bo</i> to start");
  },
);
