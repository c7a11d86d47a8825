// A person at a table, who does everything through the page.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { SITE, eventually, launch, serve, withPages } from "./builder.js";

export class Player {
  constructor(page, isTouching) {
    [this.page, this.isTouching] = [page, isTouching];
  }

  text = (selector) => () => this.page.locator(selector).textContent();
  count = (selector) => () => this.page.locator(selector).count();
  shows = (selector) => this.page.locator(selector).first().isVisible();
  press = (name) => this.touch(this.page.getByRole("button", { name, exact: typeof name === "string" }));
  step = () => this.page.locator("#table").getAttribute("data-step");
  isAtRest = () => this.shows("#banner.yours, #sheet table");
  history = () => this.page.locator("#log p").allTextContents();
  hand = () =>
    this.page
      .locator("#hand [data-card]")
      .evaluateAll((cards) => Object.fromEntries(cards.map((card) => [card.dataset.card, Number(card.textContent)])));

  /** A second touch of one spot waits, or the page would take the two for a double tap. */
  async touch(locator, options) {
    await locator.waitFor();
    const { x, y, width, height } = (await locator.boundingBox()) ?? {};
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(spot.x - this.last?.x, spot.y - this.last?.y) < 30)
      await this.page.waitForTimeout(Math.max(0, this.last.time + 500 - Date.now()));
    await (this.isTouching ? locator.tap(options) : locator.click(options));
    this.last = { ...spot, time: Date.now() };
  }

  /** Fills the first page in, and gives the table's link. */
  async host(url, name, { players = 3, choose = async () => {}, button = "Invite friends" } = {}) {
    await this.page.goto(`${url}play/`);
    await this.page.getByLabel("Your name").first().fill(name);
    await this.page.locator(`#players [value="${players}"]`).check();
    await this.page.getByText("Rules and options").click();
    await this.page.locator("#pace").selectOption("0");
    await this.page.getByLabel("Draw the order of play").uncheck();
    await choose(this.page);
    await this.press(button);
    await this.page.waitForURL(/table=/);
    await this.page
      .locator(button === "Play against bots" ? "#standings li" : "#chairs li")
      .first()
      .waitFor();
    return this.page.url();
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.page.locator("#join-name").fill(name);
    await this.press("Take a seat");
    await eventually(this.text("#chairs"), /you/);
  }

  /** The lit place with the most pips. */
  async place(selector = "#places > g") {
    const labels = await this.page
      .locator(selector)
      .evaluateAll((places) => places.map((place) => place.getAttribute("aria-label")));
    const pips = (label) =>
      (label.match(/\b\d+\b(?!:)/g) ?? []).reduce((sum, number) => sum + 6 - Math.abs(7 - number), 0);
    const best = labels.indexOf(labels.toSorted((a, b) => pips(b) - pips(a))[0]);
    await this.touch(this.page.locator(selector).nth(best), { force: true });
    if (await this.shows("#confirm")) await this.touch(this.page.locator("#confirm .primary").first());
  }

  /** Taps cards until the sheet's button takes them. */
  async pickCards() {
    const done = this.page.locator("#sheet > .primary");
    const cards = await this.page.locator("#sheet .resource:not(.none)").all();
    for (let taps = 0; (await done.getAttribute("aria-disabled")) === "true"; taps++)
      await this.touch(cards[taps % cards.length]);
    await this.touch(done);
  }

  async offer(give, get) {
    await this.press("Trade");
    await this.press("Players");
    await this.press(new RegExp(`^You give: more ${give}`));
    await this.press(`You get: more ${get}`);
    await this.press(/^Offer \(/);
  }

  /** Swaps four of the commonest resource for one of the scarcest. */
  async bank() {
    const hand = Object.entries(await this.hand()).toSorted(([, a], [, b]) => b - a);
    if (hand[0][1] < 5) return false;
    await this.press("Trade");
    if (await this.shows("#sheet h2 button")) await this.press("The bank");
    await this.press(new RegExp(`^You give ${hand[0][0]}`));
    const wanted = await this.page
      .locator(`#sheet [aria-label^="You get"]:not(.none)`)
      .evaluateAll((cards) => cards.map((card) => card.classList[1]));
    await this.press(new RegExp(`^You get ${hand.findLast(([resource]) => wanted.includes(resource))[0]}`));
    await this.touch(this.page.locator("#sheet > .primary"));
    return true;
  }

  async build() {
    for (const ware of ["city", "settlement", "development card", "road", "ship"]) {
      const button = this.page.locator(`[data-ware="${ware}"]:not([aria-disabled])`);
      if (!(await button.count())) continue;
      await this.touch(button);
      if (ware !== "development card") await this.place();
      return true;
    }
    return false;
  }

  /** Makes the move that the page asks for. */
  async move() {
    if (await this.shows("#decline")) return this.press("Decline");
    if (await this.shows("#sheet .picker")) return this.pickCards();
    if (await this.shows("#sheet button")) return this.touch(this.page.locator("#sheet button").first());
    if (await this.shows("#roll")) return this.press("Roll");
    if (await this.shows("#end[aria-disabled]")) return this.place();
    if ((await this.build()) || (!(await this.shows("#trade[aria-disabled]")) && (await this.bank()))) return undefined;
    return this.page.keyboard.press("e");
  }
}

