import assert from "node:assert/strict";
import { test } from "node:test";
import { command, games, mapkey, write } from "./installed.js";

const { advise, Game, simulate } = games;

test("a playtest and advice are those of the commands", () => {
  const json = (...args) => ({ ...JSON.parse(command(...args, "--seed", "1", "--format", "json")), source: "<key>" });
  assert.deepEqual(
    simulate("base", { games: 40, seed: 1, casual: true }),
    json("simulate", "base", "--games", "40", "--casual"),
  );
  assert.deepEqual(advise("base", { seed: 1, taken: [12] }), json("advise", "base", "--taken", "12"));
});

test("a game is played, saved and loaded, and the command reads its save", () => {
  const game = new Game({ board: mapkey.parse("base"), players: 3, seed: 1 });
  assert.throws(() => game.step("roll"), mapkey.MapkeyError);
  assert.equal(game.legalActions().length, 54);
  const start = game.copy();
  while (game.seat !== null) game.step(game.suggest({ bot: "standard" }));
  assert.ok(game.points[game.winner] >= 10);
  assert.equal(start.turn, 0);
  assert.deepEqual(Game.load(game.save()).view(0), game.view(0));
  assert.match(game.render(), /class="piece city" data-corner/);
  write("game.json", game.save());
  assert.match(command("render", "game.json", "--format", "svg"), /class="piece road"/);
  assert.throws(() => Game.load("{"), { kind: "bad-save" });
});

test("a function takes a seat, and what it throws comes out", () => {
  const bots = (own) => ({ games: 2, seed: 1, casual: true, bots: [own, "random", "random"] });
  const report = simulate(
    "base",
    bots((game) => game.suggest({ bot: "standard" })),
  );
  assert.equal(report.seats[0].wins, 2);
  const stop = () => assert.fail("stop");
  assert.throws(() => simulate("base", bots(stop)), /stop/);
  assert.throws(() => simulate("base", { games: 500, casual: true, onProgress: stop }), /stop/);
  assert.equal(simulate("base", { games: 1, casual: true }).games, 1);
});

test("a review is that of the command", () => {
  const game = new Game({ seed: 1, players: 2, rules: { points: 3 } });
  for (let step = 0; step < 10; step++) game.step(game.suggest({ bot: "standard" }));
  write("short.json", game.save());
  const { chances } = JSON.parse(command("review", "short.json", "--seat", "1", "--format", "json"));
  assert.ok(chances.length > 0);
  assert.deepEqual(games.review(game, { seat: 0 }).chances, chances);
  assert.throws(() => games.review("{"), { kind: "bad-save" });
});
