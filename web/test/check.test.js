// Taking score sheets and files to finished games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { download, hasMoves, paste, touch, upload, useApp } from "./support/app.js";
import { SCREENS } from "./support/browser.js";
import { HOSTILE, portalchess } from "./support/files.js";

const open = useApp();

test("what was typed outlasts a reload, an example and a file", async (t) => {
  const tab = await open(t);
  const typed = "1. e4 e5 2. Sf3 Sc6 3. G";
  await tab.press("Check a sheet");
  await tab.select("[name=pieces]", "pl");
  await tab.fill("[name=text]", typed);
  await tab.page.reload();
  await tab.holds("[name=text]", typed);
  await tab.holds("[name=pieces]", "pl");
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.choose("Use an example", "Bring back", typed);
  await upload(tab, "other.pgn", "1. d4 d5 *\n");
  await tab.holds("[name=text]", "1. d4 d5 *\n");
  await tab.choose("Bring back", typed);
  await tab.holds("[name=text]", typed);
  await tab.holds("[name=pieces]", "pl");
});

for (const name of ["phone", "landscape"]) {
  test(`${name}: a sheet in Polish letters is asked about, overruled and kept`, async (t) => {
    const tab = await open(t, "", { screen: SCREENS[name] });
    await paste(tab, "1. e4 e5 2. -- Sc6 3. Gb5 a6 4. Ga4 Sf6 5. d3 Ge7 *");
    await tab.shows(".state", "What was White's move 2?");
    await tab.shows(".written", /Written: --/);
    await tab.shows(".finding", /The sheet has no move here/);
    await tab.hasInView(".board", ".state", ".written", ".candidates button", ".controls button");
    await tab.hasReadableText();
    await tab.press("Sc3", ".candidates");
    await tab.shows(".moves", /2\.\s+Sc3/);
    await tab.press("Back");
    await tab.find("Check", "form");
    await tab.press("Back");
    await tab.find("Check a sheet");
    await tab.page.reload();
    await tab.press("Check a sheet");
    await tab.press("Check", "form");
    await tab.shows(".moves", /2\.\s+Sc3/);
    await tab.press("Ge7", ".moves");
    await tab.press("Correct 5... Ge7");
    await touch(tab, "f8 c5");
    await hasMoves(tab, "5. d3 Gc5");
    await tab.choose("Menu", "Keep");
    await tab.shows(".player", /Black/);
    await tab.shows(".moves", /2\.\s+Nc3[^]*Bc5/);
  });
}

test("a move that is nothing like the written one takes its place, and adds no others", async (t) => {
  const tab = await open(t);
  await paste(tab, "1. e4 e5 2. Nc3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 Be7 *");
  await tab.shows("[role=status]", /Every move is legal/);
  await tab.choose("2. Nc3", "Correct 2. Nc3");
  await tab.shows(".state", "What was White's move 2?");
  await touch(tab, "h2 h4");
  await hasMoves(tab, "1. e4 e5 2. h4 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 Be7");
  await tab.choose("Be7", "Correct 5... Be7");
  await tab.shows(".state", "What was Black's move 5?");
  await touch(tab, "h7 h6");
  await hasMoves(tab, "1. e4 e5 2. h4 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. d3 h6");
  await tab.press("Menu");
  assert.match(await download(tab, "Save a .ppgn file"), /2\. h4[^]*5\. d3 h6[^N]*\*/);
});

test("both players' sheets settle what one leaves open, and each is shown", async (t) => {
  const tab = await open(t, "#check");
  await tab.press("Add the other player's sheet");
  await tab.fill("[name=copy]", "1. e4 e5 2. Bc4 Nc6 3. d3 Nf6 4. Nf3 Bc4 *");
  await paste(tab, "1. e4 e5 2. -- Nc6 3. d3 Nf6 4. Nf3 Bc5 *");
  await tab.shows("[role=status]", /repaired, with 2 changes/);
  await hasMoves(tab, "1. e4 e5 2. Bc4 Nc6 3. d3 Nf6 4. Nf3 Bc5");
  await tab.press("Other sheet: Bc4 is read as 4... Bc5");
  await tab.shows(".written", /First sheet: Bc5\s+Other sheet: Bc4/);
});

