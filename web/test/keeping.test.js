// Keeping and sending games, and working offline.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../tools/server.js";
import { hasMoves, touch, typeMoves, useApp } from "./support/app.js";
import { HOSTILE, ROOT, portalchess, read, scratch } from "./support/files.js";
import { eventually } from "./support/tab.js";

const open = useApp();
// What users have stored opens in every later release, so this file never changes.
const STORED = JSON.parse(read("web/test/data/stored-1.json"));
const STORED_MOVES = "2. e4>a5! Przez portal???>>> 2. Nf3 2... Nc6";

const rootOf = (tab) => tab.page.url().split("#")[0];
const linkTo = (ppgn) =>
  `#link/1/${Buffer.byteLength(ppgn)}/${Buffer.from(ppgn).toString("base64url")}`;

test("a game is whole after a reload and in a second tab, and stays when a new one starts", async (t) => {
  const tab = await open(t);
  await touch(tab, "e4 a5");
  await tab.page.reload();
  await hasMoves(tab, "1. O@e4 O@a5");
  const second = await tab.beside(rootOf(tab));
  await touch(second, "e2 e4");
  await tab.page.bringToFront();
  await hasMoves(tab, "2. e4>a5");
  await tab.press("New", ".controls");
  await tab.press("Start");
  await hasMoves(tab, "Start");
  await tab.press("Games");
  await tab.shows(
    ".game small:first-of-type",
    "Move 1: White to place a portal\nMove 2: Black to move",
  );
  await tab.hasNamedControls();
  await tab.hasReadableText();
  await tab.press("Delete");
  await tab.press("Delete");
  await tab.shows(".game small:first-of-type", "Move 2: Black to move");
});

test("a game is sent as a link and as a file, and users' text stays text", async (t) => {
  const tab = await open(t);
  await touch(tab, "e4 a5");
  await tab.press("Menu");
  await tab.press("Name the players");
  await tab.page.type("[name=White]", HOSTILE);
  await tab.press("Save");
  await tab.press("Menu");
  await tab.press("Send");
  const link = await tab.page.$eval("dialog input", (input) => input.value);
  await tab.page.browserContext().setDownloadBehavior({ policy: "allow", downloadPath: scratch });
  await tab.press("Save a .ppgn file");
  const name = await eventually(() =>
    readdirSync(scratch)
      .find((it) => it.endsWith(".ppgn"))
      .trim(),
  );
  const report = JSON.parse(portalchess(["validate", "--json", join(scratch, name)]));
  assert.deepEqual([report.valid, report.plies, report.tags.White], [true, 2, HOSTILE]);

  const friend = await open(t, new URL(link).hash);
  await hasMoves(friend, "1. O@e4 O@a5");
  await friend.press("Games");
  await friend.shows(".game a", `${HOSTILE} – Black`);
  assert.equal(await friend.page.$("main img"), null);
});

test("the first version's stored game and link open, and a link overwrites nothing", async (t) => {
  const tab = await open(t, "#rules");
  await tab.page.evaluate(({ key, value }) => localStorage.setItem(key, value), STORED);
  await tab.goTo(STORED.link);
  await hasMoves(tab, STORED_MOVES);
  await tab.shows("footer p", "Łucja – Computer, level 1 · House rules: blocked=stop");
  await typeMoves(tab, "d4");
  await hasMoves(tab, "3. d4");
  assert.equal(
    await tab.page.evaluate(({ key }) => localStorage.getItem(key), STORED),
    STORED.value,
  );
  await tab.goTo(`#play/${STORED.key.split(".").at(-1)}`);
  await hasMoves(tab, STORED_MOVES);
  await typeMoves(tab, "d4");
  await tab.shows(".moves", /3\. d4\s+\S+$/);
});

test("a link or a stored game that cannot be opened says why, and is left alone", async (t) => {
  const tab = await open(t);
  await tab.page.evaluate(() => localStorage.setItem("portalchess.game.new", '{"version":2}'));
  const reasons = [
    [STORED.link.slice(0, -8), /cut short/],
    ["#link/2/1/AA", /later version/],
    ["#link/1/3/%%%", /damaged/],
    ["#play/gone", /not on this device/],
    ["#play/new", /later version/],
    ["#try/fen=8/8", /rank/],
    [linkTo("1. e4 e5 2. Ke3 *"), /cannot reach e3/],
  ];
  for (const [hash, reason] of reasons) {
    await tab.goTo(hash);
    await tab.shows(".page [role=alert]", reason);
  }
  await tab.press("Check its game");
  await tab.shows(".finding mark", "Ke3");
  await tab.press("Games");
  await tab.shows("main li p", "A game that this version cannot open");
});

test("a storage that is full or refused is said aloud, and the game goes on", async (t) => {
  const fill = () => {
    for (let size = 1 << 22; size >= 16; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  };
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  for (const [prepare, reason] of [
    [fill, /storage is full/],
    [refuse, /refuses storage/],
  ]) {
    const tab = await open(t, "", { prepare });
    await touch(tab, "e4 a5");
    await tab.shows(".banner[role=alert]", reason);
    await tab.hasInView(".board", ".banner[role=alert]", ".state");
    await tab.press("Games");
    await tab.press("Play");
    await hasMoves(tab, "1. O@e4 O@a5");
  }
});

test("after one visit the app works offline, and it asks no other site", async (t) => {
  const { server, url } = await serve(0);
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const tab = await open(t, "#rules");
  const origins = new Set();
  await tab.shows("h2", "The rules");
  tab.page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await tab.page.goto(`${url}a/folder/`);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await tab.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  stop();
  await tab.page.reload();
  for (const name of ["New", "Computer", "Black", "Start"]) await tab.press(name, ".controls");
  await tab.shows(".moves", /1\. O@.4/);
  assert.deepEqual([...origins], [new URL(url).origin]);
});

test("the app is at most 600 KB compressed", () => {
  const folder = join(ROOT, "web/dist/app");
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 600_000);
});
