// A server and a browser for the tests. MAPKEY and CHROMIUM name other programs than the usual.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MAPKEY = process.env.MAPKEY ?? `${ROOT}target/debug/mapkey`;
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const mapkey = (...args) => execFileSync(MAPKEY, args, { encoding: "utf8", stdio: "pipe" });

export async function serve(args = [], port = 0) {
  const child = spawn(MAPKEY, ["serve", "--no-open", "--port", String(port), ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended.then(() => assert.fail("the server did not start"))]);
  return { url: String(line).trim(), pid: child.pid, stop: () => (child.kill(), ended) };
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

export async function eventually(look, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const seen = await look();
    const fits = expected instanceof RegExp ? expected.test(seen) : typeof expected === "function" ? expected(seen) : seen === expected;
    if (fits) return seen;
    assert.ok(Date.now() < deadline, `expected ${expected}, and saw ${JSON.stringify(seen)}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

class Builder {
  constructor(page) {
    this.page = page;
    this.field = page.getByRole("textbox", { name: "Key" });
  }

  key = () => this.field.inputValue();
  text = (selector) => () => this.page.locator(selector).textContent();
  tile = (q, r) => this.page.locator(`[data-at="${q},${r}"]`);
  label = (q, r) => () => this.tile(q, r).getAttribute("aria-label");
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();

  async open(url) {
    await this.page.goto(url);
    await eventually(this.text("#tally"), /finding/);
  }

  /** Needs the clipboard's permissions. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    }, [name, text]);
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
  }

  /** Does something, and waits for the key that it leads to. */
  async change(action) {
    const before = await this.key();
    await action();
    return eventually(this.key, (key) => key !== before);
  }
}

/** Gives `scenario(name, body, {key, ...context options})`, which fails on any error of the page's. */
export function scenarios() {
  let server, browser;
  before(async () => ([server, browser] = await Promise.all([serve(), launch()])));
  after(() => Promise.all([server.stop(), browser.close()]));
  return (name, body, { key, ...options } = {}) =>
    test(name, async () => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      const [page, errors] = [await context.newPage(), []];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
      const builder = new Builder(page);
      await builder.open(server.url + (key ? `#${new URLSearchParams({ mapkey: key })}` : ""));
      await body(builder, page, server).finally(() => context.close());
      assert.deepEqual(errors, []);
    });
}
