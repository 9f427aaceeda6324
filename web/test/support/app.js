// Serving the built app to a file of tests, and using its board.

import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { serve } from "../../tools/server.js";
import { useBrowser } from "./browser.js";
import { scratch, write } from "./files.js";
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
  await field.evaluate((it) => (it.focus(), it.select()));
  for (const move of moves.split(" ")) {
    await tab.page.keyboard.type(move);
    await tab.keys("Enter");
  }
}

export const trial = (fen, rules = "") => `#try/${new URLSearchParams({ fen, rules })}`;

/** Checks a text in place of the one that Check has. */
export async function paste(tab, text) {
  await tab.goTo("#check");
  await tab.fill("[name=text]", text);
  await tab.press("Check", "form");
}

/** Gives a file to the screen's first button that opens one. */
export async function upload(tab, name, content) {
  const input = await tab.page.waitForSelector("[type=file]");
  await input.uploadFile(write(name, content));
}

/** Brings a file's games into Games. */
export async function restore(tab, text, news = /in Games\.$/) {
  await tab.goTo("#games");
  await upload(tab, "all.ppgn", text);
  await tab.press("Keep all in Games");
  await tab.shows("#notice p", news);
}

/** A phone's sheet of ways to share, for the option `prepare`. */
export const canShare = () => (navigator.share = async ({ url }) => (window.shared = url));

/** Returns the part of the link that holds the game. */
export async function send(tab, ...presses) {
  await tab.page.bringToFront();
  await tab.page.evaluate(() => (window.shared = undefined));
  await tab.choose(...(presses.length > 0 ? presses : ["Send the link"]));
  return new URL(await (await tab.page.waitForFunction(() => window.shared)).jsonValue()).hash;
}

export async function deliver(sender, receiver, ...presses) {
  const link = await send(sender, ...presses);
  await receiver.page.bringToFront();
  await receiver.goTo(link);
  return link;
}

/** Each stored game, by its key. */
export function storedGames(tab) {
  return tab.page.evaluate(() => {
    const entries = Object.entries(localStorage).filter(([key]) => key.includes(".game."));
    return Object.fromEntries(entries.map(([key, value]) => [key, JSON.parse(value)]));
  });
}
