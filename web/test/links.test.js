// Two people who play one game by sending links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../dist/module/node.js";
import {
  canShare,
  deliver,
  download,
  hasMoves,
  openStored,
  send,
  touch,
  useApp,
} from "./support/app.js";
import { HOSTILE, portalchess, read } from "./support/files.js";

const open = useApp();
// What users have stored or sent opens in every later release, so these files never change.
const FIRST = JSON.parse(read("web/test/data/stored-1.json"));
const SECOND = JSON.parse(read("web/test/data/stored-2.json"));
const FIRST_MOVES = "2. e4>a5! Przez portal???>>> 2. Nf3 2... Nc6";

const firstLinkTo = (ppgn) =>
  `#link/1/${Buffer.byteLength(ppgn)}/${Buffer.from(ppgn).toString("base64url")}`;

const phone = (t, hash = "") => open(t, hash, { prepare: canShare });

async function countGames(tab) {
  await tab.goTo("#games");
  await tab.shows("h1", "Games");
  return (await tab.texts(".game")).length;
}

test("a game goes back and forth, and stays one game on each phone", async (t) => {
  const [ania, ben] = [await phone(t), await phone(t)];
  await ania.press("Friend by link");
  await ania.fill("[name=you]", "Ania");
  await ania.fill("[name=other]", "Ben");
  await ania.press("Start");
  const links = [];
  for (const [index, squares] of ["c4", "h5", "e2 e3", "a7 a6", "d1 f7"].entries()) {
    const [sender, receiver] = index % 2 === 0 ? [ania, ben] : [ben, ania];
    await sender.page.bringToFront();
    await touch(sender, squares);
    if (index === 2) await sender.page.reload();
    links.push(await send(sender));
    await receiver.page.bringToFront();
    await receiver.goTo(`${links.at(-1)}${[".", ")", "", "", ""][index]}`);
    await receiver.shows(".news", index === 0 ? /added to your games.*then send it/ : /up to date/);
    await receiver.shows(".near .name", index % 2 === 0 ? "Ben" : "Ania");
  }
  for (const tab of [ben, ania]) {
    await tab.page.bringToFront();
    for (const link of [links[0], links[3]]) {
      await tab.goTo(link);
      await tab.shows(".news", /an older link/);
      await hasMoves(tab, "1. O@c4 O@h5 2. e3 a6 3. Qh5>xf7# 1-0");
    }
    assert.equal(await countGames(tab), 1);
    await tab.choose("Ania – Ben", "Rematch");
    await tab.shows("h1", "Ben – Ania");
  }
  await ben.page.bringToFront();
  await touch(ben, "a4");
  const rematch = await send(ben);
  await ania.page.bringToFront();
  await ania.goTo(rematch);
  await hasMoves(ania, "1. O@a4");
  assert.equal(await countGames(ania), 2);
});

test("where two copies have parted the player chooses, and loses neither", async (t) => {
  const ania = await phone(t);
  await openStored(ania, "1. e4 e5 2. Nf3 *");
  const first = await send(ania, "Menu", "Send or save", "Share");
  await ania.press("Take back");
  await touch(ania, "f1 c4");
  const second = await send(ania, "Menu", "Send or save", "Share");

  const ben = await phone(t, first);
  await touch(ben, "b8 c6");
  await ben.goTo(second);
  await ben.shows(".game p", "2. Bc4\n2. Nf3 2... Nc6");
  await ben.hasReadableText();
  await ben.page.reload();
  await ben.press("Take the link's");
  await hasMoves(ben, "2. Bc4");
  await ben.goTo(first);
  await ben.shows(".news", /an older link/);
  await ben.choose("Menu", "Earlier versions");
  await ben.press((await ben.texts("dialog .menu button"))[0]);
  await hasMoves(ben, "2. Nf3 Nc6");
  assert.equal(await countGames(ben), 1);
});

