// Review of a finished game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openStored, storedGames, touch, useApp } from "./support/app.js";
import { read } from "./support/files.js";
import { eventually } from "./support/tab.js";

const open = useApp();

test("each blunder is tried before its better move is shown, and the game stays as it is", async (t) => {
  const tab = await open(t);
  await openStored(tab, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 (3... g6) 4. Qf3 Nd4 5. Qxf6 Qxf6 0-1");
  const stored = await storedGames(tab);
  await tab.press("Review");
  await tab.shows(".caption", /^White: 2 blunders, .*\s+Black: 1 blunder, /);
  await tab.hasInView(".board", ".graph", ".caption p", ".controls button");
  await tab.hasNamedControls();
  await tab.hasReadableText();
  assert.equal((await tab.page.$$(".graph .blunder")).length, 3);

  await tab.press("First blunder");
  await tab.shows(".caption", "3... Nf6 was a blunder. Find a better move for Black.");
  assert.doesNotMatch((await tab.texts(".moves"))[0], /g6/);
  for (const [squares, move] of [
    ["g8 f6", "Nf6"],
    ["a7 a6", "a6"],
  ]) {
    await touch(tab, squares);
    await tab.shows(".caption", new RegExp(`${move} is not good enough`));
  }
  await touch(tab, "d8 e7");
  await tab.shows(".caption", /^Well done! 3\.\.\. Qe7 is better[^]*Nf6 allowed 4\. Qxf7#/);

  await tab.choose("Next blunder", "Show the better move");
  await tab.shows(".caption .good", "4. Qxf7# was better.");
  await tab.hasInView(".board", ".graph", ".caption p", ".controls button");
  const { x, y, width } = await (await tab.page.$(".graph svg")).boundingBox();
  await tab.tap(x + 0.9 * width, y + 20);
  await tab.shows(".caption .bad", "5. Qxf6 was a blunder.");
  await tab.press("Done");
  await tab.shows(".state", /^Black wins/);
  assert.deepEqual(await storedGames(tab), stored);
});

test("a long review shows its progress, is stopped, and can be begun again", async (t) => {
  const tab = await open(t);
  const [game] = read("tests/data/games/random.ppgn").split(/(?=\[Event )/, 1);
  await openStored(tab, game.replace('"*"', '"1-0"').replace(/\*\s*$/, "1-0"));
  for (let time = 0; time < 2; time++) {
    await tab.press("Review");
    await tab.page.waitForFunction(() => document.querySelector("progress")?.value > 0);
    await tab.press("Stop");
    await tab.page.waitForSelector(".player");
    await eventually(() => assert.equal(tab.page.workers().length, 0));
  }
});
