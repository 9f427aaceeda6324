// Serving the built app to a file of tests, and using its board.

import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { serve } from "../../tools/server.js";
import { useBrowser } from "./browser.js";
import { scratch } from "./files.js";
import { eventually } from "./tab.js";

/** Like `useBrowser`, but the function that it returns takes an address within the app. */
export function useApp(launch) {
  const open = useBrowser(launch);
  let site;
  before(async () => (site = await serve(0)));
  after(() => site.server.close().closeAllConnections());
  return (test, hash = "", options) => open(test, site.url + hash, options);
}

/** Opens a game as one that is stored on the tab's device. */
export async function openStored(tab, ppgn, computer = null) {
  const id = await tab.page.evaluate(
    (stored) => {
      const id = Math.random().toString(36).slice(2);
      localStorage.setItem(`portalchess.game.${id}`, JSON.stringify(stored));
      return id;
    },
    { version: 1, ppgn, saved: "2026-07-14T09:30:00.000Z", computer },
  );
  await tab.goTo(`#play/${id}`);
  await tab.page.waitForSelector(".player");
}

/** Saves a file by pressing a control, and returns its text. */
export async function download(tab, name) {
  const downloadPath = mkdtempSync(join(scratch, "download-"));
  await tab.page.browserContext().setDownloadBehavior({ policy: "allow", downloadPath });
  await tab.press(name);
  return eventually(() => {
    const file = readdirSync(downloadPath).find((it) => /\.p?pgn$/.test(it));
    return readFileSync(join(downloadPath, file), "utf8");
  });
}

/** Touches squares in turn, as in "e2 e4". */
export async function touch(tab, squares) {
  for (const square of squares.split(" ")) await tab.press(square, ".squares");
}

/** Waits until the move list ends in this text. */
export function hasMoves(tab, moves) {
  return eventually(async () => {
    const shown = (await tab.texts(".moves"))[0].replace(/\s+/g, " ").trim();
    if (!shown.endsWith(moves)) throw new Error(`the moves are "${shown}", and not "${moves}"`);
  });
}

export async function typeMoves(tab, moves) {
  const field = await tab.page.waitForSelector(".move-field input", { visible: true });
  await field.focus();
  for (const move of moves.split(" ")) {
    await tab.page.keyboard.type(move);
    await tab.keys("Enter");
  }
}

export const trial = (fen, rules = "") => `#try/${new URLSearchParams({ fen, rules })}`;
