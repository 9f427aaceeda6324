// The page that `portalchess replay --format html` writes.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { SCREENS, useBrowser } from "./support/browser.js";
import { HOSTILE, portalchess, read, replayPage } from "./support/files.js";

const open = useBrowser();
const HOLIDAY = read("fixtures/games/holiday.ppgn");
const ANNOTATED = read("web/test/data/annotated.pgn");
const ILLEGAL = `[White "${HOSTILE}"]\n[__proto__ "x"]\n\n1. e4 {${HOSTILE}} e5 2. Ke3 Nc6 *\n`;
const RANDOM = read("tests/data/games/random.ppgn");
const page = replayPage("three", [HOLIDAY, ANNOTATED, ILLEGAL].join("\n"));
const randomPage = replayPage("random", RANDOM);
const CURRENT = ".moves [aria-current]";

const centreOf = (tab, selector) =>
  tab.page.$eval(selector, (shape) => ["x", "y"].map((axis) => shape.getAttribute(axis)).join());

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: the board, the buttons, the move and its comment stay in view`, async (t) => {
    const tab = await open(t, `${page}#game-2-ply-0`, { screen });
    for (let ply = 1; ply <= 22; ply++) {
      await tab.press("Next move");
      await tab.hasInView(".board", ".controls button", ".caption p", CURRENT);
      if (ply === 5) await tab.hasInView(`${CURRENT} + .comment`);
    }
    await tab.shows(".state", "Black wins (0-1)");
  });
}

test("every position is the one that the command line gives", async (t) => {
  const games = `${ANNOTATED}\n${RANDOM.split(/(?=\[Event )/, 6).join("")}`;
  const expected = portalchess(["replay", "-", "--format", "fen"], games).trim().split("\n");
  const tab = await open(t, replayPage("positions", games));
  const shown = await tab.page.evaluate(() => {
    const fens = [];
    for (let game = 1; game <= 7; game++) {
      location.hash = `#game-${game}`;
      do {
        if (fens.at(-1) === document.querySelector("#fen").textContent) break;
        fens.push(document.querySelector("#fen").textContent);
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      } while (fens.length < 10_000);
    }
    return fens;
  });
  assert.deepEqual(shown, expected);
});

test("a link opens its ply, and the address follows the steps and the flip", async (t) => {
  const tab = await open(t, `${page}#game-1-ply-3`);
  await tab.shows(CURRENT, "2. e4>a5");
  await tab.shows("#fen", "rnbqkbnr/pppppppp/8/P7/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 e4,a5");
  assert.equal((await tab.page.$$(".board :is(use, line)")).length, 32 + 2 + 2);
  assert.equal(await centreOf(tab, ".board .portal.white"), "400,400");
  await tab.press("Flip");
  await tab.press("Next move");
  await tab.hasAddress("#game-1-ply-4-flipped");
  await tab.page.reload();
  await tab.shows(CURRENT, "2... Nc6");
  assert.equal(await centreOf(tab, ".board .portal.white"), "300,300");
  await tab.keys("End");
  await tab.shows(".state", "White wins (1-0)");
  assert.ok(await tab.page.$('[aria-label^="Next"][aria-disabled="true"]'));
  await tab.press("First position");
  await tab.shows(CURRENT, "Start");
  assert.equal(await tab.page.evaluate(() => performance.getEntriesByType("resource").length), 0);
});

test("an address that names nothing opens the nearest match", async (t) => {
  const tab = await open(t, page);
  const matches = {
    "#game-2": "Start",
    "#game-1-ply-999": "9. Bxe4>xb4",
    "#game-1-ply-8-variation-1": "4... Nef6",
    "#game-1-ply-1-variation-7": "1. O@e4",
    "#game-3-error-1": "Illegal move: 2. Ke3",
    "#game-9-ply-1": "1. e4",
    "#%": "Start",
  };
  for (const [hash, move] of Object.entries(matches)) {
    await tab.goTo(hash);
    await tab.shows(CURRENT, move);
  }
});

test("a held key does not rewrite the address at every repeat", async (t) => {
  const tab = await open(t, randomPage);
  const rewrites = await tab.page.evaluate(() => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...args) => {
      count += 1;
      replaceState(...args);
    };
    for (let repeat = 0; repeat < 20; repeat++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: true }));
    }
    return count;
  });
  assert.equal(rewrites, 1);
  await tab.hasAddress("#game-1-ply-20");
});

