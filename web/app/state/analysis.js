// What the computer makes of a finished game. It takes a while, and is not stored.

import { Tree } from "../../shared/tree.js";
import { outcomeOf } from "../background.js";
import { playersLetters } from "./letters.js";

/** @import { Analysis } from "portalchess" */
/** @import { Item } from "../../shared/types.js" */
/** @import { Match } from "./match.js" */

const LEVEL = 3;
const NAGS = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** @param {Match} match Starts its analysis, if that has not begun. */
export const analysisOf = (match) => outcomeOf("analyze", match.kept.ppgn, LEVEL);

/**
 * The game with another move in place of one of its own, and none after that.
 * @param {Match} match
 * @param {number} ply That of the move that gives way, from 1.
 * @param {string} move
 */
function withMove(match, ply, move) {
  const game = match.copyUpTo(ply - 1);
  game.play(move);
  return game;
}

/** @type {(match: Match, ply: number, move: string) => import("../background.js").Outcome<boolean>} */
export const isGoodInstead = (match, ply, move) =>
  outcomeOf("isLastMoveGood", withMove(match, ply, move).ppgn(), LEVEL);

/** @type {(match: Match, ply: number, move: string) => Extract<Item, { kind: "move" }>} */
export function itemInstead(match, ply, move) {
  const items = withMove(match, ply, move).items(playersLetters());
  return items.filter((item) => item.kind === "move").slice(-1)[0];
}

/**
 * The main line with its marks. The game's own notes could give a better move away.
 * @param {Match} match
 * @param {Analysis} analysis
 * @param {{ ply: number, move: string }} [better] Becomes the one variation.
 * @returns {Item[]}
 */
export function markedItems(match, { moves }, better) {
  const stops = [...new Tree(match.game.items(playersLetters())).stops];
  return stops.flatMap(([item, { line, ply }]) => {
    if (line.number > 0) return [];
    const items = [item];
    const judgment = moves[ply - 1]?.judgment;
    if (judgment) items.push({ kind: "nag", nag: NAGS[judgment] });
    if (ply === better?.ply)
      items.push({ kind: "open" }, itemInstead(match, ply, better.move), { kind: "close" });
    return items;
  });
}
