// A short run of both pages in Firefox.

import { test } from "node:test";
import { touch, useApp } from "./support/app.js";
import { launchFirefox } from "./support/browser.js";
import { read, replayPage } from "./support/files.js";

const open = useApp(launchFirefox);

test("Firefox plays against the computer, keeps the game, and replays one", async (t) => {
  const tab = await open(t, "#new/computer", { screen: { width: 500, height: 800 } });
  await tab.press("Start");
  await touch(tab, "c4");
  await tab.shows(".moves", /O@c4\s+O@.5/);
  await tab.page.reload();
  await tab.shows(".moves", /O@c4\s+O@.5/);
  await tab.hasInView(".board", ".controls button", ".moves [aria-current]");
  await tab.choose("Menu", "Send or save");
  const link = await tab.page.waitForSelector("dialog input");
  await tab.goTo(new URL(await link.evaluate((input) => input.value)).hash);
  await tab.shows(".news", /has all of this link/);

  await tab.page.goto(
    `${replayPage("holiday", read("fixtures/games/holiday.ppgn"))}#game-1-ply-16`,
  );
  await tab.press("Next move");
  await tab.shows(".state", "White wins (1-0)");
  await tab.hasInView(".board", ".controls button", ".moves [aria-current]");
});
