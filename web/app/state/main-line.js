// A game as a plain list of moves.

import { Game } from "portalchess";

/** @import { Stop } from "../../shared/types.js" */

/**
 * @typedef {object} PlayedMove
 * @property {number} ply How many moves come before it.
 * @property {string} fen The position in which it is played.
 * @property {string} move
 */

/**
 * The moves of a game's main line, each with its position.
 * @param {Game} game
 * @returns {PlayedMove[]}
 */
export function mainLineOf(game) {
  /** @type {PlayedMove[]} */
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

/**
 * The game that ends at a stop. Its moves tell what a FEN cannot, such as that a king has moved.
 * @param {Stop} stop
 * @param {string} rules
 */
export function gameAt(stop, rules) {
  const moves = [];
  let start = stop;
  for (; start.coordinate && start.previous; start = start.previous)
    moves.unshift(start.coordinate);
  const game = new Game({ fen: start.scene.fen, rules });
  for (const move of moves) game.play(move);
  return game;
}
