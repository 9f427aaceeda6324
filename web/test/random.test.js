// Random steps through Play, Check and Games. A plain model says what must still be there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../dist/module/node.js";
import { download, hasMoves, paste, restore, typeMoves, useApp } from "./support/app.js";
import { SCREENS } from "./support/browser.js";

const open = useApp();

const SEED = Number(process.env.SEED ?? 2026);
const ROUNDS = 4;
const SHEET = "e4 e5 a3 a6 h3 h6 Nf3 Nc6 Bc4 Bc5 d3 d6 O-O Nf6 Nc3 O-O Be3 Be6".split(" ");
/** By ply, a move that may take the place of the sheet's, and leaves the later ones legal. */
const OVERRULES = [
  [5, "h5"],
  [2, "a4"],
  [4, "h4"],
  [3, "a5"],
];

const numbered = (moves) =>
  moves.map((move, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${move}` : move)).join(" ");

class Session {
  #state = SEED;
  /** Each with its address, its White and its moves. */
  games = [];
  sheet = { white: "Nobody", length: 6, overrules: [] };

  constructor(tab) {
    this.tab = tab;
  }

  /** The generator of Park and Miller. */
  below(count) {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state % count;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  async openGame(game = this.pick(this.games)) {
    await this.tab.goTo(game.address);
    await this.tab.shows("h1", `${game.white} – Black`);
    await hasMoves(this.tab, numbered(game.moves));
    return game;
  }

  async openSheet() {
    const { white, length, overrules } = this.sheet;
    await this.tab.goTo("#file");
    await this.tab.shows("h1", `${white} – Black`);
    const moves = SHEET.slice(0, length).map((move, ply) => new Map(overrules).get(ply) ?? move);
    await hasMoves(this.tab, numbered(moves));
  }

  async typeSheet() {
    const { white, length } = this.sheet;
    await paste(this.tab, `[White "${white}"]\n\n${numbered(SHEET.slice(0, length))}`);
    await this.openSheet();
  }

  async hasEverything() {
    for (const game of this.games) await this.openGame(game);
    await this.openSheet();
    await this.tab.goTo("#games");
    assert.equal((await this.tab.texts(".game")).length, this.games.length);
  }

  async playIn(game) {
    const position = new Game();
    for (const move of game.moves) position.play(move);
    const { san } = this.pick(position.moves().filter(({ status }) => status !== "checkmate"));
    await typeMoves(this.tab, san);
    game.moves.push(san);
    await hasMoves(this.tab, numbered(game.moves));
  }

  async rename(game) {
    await this.tab.choose("Menu", "Names");
    await this.tab.fill("[name=White]", (game.white = `Player ${this.below(1000)}`));
    await this.tab.press("Done");
  }

  steps = {
    begin: async () => {
      const white = `Player ${this.below(1000)}`;
      await this.tab.goTo("#new/here");
      await this.tab.fill("[name=you]", white);
      await this.tab.press("Start");
      await this.tab.shows("h1", `${white} – Black`);
      this.games.push({ address: new URL(this.tab.page.url()).hash, white, moves: [] });
      await this.playIn(this.games.at(-1));
    },
    move: async () => {
      const game = await this.openGame();
      for (let left = this.below(4); left >= 0; left--) await this.playIn(game);
    },
    undo: async () => {
      const game = await this.openGame();
      await this.tab.press("Take back");
      await this.rename(game);
      await this.tab.press("Undo");
      await this.openGame(game);
    },
    bin: async () => {
      await this.tab.goTo("#games");
      await this.tab.choose(`Delete ${this.pick(this.games).white} –`, "Undo");
    },
    overrule: async () => {
      await this.openSheet();
      const [ply, move] = OVERRULES[this.sheet.overrules.length];
      await this.tab.press(ply % 2 === 0 ? `${ply / 2 + 1}. ${SHEET[ply]}` : SHEET[ply], ".moves");
      await this.tab.press("Correct");
      await this.tab.shows(".state", /^What was/);
      await typeMoves(this.tab, move);
      this.sheet.overrules.push([ply, move]);
      await this.openSheet();
    },
    edit: () => {
      this.sheet.white = `Writer ${this.below(1000)}`;
      this.sheet.length += this.below(4);
      return this.typeSheet();
    },
    fail: async () => {
      const game = await this.openGame();
      const name = this.pick(["QuotaExceededError", "UnknownError"]);
      await this.tab.page.evaluate((name) => (window.failure = name), name);
      await this.playIn(game);
      await this.tab.shows(".banner[role=alert]", /This is not saved/);
      await this.tab.page.evaluate(() => (window.failure = undefined));
      // Any later write takes along what was refused.
      await this.steps.edit();
    },
    reload: async () => {
      await this.tab.page.reload();
      await this.tab.page.waitForSelector("#title");
      await this.hasEverything();
    },
    backup: async () => {
      await this.tab.goTo("#games");
      const file = await download(this.tab, "Save all as one file");
      if (this.backups++ % 2 === 0) await this.tab.page.evaluate(() => localStorage.clear());
      else await this.steps.move();
      await this.tab.page.reload();
      await this.tab.page.waitForSelector("#title");
      await restore(this.tab, file);
      await this.hasEverything();
    },
  };
  backups = 0;
}

test(`random steps from the seed ${SEED} lose no move, name or choice`, async (t) => {
  const prepare = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (window.failure) throw new DOMException("It has failed", window.failure);
      setItem.call(this, key, value);
    };
  };
  const session = new Session(await open(t, "", { screen: SCREENS.desktop, prepare }));
  await session.tab.page.waitForSelector("#title");
  await session.steps.begin();
  await session.typeSheet();
  // Each round takes every step once, in a random order.
  for (let round = 0; round < ROUNDS; round++) {
    for (const left = Object.keys(session.steps); left.length > 0;) {
      const [name] = left.splice(session.below(left.length), 1);
      await session.steps[name]().catch((cause) => {
        throw new Error(`in round ${round}, at the step "${name}"`, { cause });
      });
    }
  }
  await session.steps.reload();
});
