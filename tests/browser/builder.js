// A server and a browser for the tests. MAPKEY, CHROMIUM and FIREFOX name other programs than the usual.
// With SITE, the folder of a static site, the builder is that one.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { holdInWorker, serveFolder } from "./site.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MAPKEY = process.env.MAPKEY ?? `${ROOT}target/debug/mapkey`;
export const SITE = process.env.SITE;
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const mapkey = (...args) => execFileSync(MAPKEY, args, { encoding: "utf8", stdio: "pipe" });

export async function serve(args = [], port = 0) {
  const child = spawn(MAPKEY, ["serve", "--no-open", "--port", String(port), ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const [line] = await Promise.race([
    once(child.stdout, "data"),
    ended.then(() => assert.fail("the server did not start")),
  ]);
  return { url: String(line).trim(), pid: child.pid, stop: (signal) => (child.kill(signal), ended) };
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/**
 * Stock Firefox, which Playwright drives over WebDriver BiDi. Playwright stays at 1.64: later ones send
 * `emulation.setMediaFeaturesOverride` for every context, whatever its options, and Firefox 153 refuses it.
 */
export function launchFirefox() {
  const executablePath =
    process.env.FIREFOX ??
    execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();
  return firefox.launch({ channel: "moz-firefox", executablePath });
}

export async function eventually(look, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const seen = await look();
    const fits =
      expected instanceof RegExp
        ? expected.test(seen)
        : typeof expected === "function"
          ? expected(seen)
          : seen === expected;
    if (fits) return seen;
    assert.ok(Date.now() < deadline, `expected ${expected}, and saw ${JSON.stringify(seen)}`);
    await sleep(20);
  }
}

class Builder {
  constructor(page) {
    this.page = page;
    this.field = page.getByRole("textbox", { name: "Key" });
  }

  key = () => this.page.locator("#key").inputValue();
  text = (selector) => () => this.page.locator(selector).textContent();
  tile = (q, r) => this.page.locator(`[data-at="${q},${r}"]`);
  label = (q, r) => () => this.tile(q, r).getAttribute("aria-label");
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  seat = (players) => this.page.locator(`#players [value="${players}"]`).check();
  players = () => this.page.locator("#players :checked").inputValue();
  unfold = () => this.page.getByText("Rules and options").click();
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();

  async open(url) {
    await this.page.goto(url);
    await eventually(this.text("#tally"), /finding/);
    await eventually(() => this.page.locator("body").getAttribute("aria-busy"), null);
  }

  async middle(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Moves some fingers, each from one point to another. */
  async swipe(...strokes) {
    const screen = await this.page.context().newCDPSession(this.page);
    const at = (part) =>
      strokes.map(([from, to], id) => ({ id, x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const part of [0.25, 0.5, 0.75, 1])
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** With a finger on a phone, and with the mouse elsewhere. */
  async drag(from, to) {
    if (this.page.viewportSize().width < 500) return this.swipe([from, to]);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Needs the clipboard's permissions. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
  }

  /** Does something, and waits for the key that it leads to. */
  async change(action) {
    const before = await this.key();
    await action();
    return eventually(this.key, (key) => key !== before);
  }
}

/** Starts `action`, and keeps its request back until the function that this gives is called. */
export async function held(page, route, action) {
  if (SITE) return holdInWorker(page, route, action);
  let caught;
  const request = new Promise((resolve) => (caught = resolve));
  await page.route(`**/api/${route}`, caught, { times: 1 });
  await action();
  const kept = await request;
  return (reply) => (reply ? reply(kept) : kept.continue());
}

/** Starts `action`, and waits for the reply to its request. */
export async function answered(page, route, action) {
  if (SITE) return (await holdInWorker(page, route, action))();
  return Promise.all([page.waitForResponse(`**/api/${route}`), action()]);
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Makes `scenario` run each of its tests on a desktop, and on a phone. */
export const atBothWidths = (scenario) => (name, body, options) => {
  scenario(name, body, options);
  scenario(`${name}, on a phone`, body, { ...options, ...PHONE });
};

/** Whether the page's scripts still run while the browser draws no frame. */
async function isFrozen(page) {
  const answers = (script) =>
    Promise.race([page.evaluate(script).then(Boolean, () => false), sleep(5_000, false, { ref: false })]);
  return !(await answers(() => new Promise(requestAnimationFrame))) && answers(() => true);
}

/**
 * Runs `body(open, errors)`. `open(options)` gives a page in a context of its own, and `errors` gathers those pages'.
 * On a busy machine, Chromium now and then stops drawing a page for good, and every tap times out. Only that failure
 * gets a second try.
 */
export async function withPages(t, browser, body, mayTryAgain = true) {
  const [contexts, errors] = [[], []];
  async function open(options) {
    contexts.push(await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options }));
    const page = await contexts.at(-1).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
    return page;
  }
  try {
    return await body(open, errors);
  } catch (error) {
    const pages = contexts.flatMap((context) => context.pages());
    if (!mayTryAgain || !(await Promise.all(pages.map(isFrozen))).includes(true)) throw error;
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
  }
  t.diagnostic("the browser stopped drawing, so this ran twice");
  return withPages(t, browser, body, false);
}

/** Gives `scenario(name, body, {key, tab, needsServer, allowsErrors, ...context options})`, which fails on any error of the page's. */
export function scenarios(launchBrowser = launch) {
  let server, browser;
  before(async () => ([server, browser] = await Promise.all([SITE ? serveFolder(SITE) : serve(), launchBrowser()])));
  after(() => Promise.all([server.stop(), browser.close()]));
  return (name, body, { key, tab = "edit", needsServer = false, allowsErrors = false, ...options } = {}) =>
    test(name, { skip: needsServer && SITE !== undefined }, (t) =>
      withPages(t, browser, async (open, errors) => {
        const page = await open(options);
        const builder = new Builder(page);
        await builder.open(server.url + (key ? `#${new URLSearchParams({ mapkey: key })}` : ""));
        await page.locator(`#jobs [value="${tab}"]`).check();
        await body(builder, page, server);
        if (!allowsErrors) assert.deepEqual(errors, []);
      }),
    );
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}