/** Plays until `look` sees something, while a person is asked for a move or the game is over. */
export async function playUntil(players, look) {
  for (;;) {
    const [mover] = await eventually(
      async () => {
        const steps = await Promise.all(players.map((player) => player.step()));
        const asked = await Promise.all(players.map((player) => player.isAtRest()));
        return new Set(steps).size === 1 ? players.filter((_, index) => asked[index]) : [];
      },
      (movers) => movers.length > 0,
    );
    const seen = await look();
    if (seen) return seen;
    assert.ok(!(await mover.shows("#sheet table")), "the game ended first");
    const [reply] = await Promise.all([
      SITE ? Number(await mover.step()) + 1 : mover.page.waitForResponse(/actions$/),
      mover.move(),
    ]);
    const step = SITE ? reply : ((await reply.json()).step ?? 0);
    await eventually(mover.step, (now) => now >= step);
  }
}

export async function twoPeople(arrive, server, { choose, guest } = {}) {
  const [ann, bo] = [await arrive(), await arrive(guest)];
  await bo.join(await ann.host(server.url(), "Ann", { players: 2, choose }), "Bo");
  await ann.press("Start the game");
  await eventually(ann.count("#places > g"), (count) => count > 0);
  return [ann, bo];
}

/** Gives `scenario(name, body)`. The body gets `arrive(context options)`, and the server. */
export function gameScenarios() {
  const data = mkdtempSync(join(tmpdir(), "mapkey-"));
  let running, browser;
  before(async () => ([running, browser] = await Promise.all([serve(["--data", data]), launch()])));
  after(async () => {
    await Promise.all([running.stop(), browser.close()]);
    rmSync(data, { recursive: true });
  });
  const server = {
    url: () => running.url,
    kill: () => running.stop("SIGKILL"),
    restart: async (subfolder = "") =>
      (running = await serve(["--data", join(data, subfolder)], new URL(running.url).port)),
  };
  return (name, body) =>
    test(name, { skip: SITE !== undefined }, (t) =>
      withPages(t, browser, async (open, errors) => {
        async function arrive(options = {}) {
          const page = await open({ reducedMotion: "reduce", ...options });
          // The page would race the test for the answer.
          await page.addInitScript(() => {
            // A blank page has no storage.
            if (location.protocol === "http:") localStorage["mapkey.play.preferences"] ??= '{"autoDecline": false}';
          });
          return new Player(page, options.hasTouch);
        }
        await body(arrive, server);
        assert.deepEqual(errors, []);
      }),
    );
}