test("variations are indented, and are entered and left in one action", async (t) => {
  const tab = await open(t, `${page}#game-2-ply-4`);
  await tab.keys("ArrowDown");
  await tab.shows(CURRENT, "2... d6");
  await tab.keys("ArrowDown");
  await tab.shows(CURRENT, "2... Sf6");
  await tab.keys("ArrowLeft", "ArrowRight");
  await tab.shows(CURRENT, "Sc6");
  await tab.press("3... h6");
  await tab.keys("End");
  await tab.shows(".trail", /Main line.*3\. Gc4 › 3\.\.\. h6/);
  await tab.shows("#fen", "r1bqkbnr/1ppn1pp1/p2p3p/4p3/2BPP3/5N2/PPP2PPP/RNBQK2R w KQkq - 0 6");
  const edges = await tab.page.$$eval(".line", (lines) => lines.map((line) => line.offsetLeft));
  assert.ok(edges[0] < edges[1] && edges[1] < edges[2] && edges[2] < edges[3], `${edges}`);
  await tab.hasReadableText();
  await tab.press("Leave the variation");
  await tab.shows(CURRENT, "Ge7");
  await tab.press("Enter the variation");
  await tab.keys("Escape");
  await tab.shows(CURRENT, "Sc6");
});

test("a game is found by a filter, and Back returns to the one before", async (t) => {
  const tab = await open(t, `${page}#game-1-ply-2`);
  await tab.press("Games");
  await tab.page.keyboard.type("zoltek");
  await tab.shows("dialog li", /^2\. Żółtek, Anna – Brown, Ben\s+0-1\s+Round 3 · Club evening\s*$/);
  await tab.hasReadableText();
  await tab.press("2. Żółtek");
  await tab.shows("h1", "Żółtek, Anna – Brown, Ben");
  await tab.page.goBack();
  await tab.shows(CURRENT, "O@a5");
});

test("moves are put into words, and the rules are a tap away", async (t) => {
  const tab = await open(t, page);
  const words = {
    "1-ply-1": "1. O@e4 White places the portal on e4.",
    "1-ply-8": "4... Ob4 Black's portal steps from a5 to b4.",
    "1-ply-13": "7. O-O The white king on e1 goes to g1 and the white rook on h1 goes to f1.",
    "1-ply-17":
      /on d3 enters the portal on e4 and comes out at b4\. It captures the black bishop on e4 and the black queen on b4/,
    "2-ply-21": /pawn on g5 moves to h6\. It captures the black pawn on h5\.$/,
    "2-ply-22": /It captures the white knight on b1\. The pawn becomes a knight\.$/,
  };
  for (const [place, expected] of Object.entries(words)) {
    await tab.goTo(`#game-${place}`);
    await tab.shows(".words", expected);
  }
  await tab.goTo("#game-1");
  await tab.press("Rules");
  await tab.shows("dialog", /O@e4[^]*Bc4>h8[^]*R17[^]*J16/);
});

test("a game has its own rules", async (t) => {
  const games = '[Rules "blocked=stop"]\n\n1. O@e4 O@a5 *\n\n[Event "b"]\n\n1. e4 e5 *\n';
  const tab = await open(t, replayPage("rules", games));
  await tab.shows(".preface", "House rules: No sliding over a blocked portal.");
  await tab.press("Rules");
  await tab.shows("dialog", /has house rules[^]*No sliding over a blocked portal[^]*R17/);
  await tab.press("Close");
  await tab.goTo("#game-2");
  await tab.press("Rules");
  await tab.shows("dialog p", "This is chess without portals.");
  assert.doesNotMatch((await tab.texts("dialog"))[0], /R17/);
});

test("a repaired game says so, and what was on the sheet", async (t) => {
  const repaired = portalchess(["repair"], "1. e4 e5 2. Nf6 3. d3 d6 *");
  const tab = await open(t, replayPage("repaired", repaired));
  await tab.shows(".preface", /was repaired from a score sheet.*only likely/);
  await tab.shows(".comment", /^Repaired: this move is missing from the sheet/m);
});

test("both players' names are shown whole on a phone", async (t) => {
  const names = '[White "Vachier-Lagrave, M."]\n[Black "Nepomniachtchi, Ian"]\n\n1. e4 *\n\n';
  const tab = await open(t, replayPage("names", names.repeat(2)), { screen: SCREENS.phone });
  await tab.shows("h1", /Nepomniachtchi, Ian/);
  const cut = await tab.page.$$eval("h1 span", (spans) =>
    spans.map((span) => span.scrollWidth > span.clientWidth),
  );
  assert.deepEqual(cut, [false, false]);
  await tab.hasInView("h1 span", ".board", ".controls button");
});

