// Playing in the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasMoves, openStored, touch, trial, typeMoves, useApp } from "./support/app.js";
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
  test(`${name}: two people play to mate across a reload, and have a rematch`, async (t) => {
    const tab = await open(t, "", { screen });
    const essentials = [".board", ".controls button", ".player", ".state", "h1"];
    await tab.press("Two players");
    await tab.fill("[name=you]", "Ania");
    await tab.fill("[name=other]", "Ben");
    await tab.page.reload();
    await tab.find("Start");
    await tab.hasInView(".submit button");
    await tab.press("Start");
    await touch(tab, "c4 h5 e2 e3 a7 a6 f1 b5");
    await tab.shows(".caption", /cannot slide over the open portal on c4[^]*Rule J3/);
    await tab.hasInView(".board", ".controls button", ".player", ".caption .bad");
    await tab.page.reload();
    await touch(tab, "d1 f7");
    await hasMoves(tab, "1. O@c4 O@h5 2. e3 a6 3. Qh5>xf7# 1-0");
    await tab.shows(".finale", /1 – 0\s+Ania wins.\s+It is checkmate./);
    await tab.press("See the board");
    await tab.hasInView(...essentials, ".moves [aria-current]");
    assert.ok(await tab.page.$('.near [aria-label="Captured: black pawn"]'));
    await tab.hasReadableText();
    await tab.press("Rematch");
    await tab.shows(".player", /^Ania\s+Ben\s*$/);
    await tab.shows(".state", "White to place a portal");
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
    await tab.goTo(trial(fen));
    await tab.shows(".caption", /Try a move, allowed or not/);
    await touch(tab, squares);
    if (choice) await tab.press(choice);
    await tab.shows(".caption .good", `1. ${move} is allowed.`);
  }
});

test("a touch on one's own piece takes it up, unless a rule forbids the move onto it", async (t) => {
  const tab = await open(t, trial("7k/8/4N3/8/1R6/8/8/7K w - - 0 1 c4,e6", "blocked-step=illegal"));
  await touch(tab, "h1 c4 h1 b4");
  await tab.shows(".caption", /The piece on b4 can end/);
  await touch(tab, "h1 c4 b4");
  await tab.shows(".caption .bad", /^Not allowed: under the house rules/);
});

test("a game is played by keyboard, and by dragging", async (t) => {
  const tab = await open(t, "#new/here", { screen: SCREENS.desktop });
  await tab.press("Start");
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

test("a slip of the finger moves nothing, and neither does a double tap", async (t) => {
  const tab = await open(t, "#new/here");
  // Both events are made at one time, so that they are a double tap on any machine.
  const tapTwice = ({ x, y }) =>
    tab.page.evaluate(
      async (clientX, clientY) => {
        const click = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
        const [first, second] = [0, 1].map(() => new MouseEvent("click", click));
        document.elementFromPoint(clientX, clientY).dispatchEvent(first);
        while (document.querySelector(".submit")) await new Promise(requestAnimationFrame);
        const option = document.querySelector(".options button");
        (option ?? document.querySelector('[aria-label^="e4"]')).dispatchEvent(second);
      },
      x,
      y,
    );
  await tapTwice(await tab.find("Start"));
  await tab.shows(".state", "White to place a portal");

  await openStored(tab, '[FEN "7k/P7/8/8/8/8/4P3/7K w - - 0 1"]\n\n*');
  const { x, y } = await tab.find("e2", ".squares");
  await tab.page.touchscreen.touchStart(x, y - 20);
  await tab.page.touchscreen.touchMove(x, y - 25);
  await tab.page.touchscreen.touchEnd();
  await touch(tab, "a7");
  await tapTwice(await tab.find("a8", ".squares"));
  await tab.shows("dialog h2", "Which move?");
  await tab.press("white rook");
  await tab.shows(".moves", /^1\.\s+a8=R\+$/);
});

test("a draw is claimed or comes by itself, and either player can resign", async (t) => {
  const tab = await open(t, "#new/here", { screen: SCREENS.desktop });
  const round = "Nf3 Nf6 Ng1 Ng8";
  await tab.press("Start");
  await typeMoves(tab, `O@a4 O@h5 ${round} ${round}`);
  await touch(tab, "g1 g1");
  await tab.press("Claim the draw");
  await hasMoves(tab, "5. Ng1 Ng8 1/2-1/2");
  await tab.choose("Menu", "Undo the result", "Menu", "Resign or draw", "Black resigns");
  await tab.shows(".state", "White wins. Black resigned.");
  await tab.press("See the board");
  await touch(tab, "e2");
  await tab.shows(".caption", /The game is over/);
  await tab.choose("Menu", "Undo the result");
  await typeMoves(tab, `${round} ${round}`);
  await tab.shows(".state", "It is a draw. Draw by fivefold repetition.");
});

test("moves are listed and typed in the player's letters", async (t) => {
  const tab = await open(t);
  await openStored(tab, "1. e4 e5 2. Nf3 *");
  assert.deepEqual(await tab.texts(".move-field"), []);
  await tab.choose("Menu", "Settings", "Show a field");
  await tab.select("[name=pieces]", "pl");
  await tab.page.reload();
  await typeMoves(tab, "Sc3");
  await tab.press("Play Sc6");
  await hasMoves(tab, "2. Sf3 Sc6");
  assert.ok(await tab.page.$('.move-field [autocorrect="off"]'));
});

test("the computer answers under house rules, and both moves are taken back", async (t) => {
  const tab = await open(t);
  await tab.choose("Computer", "Black", "House rules", "Both portals start on rank 4");
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Start");
  await tab.shows(".moves", /1\.\s+O@.4/);
  await tab.shows(".top button", "Both portals start on rank 4");
  await touch(tab, "h4");
  await tab.shows(".moves", /O@h4\s+2\./);
  await tab.press("Take back");
  await tab.shows(".moves", /1\.\s+O@.4$/);
});

test("the computer waits until a passage has been seen", async (t) => {
  const tab = await open(t);
  await openStored(tab, "1. O@e4 O@a5 *", { color: "black", level: 1 });
  await tab.page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.slides = [];
    Element.prototype.animate = function (...args) {
      const slide = animate.apply(this, args);
      window.slides.push(slide);
      return slide;
    };
    const list = document.querySelector(".moves");
    new MutationObserver(() => {
      const isAnswered = list.querySelectorAll("a").length === 4;
      if (isAnswered) window.stateAtAnswer ??= window.slides[0].playState;
    }).observe(list, { childList: true });
  });
  await touch(tab, "e2 e4");
  await tab.shows(".moves", /e4>a5\s+\S+$/);
  assert.equal(await tab.page.evaluate(() => window.stateAtAnswer), "finished");
});

test("a computer that cannot be loaded can be tried again", async (t) => {
  const prepare = () => {
    const Real = Worker;
    let isFirst = true;
    window.Worker = function (url, options) {
      const worker = new Real(isFirst ? "missing.js" : url, options);
      isFirst = false;
      return worker;
    };
  };
  const tab = await open(t, "#new/computer", { prepare });
  await tab.choose("Black", "Start");
  await tab.shows(".caption [role=alert]", /could not be loaded/);
  await tab.press("Try again");
  await tab.shows(".moves", /O@.4/);
});
