// The four front ends say the same of the same game.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { Game, check, repair } from "../dist/module/node.js";
import { useBrowser } from "./support/browser.js";
import { ROOT, portalchess, replayPage } from "./support/files.js";

const open = useBrowser();

/** What the replay page's own script reads from the page. */
async function replayedItems(t, text) {
  const entryPoints = [join(ROOT, "web/replay/read.js")];
  const built = buildSync({ entryPoints, bundle: true, globalName: "reader", write: false });
  const tab = await open(t, replayPage("views", text));
  const script = built.outputFiles[0].text;
  return tab.page.evaluate(`${script}; reader.readItems(document.querySelector("article"))`);
}

test("the command line, query, the replay page and the module say the same of a game", async (t) => {
  const legal = "1. O@c4 O@h5 2. e3 a6 3. Nf3 Nc6 4. Bc4>g6 hxg6 5. O-O Oh4";
  const text = `${legal} 6. Ng5 e6 7. Nf4 *`;
  const lines = (output) => output.trim().split("\n").map(JSON.parse);
  const ask = (line) => lines(portalchess(["query"], JSON.stringify(line)))[0];

  const plies = lines(portalchess(["replay", "-", "--json"], legal)).slice(1);
  const game = new Game();
  for (const { move } of plies) {
    const { moves } = ask({ game: game.ppgn() });
    assert.deepEqual(
      moves.find(({ san }) => san === move.san),
      move,
    );
    assert.deepEqual(game.play(move.san).move, move);
  }

  const [error] = lines(portalchess(["validate", "--json"], text))[0].diagnostics;
  assert.deepEqual(ask({ game: text }).diagnostics, [error]);
  const [own] = check(text)[0].diagnostics;
  assert.deepEqual(own, error);

  const [mended] = lines(portalchess(["repair", "--json"], text));
  assert.deepEqual({ file: mended.file, ...repair(text) }, mended);

  const items = await replayedItems(t, text);
  const shown = ({ san, words, scene }) => ({ san, words, route: scene.route, fen: scene.fen });
  assert.deepEqual(
    items
      .filter(({ kind }) => kind === "move")
      .slice(0, plies.length)
      .map(shown),
    plies.map(({ move }) => shown({ ...move, scene: move })),
  );
  const { problem, scene } = items.find(({ kind }) => kind === "problem");
  assert.deepEqual(
    [problem.message, scene.fen, scene.marked],
    [error.message, error.fen, error.squares],
  );
});
