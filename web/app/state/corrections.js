// Changing the moves that a game already has. The library says whether the later ones still fit.

import { turnOf } from "../../shared/fen.js";
import { lang, noted, t } from "../say.js";
import { mainLineOf } from "./main-line.js";
import { settledText } from "./review.js";
import { DEFAULTS, update } from "./store.js";

/** @import { Correction, Game } from "portalchess" */
/** @import { Stop } from "../../shared/types.js" */
/** @import { Match } from "./match.js" */

/**
 * @typedef {object} Change
 * @property {(game: Game, options: { drop: boolean, lang?: string }) => Correction} apply
 * @property {string} news What it has done, once it is made.
 * @property {string} stop The ID of the stop to show then.
 * @property {number} [settled] How many first moves are beyond doubt after it.
 */

/**
 * @param {Match} match
 * @param {Change} change
 * @param {boolean} drop Whether the moves that no longer fit are to go.
 * @returns {Correction} The game is as it was, unless this is applied.
 */
export function correct(match, change, drop = false) {
  const game = match.copy();
  const correction = change.apply(game, { drop, lang });
  if (correction.isApplied) {
    const count = correction.misfit?.moves.length ?? 0;
    const dropped = count > 0 ? noted("news-dropped", { count }) : "";
    match.replace(game.ppgn(), change.news + dropped);
    match.look({ stop: change.stop });
  }
  return correction;
}

/**
 * Hands the moves that no longer fit to repair. The game stays as it is until that is accepted.
 * @param {Match} match
 * @param {Change} change
 * @param {string} text The corrected game with all its later moves.
 */
export function startRepair(match, change, text) {
  const fitting = match.copy();
  change.apply(fitting, { drop: true });
  const { rules } = fitting.standing();
  const settled = mainLineOf(fitting).slice(0, change.settled);
  const given = settled.map((move) => settledText(move, rules));
  update("answers", { ...DEFAULTS.answers, text, given, base: match.kept.ppgn }, match.id);
  match.look({ isCorrecting: false });
}

/**
 * @param {Match} match
 * @param {Stop} stop Its move goes with all after it, and so does the one that a computer answers.
 */
export function takeBack(match, stop) {
  const isComputers = match.kept.computer?.color === turnOf(stop.previous?.scene.fen ?? "");
  const first = isComputers && stop.previous?.previous ? stop.previous : stop;
  const count = match.standing.plies - first.ply + 1;
  const news = noted("news-taken-back", { count, move: first.title });
  match.replace(match.copyUpTo(first.ply - 1).ppgn(), news);
}

/**
 * What is lost when a game goes on differently after so many moves.
 * @param {Match} match
 * @param {number} ply
 */
export function lossFrom({ standing, isOver }, ply) {
  const count = standing.plies - ply;
  const moves = count > 0 && t("change-moves-go", { count });
  return [moves, isOver && t("change-result-goes"), t("change-undoable")].filter(Boolean).join(" ");
}

/**
 * @param {Match} match
 * @param {Game} game It with other moves from some point on.
 */
export function playOn(match, game) {
  const result = match.isOver ? noted("news-result-taken-back") : "";
  match.replace(match.afterMoving(game), noted("news-played-on") + result);
}

/** @param {Match} match It has ended by a resignation or by a draw that was agreed or claimed. */
export function takeBackResult(match) {
  match.replace(match.copyUpTo(match.standing.plies).ppgn(), noted("news-result-taken-back"));
}

/**
 * @param {string} rules
 * @param {string} stop
 * @returns {Change}
 */
export function changeOfRules(rules, stop) {
  return {
    apply: (game, options) => game.setRules(rules, options),
    news: noted("news-rules"),
    stop,
  };
}

/**
 * @param {number} ply How many moves come before it.
 * @param {string} move
 * @param {{ move: string, old: string }} names Those of the new move and the old, as they are shown.
 * @returns {Change}
 */
export function replacement(ply, move, names) {
  return {
    apply: (game, options) => game.replaceMove(ply, move, options),
    news: noted("news-replaced", names),
    stop: `ply-${ply + 1}`,
    settled: ply + 1,
  };
}

/**
 * @param {Stop} stop Its move goes with the answer, so that the later ones keep their players.
 * @returns {Change}
 */
export function removal({ ply, title }) {
  return {
    apply: (game, options) => game.removeMove(ply - 1, { ...options, count: 2 }),
    news: noted("news-removed", { move: title }),
    stop: `ply-${ply - 1}`,
    settled: ply - 1,
  };
}
