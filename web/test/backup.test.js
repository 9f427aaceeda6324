// A backup is the whole app, and the app says only what its storage has done.

import assert from "node:assert/strict";
import { test } from "node:test";
import { canShare, deliver, download, hasMoves, openStored, paste } from "./support/app.js";
import { restore, send, storedGames, touch, upload, useApp } from "./support/app.js";
import { portalchess } from "./support/files.js";

const open = useApp();
const phone = (t, hash = "") => open(t, hash, { prepare: canShare });

async function backUp(tab) {
  await tab.page.bringToFront();
  await tab.goTo("#games");
  return download(tab, "Save all as one file");
}

test("a backup brings back each game as it was, with the settings and the text of Check", async (t) => {
  const [ania, ben] = [await phone(t, "#new/link"), await phone(t)];
  await ania.page.bringToFront();
  await ania.fill("[name=you]", "Ania");
  await ania.press("Start");
  await touch(ania, "c4");
  await deliver(ania, ben);
  await touch(ben, "h5");
  await ania.page.bringToFront();
  await openStored(ania, '[Black "Robot"]\n\n1. e4 e5 2. Nf3 Nc6 *', { color: "black", level: 3 });
  await ania.press("Take back");
  await openStored(ania, '[White "Gone"]\n\n1. d4 *');
  await ania.choose("Menu", "Settings");
  await ania.select("[name=pieces]", "de");
  await paste(ania, "1. e4 e5 2. Nf3 Nc6 3. ??? a6 4. d3 d6");
  await ania.shows(".state", "What was White's move 3?");
  await touch(ania, "f1 c4");
  await hasMoves(ania, "3. Bc4 a6 4. d3 d6");
  await ania.goTo("#games");
  await ania.press("Delete Gone");
  const file = await backUp(ania);
  assert.match(
    portalchess(["validate", "--strict", "--json", "-"], file),
    /^(.*"valid":true.*"diagnostics":\[\].*\n){2}$/,
  );

  const fresh = await phone(t, "#check");
  await fresh.select("[name=pieces]", "pl");
  await fresh.goTo("#games");
  await upload(fresh, "all.ppgn", portalchess(["fmt", "-"], file).replaceAll("\n", "\r\n"));
  await fresh.shows("main .primary", "Keep all in Games");
  await fresh.press("Keep all in Games");
  await fresh.shows("#notice p", "2 games are in Games.");
  assert.deepEqual(await storedGames(fresh), await storedGames(ania));
  await fresh.goTo("#file");
  await hasMoves(fresh, "3. Bc4 a6 4. d3 d6");
  await deliver(ben, fresh);
  await fresh.shows(".news", /up to date/);
  await fresh.choose("Menu", "Settings");
  await fresh.holds("[name=pieces]", "de");
});

test("a game that has gone on stays one game, also with a backup of an earlier release", async (t) => {
  const tab = await phone(t);
  await openStored(tab, '[Date "2026.07.14"]\n[White "Ania"]\n\n1. e4 e5 *');
  const file = await backUp(tab);
  const older = file.replace(/^%.*\n/gm, "");
  await tab.press("Ania – Black");
  await touch(tab, "g1 f3");
  await hasMoves(tab, "2. Nf3");
  const before = await storedGames(tab);
  for (const text of [file, older]) {
    await restore(tab, text);
    assert.deepEqual(await storedGames(tab), before);
  }

  const other = await phone(t);
  await restore(other, older);
  assert.match(Object.values(await storedGames(other))[0].started, /^2026-07-1[34]/);
  await restore(other, await backUp(tab).finally(() => other.page.bringToFront()));
  await other.choose("Games", "Ania – Black");
  await hasMoves(other, "2. Nf3");
  assert.equal(Object.keys(await storedGames(other)).length, 1);
});

test("a backup gives back the side of a game that came back by its own link", async (t) => {
  const ania = await phone(t, "#new/link");
  await ania.fill("[name=you]", "Ania");
  await ania.press("Start");
  await touch(ania, "c4");
  const link = await send(ania);
  const file = await backUp(ania);
  const fresh = await phone(t, link);
  await fresh.shows(".near .name", "Black");
  await restore(fresh, file);
  await fresh.choose("Games", "Ania – Black");
  await fresh.shows(".near .name", "Ania");
});

test("a backup that was cut short still gives its games, and says what is missing", async (t) => {
  const tab = await phone(t);
  await openStored(tab, "1. e4 e5 *");
  const file = await backUp(tab);
  await restore(await phone(t), file.slice(0, -20), /One game is in Games. The rest .* is damaged/);
});

test("with the storage full, a restore says how many games are stored", async (t) => {
  const prepare = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this.length >= 3) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  const tab = await open(t, "", { prepare });
  const games = [..."abcde"].map((file) => `[White "${file}"]\n\n1. ${file}4 *\n\n`);
  await restore(tab, games.join(""), /storage is full.*Games stored: 3 of 5/);
  await tab.press("Games");
  await tab.shows(".game a", /^(\w – Black\n?){3}$/);
});

