// Where a trial comes from and leads back to: a stored game, or a position that was set up.

import { Game } from "portalchess";
import { html } from "../../../shared/dom.js";
import { goTo, openMenu } from "../../forms.js";
import { houseRulesLine } from "../../rulebook.js";
import { lang, reasonOf, t } from "../../say.js";
import { beginAsChosen } from "../../state/beginning.js";
import { changeOfRules, lossFrom, playOn } from "../../state/corrections.js";
import { findMatch } from "../../state/match.js";
import { read } from "../../state/store.js";
import { beginTrial, gameOf, tryMove, withTriedMoves } from "../../state/trial.js";
import { failureView, redirect } from "../page.js";
import { makeChange } from "../play/changes.js";
import { TrialView } from "./trial.js";

/** @import { Match } from "../../state/match.js" */
/** @import { View } from "../../types.js" */

/**
 * @param {string} rest The ID of a game, or a query with a position, or nothing.
 * @returns {View}
 */
export function trialView(rest) {
  if (rest.includes("=")) return openQuery(new URLSearchParams(rest));
  const title = t("trial-title");
  if (!rest) {
    const mainAction = () => ({ label: t("trial-play-on"), act: offerNewGame });
    return new TrialView("", { title, back: "#setup", mainAction });
  }
  const match = findMatch(rest);
  if (!match) return redirect(`#play/${rest}`);
  const act = () => offerReturn(findMatch(rest) ?? match);
  const mainAction = () => ({ label: t("trial-play-on"), act, isPrimary: true });
  const { isFlipped } = match;
  return new TrialView(rest, { title, back: `#play/${rest}`, mainAction, isFlipped });
}

/** @param {URLSearchParams} query */
function openQuery(query) {
  try {
    const start = { fen: query.get("fen") ?? undefined, rules: query.get("rules") ?? undefined };
    const { scene, rules } = new Game({ ...start, lang }).standing();
    const move = query.get("move");
    beginTrial("", { fen: scene.fen, rules, shown: 0, refused: "" });
    if (move) tryMove("", move);
    return redirect("#try");
  } catch (error) {
    const wayOut = { label: t("setup-title"), act: () => goTo("#setup") };
    return failureView(t("trial-unopened"), reasonOf(error, "setup-fault"), wayOut);
  }
}

function offerNewGame() {
  const trial = read("trial");
  const start = { fen: gameOf(trial, trial.shown).standing().scene.fen, rules: trial.rules };
  const kinds = /** @type {const} */ (["here", "computer", "link"]);
  const actions = kinds.map((kind) => ({
    label: t(`new-${kind}-title`),
    detail: t(`new-${kind}-about`),
    act: () => goTo(`#play/${beginAsChosen(kind, start)}`),
  }));
  openMenu(t("trial-new-game"), actions);
}

/** @param {Match} match It may take over the house rules of its trial, and the moves. */
function offerReturn(match) {
  const { id } = match;
  const trial = read("trial", id);
  const hasOtherRules = trial.rules !== match.standing.rules;
  const tried = withTriedMoves(match, trial);
  const leave = () => goTo(`#play/${id}`);
  if (!hasOtherRules && !tried) return leave();
  const underRules =
    hasOtherRules && t("trial-under-rules", { rules: houseRulesLine(trial.rules) });
  const withMoves = tried?.fits &&
    tried.count > 0 && {
      label: t("trial-with-moves", { count: tried.count }),
      detail: [underRules, lossFrom(match, tried.ply)].filter(Boolean).join(" "),
      act: () => {
        playOn(match, tried.game);
        leave();
      },
    };
  const withRules = underRules && {
    label: t("trial-with-rules"),
    detail: underRules,
    act: () => makeChange(match, changeOfRules(trial.rules, match.place.stop), leave),
  };
  const stay = { label: t("misfit-cancel"), detail: t("trial-stays-here"), act: leave };
  const limit =
    tried &&
    (tried.fits ? tried.hasFriendsMoves && t("trial-friends-moves") : t("trial-unreached"));
  openMenu(t("trial-return"), [withMoves, withRules || false, stay], limit && html("p", {}, limit));
}
