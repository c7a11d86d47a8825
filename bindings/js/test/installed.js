// The package as `npm pack` makes it, installed in a folder outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const SOURCE = join(import.meta.dirname, "..");
export const folder = mkdtempSync(join(tmpdir(), "mapkey-"));
after(() => rmSync(folder, { recursive: true }));

export const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
export const write = (name, text) => writeFileSync(join(folder, name), text);
export const command = (...args) => run(process.env.MAPKEY ?? join(SOURCE, "../../target/debug/mapkey"), ...args);

write("package.json", '{"type": "module"}');
run("npm", "install", "--no-audit", "--no-fund", `./${run("npm", "pack", "--silent", SOURCE).trim()}`);
write("entries.js", 'export * as mapkey from "mapkey"; export * as games from "mapkey/games.js";');

export const { mapkey, games } = await import(pathToFileURL(join(folder, "entries.js")));
