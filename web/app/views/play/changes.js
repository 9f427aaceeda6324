// Asking how a game is to change, and what is to become of the moves that then no longer fit.

import { html } from "../../../shared/dom.js";
import { goTo, openMenu } from "../../forms.js";
import { notify } from "../../notice.js";
import { noted, reasonOf, t } from "../../say.js";
import { correct, lossFrom, playOn, replacement, startRepair } from "../../state/corrections.js";
import { numbered, playersLetters } from "../../state/letters.js";
import { mainLineOf } from "../../state/main-line.js";
import { beginDispute, resumeTrial } from "../../state/trial.js";

/** @import { Misfit, Move } from "portalchess" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Change } from "../../state/corrections.js" */
/** @import { Match } from "../../state/match.js" */

/**
 * @param {Match} match
 * @param {Change} change
 * @param {() => void} onMade
 */
export function makeChange(match, change, onMade = () => {}) {
  try {
    const { isApplied, misfit } = correct(match, change);
    if (isApplied) onMade();
    else if (misfit) offerWays(match, change, misfit);
  } catch (error) {
    notify(reasonOf(error));
  }
}

/**
 * @param {Match} match
 * @param {Change} change
 * @param {Misfit} misfit
 */
function offerWays(match, change, { ply, moves, diagnostic, ppgn }) {
  const count = moves.length;
  const repair = () => {
    startRepair(match, change, ppgn);
    goTo(`#mend/${match.id}`);
  };
  const drop = () => {
    correct(match, change, true);
    goTo(`#play/${match.id}`);
  };
  const ways = [
    { label: t("misfit-repair"), detail: t("misfit-repair-detail"), act: repair, isPrimary: true },
    { label: t("misfit-drop", { count }), detail: t("change-undoable"), act: drop },
    { label: t("misfit-cancel"), detail: t("misfit-cancel-detail"), act: () => {} },
  ];
  // A move that is put in shifts the later ones by one.
  const broken = mainLineOf(match.game).find((it) => it.ply >= ply - 1 && it.move === moves[0]);
  const move = broken
    ? numbered(broken, { ...playersLetters(), rules: match.standing.rules })
    : moves[0];
  const reason = html("p", {}, t("misfit-at", { move, reason: diagnostic.message }));
  openMenu(t("misfit-title"), ways, reason);
}

/** @type {(match: Match, stop: Stop) => void} */
export function tryFrom(match, stop) {
  resumeTrial(match, stop);
  goTo(`#try/${match.id}`);
}

/** @type {typeof beginDispute} */
export function dispute(match, stop, move) {
  beginDispute(match, stop, move);
  goTo(`#try/${match.id}`);
}

/**
 * A move has been made where the game has another.
 * @param {Match} match
 * @param {Stop} stop The position before both.
 * @param {Stop} recorded
 * @param {Move} move
 */
export function askAboutMove(match, stop, recorded, { coordinate }) {
  const { ply, scene } = stop;
  const style = { ...playersLetters(), rules: match.standing.rules };
  const names = {
    move: numbered({ fen: scene.fen, move: coordinate }, style),
    old: recorded.title,
  };
  const replace = () => makeChange(match, replacement(ply, coordinate, names));
  if (match.place.isCorrecting) return replace();
  /** @type {Change} */
  const insertion = {
    apply: (game, options) => game.insertMove(ply, coordinate, options),
    news: noted("news-inserted", names),
    stop: recorded.id,
    settled: ply + 1,
  };
  const goOn = () => {
    const game = match.copyUpTo(ply);
    game.play(coordinate);
    playOn(match, game);
  };
  openMenu(t("change-title", names), [
    { label: t("change-replace", names), detail: t("change-keeps-later"), act: replace },
    {
      label: t("change-try"),
      detail: t("change-try-detail"),
      act: () => dispute(match, stop, coordinate),
    },
    { label: t("change-play-on"), detail: lossFrom(match, ply), act: goOn },
    {
      label: t("change-insert", names),
      detail: t("change-insert-detail"),
      act: () => makeChange(match, insertion),
    },
  ]);
}
