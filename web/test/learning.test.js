// What a newcomer meets: the first screen, the positions to solve, and the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../dist/module/node.js";
import { HOUSE_RULES } from "../shared/legend.js";
import { readRulebook } from "../tools/rulebook.js";
import { touch, useApp } from "./support/app.js";
import { SCREENS } from "./support/browser.js";
import { read } from "./support/files.js";

const open = useApp();

for (const name of ["phone", "landscape"]) {
  test(`${name}: a newcomer solves five positions, and starts a game`, async (t) => {
    const tab = await open(t, "", { screen: SCREENS[name] });
    await tab.shows(".welcome p", /^Chess with two portals.*move your portal/);
    await tab.hasInView("h1", ".welcome p", ".welcome .primary", ".tiles a");
    await tab.hasNamedControls();
    await tab.hasReadableText();
    await tab.press("Learn it");
    await touch(tab, "h2 h3");
    await tab.shows(".caption .bad", /Try another/);
    for (const [index, squares] of ["d1 b7", "d4 e3", "b1 b7", "f1 f5", "a1 c1"].entries()) {
      if (index === 2) {
        await tab.press("Back");
        await tab.page.reload();
        await tab.shows(".solved", "A passage\nA step");
        await tab.press("Learn it");
      }
      await tab.shows(".top small", `Position ${index + 1} of 5`);
      await tab.hasInView(".board", ".caption p", ".controls button");
      const [rule] = await tab.texts(".caption p");
      const [from, to] = squares.split(" ");
      await touch(tab, from);
      assert.equal((await tab.texts(".caption p"))[0], rule);
      await touch(tab, to);
      await tab.shows(".caption .good", "Well done!");
      if (index < 4) await tab.press("Next");
    }
    assert.equal((await tab.page.$$(".threats .arrow")).length, 3);
    await tab.choose("Play a game", "Start");
    await tab.shows(".state", "White to place a portal");
  });
}

test("a rule's example is tried, leads to the next, and back to the rule", async (t) => {
  const tab = await open(t, "#rules");
  await tab.choose("The published rules", "Rulings on the fine points");
  await tab.shows(".rule-id", /^R1\n[^]*\nJ16$/);
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.choose("Try it: rule R9", "Try Rxc4>xe6");
  await tab.shows(".caption", /captures the black knight on c4 and the black bishop on e6/);
  await tab.press("Next example");
  await tab.shows("h1", /^Rule R9, example 2/);
  await tab.page.goBack();
  await tab.shows("h1", "Rules");
  await tab.hasInView("#rule-R9");
});

test("an example keeps its sentence and its rule in view, in the player's letters", async (t) => {
  const tab = await open(t);
  await tab.press("Settings");
  await tab.select("[name=pieces]", "pl");
  await tab.goTo("#rules");
  await tab.press("How moves are written");
  await tab.shows(".pairs code", /Gc4>h8/);
  for (const { id, examples } of readRulebook().rules) {
    for (const index of examples.keys()) {
      await tab.goTo(`#example/${id}/${index + 1}`);
      const [sentence] = await tab.texts(".caption p");
      assert.doesNotMatch(sentence, /shorthand|written/i);
      await tab.page.evaluate(() => document.querySelector(".caption .chips button")?.click());
      assert.equal((await tab.texts(".caption p"))[0], sentence);
      await tab.hasInView(".caption > p:first-child", ".rule-line");
    }
  }
});

test("the rulebook has every rule and switch, and every example can be played", () => {
  const { rules, words } = readRulebook();
  const ids = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index + 1}`);
  assert.deepEqual(
    rules.map((rule) => rule.id),
    [...ids("R", 17), ...ids("J", 16)],
  );
  assert.equal(words.length, 4);
  const switches = read("docs/rules.md").matchAll(/^\| `([\w-]+)` \| `[\w-]+`, `([\w-]+)` \|/gm);
  assert.deepEqual(
    HOUSE_RULES,
    [...switches].map(([, name, other]) => `${name}=${other}`),
  );
  for (const { title, fen, house, play } of rules.flatMap((rule) => rule.examples)) {
    const game = new Game({ fen, rules: house });
    for (const move of play) assert.equal(game.play(move).refusal, null, title);
  }
});
