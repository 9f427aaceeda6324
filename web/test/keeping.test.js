// Keeping games, working offline, and going from one version of the app to the next.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../tools/server.js";
import {
  download,
  hasMoves,
  openStored,
  restore,
  storedGames,
  touch,
  useApp,
} from "./support/app.js";
import { ROOT, scratch, write } from "./support/files.js";

const open = useApp();
const BUILT = join(ROOT, "web/dist/app");

test("tabs follow each other, also when a game is deleted and restored", async (t) => {
  const tab = await open(t, "#new/here");
  await tab.press("Start");
  await touch(tab, "e4 a5");
  const second = await tab.beside(tab.page.url());
  await touch(second, "e2 e4");
  await second.choose("Back", "Games", "Delete Game of");
  await second.shows("main summary", "One deleted game");
  await second.hasNamedControls();
  await second.hasReadableText();
  await tab.page.bringToFront();
  await hasMoves(tab, "2. e4>a5");
  await tab.shows(".banner p", /has been deleted/);
  await tab.press("Restore");
  await touch(tab, "b8 c6");
  await second.page.bringToFront();
  await second.shows(".game p", "Move 3: White to move");
});

test("a new game leaves the others, but no empty one", async (t) => {
  const tab = await open(t, "#new/here");
  await tab.press("Start");
  await touch(tab, "e4");
  for (let count = 0; count < 2; count++) await tab.choose("Menu", "New game", "Start");
  await tab.choose("Menu", "Close", "Back", "Games");
  await tab.shows(".game p", "Move 1: White to place a portal\nMove 1: Black to place a portal");
});

test("games that the browser may delete are saved as one file, and opened elsewhere", async (t) => {
  const prepare = () => (navigator.storage.persist = async () => !(window.wasAsked = true));
  const tab = await open(t, "", { prepare });
  await openStored(tab, '[White "Ania"]\n\n1. O@e4 O@a5 *');
  await openStored(tab, '[White "Ben"]\n\n1. e4 *');
  await tab.choose("Back", "This browser may delete your games");
  await tab.shows(".note", /Safari deletes them after seven days/);
  assert.equal(await tab.page.evaluate(() => window.wasAsked), true);
  const file = write("all.ppgn", await download(tab, "Save all as one file"));

  const other = await open(t, "#games");
  await (await other.page.waitForSelector("[type=file]")).uploadFile(file);
  await other.choose("Keep all in Games", "Keep all in Games", "Games");
  await other.shows("h1", "Games");
  assert.deepEqual((await other.texts(".game a")).sort(), ["Ania – Black", "Ben – Black"]);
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
    const tab = await open(t, "#new/here", { prepare });
    await tab.press("Start");
    await touch(tab, "e4 a5");
    await tab.shows(".banner[role=alert]", reason);
    await tab.hasInView(".board", ".banner[role=alert]");
    await tab.choose("Back", "Game of");
    await hasMoves(tab, "1. O@e4 O@a5");
  }
});

test("after one visit the app works offline, and it asks no other site", async (t) => {
  const { server, url } = await serve(0);
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const tab = await open(t, "#rules");
  const origins = new Set();
  await tab.shows("h1", "Rules");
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
  await tab.choose("Computer", "Black", "Start");
  await tab.shows(".moves", /O@.4/);
  assert.deepEqual([...origins], [new URL(url).origin]);
});

test("an open page keeps to its own version until it is updated, and loses nothing", async (t) => {
  const folder = join(scratch, "site");
  cpSync(BUILT, folder, { recursive: true });
  const { server, url } = await serve(0, folder);
  t.after(() => server.close().closeAllConnections());
  const tab = await open(t, "#rules");
  await tab.page.goto(`${url}#check`);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.fill("[name=text]", "1. e4 e5 *");

  const keeper = join(folder, "service-worker.js");
  writeFileSync(keeper, readFileSync(keeper, "utf8").replace('version:"', 'version:"next-'));
  appendFileSync(join(folder, "app.js"), ";window.isNext=true");
  writeFileSync(join(folder, "worker.js"), 'throw new Error("the next version")');
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await tab.shows("#notice p", /A new version is ready/);
  const served = await tab.page.evaluate(async () => (await fetch("worker.js")).text());
  assert.equal(served, readFileSync(join(BUILT, "worker.js"), "utf8"));
  await tab.press("Update");
  await tab.page.waitForFunction(() => window.isNext);
  await tab.holds("[name=text]", "1. e4 e5 *");
});

test("the app is under 900 KB compressed", () => {
  const sizes = readdirSync(BUILT).map((name) => gzipSync(readFileSync(join(BUILT, name))).length);
  const size = sizes.reduce((sum, part) => sum + part);
  assert.ok(size < 900_000, `${size} bytes`);
});

test("a file continues only the game with its names, which stays as a version", async (t) => {
  const tab = await open(t);
  const date = '[Date "2026.07.14"]\n';
  await restore(tab, `${date}[White "Ania"]\n\n1. O@c4 *`);
  await restore(tab, `${date}\n1. O@c4 O@h5 2. e3 e6 0-1`);
  await tab.choose("Games", "Ania – Black");
  await hasMoves(tab, "1. O@c4");
  await restore(tab, `${date}[White "Ania"]\n\n1. O@c4 O@a5 *`);
  await tab.press("Games");
  await tab.shows("h1", "Games");
  assert.equal((await tab.texts(".game")).length, 2);
  await tab.press("Ania – Black");
  await hasMoves(tab, "1. O@c4 O@a5");
  await tab.choose("Menu", "Earlier versions", "Up to 1. O@c4");
  await hasMoves(tab, "1. O@c4");
});

test("a backup that has gone further brings its moves, and leaves a newer name", async (t) => {
  const [other, tab] = [await open(t), await open(t)];
  await openStored(tab, '[White "Ania"]\n\n1. e4 e5 *');
  await tab.goTo("#games");
  const first = await download(tab, "Save all as one file");
  await other.page.bringToFront();
  await restore(other, first);
  await other.choose("Games", "Ania – Black");
  await touch(other, "g1 f3");
  await other.goTo("#games");
  const second = await download(other, "Save all as one file");
  await tab.page.bringToFront();
  await tab.choose("Ania – Black", "Menu", "Names");
  await tab.fill("[name=White]", "Anna");
  await tab.press("Done");
  await restore(tab, second);
  await tab.choose("Games", "Anna – Black");
  await hasMoves(tab, "1. e4 e5 2. Nf3");
});

test("a file's other comments and tags are kept as versions, and that is said", async (t) => {
  const tab = await open(t);
  const tags = '[Date "2026.07.14"]\n[White "Ania"]\n[Black "Ben"]\n';
  await restore(tab, `${tags}\n1. e4 {old} e5 *`);
  for (const rest of ["\n1. e4 {better} e5 *", '[Site "Kraków"]\n\n1. e4 {old} e5 *']) {
    await tab.page.reload();
    await restore(tab, tags + rest, /One differs from its copy here/);
  }
  const [game, ...others] = Object.values(await storedGames(tab));
  assert.deepEqual(others, []);
  assert.match(game.ppgn, /{old}/);
  assert.match(game.versions.map(({ ppgn }) => ppgn).join(), /Kraków[^]*{better}/);
});
