// A tournament's names, and how long its pack is on offer.

import assert from "node:assert/strict";
import { eventually, held, scenarios } from "./builder.js";

const scenario = scenarios();
const OPTIONS = { tab: "pack", permissions: ["clipboard-read", "clipboard-write"] };
const [OFFERED, OUTDATED] = [/Download the pack/, /make it again/];

scenario(
  "names that are dropped, pasted or typed are read out, and a board is still a board",
  async (app, page) => {
    const [said, key] = [app.text("#names-read"), await app.key()];
    await app.drop("players.csv", "Name,Notes\nAnn,late; paid\nBo,\nCy,\nTotal,3\n");
    await eventually(said, /^Read 3 names, from Ann to Cy\. Left out Name, Notes \(line 1\) and Total, 3/);
    await app.paste("1. Di\n2. Ed");
    await eventually(said, /^Read 2 names, from Di to Ed/);
    await app.press("Back to the list before");
    await eventually(said, /^Read 3 names/);
    await page.locator("#names").fill("Winter Cup\nAnn\nBo");
    await eventually(said, /Winter Cup may be a title/);
    assert.equal(await app.key(), key);
    assert.equal(await app.change(() => app.drop("map.txt", "C9.D")), "C9.D");
  },
  OPTIONS,
);

scenario(
  "a pack is offered only while its names and its map stand",
  async (app, page) => {
    const [packed, names] = [app.text("#packed"), page.locator("#names")];
    await page.getByLabel("Find fair boards").uncheck();
    await names.fill("Ann\nBo\nCy\nDi");
    const release = await held(page, "pack", () => app.press("Make the pack"));
    await names.fill("Ann\nBo\nCy\nEd");
    await release();
    await eventually(packed, OUTDATED);
    await app.press("Make the pack");
    await eventually(packed, /from Ann to Ed.*Download the pack/);
    await page.getByText("Round 2", { exact: true }).click();
    await app.change(() => app.press("Show its board"));
    assert.match(await packed(), OFFERED);
    await page.reload();
    await eventually(packed, OFFERED);
    await app.change(() => app.drop("map.txt", "M8.F5.G9\n+C4.J10.D"));
    await eventually(packed, OUTDATED);
    await app.press("Undo");
    await eventually(packed, OFFERED);
    await app.drop("names.txt", "Flo\nGus\nHal");
    await eventually(packed, OUTDATED);
  },
  OPTIONS,
);
