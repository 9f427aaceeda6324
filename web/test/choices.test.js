// Choices, letters, house rules and encodings stay with their move, their game or their file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { carriedOver } from "../app/state/choices.js";
import { download, hasMoves, paste, touch, upload, useApp } from "./support/app.js";
import { portalchess } from "./support/files.js";

const open = useApp();

const SPANISH = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";
const POLISH = "1. e4 e5 2. Sf3 Sc6 3. Gb5 a6 4. Ga4 Sf6 5. d3 Ge7";
const game = (white, moves) => `[White "${white}"]\n\n${moves} *\n\n`;

/** The reports of `validate` with no flag. All must be valid. */
function validated(text) {
  const lines = portalchess(["validate", "--json", "-"], text).trim().split("\n");
  const reports = lines.map((line) => JSON.parse(line));
  assert.deepEqual(
    reports.filter(({ valid }) => !valid),
    [],
  );
  return reports;
}

async function overrule(tab, move, squares) {
  await tab.press(move, ".moves");
  await tab.press("Correct");
  await tab.shows(".state", /^What was/);
  await touch(tab, squares);
}

test("moves that are typed after a corrected last move are all kept", async (t) => {
  const tab = await open(t);
  await paste(tab, SPANISH);
  await overrule(tab, "Be7", "f8 c5");
  await hasMoves(tab, "5. O-O Bc5");
  await paste(tab, `${SPANISH} 6. Re1 b5 7. Bb3 d6 8. c3`);
  await hasMoves(tab, "5. O-O Bc5 6. Re1 b5 7. Bb3 d6 8. c3");
});

test("an overrule and an answer outlive edits elsewhere, and are undone one by one", async (t) => {
  const tab = await open(t);
  const sheet = "1. e4 e5 2. Nf3 Nc6 3. ??? a6 4. d3 d6 5. h3 h6 6. Nc3 Nf6";
  await paste(tab, sheet);
  await tab.shows(".state", "What was White's move 3?");
  await touch(tab, "f1 c4");
  await tab.shows(".moves", /3\.\s+Bc4/);
  await tab.shows(".caption", /repaired/);
  await overrule(tab, "h6", "h7 h5");
  await hasMoves(tab, "3. Bc4 a6 4. d3 d6 5. h3 h5 6. Nc3 Nf6");
  await paste(
    tab,
    `[White "Ania Kowalska"]\n[Black "Benedykt Nowak"]\n\n${sheet.replace("e4", "e3")} 7. a3`,
  );
  await tab.shows("h1", "Ania Kowalska – Benedykt Nowak");
  await hasMoves(tab, "1. e3 e5 2. Nf3 Nc6 3. Bc4 a6 4. d3 d6 5. h3 h5 6. Nc3 Nf6 7. a3");
  await tab.press("Undo my answer");
  await hasMoves(tab, "3. Bc4 a6 4. d3 d6 5. h3 h6 6. Nc3 Nf6 7. a3");
});

test("a choice follows its cell when moves are put in before it", () => {
  const answer = (ply, move, cell) => ({
    ply,
    move,
    held: [],
    isLast: false,
    cells: [cell, cell + 1],
  });
  const cells = (text) => text.split(" ");
  const moved = carriedOver(
    [answer(2, "2. b1c3", 2)],
    cells("e4 e5 Nf3"),
    cells("e4 e5 a3 a6 Nf3"),
  );
  assert.deepEqual(moved, [answer(4, "3. b1c3", 4)]);
  // The repair had put that move in already.
  const filled = carriedOver([answer(2, "2. b1c3", 1)], cells("e4 Nf3"), cells("e4 e5 Nf3"));
  assert.deepEqual(filled, [answer(2, "2. b1c3", 2)]);
  assert.deepEqual(
    carriedOver([answer(2, "2. b1c3", 2)], cells("e4 e5 Nf3"), cells("e4 e5 d3")),
    [],
  );
});

test("a guessed encoding is said and can be changed, and a table is saved as PPGN", async (t) => {
  const tab = await open(t, "#check");
  // Łukasz Żółć, in Windows-1250.
  const name = "\xa3ukasz \xaf\xf3\xb3\xe6";
  const table = `[White "${name}"]\r\n\r\nNr;White;Black\r\n1;e4;e5\r\n2;Nf3;Nc6\r\n`;
  await upload(tab, "sheet.csv", Buffer.from(table, "latin1"));
  await tab.shows("form .note", /The encoding is a guess/);
  await tab.select("[name=encoding]", "windows-1252");
  await tab.page.waitForFunction(() =>
    document.querySelector("[name=text]").value.includes("£ukasz"),
  );
  await tab.page.reload();
  await tab.holds("[name=encoding]", "windows-1252");
  await tab.select("[name=encoding]", "windows-1250");
  await tab.page.waitForFunction(() =>
    document.querySelector("[name=text]").value.includes("Łukasz"),
  );
  await tab.press("Check", "form");
  await tab.shows("[role=status]", /Every move is legal/);
  await tab.press("Menu");
  const saved = await download(tab, "Save a .ppgn file");
  assert.match(saved, /^1\. e4 e5 2\. Nf3 Nc6 \*$/m);
  assert.equal(validated(saved)[0].tags.White, "Łukasz Żółć");
});