test("a link that takes a move back or insists on one is not taken for an old one", async (t) => {
  const [ania, ben] = [await phone(t), await phone(t)];
  await ania.page.bringToFront();
  await ania.press("Friend by link");
  await ania.fill("[name=you]", "Ania");
  await ania.press("Start");
  await touch(ania, "c4");
  const first = await deliver(ania, ben);
  await hasMoves(ben, "1. O@c4");
  await touch(ben, "h5");
  await deliver(ben, ania);
  await hasMoves(ania, "1. O@c4 O@h5");
  await ania.choose("Menu", "Take back 1... O@h5");
  await deliver(ania, ben);
  await ben.press("Keep mine");
  await deliver(ben, ania);
  await hasMoves(ania, "1. O@c4 O@h5");

  await touch(ania, "e2 e3");
  const own = await deliver(ania, ben);
  await hasMoves(ben, "2. e3");
  await ben.goTo(first);
  await ben.shows(".news", /an older link/);
  await ania.page.bringToFront();
  await ania.choose("Menu", "Take back 2. e3");
  await ania.goTo(own);
  await hasMoves(ania, "2. e3");
  await ania.shows(".near .name", "Ania");

  await ben.page.bringToFront();
  await touch(ben, "a7 a6");
  await deliver(ben, ania);
  await hasMoves(ania, "2. e3 a6");
  await ania.choose("Menu", "Take back 2... a6", "Menu", "Take back 2. e3");
  await touch(ania, "d2 d3");
  await deliver(ania, ben);
  await ben.press("Keep mine");
  await deliver(ben, ania);
  await ania.press("Take the link's");
  await hasMoves(ania, "2. e3 a6");
});

test("a game of 100 moves fits a messenger, and users' text stays text", async (t) => {
  const game = new Game();
  for (let ply = 0; ply < 200; ply++) {
    const quiet = game.moves().filter((move) => move.status !== "checkmate");
    game.play(quiet[(ply * 7919) % quiet.length].coordinate);
  }
  assert.equal(game.standing().plies, 200);
  const tab = await phone(t);
  await openStored(tab, game.ppgn());
  await tab.choose("Menu", "Names");
  await tab.fill("[name=White]", HOSTILE);
  await tab.page.reload();
  await tab.choose("Menu", "Send or save");
  const saved = await download(tab, "Save a .ppgn file");
  const report = JSON.parse(portalchess(["validate", "--json", "-"], saved));
  assert.deepEqual([report.valid, report.plies, report.tags.White], [true, 200, HOSTILE]);
  const link = await send(tab, "Share");
  assert.ok(link.length < 1900, `${link.length} characters`);

  const friend = await phone(t, link);
  await friend.shows("h1", `${HOSTILE} – Black`);
  await friend.shows(".moves", /100\.\s+\S+\s+\S+$/);
  assert.equal(await friend.page.$("main img"), null);
});

test("the first version's stored game and link are one game, in which the computer plays on", async (t) => {
  const tab = await phone(t, "#rules");
  await tab.page.evaluate(({ key, value }) => localStorage.setItem(key, value), FIRST);
  await tab.goTo(`#play/${FIRST.key.split(".").at(-1)}`);
  await hasMoves(tab, FIRST_MOVES);
  await tab.shows(".top div > *", "Łucja – Computer, level 1\nNo sliding over a blocked portal");
  await touch(tab, "d2 d4");
  await tab.shows(".moves", /3\.\s+d4\s+\S+$/);
  await tab.goTo(FIRST.link);
  await tab.shows(".news", /an older link/);
  assert.equal(await countGames(tab), 1);

  const friend = await phone(t, FIRST.link);
  await hasMoves(friend, FIRST_MOVES);
  await touch(friend, "d2 d4");
  await friend.shows(".moves", /3\.\s+d4\s+\S+$/);
});

test("the second version's link continues its stored game", async (t) => {
  const tab = await phone(t, "#rules");
  await tab.page.evaluate(({ key, value }) => localStorage.setItem(key, value), SECOND);
  await tab.goTo(SECOND.link);
  await hasMoves(tab, "1. O@e4 O@a5 2. e4>a5 Nc6");
  await tab.shows(".near .name", "Łucja");
  assert.equal(await countGames(tab), 1);
});

test("a link or a stored game that cannot be opened says why, and is left alone", async (t) => {
  const tab = await phone(t);
  await tab.page.evaluate(() => localStorage.setItem("portalchess.game.new", '{"version":3}'));
  const reasons = [
    [FIRST.link.slice(0, -8), /cut short/],
    ["#link/3/1/AA", /later version/],
    [SECOND.link.slice(0, -30), /cut short/],
    ["#play/gone", /not on this device/],
    ["#link/1/3/%%%", /damaged/],
    ["#play/new", /later version/],
    ["#try/fen=8/8", /rank/],
    [firstLinkTo("1. e4 e5 2. Ke3 *"), /cannot reach e3/],
  ];
  for (const [hash, reason] of reasons) {
    await tab.goTo(hash);
    await tab.shows(".page [role=alert]", reason);
  }
  await tab.press("Check its game");
  await tab.shows(".finding mark", "Ke3");
  await tab.goTo("#games");
  await tab.shows(".cards p", "This version of the app cannot open this game.");
});
