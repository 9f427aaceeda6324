// The JavaScript module, as `npm pack` packs it and a program installs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Game, check, repair } from "../dist/module/node.js";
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
  run(tsc, ...options, write("example.ts", example + misuse));
});

test("it reads and writes games as the command line does", () => {
  const games = read("tests/data/games/house-rules.ppgn");
  const reports = check(games);
  assert.equal(reports.map((report) => report.text).join(""), games);
  const written = reports.map((report) => Game.read(report.text).ppgn().trim());
  assert.equal(written.join("\n\n"), portalchess(["fmt", "-"], games).trim());
});

test("it finds a mate, and repairs a game with a move that is fixed", () => {
  const game = Game.read("1. O@c4 O@h5 2. e3 a6 *");
  assert.equal(game.bestMove(3), "Qh5>xf7#");
  const sheet = "1. e4 e5 2. ??? Nc6 3. d3 *";
  const [{ played }] = repair(sheet).edits;
  assert.match(repair(sheet, 0, [{ ...played, move: "Bc4" }]).ppgn, /2\. Bc4/);
});

test("bad input throws an error that names the cause", () => {
  assert.throws(() => new Game({ fen: "8/8" }), /rank/);
  assert.throws(() => new Game({ rules: "fast" }), /not a house rule/);
  assert.throws(() => Game.read("1. e5"), /e5/);
  assert.throws(() => new Game().bestMove(6), /level/);
  assert.throws(() => new Game().setResult("2-0"), /a result is/);
  assert.throws(() => check(7), /a string or a Uint8Array/);
  assert.throws(() => check("", { encoding: "runes" }), /not a known encoding/);
  assert.throws(() => repair("1. e4", 3), /no game/);
});
