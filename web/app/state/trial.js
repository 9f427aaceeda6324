// Moves that are tried in a position, to settle an argument or to learn a rule.

import { Game } from "portalchess";
import { t } from "../say.js";
import { DEFAULTS, read, update } from "./store.js";

/** @import { Stop } from "../../shared/types.js" */
/** @import { Change } from "./corrections.js" */
/** @import { Match } from "./match.js" */
/** @import { Trial } from "./state.js" */

/**
 * What was tried in the same position before is still there.
 * @param {string} id
 * @param {Pick<Trial, "fen" | "rules"> & Partial<Trial>} start
 */
export function beginTrial(id, start) {
  const { fen, rules } = read("trial", id);
  const isSame = fen === start.fen && rules === start.rules;
  update("trial", isSame ? start : { ...DEFAULTS.trial, ...start }, id);
}

/**
 * @param {Match} match
 * @param {Stop} stop
 */
export function beginTrialIn({ id, standing }, { scene, line, ply }) {
  const start = { fen: scene.fen, rules: standing.rules, ply: line.number === 0 ? ply : -1 };
  beginTrial(id, { ...start, shown: 0, refused: "" });
}

/**
 * @param {Readonly<Trial>} trial It throws if its position is not valid.
 * @param {number} plies
 */
export function gameOf({ fen, rules, moves }, plies = moves.length) {
  const game = new Game({ fen, rules });
  moves.slice(0, plies).every((move) => !game.play(move).refusal);
  return game;
}

/**
 * Plays a move in the position that is shown, or notes that it was refused.
 * @param {string} id
 * @param {string} text
 * @param {string} pieces The letters that it is in.
 */
export function tryMove(id, text, pieces = "en") {
  const trial = read("trial", id);
  const { shown } = trial;
  const { move } = gameOf(trial, shown).play(text, { pieces });
  if (!move) return update("trial", { refused: text, pieces }, id);
  const isKnown = trial.moves[shown] === move.coordinate;
  const moves = isKnown ? trial.moves : [...trial.moves.slice(0, shown), move.coordinate];
  update("trial", { moves, shown: shown + 1, refused: "" }, id);
}

/**
 * The move that was tried last, allowed or not, and how many come before it.
 * @param {Readonly<Trial>} trial
 */
export function lastAttempt({ refused, moves, shown }) {
  if (refused) return { move: refused, ply: shown };
  return shown > 0 ? { move: moves[shown - 1], ply: shown - 1 } : undefined;
}

/**
 * Tries the same moves under other house rules, as far as they are allowed.
 * @param {string} id
 * @param {string} rules It throws if the position is not valid under them.
 */
export function retryUnder(id, rules) {
  const trial = read("trial", id);
  const tried = [...trial.moves.slice(0, trial.shown), ...(trial.refused ? [trial.refused] : [])];
  const { plies } = gameOf({ ...trial, rules, moves: tried }).standing();
  const moves = tried.slice(0, plies);
  update("trial", { rules, moves, shown: plies, refused: tried[plies] ?? "" }, id);
}

/**
 * Whether the game still has the position from which its trial started.
 * @param {Match} match
 * @param {Readonly<Trial>} trial
 */
export function fitsGame(match, { ply, fen }) {
  return ply >= 0 && match.copyUpTo(ply).standing().scene.fen === fen;
}

/**
 * Plays the tried moves in a game, under their rules, in place of those that it has from there on.
 * @param {Readonly<Trial>} trial
 * @returns {Change}
 */
export function playOn({ ply, moves, shown, rules }) {
  /** @type {Change["apply"]} */
  function apply(game, options) {
    game.setResult("*");
    for (let left = game.standing().plies; left > ply; left--) game.undo();
    const correction = game.setRules(rules, options);
    if (!correction.misfit) for (const move of moves.slice(0, shown)) game.play(move);
    return correction;
  }
  return { apply, news: t("news.playedOn"), stop: "" };
}