test("a file that is no text leaves the text as it is, and says what to do", async (t) => {
  const tab = await open(t, "#check");
  await tab.fill("[name=text]", SPANISH);
  const packed = gzipSync(SPANISH.repeat(9));
  const files = { "a.xlsx": /Save it as CSV/, "a.pgn.gz": /Unpack it/, "a.bin": /no game/ };
  for (const [name, reason] of Object.entries(files)) {
    await upload(tab, name, packed);
    await tab.shows("#notice p", reason);
    await tab.holds("[name=text]", SPANISH);
  }
});

test("house rules change one game of a file, and are saved as its tag", async (t) => {
  const tab = await open(t);
  const slip = SPANISH.replace("Nf3", "Nf6");
  await paste(
    tab,
    game("A", slip) + game("B", "1. O@c4 O@f4 2. e3 e6") + game("C", "1. O@c4 O@f5"),
  );
  await tab.press("Next error");
  await tab.shows("[role=status]", /repaired, with one change/);
  await tab.press("Next error");
  await tab.shows(".caption", /findings? in the text|Read it under/);
  await tab.page.evaluate(() =>
    document.querySelector(".caption details")?.setAttribute("open", ""),
  );
  await tab.press("Read it under these rules");
  await tab.shows("[role=status]", /Every move is legal/);
  const reports = validated(await download(tab, "Save the whole file"));
  assert.deepEqual(
    reports.map(({ tags }) => tags.Rules),
    [undefined, "placement=rank-4", undefined],
  );
  await paste(tab, "1. O@a4 O@h5 2. d3 d6 *");
  await tab.shows("[role=status]", /Every move is legal/);
});

test("what is saved of a text in Polish letters needs no flag, and the letters do not stay", async (t) => {
  const tab = await open(t);
  await paste(tab, game("A", POLISH) + game("B", POLISH.replace("Sf3", "Sf6")));
  await tab.press("Next error");
  await tab.shows("[role=status]", /repaired/);
  assert.equal(validated(await download(tab, "Save the whole file")).length, 2);
  await tab.goTo("#check");
  await tab.select("[name=pieces]", "pl");
  await paste(tab, "1. d4 d5 2. Nc3 Nf6 3. Bf4 Bf5 *");
  await hasMoves(tab, "3. Bf4 Bf5");
  await paste(tab, "1. c4 c5 2. Sc3 Sc6 3. Sf3 Sf6 4. Hb3 Hb6 *");
  await tab.shows(".caption", /letters are Polish/);
  await tab.press("Menu");
  assert.equal(validated(await download(tab, "Save a .ppgn file"))[0].plies, 8);
});

