// Changing a game from any of its moves, and settling an argument about one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hasMoves, openStored, touch, useApp } from "./support/app.js";

const open = useApp();

const MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3";

async function openAt(t, move, ppgn = `${MOVES} *`) {
  const tab = await open(t);
  await openStored(tab, ppgn);
  await tab.press(move, ".moves");
  return tab;
}

test("a move is corrected and the later ones are kept, and that is undone after a reload", async (t) => {
  const tab = await openAt(t, "a6");
  await tab.press("Correct 3... a6");
  await tab.page.reload();
  await tab.shows(".news", /take the place of 3... a6/);
  await touch(tab, "h7 h6");
  await hasMoves(tab, MOVES.replace("a6", "h6"));
  await tab.page.reload();
  await tab.press("Undo");
  await hasMoves(tab, MOVES);
});

test("what is done applies to the position that is shown", async (t) => {
  const tab = await openAt(t, "3. Bb5");
  await touch(tab, "a7 a6");
  await tab.shows(".moves [aria-current]", "a6");
  await touch(tab, "b5 a4");
  await tab.press("Play on from here");
  await hasMoves(tab, "3. Bb5 a6 4. Ba4");
  await tab.choose("Previous", "Menu", "Take back 3... a6");
  await hasMoves(tab, "3. Bb5");
  await tab.choose("Previous", "Menu", "Earlier versions");
  await tab.shows(
    "dialog .menu",
    /With 3\.\.\. a6, up to 4\. Ba4[^]*With 3\.\.\. a6, up to 6\. Nf3/,
  );
  await tab.press((await tab.texts("dialog .menu button")).at(-1));
  await hasMoves(tab, MOVES);
});

test("where later moves no longer fit, they are repaired or dropped", async (t) => {
  const tab = await openAt(t, "2. Nf3", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 *");
  await tab.choose("Correct 2. Nf3");
  await touch(tab, "c2 c3");
  await tab.shows("dialog p", /would break at 4\. c3/);
  await tab.press("Drop the last 4 moves");
  await hasMoves(tab, "2. c3 Nc6 3. Bc4 Bc5");
  await tab.press("Undo");
  await tab.press("2. Nf3", ".moves");
  await tab.press("Correct 2. Nf3");
  await touch(tab, "c2 c3");
  await tab.press("Repair the later moves");
  await tab.shows(".state", "What was White's move 4?");
  await tab.choose("Back", "Go on with the repair");
  await tab.shows(".state", "What was White's move 4?");
  await touch(tab, "g1 f3");
  await tab.page.reload();
  await tab.shows(".moves", /4\.\s+Nf3/);
  await tab.press("Use it in the game");
  await tab.shows(".news", /have been repaired/);
  await hasMoves(tab, "1. e4 e5 2. c3 Nc6 3. Bc4 Bc5 4. Nf3 Nf6 5. d3 d6");
});

test("other moves are tried from the move that is shown, and the game takes them or not", async (t) => {
  const tab = await openAt(t, "Nc6", `[White "Ania"]\n\n${MOVES} *`);
  await tab.choose("Menu", "Try moves");
  await tab.shows("h1", "Try moves");
  await touch(tab, "f1 c4 f8 c5");
  await tab.page.reload();
  await hasMoves(tab, "3. Bc4 Bc5");
  await tab.choose("Play on", "Leave the game as it was");
  await hasMoves(tab, MOVES);
  await tab.shows(".moves [aria-current]", "Nc6");
  await tab.choose("Menu", "Try moves", "Bc5", "Play on", "Play the 2 tried moves");
  await tab.shows("h1", "Ania – Black");
  await hasMoves(tab, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5");
});

const BLOCKED = '[FEN "7k/8/8/5N2/R7/8/8/7K w - - 0 1 c4,f5"]\n';

test("an argument is settled, and the game goes on under the house rule that was agreed", async (t) => {
  const tab = await open(t);
  await openStored(tab, `${BLOCKED}[Rules "blocked=stop"]\n\n1. Kh2 Kg8 *`);
  await touch(tab, "a4 d4");
  await tab.shows(".caption .bad", /under the house rules, the rook/);
  assert.doesNotMatch((await tab.texts(".caption"))[0], /J2|blocked=/);
  await tab.choose("A house rule allows it", "Use those rules");
  await tab.shows(".caption .good", "2. Rd4 is allowed.");
  await tab.choose("Play on", "Play the move that was tried");
  await hasMoves(tab, "1. Kh2 Kg8 2. Rd4");
  await tab.shows(".top button", "Usual rules");

  await tab.choose("Usual rules", "No sliding", "Done");
  await tab.shows("dialog p", /would break at 2\. Rd4/);
  await tab.press("Leave the game as it was");
  await tab.shows(".top button", "Usual rules");
});

test("a position is set up across a reload, and another house rule decides otherwise", async (t) => {
  const tab = await open(t);
  await tab.choose("Settle a move", "Menu", "Only kings");
  await tab.hasInView(".board", ".palette button", ".controls button");
  await touch(tab, "a8");
  await tab.shows(".caption .bad", /pawn/);
  await tab.press("Undo");
  await tab.press("white rook");
  await touch(tab, "a4");
  await tab.press("white knight");
  await tab.page.reload();
  await touch(tab, "f5");
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Try a move");
  await tab.shows(".caption", /Try a move, allowed or not/);
  await touch(tab, "a4 d4");
  await tab.shows(".caption b", "1. Rd4 is allowed.\nOther house rules forbid it.");
  await tab.hasReadableText();
  await tab.press("Use those rules");
  await tab.shows(".ruling b", "Other house rules allow it.");
  await touch(tab, "a4 a5");
  await tab.shows(".caption", /No house rule would decide otherwise/);
});

test("the editor has en passant, a bin for portals, and the position of the game", async (t) => {
  const tab = await open(t, "#setup");
  await tab.fill("[name=fen]", "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1 a4,h5");
  await tab.select("[name=enPassant]", "d6");
  await tab.holds("[name=fen]", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1 a4,h5");
  await tab.press("Remove a piece or portal");
  await touch(tab, "h5");
  await tab.page.waitForFunction(() => document.querySelector("[name=fen]").value.endsWith("a4,?"));

  await openStored(tab, `${MOVES} *`);
  await tab.choose("Back", "Settle a move", "Settle a move of my game");
  await touch(tab, "d4 e4");
  await tab.shows(".caption .good", "6... Qxe4+ is allowed.");
  await tab.press("Back");
  await hasMoves(tab, MOVES);
});

test("a repair outlives a new name, and the name outlives the repair", async (t) => {
  const tab = await openAt(t, "2. Nf3", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 *");
  await tab.press("Correct 2. Nf3");
  await touch(tab, "c2 c3");
  await tab.press("Repair the later moves");
  await tab.shows(".state", "What was White's move 4?");
  await tab.choose("Back", "Menu", "Names");
  await tab.fill("[name=White]", "Anna");
  await tab.choose("Done", "Go on with the repair");
  await tab.shows(".state", "What was White's move 4?");
  await touch(tab, "g1 f3");
  await tab.press("Use it in the game");
  await tab.shows("h1", "Anna – Black");
  await hasMoves(tab, "1. e4 e5 2. c3 Nc6 3. Bc4 Bc5 4. Nf3 Nf6 5. d3 d6");
});
