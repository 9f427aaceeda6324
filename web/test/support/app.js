// Serving the built app to a file of tests, and using its board.

import { after, before } from "node:test";
import { serve } from "../../tools/server.js";
import { useBrowser } from "./browser.js";
import { eventually } from "./tab.js";

/** Like `useBrowser`, but the function that it returns takes an address within the app. */
export function useApp(launch) {
  const open = useBrowser(launch);
  let site;
  before(async () => (site = await serve(0)));
  after(() => site.server.close().closeAllConnections());
  return (test, hash = "", options) => open(test, site.url + hash, options);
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
  const field = await tab.page.waitForSelector(".move-field input");
  await field.focus();
  for (const move of moves.split(" ")) {
    await tab.page.keyboard.type(move);
    await tab.keys("Enter");
  }
}

export const trial = (fen, rules = "") => `#try/${new URLSearchParams({ fen, rules })}`;
