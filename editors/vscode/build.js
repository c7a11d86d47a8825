// Bundles the extension, and gathers the licences of all that the bundle holds.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.js"],
  outfile: "dist/extension.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const licences = ["../..", ...new Set(folders)].flatMap((folder) => {
  const owner = folder.split("node_modules/").slice(1).pop() ?? "mapkey";
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  if (files.length === 0) throw new Error(`${owner} has no licence file`);
  return files.map((name) => `== ${owner}: ${name}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`);
});
writeFileSync("LICENSE.txt", licences.join("\n"));
