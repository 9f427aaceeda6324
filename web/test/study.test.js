// Settling an argument, checking a game and learning the rules in the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../dist/module/node.js";
import { readRulebook } from "../tools/rulebook.js";
import { hasMoves, touch, useApp } from "./support/app.js";
import { HOSTILE, write } from "./support/files.js";

const open = useApp();

async function paste(tab, text) {
  await (await tab.page.waitForSelector("textarea")).focus();
  await tab.page.keyboard.sendCharacter(text);
  await tab.press("Check the game");
}

test("a position is set up, and another house rule decides its move otherwise", async (t) => {
  const tab = await open(t, "#setup");
  await tab.press("Clear");
  await tab.hasInView(".board", ".palette button", ".controls button");
  await touch(tab, "a8");
  await tab.shows(".caption .bad", /pawn/);
  await touch(tab, "a8");
  for (const [tool, square] of [
    ["white rook", "a4"],
    ["white knight", "f5"],
  ]) {
    await tab.press(tool);
    await touch(tab, square);
  }
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Try a move");
  await tab.shows(".caption", /Try a move, allowed or not/);
  await touch(tab, "a4 d4");
  await tab.shows(".caption b", "Rd4 is allowed. ");
  await tab.shows(".ruling b", "Not allowed with blocked=stop. ");
  await tab.hasReadableText();
  await tab.press("See it that way");
  await tab.shows(".ruling b", "Allowed without blocked=stop. ");
  await touch(tab, "a4 a5");
  await tab.shows(".sheet", /No house rule would decide otherwise/);
});

test("a pasted game's error is shown at its line and on the board, and is repaired", async (t) => {
  const tab = await open(t, "#report/1");
  await tab.press("Use an example");
  await tab.press("Check the game");
  await tab.shows(".finding.error b", "Error at line 3, column 30");
  await tab.shows(".finding.error mark", "Nf6");
  assert.ok(await tab.page.$('.board .marked[data-square="f6"]'));
  await tab.hasInView(".board", ".caption p", ".tabs", ".finding .heading", ".controls");
  await tab.hasReadableText();
  await tab.press("Repair");
  await tab.shows(".finding .heading b", "Line 3: Nf6 becomes 3. Nf3\nLine 4: Bd2 becomes 6. Bd3");
  await tab.press("Keep it in Games");
  await tab.shows(".moves", /9\. Bxe4>xb4\s+1-0/);
});

test("after an alternative is chosen, the rest is solved again", async (t) => {
  const tab = await open(t, "#check");
  await paste(tab, "1. e4 e5 2. ??? Nc6 3. d3 *");
  await tab.press("Repair");
  await tab.shows("[role=status] b", "The repair is only likely.");
  const alternative = (await tab.texts(".finding .suggestions button")).at(-1);
  await tab.press(alternative);
  await tab.shows(".finding .heading b", `Line 1: ??? becomes ${alternative}`);
  await tab.shows(".words b", alternative);
  await tab.press("Forget");
  await tab.shows("[role=status] b", "The repair is only likely.");
});

test("a game in Polish letters is read once they are chosen, and no flag is named", async (t) => {
  const tab = await open(t, "#check");
  await paste(tab, "1. e4 e5 2. Sf3 Sc6 3. Gb5 *");
  await tab.shows(".finding", /under Text/);
  assert.doesNotMatch((await tab.texts(".finding")).join(), /--/);
  await tab.press("Text");
  await (await tab.page.waitForSelector("[name=pieces]")).select("pl");
  await tab.press("Check the game");
  await tab.shows(".good", /every move is legal/);
});

test("a file of games in an old encoding is opened, and its text stays text", async (t) => {
  const games = `[White "Müller"]\n\n1. e4 e5 *\n\n[White "${HOSTILE}"]\n\n1. d4 ${HOSTILE} *\n`;
  const tab = await open(t, "#check");
  const input = await tab.page.waitForSelector("[type=file]");
  await input.uploadFile(write("old.pgn", Buffer.from(games, "latin1")));
  await tab.shows(".finding.error b", /^Error at line 7, column 7/);
  assert.equal(await tab.page.$("main img"), null);
  await tab.press("Others");
  await tab.press("1. Müller");
  await tab.press("Keep it in Games");
  await tab.shows("footer p", "Müller – Black");
  await hasMoves(tab, "1. e4 e5");
});

test("a rule's example is tried, and leads back to the rule", async (t) => {
  const tab = await open(t, "#rules");
  await tab.shows(".rule-id", /^R1\n[^]*\nJ16$/);
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Try it: rule R9");
  await tab.press("Rxc4>xe6");
  await tab.shows(".caption", /captures the black knight on c4 and the black bishop on e6/);
  await tab.page.goBack();
  await tab.shows("h2", "The rules");
  await tab.hasInView("#rule-R9");
});

test("the rulebook has every rule and switch, and every example can be played", () => {
  const { rules, switches, words } = readRulebook();
  const ids = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index + 1}`);
  assert.deepEqual(
    rules.map((rule) => rule.id),
    [...ids("R", 17), ...ids("J", 16)],
  );
  assert.match(words[0], /^The portals are \*\*active\*\*/);
  assert.equal(switches.length, 6);
  for (const { name, other } of switches) {
    assert.equal(new Game({ rules: `${name}=${other}` }).standing().rules, `${name}=${other}`);
  }
  for (const { name, fen, house, play } of rules.flatMap((rule) => rule.examples)) {
    const game = new Game({ fen, rules: house });
    for (const move of play) assert.equal(game.play(move).refusal, null, name);
  }
});
