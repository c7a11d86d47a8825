import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { pageTypes } from "./generate.js";

test("the page's types are those of the schemas", async () => {
  for (const { path, text } of await pageTypes()) {
    assert.ok((await readFile(path, "utf8")) === text, `${path} is stale: run \`npm run generate\``);
  }
});
