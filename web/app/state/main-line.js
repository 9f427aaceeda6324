// A game as a plain list of moves.

/** @import { Fix, Game } from "portalchess" */

/**
 * The moves of a game's main line, each with its position.
 * @param {Game} game
 * @returns {Fix[]}
 */
export function mainLineOf(game) {
  /** @type {Fix[]} */
  const moves = [];
  let fen = "";
  let depth = 0;
  for (const item of game.items()) {
    if (item.kind === "open") depth += 1;
    if (item.kind === "close") depth -= 1;
    if (depth > 0) continue;
    if (item.kind === "move") moves.push({ ply: moves.length, fen, move: item.san });
    if (item.kind === "move" || item.kind === "start") fen = item.scene.fen;
  }
  return moves;
}
