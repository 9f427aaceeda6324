// The end of a game.

import { html, iconButton, sentence } from "../../../shared/dom.js";
import { actionRow, goTo, openMenu } from "../../forms.js";
import { t } from "../../say.js";
import { sendAtOnce } from "../../sharing/send.js";
import { beginRematch } from "../../state/beginning.js";
import { otherColor } from "../../state/match.js";

/** @import { Match } from "../../state/match.js" */
/** @import { Color } from "../../state/state.js" */

/**
 * @param {Match} match It is over.
 * @returns {[verdict: string, cause: string]}
 */
export function endingOf(match) {
  const { result, status, scene, canClaimDraw } = match.standing;
  // A game from a file has its result, but nothing says how it came about.
  const wasPlayedHere = match.kept.identity !== null && !match.tags.Termination;
  if (result === "1/2-1/2") {
    const chosen = wasPlayedHere ? t(canClaimDraw ? "end.claimed" : "end.agreed") : "";
    return [t("end.draw"), match.hasEndedByItself ? sentence(scene.state ?? "") : chosen];
  }
  const winner = result === "1-0" ? "white" : "black";
  const loser = { player: match.nameOf(otherColor(winner)) };
  const resigned = wasPlayedHere ? t("end.resigned", loser) : "";
  const verdict = t("end.wins", { player: match.nameOf(winner) });
  return [verdict, status === "checkmate" ? t("end.mate") : resigned];
}

/** @param {Match} match */
export function rematchAction(match) {
  const act = () => goTo(`#play/${beginRematch(match)}`);
  return { label: t("end.rematch"), act, isPrimary: !match.mustSend };
}

/** @param {Match} match The card lies over the board until it is put away. */
export function finaleOf(match) {
  const [verdict, cause] = endingOf(match);
  const send = { label: t("end.send"), act: () => sendAtOnce(match), isPrimary: true };
  return [
    iconButton("close", t("end.seeBoard"), () => match.look({ isFresh: false })),
    html("p", { class: "score" }, match.standing.result.replaceAll("1/2", "½").replace("-", " – ")),
    html("h2", {}, verdict),
    html("p", {}, cause),
    actionRow(match.mustSend && send, rematchAction(match)),
  ];
}

/** @param {Match} match */
export function openResults(match) {
  const colors = /** @type {Color[]} */ (["white", "black"]);
  const resignations = colors
    .filter((color) => (match.ownColor ?? color) === color)
    .map((color) => ({
      label: t("end.resign", { player: match.nameOf(color) }),
      detail: t("end.wins", { player: match.nameOf(otherColor(color)) }),
      act: () => match.end(color === "white" ? "0-1" : "1-0"),
    }));
  openMenu(t("menu.end"), [...resignations, drawAction(match)]);
}

/** @param {Match} match By link a draw is an offer, which the other player accepts or not. */
export function drawAction(match) {
  const { side } = match.kept;
  const draw = { detail: t("end.noWinner"), act: () => match.end("1/2-1/2") };
  if (match.standing.canClaimDraw) return { ...draw, label: t("end.claim") };
  if (!side) return { ...draw, label: t("end.agree") };
  if (match.offer === otherColor(side)) return { ...draw, label: t("end.accept") };
  const offer = {
    label: t("end.offer"),
    detail: t("end.offerDetail"),
    act: () => match.offerDraw(side),
  };
  return match.offer === side ? undefined : offer;
}