test("a long text that cannot be read is not taken for empty, and a closed database is opened again", async (t) => {
  const prepare = () => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = [];
    IDBDatabase.prototype.transaction = function (...args) {
      if (sessionStorage.isFailing) throw new DOMException("Connection lost", "UnknownError");
      window.connections.push(this);
      return transaction.apply(this, args);
    };
  };
  const tab = await open(t, "#check", { prepare });
  const isStored = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await upload(tab, "long.pgn", "1. e4 e5 2. Nf3 Nc6 *\n\n".repeat(5000));
  await tab.shows("form .card b", "long.pgn");
  await tab.page.waitForFunction(isStored);
  await tab.page.evaluate(() => (sessionStorage.isFailing = "yes"));
  await tab.page.reload();
  await tab.shows("main [role=alert]", /cannot be read just now/);
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.press("Try again");
  await tab.shows("form .card b", "long.pgn");

  await tab.page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await tab.page.$eval("[name=text]", (it) => (it.focus(), it.setSelectionRange(0, 0)));
  await tab.page.keyboard.type("{kept} ");
  await tab.page.waitForFunction(isStored);
  await tab.page.reload();
  await tab.page.waitForFunction(() =>
    document.querySelector("[name=text]")?.value.startsWith("{kept} 1."),
  );
});

test("games and links are pasted in, as on a Home Screen", async (t) => {
  const ania = await phone(t, "#new/link");
  await ania.press("Start");
  await touch(ania, "c4");
  const link = await send(ania);
  const prepare = () => (navigator.storage.persist = async () => false);
  const tab = await open(t, "#games", { prepare });
  await tab.press("Paste a link or game");
  await tab.fill("[name=pasted]", `Your move! https://example.org/app/${link}.`);
  await tab.press("Open");
  await hasMoves(tab, "1. O@c4");
  await tab.goTo("#games");
  await tab.shows(".note", /its own storage.*paste links in/);
  await tab.press("Paste a link or game");
  await tab.fill("[name=pasted]", "1. d4 d5 *");
  await tab.choose("Open", "Keep all in Games");
  await tab.shows("#notice p", "One game is in Games.");
});

const SPANISH = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";

async function overrule(tab, move, squares) {
  await tab.goTo("#file");
  await tab.press(move, ".moves");
  await tab.press("Correct");
  await tab.shows(".state", /^What was/);
  await touch(tab, squares);
}

test("a backup's answers reach a text that is here already, and those given here stay", async (t) => {
  const tab = await phone(t);
  await openStored(tab, "1. d4 *");
  await paste(tab, SPANISH);
  await hasMoves(tab, "Be7");
  const older = await backUp(tab);
  await overrule(tab, "Be7", "f8 c5");
  await hasMoves(tab, "Bc5");
  const newer = await backUp(tab);

  const restored = await phone(t);
  for (const [file, last] of [
    [older, "Be7"],
    [newer, "Bc5"],
    [older, "Bc5"],
  ]) {
    await restored.page.reload();
    await restore(restored, file);
    await restored.goTo("#file");
    await hasMoves(restored, `5. O-O ${last}`);
  }

  const typed = await phone(t);
  await paste(typed, SPANISH);
  await overrule(typed, "4. Ba4", "b5 c4");
  await hasMoves(typed, "4. Bc4 Nf6 5. O-O Be7");
  await restore(typed, newer);
  await typed.goTo("#file");
  await hasMoves(typed, "4. Bc4 Nf6 5. O-O Bc5");
});

test("a restore onto a full shelf loses no text", async (t) => {
  const tab = await phone(t);
  await openStored(tab, "1. d4 *");
  await paste(tab, SPANISH);
  const file = await backUp(tab);
  const full = await phone(t, "#check");
  for (let count = 1; count <= 9; count++) {
    await upload(full, `${count}.pgn`, `[Round "${count}"]\n\n1. c4 *`);
    await full.shows("form .card b", `${count}.pgn`);
  }
  await restore(full, file);
  await full.goTo("#check");
  await full.choose("Bring back", "1. e4");
  await full.holds("[name=text]", SPANISH);
  await full.choose("Bring back", "1.pgn");
  await full.shows("form .card b", "1.pgn");
});

test("with no game in Games, a backup still carries Check and the deleted games", async (t) => {
  const tab = await phone(t);
  await openStored(tab, '[White "Gone"]\n\n1. d4 *');
  await paste(tab, SPANISH);
  await tab.goTo("#games");
  await tab.press("Delete Gone");
  const file = await backUp(tab);
  const fresh = await phone(t);
  await restore(fresh, file);
  assert.deepEqual(await storedGames(fresh), await storedGames(tab));
  await fresh.goTo("#file");
  await hasMoves(fresh, SPANISH);
});
