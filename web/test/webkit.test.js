// A short run of both pages in WebKit, the engine of every browser on an iPhone.

import { test } from "node:test";
import { serve } from "../tools/server.js";
import { read, replayPage } from "./support/files.js";
import { eventually } from "./support/tab.js";
import { WebKit } from "./support/webkit.js";

const ESSENTIALS = [".board", ".controls button", ".moves [aria-current]"];

test("WebKit plays, keeps, sends and checks a game, and replays a local file", async (t) => {
  const { server, url } = await serve(0);
  t.after(() => server.close().closeAllConnections());
  const browser = await WebKit.launch(t);

  await browser.open(url);
  await browser.choose("Computer", "Start", "c4");
  await browser.shows(".moves", /O@c4\s+O@.5/);
  await browser.reload();
  await browser.shows(".moves", /O@c4\s+O@.5/);
  await browser.hasInView(...ESSENTIALS, ".player");

  await browser.choose("Menu", "Send or save");
  const linkIn = () => document.querySelector("dialog input").value;
  const link = await eventually(() => browser.evaluate(linkIn));
  await browser.evaluate(() => localStorage.clear());
  await browser.open(link);
  await browser.shows(".news", /added to your games/);
  await browser.shows(".moves", /O@c4\s+O@.5/);

  await browser.choose("Back", "Check a sheet", "Use an example", "Check");
  await browser.shows(".state", /What was/);
  await browser.hasInView(".board", ".candidates button");

  await browser.open(`${replayPage("holiday", read("fixtures/games/holiday.ppgn"))}#game-1-ply-16`);
  await browser.choose("Next move");
  await browser.shows(".state", /White wins \(1-0\)/);
  await browser.hasInView(...ESSENTIALS);
});
