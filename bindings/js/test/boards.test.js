import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { command, folder, mapkey, run, SOURCE, write } from "./installed.js";

const { check, convert, fix, format, MapkeyError, parse, render, score, shuffle } = mapkey;
const squeezed = (key) => key.replace(/\s/g, "");

test("a seed gives the command line's board", () => {
  const cases = [
    [{ seed: "friday" }, []],
    [{ seed: 7 }, []],
    [{ seed: 2n ** 40n, players: 6 }, ["--players", "6"]],
    [{ seed: 7, wants: ["no red on ore"] }, ["--want", "no red on ore"]],
    [{ seed: 7, board: "base", mode: "random" }, ["base", "--mode", "random"]],
    [{ seed: 7, symmetry: "turn" }, ["--symmetry", "turn"]],
  ];
  for (const [options, flags] of cases) {
    const key = shuffle({ ...options, onWarning() {} });
    assert.equal(squeezed(key), squeezed(command("shuffle", "--seed", `${options.seed}`, ...flags)));
  }
});

test("a seed's board doesn't depend on those before it", () => {
  for (const options of [{}, { mode: "official" }, { wants: "no red on ore" }, { symmetry: "turn", onWarning() {} }]) {
    const boards = (seeds) => seeds.map((seed) => shuffle({ ...options, seed }));
    assert.deepEqual(boards([1, 2, 3, 4]), boards([4, 3, 2, 1]).reverse());
  }
});

test("options that are changed in place are read again", () => {
  const options = { seed: 1, wants: ["desert on the coast"], mode: "random" };
  const first = shuffle(options);
  options.wants[0] = "desert in the center";
  assert.notEqual(shuffle(options), first);
  delete options.wants;
  const second = shuffle(options);
  options.mode = "balanced";
  assert.notEqual(shuffle(options), second);
  assert.equal(shuffle(options), shuffle({ seed: "1" }));
  assert.notEqual(shuffle(), shuffle());
});

test("results are those of the commands", () => {
  const key = shuffle({ seed: 3 });
  assert.deepEqual(score(key), JSON.parse(command("score", key, "--format", "json")));
  assert.equal(render(key, { theme: "dark" }), command("render", key, "--format", "svg", "--theme", "dark"));
  assert.equal(parse(convert(key, "json")).key, parse(key).key);
  assert.equal(parse(key).tiles.filter((tile) => tile.number).length, 18);
  assert.equal(format("M8 . F5", { style: "compact" }).trim(), "M8.F5");
  assert.equal(fix("m8.f5").trim(), "M8.F5");
});

test("a broken key has findings, and throws them where a board is needed", () => {
  const [found] = check("F5.X5");
  assert.deepEqual([found.rule, found.line, found.column], ["unknown-tile", 1, 4]);
  for (const call of [parse, render, format, score, (board) => shuffle({ board })])
    assert.throws(
      () => call("F5.X5"),
      (error) => error instanceof MapkeyError && error.kind === "bad-board" && error.diagnostics[0].column === 4,
    );
});

test("bad options name their cause, and later calls work", () => {
  const before = shuffle({ seed: 1 });
  assert.throws(() => shuffle({ sead: 1 }), /there is no option sead/);
  assert.throws(() => shuffle({ seed: 0.5 }), TypeError);
  assert.throws(() => shuffle(null), /the options must be an object/);
  assert.throws(() => shuffle("base"), /the options must be an object/);
  assert.throws(() => shuffle({ players: 99 }), MapkeyError);
  assert.throws(() => shuffle({ wants: "no red on oar" }), /oar/);
  assert.throws(() => render(5), TypeError);
  assert.throws(() => render("base", { theme: "pink" }), /pink/);
  assert.throws(() => parse("F5.".repeat(2_000_000)), /4 MiB/);
  assert.equal(shuffle({ seed: 1 }), before);
});

test("a title stays text", () => {
  assert.doesNotMatch(render("base", { title: "<script>" }), /<script>/);
});

test("all but the games are within 640 KB with gzip", () => {
  const root = join(folder, "node_modules/mapkey");
  const files = readdirSync(root, { recursive: true }).filter(
    (name) => /\.(js|wasm)$/.test(name) && !/game/.test(name),
  );
  const size = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, name))).length, 0);
  assert.ok(size > 100_000 && size <= 640_000, `${size} bytes`);
});

test("TypeScript takes right uses, and refuses wrong ones", () => {
  write(
    "use.ts",
    `import { check, shuffle, type Finding } from "mapkey";
     import { Game, simulate } from "mapkey/games.js";
     import "mapkey/element.js";
     const found: Finding | undefined = check(shuffle({ seed: 1, wants: ["no red on ore"] }))[0];
     const share: number | undefined = simulate("base", { games: 1 }).seats[0]?.share;
     new Game().step({ settlement: 1 });
     document.querySelector("mapkey-board")?.addEventListener("corner", (event) => event.detail.id + 1);
     // @ts-expect-error
     shuffle({ mode: "fair" });
     // @ts-expect-error
     new Game().step("stop");`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(join(SOURCE, "node_modules/.bin/tsc"), ...flags, "use.ts"), "");
});

test("the manual's examples run", () => {
  const page = readFileSync(join(SOURCE, "../../docs/javascript.md"), "utf8");
  const examples = [...page.matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 1);
  for (const [, example] of examples) assert.ok(run("node", "--input-type=module", "--eval", example));
});