test("a game keeps its own letters, and shows clocks and glyphs", async (t) => {
  const tab = await open(t, `${page}#game-2-ply-3`);
  await tab.shows(CURRENT, "2. Sf3");
  await tab.shows(".clock", "1:29:58\n1:29:41");
  await tab.shows('.glyph[title="novelty"]', /N/);
  assert.doesNotMatch((await tab.texts(".moves"))[0], /[$%[]/);
});

test("a game with scores has a graph, and a touch on it goes to that move", async (t) => {
  const scored = `1. e4 {[%eval 0.35,20] [%clk 0:03:00]} e5 2. Bc4 {[%eval #-2]} (2. d4 {[%eval 9]})
    Nc6 {[%eval -6]} 3. Qh5 {[%eval]} Nf6?? {[%eval #1]} 4. Qxf7# 1-0`;
  const tab = await open(t, replayPage("scores", `${scored}\n\n1. f3 e5 2. g4 Qh4# 0-1`));
  await tab.hasInView(".board", ".graph", CURRENT, ".controls button");
  const outline = await tab.page.$eval(".graph .lead", (path) => path.getAttribute("d"));
  const heights = [...outline.matchAll(/L(\d) ([-.\d]+)/g)].map(([, ply, y]) => [+ply, -y]);
  // Lichess's chances are 2 / (1 + exp(-0.00368208 * centipawns)) - 1.
  assert.deepEqual(Object.fromEntries(heights), { 1: 0.064, 3: -1, 4: -0.802, 6: 1, 7: 1 });
  const blunder = await (await tab.page.$(".graph .blunder")).boundingBox();
  await tab.tap(blunder.x + blunder.width / 2, blunder.y + 20);
  await tab.shows(".words", /^3\.\.\. Nf6/);
  await tab.tap(3, blunder.y + 20);
  await tab.shows(CURRENT, "Start");
  await tab.goTo("#game-2");
  assert.deepEqual(await tab.texts(".graph"), []);
});

test("an illegal move is told of from the start, and users' text stays text", async (t) => {
  const tab = await open(t, `${page}#game-3`);
  await tab.shows(".banner p", /^Illegal move: 2\. Ke3\. Reason: the king on e1 cannot reach e3/);
  await tab.hasInView(".banner", ".board", ".controls");
  await tab.hasReadableText();
  await tab.press("Show");
  await tab.shows(".words", /cannot reach e3/);
  await tab.shows(".comment", HOSTILE);
  await tab.shows("h1", `${HOSTILE} – Black`);
  assert.equal(await tab.page.evaluate(() => window.hacked ?? document.querySelector("img")), null);
});

test("a reason stands once, says if it is in a variation, and leaves the board its size", async (t) => {
  const games = "1. e4 e5 2. Nf3 (2. Ke3) Nc6 $15 {repair:\nwritten Nc5} *";
  const tab = await open(t, replayPage("variation", games));
  const widthOfBoard = () => tab.page.$eval(".board", (board) => board.clientWidth);
  await tab.shows(".banner p", /^Illegal move in a variation: 2\. Ke3/);
  await tab.shows(".comment", "Repaired: the sheet has Nc5");
  await tab.shows(".glyph", /=\+/);
  const width = await widthOfBoard();
  await tab.press("Show");
  assert.equal((await tab.texts(".panel"))[0].match(/cannot reach e3/g).length, 1);
  assert.ok((await widthOfBoard()) >= width);
});

test("a player is found by an initial that is a whole word in another game", async (t) => {
  const games = ["Aronian, Levon", "Dominguez, L"].map(
    (name) => `[White "${name}"]\n\n1. e4 *\n\n`,
  );
  const tab = await open(t, replayPage("initials", games.join("")));
  await tab.press("Games");
  await tab.page.keyboard.type("Aronian, L");
  await tab.shows("dialog li b", "1. Aronian, Levon – Black");
});

test("variations a thousand deep can be shown", async (t) => {
  const games = `1. e4 ${"(1. d4 ".repeat(1000)}${")".repeat(1000)} e5 *`;
  const tab = await open(t, `${replayPage("deep", games)}#game-1-ply-1-variation-1000`);
  await tab.hasInView(".board", CURRENT);
  await tab.keys("Escape", "ArrowRight");
  await tab.shows(CURRENT, "1... e5");
});

test("the first game is shown while the others are still loading", async (t) => {
  const start = readFileSync(new URL(randomPage)).subarray(0, 100_000);
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").write(start),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const tab = await open(t, "about:blank");
  await tab.page.evaluate(
    (port) => location.assign(`http://127.0.0.1:${port}/`),
    server.address().port,
  );
  await tab.shows(CURRENT, "Start");
  assert.equal(await tab.page.evaluate(() => document.readyState), "loading");
});

test("the page is at most five times its games, and readable without script", async (t) => {
  const games = RANDOM.repeat(Math.ceil(430_000 / RANDOM.length));
  assert.ok(statSync(new URL(replayPage("large", games))).size <= 5 * games.length);
  const tab = await open(t, "about:blank");
  await tab.page.setJavaScriptEnabled(false);
  await tab.page.goto(page);
  await tab.shows("article", /1\. O@e4 O@a5 Each player places[^]*9\. Bxe4>xb4[^]*4\. Gxc6 dxc6/);
});