test("Repair all goes on while a game is looked at, and says what is only likely", async (t) => {
  const tab = await open(t);
  const sure = Array.from({ length: 8 }, (_, index) => game(index, SPANISH.replace("Nf3", "Nf6")));
  await paste(tab, game("Unsure", "1. d4 ??? 2. c4") + sure.join(""));
  await tab.choose("Repair all", "2. 0");
  await tab.shows("[role=status]", /repaired, with one change/);
  const isDone = () =>
    Object.values(localStorage).filter((it) => /"repaired":"\[/.test(it)).length === 9;
  await tab.page.waitForFunction(isDone);
  await tab.press("Back");
  await tab.shows("main [role=status]", /9 are repaired. One repair is only likely/);
  await tab.shows(".row span", `Only likely${"\nRepaired".repeat(8)}`);
});

test("a second sheet goes with its first, and each change says whose it is", async (t) => {
  const tab = await open(t, "#check");
  await tab.press("Add the other player's sheet");
  const copy = SPANISH.replace("Nf3", "Nf6");
  await tab.fill("[name=copy]", copy);
  await paste(tab, SPANISH.replace("Be7", "Be2"));
  await tab.shows(
    ".chips .chip",
    "Other sheet: Nf6 is read as 2. Nf3\nFirst sheet: Be2 is read as 5... Be7",
  );
  assert.ok((await tab.page.$eval(".sheet", (list) => list.clientHeight)) >= 60);
  await paste(tab, "1. d4 d5 2. c4 e6 3. Nc3 Nf6 *");
  await tab.shows("[role=status]", /Every move is legal/);
  await tab.goTo("#check");
  await tab.holds("[name=copy]", "");
  await tab.choose("Bring back", "1. e4");
  await tab.holds("[name=copy]", copy);
});

test("a broken tag does not stop the game", async (t) => {
  const tab = await open(t);
  for (const tag of ['[White "A"]\n[Site "x"', '[White "Ania"]\n[Białe "x"]']) {
    await paste(tab, `${tag}\n\n${SPANISH} *`);
    await tab.shows(".finding.error", /./);
    assert.doesNotMatch((await tab.texts(".caption"))[0], /The game stops/);
  }
});

test("a long file is edited a part at a time, and stays whole", async (t) => {
  const tab = await open(t, "#check");
  const file = Array.from({ length: 5000 }, (_, index) => game(index, SPANISH)).join("");
  await upload(tab, "long.pgn", file.replaceAll("\n", "\r\n"));
  await tab.press("Later lines");
  const area = await tab.page.$("[name=text]");
  assert.ok((await area.evaluate(({ value }) => value.length)) < 20_000);
  await area.evaluate((it) => (it.focus(), it.setSelectionRange(0, 0)));
  await tab.page.keyboard.type("{a note} ");
  await tab.press("Check", "form");
  const saved = await download(tab, "Save the whole file");
  assert.ok(saved.indexOf("{a note} ") > 5000);
  assert.ok(saved.replace("{a note} ", "") === file.replaceAll("\n", "\r\n"));
});

const between = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves} *\n\n`;
const LONGER = `${SPANISH} 6. Re1 b5 7. Bb3 d6 8. c3`;

test("another file with the same opening starts clean, and the last one keeps its choices", async (t) => {
  const tab = await open(t, "#check");
  const check = async (name, text) => {
    await tab.goTo("#check");
    await upload(tab, name, text);
    await tab.shows("form .card b", name);
    await tab.press("Check", "form");
  };
  await check("a.pgn", SPANISH);
  await overrule(tab, "Be7", "f8 c5");
  await hasMoves(tab, "5. O-O Bc5");
  await check("b.pgn", LONGER);
  await hasMoves(tab, LONGER);
  await check("a.pgn", SPANISH);
  await hasMoves(tab, "5. O-O Bc5");
});

test("choices outlive a mended name, and do not pass to other players", async (t) => {
  const tab = await open(t);
  await paste(tab, between("Ania", "Bem", SPANISH));
  await overrule(tab, "Be7", "f8 c5");
  await hasMoves(tab, "5. O-O Bc5");
  await paste(tab, between("Ania", "Ben", SPANISH));
  await tab.shows("h1", "Ania – Ben");
  await hasMoves(tab, "5. O-O Bc5");
  await paste(tab, between("Carl", "Dora", LONGER));
  await hasMoves(tab, LONGER);
  await tab.goTo("#check");
  await tab.choose("Bring back", '[White "Ania"] [Black "Ben"]');
  await tab.press("Check", "form");
  await hasMoves(tab, "5. O-O Bc5");
});

test("within a file, a game of other players inherits no choices", async (t) => {
  const tab = await open(t);
  const first = between("Eve", "Finn", "1. d4 d5 2. c4 e6 3. Nc3 Nf6");
  await paste(tab, first + between("Ania", "Ben", SPANISH));
  await tab.goTo("#report/2");
  await overrule(tab, "Be7", "f8 c5");
  await hasMoves(tab, "5. O-O Bc5");
  await paste(tab, first + between("Carl", "Dora", LONGER));
  await tab.goTo("#report/2");
  await hasMoves(tab, LONGER);
});

test("a game that is pasted over one with the same opening shelves both its sheets", async (t) => {
  const other = SPANISH.replace("Be7", "Nxe4 6. d4 b5 7. Bb3 d5");
  for (const [first, second] of [
    [between("Ania", "Ben", SPANISH), between("Carl", "Dora", other)],
    [SPANISH, other],
  ]) {
    const tab = await open(t, "#check");
    await tab.press("Add the other player's sheet");
    await tab.fill("[name=copy]", SPANISH);
    await tab.fill("[name=text]", first);
    await tab.fill("[name=text]", second);
    await tab.holds("[name=copy]", "");
    await tab.choose("Bring back", first.slice(0, 5));
    await tab.holds("[name=text]", first);
    await tab.holds("[name=copy]", SPANISH);
  }
});

test("a text that is deleted and pasted back has its letters again", async (t) => {
  const tab = await open(t, "#check");
  const text = "1. e4 e5 2. Cf3 Cc6 3. d3 d6";
  await tab.fill("[name=text]", text);
  await tab.select("[name=pieces]", "es");
  await tab.page.$eval("[name=text]", (it) => (it.focus(), it.select()));
  await tab.keys("Backspace");
  await tab.holds("[name=pieces]", "");
  await tab.fill("[name=text]", text);
  await tab.holds("[name=pieces]", "es");
});

test("a new game's house rules are its own, and the next starts from the usual ones", async (t) => {
  const tab = await open(t, "#new/here");
  await tab.choose("House rules", "Both portals", "Start");
  await tab.shows(".top button", /Both portals/);
  await tab.goTo("#new/link");
  await tab.find("Start");
  assert.deepEqual(await tab.page.$$("[name=rules]:checked"), []);
  await tab.press("Start");
  await tab.shows(".top button", "Usual rules");
});
