// The computer's side of a game.

import { outcomeOf } from "../background.js";

/** @import { Match } from "./match.js" */

/**
 * Starts the search if it has not begun.
 * @param {Match} match It is the computer's turn.
 */
export function computersMove({ id, kept }) {
  // The seed comes from the game, so that two tabs choose the same move.
  const seed = parseInt(id.slice(0, 6), 36) || 0;
  return outcomeOf("bestMove", kept.ppgn, kept.computer?.level ?? 1, seed);
}
