// Playing in the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasMoves, touch, trial, typeMoves, useApp } from "./support/app.js";
import { SCREENS } from "./support/browser.js";

const open = useApp();

const goals = (tab, selector) =>
  tab.page.$$eval(selector, (dots) =>
    dots
      .map((dot) => dot.dataset.square)
      .sort()
      .join(" "),
  );

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: a game is played to mate, and a refusal gives its rule`, async (t) => {
    const tab = await open(t, "", { screen });
    const essentials = [".board", ".controls button", ".top a", ".caption p"];
    await touch(tab, "c4 h5 e2 e3 a7 a6 f1 b5");
    await tab.shows(".caption", /cannot slide over the open portal on c4[^]*Rule J3/);
    await tab.hasInView(...essentials);
    await touch(tab, "d1 f7");
    await hasMoves(tab, "1. O@c4 O@h5 2. e3 a6 3. Qh5>xf7# 1-0");
    await tab.shows(".state", "Checkmate: White wins (1-0)");
    await tab.hasInView(...essentials, ".moves [aria-current]");
    await tab.press("Undo");
    await hasMoves(tab, "2. e3 a6");
  });
}

test("a touched piece or portal shows where it can end, and by which way", async (t) => {
  const tab = await open(t, trial("7k/8/8/1p6/R7/8/8/7K w - - 0 1 c4,e6"));
  await touch(tab, "a4");
  assert.equal(await goals(tab, ".goal:not(.teleporting)"), "a1 a2 a3 a5 a6 a7 a8 b4");
  assert.equal(await goals(tab, ".goal.teleporting"), "e6 f6 g6 h6");
  assert.equal((await tab.page.$$(".hints .arrow")).length, 3);
  await touch(tab, "c4");
  await tab.shows(".caption", /comes out at e6/);
  await touch(tab, "a4 c4");
  assert.equal(await goals(tab, ".goal.teleporting"), "b5");
  await touch(tab, "b5");
  await tab.shows(".caption", /Ob5>e6 is allowed/);
});

test("the unusual moves can all be made by touch", async (t) => {
  const tab = await open(t);
  const cases = [
    ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1 g1", "O-O"],
    ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1 h1", "O-O"],
    ["4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "f1 g1", "O-O"],
    ["4k3/8/8/8/8/8/8/6KR w H - 0 1", "g1 h1", "O-O"],
    ["7k/8/8/8/2N5/8/8/7K w - - 0 1 c4,a8", "c4 c4 c5", "Oc5"],
    ["7k/8/2n5/8/2R5/8/8/7K w - - 0 1 c4,c6", "c4 c6", "Rxc6>c4"],
    ["8/7k/8/8/8/4P3/8/7K w - - 0 1 e4,a8", "e3 e4", "e4>a8=N", "white knight"],
  ];
  for (const [fen, squares, move, choice] of cases) {
    await tab.goTo("#rules");
    await tab.shows("h2", "The rules");
    await tab.goTo(trial(fen));
    await touch(tab, squares);
    if (choice) await tab.press(choice);
    await tab.shows(".caption b", `${move} is allowed. `);
  }
});

test("a touch on one's own piece takes it up, unless a rule forbids the move onto it", async (t) => {
  const tab = await open(t, trial("7k/8/4N3/8/1R6/8/8/7K w - - 0 1 c4,e6", "blocked-step=illegal"));
  await touch(tab, "h1 c4 h1 b4");
  await tab.shows(".caption", /The white rook on b4 can end/);
  await touch(tab, "h1 c4 b4");
  await tab.shows(".caption .bad", /^Not allowed.*blocked-step=illegal/);
});

test("a game is played by keyboard, and by dragging", async (t) => {
  const tab = await open(t, "", { screen: SCREENS.desktop });
  await (await tab.page.waitForSelector('.squares [tabindex="0"]')).focus();
  await tab.keys("ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowLeft", "Space");
  await hasMoves(tab, "1. O@e4 O@d5");
  const [from, to] = await Promise.all(
    ["g1", "f3"].map((it) => tab.page.$(`[aria-label^="${it}"]`)),
  );
  await from.hover();
  await tab.page.mouse.down();
  await to.hover();
  await tab.page.mouse.up();
  await hasMoves(tab, "2. Nf3");
  assert.ok(await tab.page.$('[aria-label="f3, white knight"]'));
  await tab.hasNamedControls();
  await tab.hasReadableText();
});

test("draws are claimed or come by themselves, and Undo takes a result back first", async (t) => {
  const tab = await open(t);
  const round = "Nf3 Nf6 Ng1 Ng8";
  await typeMoves(tab, `O@a4 O@h5 ${round} ${round}`);
  await tab.press("Claim the draw");
  await hasMoves(tab, "5. Ng1 Ng8 1/2-1/2");
  await tab.press("Undo");
  await tab.press("Menu");
  await tab.press("Resign as White");
  await tab.shows(".state", "Black wins (0-1)");
  await touch(tab, "e2");
  await tab.shows(".caption", /The game is over/);
  await tab.press("Undo");
  await typeMoves(tab, `${round} ${round}`);
  await tab.shows(".state", "Draw by fivefold repetition (1/2-1/2)");
});

test("the computer answers under house rules, from a worker, and Undo takes back both moves", async (t) => {
  const tab = await open(t);
  for (const name of ["New", "Computer", "Black", "House rules", "placement=rank-4"]) {
    await tab.press(name, ".controls");
  }
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Start");
  await tab.shows(".moves", /1\. O@.4/);
  assert.equal(tab.page.workers().length, 1);
  await touch(tab, "h4");
  await tab.shows(".moves", /O@h4\s+2\. /);
  await tab.press("Undo");
  await tab.shows(".moves", /1\. O@.4$/);
});
