// The JavaScript module, as `npm pack` packs it and a program installs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Game, check, partners, repair } from "../dist/module/node.js";
import { ROOT, portalchess, read, scratch, write } from "./support/files.js";

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });

test("the packed module runs and type-checks the example of its README", () => {
  write("package.json", '{ "type": "module" }');
  const archive = run("npm", "pack", join(ROOT, "web/dist/module")).trim();
  run("npm", "install", "--offline", "--no-audit", `./${archive}`);
  const [, example] = /```js\n([^]*?)```/.exec(read("web/module/README.md"));
  const printed = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  assert.equal(run("node", write("example.js", example)), printed.join(""));

  const misuse = "// @ts-expect-error\ngame.setResult('2-0');\n";
  const tsc = join(ROOT, "web/node_modules/.bin/tsc");
  const options = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--module", "nodenext"];
  run(tsc, ...options, "--target", "es2022", write("example.ts", example + misuse));
});

test("it reads and writes games as the command line does", () => {
  const games = read("tests/data/games/house-rules.ppgn");
  const reports = check(games);
  assert.equal(reports.map((report) => report.text).join(""), games);
  const written = reports.map((report) => Game.read(report.text).ppgn().trim());
  assert.equal(written.join("\n\n"), portalchess(["fmt", "-"], games).trim());
});

test("it finds a mate, and repairs a game with a move that is settled", () => {
  const game = Game.read("1. O@c4 O@h5 2. e3 a6 *");
  assert.equal(game.bestMove(3), "Qh5>xf7#");
  const sheet = "1. e4 e5 2. ??? Nc6 3. d3 *";
  const second = repair(`1. d4 *\n\n${sheet}`, { game: 2, played: ["2. Bc4"] });
  assert.deepEqual([second.game, second.moves[2]], [2, "Bc4"]);
  const polish = "1. e4 e5 2. Sf6 Sc6 3. Sxe5 Sxe5 *";
  assert.match(repair(polish).ppgn, /3\. Nxe5/);
  assert.match(repair(polish, { ownLetters: true }).ppgn, /3\. Sxe5/);
});

test("bad input throws an error that names the cause", () => {
  assert.throws(() => new Game({ fen: "8/8" }), /rank/);
  assert.throws(() => new Game({ rules: "fast" }), /not a house rule/);
  assert.throws(() => Game.read("1. e5"), /e5/);
  assert.throws(() => new Game().bestMove(6), /level/);
  assert.throws(() => new Game().setResult("2-0"), /a result is/);
  assert.throws(() => check(7), /a string or a Uint8Array/);
  assert.throws(() => check("", { encoding: "runes" }), /not a known encoding/);
  assert.throws(() => repair("1. e4", { game: 3 }), /no game 3/);
});

test("an argument of the wrong type is a TypeError, and the module goes on", () => {
  const game = new Game();
  for (const wrong of [5, null, undefined, {}, ["e4"]]) {
    for (const call of [
      () => game.play(wrong),
      () => game.refusal(wrong),
      () => game.otherRulings(wrong),
      () => game.setTag("White", wrong),
      () => game.setResult(wrong),
      () => game.setRules(wrong),
      () => game.replaceMove(0, wrong),
      () => Game.read(wrong),
      () => check(wrong),
      () => repair(wrong),
      () => partners("", wrong),
    ]) {
      assert.throws(call, TypeError, `${call} with ${wrong}`);
    }
  }
  assert.throws(() => game.play("O@e4", { pieces: 5 }), TypeError);
  assert.throws(() => game.removeMove(-1), RangeError);
  assert.equal(game.play("O@e4").move.san, "O@e4");
});

test("a freed game does no harm to a live one", () => {
  const [live, freed] = [new Game(), new Game()];
  freed.free();
  assert.throws(() => live.continues(freed));
  assert.throws(() => live.sharedPlies(freed));
  assert.throws(() => freed.play("O@e4"));
  assert.equal(live.play("O@e4").move.san, "O@e4");
});

test("a game that is read has the result of its mate", () => {
  assert.equal(Game.read("1. f3 e5 2. g4 Qh4# *").standing().result, "0-1");
});

test("variations may nest as deep as on the command line", () => {
  const text = `1. e4 ${"(1. d4 ".repeat(1000)}${")".repeat(1000)} e5`;
  assert.ok(check(text)[0].isValid);
  assert.equal(Game.read(text).ppgn().trim(), portalchess(["fmt", "-"], text).trim());
  assert.equal(
    Game.read(text)
      .items()
      .filter((item) => item.kind === "open").length,
    1000,
  );
  assert.equal(repair(`${text} 2. Nf6 Nc6 3. Nxe5`).moves[2], "Nf3");
  assert.ok(Game.read(text).replaceMove(0, "e3").isApplied);
  assert.equal(check(`1. e4 ${"(1. d4 ".repeat(50000)}`)[0].isValid, false);
});

test("no message names a flag of the command line", () => {
  const reports = [
    "1. e4 e5 2. Sf3 Sc6 3. Gb5 *",
    '[Pieces "de"] 1. e4 e5 2. Sf3 Sc6 3. Gb5 *',
    '[FEN "7k/8/4P3/8/R7/8/8/7K w - - 0 1 c4,e6"] [Rules "blocked=stop"] 1. Rd4 *',
    "1. O@e4 O@a4 *",
    '[Variant "Atomic"] 1. e4 *',
    "1. e4 e5 2. Nf6 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Re7 6. Re1 b5 7. Bb9 *",
    Uint8Array.from([...Buffer.from("1. e4 {"), 0xb3, ...Buffer.from("} *")]),
    new Uint8Array(64),
  ].flatMap((input) => check(input));
  for (const { diagnostics } of reports) {
    assert.notEqual(diagnostics.length, 0);
    assert.doesNotMatch(JSON.stringify(diagnostics), /--[a-z]|portalchess/);
  }
});

test("repair finds the copy of a game among several", () => {
  const copy = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 *\n\n1. e4 e5 2. Bb5 Nc6 3. d3 Nf6 *";
  const repaired = repair("1. e4 e5 2. ??? Nc6 3. d3 Nf6 *", { copy });
  assert.deepEqual([repaired.written[2], repaired.moves[2]], [["???", "Bb5"], "Bb5"]);
});
