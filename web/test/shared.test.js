// The parts of both pages that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../dist/module/node.js";
import { filterOver } from "../shared/filter.js";
import { setWording } from "../shared/phrase.js";
import { Tree, variationAt } from "../shared/tree.js";
import { wordedIn } from "./support/words.js";

setWording((id, values) => wordedIn("en", id, values));

test("Down reaches every alternative, also after one that has its own", () => {
  const tree = new Tree(Game.read("1. e4 e5 (1... c5 (1... e6)) (1... c6) *").items());
  const titles = [];
  for (let stop = tree.find("ply-2"); stop; stop = variationAt(stop)) titles.push(stop.title);
  assert.deepEqual(titles, ["1... e5", "1... c5", "1... e6", "1... c6"]);
});

test("a filter finds what was meant", () => {
  const find = filterOver([
    "1. Carlsen, Magnus – So, Wesley Round 1 · 2024.01.13 1-0",
    "2. Carlsen, Magnus – Sokolov, Ivan Round 12 · 2024.01.27 1/2-1/2 draw",
    "3. L'Ami, Erwin – Ødegård, Vachier-Lagrave Round 1.3 0-1",
  ]);
  const found = {
    "round 1": [0, 2],
    "Round 12": [1],
    "round 2": [],
    draw: [1],
    "½-½": [1],
    "0-1": [2],
    "L’Ami": [2],
    odegard: [2],
    lagrave: [2],
    "carlsen vs so": [0],
    "carlsen - sok": [1],
    "Carlsen, M": [0, 1],
    "Sokolov, I": [1],
    "So, W": [0],
    "Carlsen, So": [0, 1],
    2024: [0, 1],
    "": [0, 1, 2],
  };
  for (const [query, indices] of Object.entries(found))
    assert.deepEqual(find(query), indices, query);
});