test("a wrong result shows the mate, and a game that cannot be read says where it stops", async (t) => {
  const tab = await open(t);
  await paste(tab, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 0-1");
  await tab.shows(".caption", /Checkmate: White wins[^]*Error: the result must be 1-0/);
  await tab.choose("Use the board's result", "Menu");
  assert.match(await download(tab, "Save a .ppgn file"), /4\. Qxf7# 1-0/);

  await paste(tab, "1. e4 e5 2. Ke3 ) Nc6 1-0");
  await tab.shows("[role=status]", /The game stops after 1\.\.\. e5/);
  await paste(tab, "no game at all");
  await tab.shows(".finding", /Error: there is no game/);
});

test("a sheet is read under the house rule that makes it legal", async (t) => {
  const tab = await open(t);
  await paste(tab, "1. O@c4 O@f4 2. e3 e6 *");
  await tab.shows(".caption", /findings? in the text|Read it under/);
  await tab.page.evaluate(() =>
    document.querySelector(".caption details")?.setAttribute("open", ""),
  );
  await tab.press("Read it under these rules: Both portals start on rank 4");
  await tab.shows("[role=status]", /Every move is legal/);
  await hasMoves(tab, "1. O@c4 O@f4 2. e3 e6");
});

test("a file of 1,200 games comes back whole, with its two errors repaired", async (t) => {
  const sound = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3 *";
  const games = Array.from({ length: 1200 }, (_, index) => {
    const moves = [7, 1100].includes(index) ? sound.replace("2. Nf3", "2. Nf6") : sound;
    return `[White "Müller ${index + 1}"]\n[Black "${index === 7 ? HOSTILE : "B"}"]\n\n${moves}\n\n`;
  });
  const tab = await open(t, "#games");
  await upload(tab, "club.pgn", Buffer.from(games.join(""), "latin1"));
  await tab.shows("[role=status]", "There are 1200 games. 2 need a look.");
  await tab.hasReadableText();
  await tab.press("Next error");
  await tab.shows("h1", `Müller 8 – ${HOSTILE}`);
  await tab.shows("[role=status]", /repaired, with one change/);
  await tab.page.reload();
  await tab.press("Next error");
  await tab.shows("h1", "Müller 1101 – B");
  await tab.choose("One finding", "Go to line 5504");
  const selection = await tab.page.waitForFunction(() => {
    const { value, selectionStart, selectionEnd, scrollTop } = document.activeElement;
    return scrollTop > 0 && value.slice(selectionStart - 3, selectionEnd);
  });
  assert.equal(await selection.jsonValue(), "2. Nf6");
  await tab.press("Check", "form");
  await tab.shows("[role=status]", /2 are repaired. No error is left/);
  const saved = await download(tab, "Save the whole file");
  assert.ok(saved.startsWith(games.slice(0, 7).join("")));
  assert.ok(saved.includes(games.slice(8, 1100).join("")));
  assert.ok(saved.endsWith(games.slice(1101).join("")));
  const reports = portalchess(["validate", "--json", "-"], saved).trim().split("\n");
  assert.equal(reports.filter((line) => JSON.parse(line).valid).length, 1200);
  await tab.choose("All games", "Show more games", "1200. Müller");
  await tab.shows("[role=status]", /Every move is legal/);
  assert.equal(await tab.page.$("main img"), null);
  await tab.goTo("#check");
  await tab.page.reload();
  await tab.shows("form .card p", /^club\.pgn/);
  await tab.press("Start another text");
  await paste(tab, "1. d4 d5 *");
  await hasMoves(tab, "1. d4 d5");
});

test("all games of a file are repaired without a question, and kept", async (t) => {
  const tab = await open(t);
  await paste(tab, '[White "A"]\n\n1. e4 e5 2. Ke3 *\n\n[White "B"]\n\n1. d4 ??? 2. c4 *\n');
  await tab.press("Repair all");
  await tab.shows("main [role=status]", /No error is left/);
  await tab.press("Keep all in Games");
  await tab.shows("#notice p", "2 games are in Games.");
});

test("an edit of a move outranks the answer about it", async (t) => {
  const tab = await open(t);
  const sheet = "1. e4 e5 2. Nf3 Nc6 3. ??? a6 4. d3 d6 5. h3 h6 6. Nc3 Nf6";
  await paste(tab, sheet);
  await tab.shows(".state", "What was White's move 3?");
  await touch(tab, "f1 c4");
  await tab.shows(".moves", /3\.\s+Bc4/);
  await paste(tab, sheet.replace("???", "Bb5"));
  await tab.shows(".moves", /3\.\s+Bb5/);
});

test("a file from Windows keeps its repairs over an edit, and tells what is not kept", async (t) => {
  const tab = await open(t, "#games");
  const games = ["1. e4 e5 2. Ke3 *", "1. d4 ??? 2. c4 *", "1. f3 e5 2. g4 Qh4# 1-0 }"];
  const file = games.map((game) => `[White "A"]\n\n${game}\n\n`).join("");
  await upload(tab, "club.pgn", file.replaceAll("\n", "\r\n"));
  await tab.press("Repair all");
  await tab.shows("main .likely", "Only likely\nOnly likely");
  await paste(tab, file.replace("f3", "f4"));
  await tab.shows("main .likely", "Only likely\nOnly likely");
  await tab.press("Keep all in Games");
  await tab.shows("#notice p", "2 games are in Games. One with an error is left out.");
});
