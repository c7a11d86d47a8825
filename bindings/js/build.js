// Builds what the package has besides its sources: dist/, the licences, and a .d.ts beside each module.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const ROOT = "../..";
const MODULES = ["boards", "games"];
/** The element's core, which our own pages use too. */
const SHARED = ["board.js", "camera.js", "dom.js", "gestures.js", "hex.js", "patch.js", "types/replies.d.ts"];
const SCHEMAS = {
  Check: "check",
  Score: "score",
  Simulation: "simulate",
  Advice: "advise",
  Improvement: "improve",
  Review: "review",
};

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });
const read = (file) => readFileSync(file, "utf8");

function buildModules() {
  const compiled = run("./compile", ...MODULES).trim();
  const bundle = ["run", "--locked", "--package", "mapkey-bundle", "--example", "bundle", "--", "package"];
  for (const name of MODULES) run("cargo", ...bundle, `${compiled}/${name}.wasm`, "dist");
}

function copyShared() {
  for (const file of SHARED) cpSync(`${ROOT}/web/${file}`, `dist/web/${file}`);
  for (const file of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(`${ROOT}/${file}`, `dist/${file}`);
  const style = read(`${ROOT}/web/board.css`) + read("lib/element.css");
  writeFileSync("dist/style.js", `export default String(${JSON.stringify(style)});\n`);
}

async function writeSchemaTypes() {
  const refer = (name, path) => [name, { $ref: path }];
  const entries = [
    ...Object.entries(SCHEMAS).map(([name, file]) => refer(name, `${file}.schema.json`)),
    ...["Action", "Cards", "Goods", "Hex"].map((name) =>
      refer(name, `record.schema.json#/$defs/${name.toLowerCase()}`),
    ),
  ];
  const names = entries.map(([name]) => name);
  const all = { type: "object", properties: Object.fromEntries(entries), required: names };
  const types = await compile(all, "Schemas", { cwd: `${ROOT}/grammar`, additionalProperties: false });
  // The generator's own names follow the schemas' titles, and might be any.
  const aliases = names.map((name) => `export type ${name} = generated.Schemas["${name}"];\n`);
  writeFileSync("dist/schemas.d.ts", `declare namespace generated {\n${types}}\n${aliases.join("")}export {};\n`);
}

/** It checks the sources too. */
function writeDeclarations() {
  for (const folder of [".", "lib"])
    for (const file of readdirSync(folder).filter((file) => file.endsWith(".js")))
      rmSync(`${folder}/${file.replace(/js$/, "d.ts")}`, { force: true });
  // wasm-bindgen's classes name `Symbol.dispose`, which a user's older target lacks.
  for (const file of ["dist/boards.d.ts", "dist/games.d.ts"])
    writeFileSync(file, `/// <reference lib="esnext.disposable" />\n${readFileSync(file, "utf8")}`);
  execFileSync("node_modules/.bin/tsc", { stdio: "inherit" });
}

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
buildModules();
copyShared();
await writeSchemaTypes();
writeDeclarations();
