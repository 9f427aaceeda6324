// A short run of both pages in Firefox.

import { test } from "node:test";
import { hasMoves, touch, useApp } from "./support/app.js";
import { launchFirefox } from "./support/browser.js";
import { read, replayPage } from "./support/files.js";

const open = useApp(launchFirefox);

test("Firefox plays against the computer, keeps the game, and replays one", async (t) => {
  const tab = await open(t, "", { screen: { width: 500, height: 800 } });
  await touch(tab, "c4 h5");
  await tab.page.reload();
  await hasMoves(tab, "1. O@c4 O@h5");
  await tab.hasInView(".board", ".controls button", ".moves [aria-current]");
  for (const name of ["New", "Computer", "Black", "Start"]) await tab.press(name, ".controls");
  await tab.shows(".moves", /^Start\s+1\. O@.4$/);

  await tab.page.goto(
    `${replayPage("holiday", read("fixtures/games/holiday.ppgn"))}#game-1-ply-16`,
  );
  await tab.press("Next move");
  await tab.shows(".state", "White wins (1-0)");
  await tab.hasInView(".board", ".controls button", ".moves [aria-current]");
});
