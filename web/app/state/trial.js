// Moves that are tried in a position, to settle an argument or to learn a rule.

import { Game } from "portalchess";
import { turnOf } from "../../shared/fen.js";
import { lang } from "../say.js";
import { gameAt, mainLineOf } from "./main-line.js";
import { DEFAULTS, read, update } from "./store.js";

/** @import { Stop } from "../../shared/types.js" */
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
 * A trial that has the stop's own move as its first, since that is the one in dispute.
 * @param {Match} match
 * @param {Stop} stop
 */
function trialAt({ standing: { rules } }, stop) {
  const moves = stop.coordinate ? [stop.coordinate] : [];
  const { scene, ply } = (stop.coordinate && stop.previous) || stop;
  const origin = gameAt(stop, rules).ppgn();
  const start = { fen: scene.fen, rules, origin, ply: stop.line.number === 0 ? ply : -1 };
  return { ...DEFAULTS.trial, ...start, moves, shown: moves.length };
}

/**
 * Goes on with the game's trial as it was left, if that started from this stop.
 * @param {Match} match
 * @param {Stop} stop
 */
export function resumeTrial(match, stop) {
  const trial = trialAt(match, stop);
  if (read("trial", match.id).origin !== trial.origin) update("trial", trial, match.id);
}

/**
 * Shows the verdict of the game's own rules.
 * @param {Match} match
 * @param {Stop} stop
 * @param {string} [move] One that is tried after it. Without one, its own move is judged.
 */
export function beginDispute(match, stop, move) {
  const trial = trialAt(match, stop);
  const old = read("trial", match.id);
  const fits = old.origin === trial.origin && old.rules === trial.rules;
  const isKept = fits && trial.moves.every((it, index) => old.moves[index] === it);
  update("trial", isKept ? { ...trial, moves: old.moves } : trial, match.id);
  if (move) tryMove(match.id, move);
}

/**
 * @param {Readonly<Trial>} trial It throws if its position is not valid.
 * @param {number} plies
 */
export function gameOf({ fen, rules, moves }, plies = moves.length) {
  const game = new Game({ fen, rules, lang });
  moves.slice(0, plies).every((move) => !game.play(move).refusal);
  return game;
}

/**
 * Why the trial's refused move is not allowed. It is judged after the moves of its game, which tell
 * why a king may no longer castle.
 * @param {Readonly<Trial>} trial
 * @param {import("portalchess").Letters} letters
 */
export function refusalIn(trial, letters) {
  const { origin, fen, rules, moves, shown, refused } = trial;
  const game = origin ? Game.read(origin) : new Game({ fen, rules });
  if (game.standing().scene.fen !== fen) game.undo();
  const fits = game.setRules(rules).isApplied && game.standing().scene.fen === fen;
  if (fits) for (const move of moves.slice(0, shown)) game.play(move);
  return (fits ? game : gameOf(trial, shown)).refusal(refused, letters);
}

/**
 * Plays a move in the position that is shown, or notes that it was refused.
 * @param {string} id
 * @param {string} attempted As the library has spelled it.
 */
export function tryMove(id, attempted) {
  const trial = read("trial", id);
  const { shown } = trial;
  const { move } = gameOf(trial, shown).play(attempted);
  if (!move) return update("trial", { refused: attempted }, id);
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
 * Tries the same moves under other house rules, as far as they are allowed. The rest are kept, for
 * rules that allow them again.
 * @param {string} id
 * @param {string} rules It throws if the position is not valid under them.
 */
export function retryUnder(id, rules) {
  const trial = read("trial", id);
  const { plies } = gameOf({ ...trial, rules }, trial.shown).standing();
  const refused = plies < trial.shown ? trial.moves[plies] : trial.refused;
  update("trial", { rules, shown: plies, refused: "" }, id);
  if (refused) tryMove(id, refused);
}

/**
 * What a game would become with the tried moves that it does not have, under their rules.
 * @param {Match} match
 * @param {Readonly<Trial>} trial
 */
export function withTriedMoves(match, trial) {
  const played = mainLineOf(match.game).slice(trial.ply);
  const tried = trial.ply < 0 ? [] : mainLineOf(gameOf(trial, trial.shown));
  const shared = tried.findIndex(({ move }, index) => move !== played[index]?.move);
  if (shared < 0) return undefined;
  const { side } = match.kept;
  const friends = tried.findIndex(
    ({ fen }, index) => side && index >= shared && turnOf(fen) !== side,
  );
  const moves = tried.slice(shared, friends < 0 ? undefined : friends);
  const ply = trial.ply + shared;
  const game = match.copyUpTo(ply);
  const fits =
    game.setRules(trial.rules).isApplied && game.standing().scene.fen === tried[shared].fen;
  for (const { move } of fits ? moves : []) game.play(move);
  return { game, ply, fits, count: moves.length, hasFriendsMoves: friends >= 0 };
}
