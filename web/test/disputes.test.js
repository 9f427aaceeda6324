// From a move to its rule and back, and changes that do just what they say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasMoves, openStored, paste, touch, typeMoves, useApp } from "./support/app.js";

const open = useApp();

const BLOCKED = '[FEN "7k/8/8/5N2/R7/8/8/7K w - - 0 1 c4,f5"]\n';
const STOPS = `${BLOCKED}[Rules "blocked=stop"]\n`;

async function openGame(t, ppgn) {
  const tab = await open(t);
  await openStored(tab, ppgn);
  return tab;
}

test("the move just played leads to its rule and its house rule, and back", async (t) => {
  const tab = await openGame(t, `${BLOCKED}\n1. Rd4 *`);
  await tab.press("Why?");
  await tab.shows(".caption .good", "1. Rd4 is allowed.");
  await tab.shows(".rule-line", /does not teleport is an ordinary square/);
  await tab.shows(".ruling", /forbid it. They have “No sliding over a blocked portal”/);
  await tab.hasInView(".board", ".caption p", ".ruling button", ".controls button");
  assert.doesNotMatch((await tab.texts(".caption"))[0], /\(J2\)|blocked=/);
  await tab.choose("Rule J2", "Try it", "Next example", "Back");
  await tab.shows(".caption .good", "1. Rd4 is allowed.");
  await tab.goTo("#setup");
  await tab.press("Settle a move of my game");
  await tab.shows(".caption .good", "1. Rd4 is allowed.");
});

test("a refused move gets the same verdict typed in Polish letters as touched", async (t) => {
  const tab = await openGame(t, `${STOPS}\n*`);
  await touch(tab, "a4 d4");
  await tab.hasInView(".board", ".caption p", ".caption button", ".controls button");
  assert.ok((await tab.page.$eval(".sheet", (list) => list.clientHeight)) >= 60);
  await tab.press("A house rule allows it");
  await tab.shows(".ruling b", "Other house rules allow it.");
  const touched = await tab.texts(".caption");
  await tab.choose("Back", "Menu", "Settings", "Show a field");
  await tab.select("[name=pieces]", "pl");
  await tab.press("Close");
  await typeMoves(tab, "Wd4");
  await tab.press("A house rule allows it");
  await tab.shows(".caption", touched[0]);
  await typeMoves(tab, "We4");
  await tab.press("Use those rules");
  await tab.shows(".caption .good", "1. We4 is allowed.");
});

test("a king that has moved is the reason, and a blocked rook is a matter of chess", async (t) => {
  const tab = await openGame(
    t,
    '[FEN "4k3/8/8/8/8/8/7P/4K2R w K - 0 1 a4,a5"]\n\n1. Kd1 Kd8 2. Ke1 Ke8 *',
  );
  await touch(tab, "e1 g1");
  await tab.shows(".caption .bad", /the right is lost|has moved/);
  await tab.press("Why?");
  await tab.shows(".caption .bad", /the right is lost|has moved/);
  await touch(tab, "h1 h4");
  await tab.shows(".rule-line", "Remember: the rules of orthodox chess apply.");
});

test("a trial stays, with its other rules, while the game is left as it was", async (t) => {
  const tab = await openGame(t, `${STOPS}\n1. Kh2 Kg8 *`);
  await touch(tab, "a4 d4");
  await tab.choose("A house rule allows it", "Use those rules", "Play on", "Leave the game");
  await tab.choose("Menu", "Try moves");
  await tab.shows(".caption .good", "2. Rd4 is allowed.");
  await tab.shows(".top button", "Usual rules");
});

test("tried moves say that a result goes, and are not offered where they cannot be played", async (t) => {
  const tab = await openGame(t, `${BLOCKED}\n1. Rd4 Kg8 2. Kh2 1-0`);
  await tab.choose("Menu", "Try moves");
  await touch(tab, "g8 h8");
  await tab.choose("Usual rules", "No sliding", "Done", "Play on");
  await tab.shows("dialog p", /does not reach their position/);
  assert.doesNotMatch((await tab.texts("dialog .menu"))[0], /Play the move/);
  await tab.choose("Close", "No sliding", "No sliding", "Done", "Play on");
  await tab.shows("dialog .menu", /Its result is taken back/);
  await tab.press("Play the move that was tried");
  await tab.shows(".news", /The result has been taken back/);
  await hasMoves(tab, "2. Kh2 Kh8");
});

test("Undo takes back a correction, and not the names that came after it", async (t) => {
  const tab = await openGame(t, "1. e4 e5 2. Nf3 Nc6 *");
  await tab.choose("Previous", "Correct 2. Nf3");
  await touch(tab, "b1 c3");
  await tab.choose("Menu", "Names");
  await tab.fill("[name=White]", "Ania");
  await tab.choose("Done", "Undo");
  await hasMoves(tab, "2. Nf3 Nc6");
  await tab.shows("h1", "Ania – Black");
});

test("a double tap takes back one move, and skips one question", async (t) => {
  const tab = await openGame(t, "1. e4 e5 2. Nf3 Nc6 *");
  // Both events are made at one time, so that they are a double tap on any machine.
  const tapTwice = async (name) =>
    tab.page.evaluate(
      async ({ x: clientX, y: clientY }) => {
        const click = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
        for (const event of [0, 1].map(() => new MouseEvent("click", click))) {
          document.elementFromPoint(clientX, clientY).dispatchEvent(event);
          await new Promise(requestAnimationFrame);
        }
      },
      await tab.find(name),
    );
  await tapTwice("Take back");
  await hasMoves(tab, "2. Nf3");
  await paste(tab, "1. e4 e5 2. ??? Nc6 3. d3 d6 4. ??? h6 5. a3 a6 *");
  await tab.find("I don't know");
  await tab.page.waitForFunction(
    (since) => performance.now() > since + 2500,
    {},
    await tab.page.evaluate(() => performance.now()),
  );
  await tapTwice("I don't know");
  await tab.shows(".state", /^What was/);
  const skipped = await tab.page.evaluate(() =>
    Object.values(localStorage)
      .join()
      .match(/"move":""/g),
  );
  assert.equal(skipped.length, 1);
});

test("a change of house rules keeps the tried moves after the one that is shown", async (t) => {
  const tab = await openGame(t, "1. O@c4 O@h5 *");
  await tab.choose("Menu", "Try moves");
  await touch(tab, "e2 e3 e7 e6 d2 d3");
  await tab.choose("Previous move", "Previous move", "Usual rules", "Portals promote", "Done");
  await tab.shows(".top button", /Portals promote/);
  await tab.shows(".caption .good", "2. e3 is allowed.");
  await hasMoves(tab, "2. e3 e6 3. d3");
});

test("tried moves that a house rule forbids come back without it", async (t) => {
  const tab = await openGame(t, `${BLOCKED}\n1. Rd4 *`);
  await tab.press("Why?");
  await touch(tab, "h8 g8 h1 h2");
  await tab.choose("Usual rules", "No sliding", "Done");
  await tab.shows(".ruling b", "Other house rules allow it.");
  await tab.press("Use those rules");
  await hasMoves(tab, "1. Rd4 Kg8 2. Kh2");
});
