// The preview, between the real server ($MAPKEY) and a real browser ($CHROMIUM).

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { register } from "node:module";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { ColorThemeKind, events, panel, window } from "./vscode.js";

register("./hooks.js", import.meta.url);
const { openPreview } = await import("../src/preview.js");

const ORIGIN = "http://localhost";
const options = { timeout: 30_000 };
const complaints = [];
let program, client, browser, page;
let opened = 0;

before(async () => {
  program = spawn(process.env.MAPKEY ?? "mapkey", ["lsp"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(program, "spawn");
  client = createMessageConnection(program.stdout, program.stdin);
  client.listen();
  await client.sendRequest("initialize", { capabilities: {} });
  openPreview(ORIGIN, { start: async () => client }, () => {});

  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
  page = await browser.newPage();
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname.startsWith("/media/")
      ? route.fulfill({ path: fileURLToPath(new URL(`..${pathname}`, import.meta.url)) })
      : route.fulfill({ contentType: "text/html", body: panel.webview.html });
  });
  await page.exposeFunction("tell", (message) => events.emit("fromPage", message));
  await page.addInitScript("acquireVsCodeApi = () => ({ postMessage: tell })");
  await page.goto(ORIGIN);
  events.on("toPage", (message) => page.evaluate((it) => globalThis.postMessage(it), message).catch(() => {}));
  events.emit("fromPage", { kind: "ready" });
});

after(async () => {
  events.emit("dispose");
  program.kill();
  await browser?.close();
});

async function open(languageId, text) {
  const [uri, version] = [`untitled:${++opened}`, 1];
  await client.sendNotification("textDocument/didOpen", { textDocument: { uri, languageId, version, text } });
  const document = { languageId, version, uri: { scheme: "untitled", path: `${opened}`, toString: () => uri } };
  const editor = { document, selection: { active: { line: 0, character: 0 } } };
  events.emit("editor", editor);
  return {
    move(line, character) {
      editor.selection.active = { line, character };
      events.emit("caret", { textEditor: editor });
    },
    async write(text) {
      const textDocument = { uri, version: ++document.version };
      await client.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      events.emit("change", { document });
    },
  };
}

const shows = (words) => page.locator("desc", { hasText: words }).waitFor({ state: "attached" });
const tile = (index) => page.locator(".hit").nth(index);
const isLit = (index) => tile(index).and(page.locator(".lit")).waitFor();

async function click(index) {
  const [[{ line, from, to }]] = await Promise.all([once(events, "selected"), tile(index).click()]);
  return [line, from, to];
}

test("the caret lights its tile, and a click selects a tile's text", options, async () => {
  const editor = await open("mapkey", "M10.G2.J9\n+F12.C6");
  await shows("ore 10");
  editor.move(1, 6);
  await isLit(4);
  assert.deepEqual(await click(1), [0, 4, 6]);
});

test("the picture follows typing, broken or not, and the theme", options, async () => {
  const editor = await open("mapkey", "");
  await page.getByText("There is no board here").waitFor();
  await editor.write("F5.X.G11");
  await shows("sheep 11");
  assert.deepEqual(await click(2), [0, 5, 8]);
  window.activeColorTheme.kind = ColorThemeKind.Dark;
  events.emit("theme");
  await page.locator("[id^=dark-]").first().waitFor({ state: "attached" });
});

test("in Markdown it shows the fence at the caret", options, async () => {
  const editor = await open("markdown", "```mapkey\nM3.G4\n```\n\n> ```mapkey\n> C9.J10\n> ```\n");
  await shows("ore 3");
  editor.move(5, 6);
  await shows("brick 9");
  await isLit(1);
  assert.deepEqual(await click(0), [5, 2, 4]);
});

test("the page's policy lets the picture through, and no other script", options, async () => {
  assert.deepEqual(complaints, []);
  await assert.rejects(page.addScriptTag({ content: "document.title = 'ran'" }), /Content Security Policy/);
});
