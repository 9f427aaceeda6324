// The end of a game.

import { html, iconButton } from "../../../shared/dom.js";
import { actionRow, goTo, openMenu } from "../../forms.js";
import { noted, retold, t } from "../../say.js";
import { sendAtOnce } from "../../sharing/send.js";
import { beginRematch } from "../../state/beginning.js";
import { otherColor } from "../../state/match.js";

/** @import { Match } from "../../state/match.js" */
/** @import { Color } from "../../state/state.js" */

/** @param {Match} match It is over. Its verdict and the cause come as messages to be stored. */
export function notedEndingOf(match) {
  const { result, status, canClaimDraw } = match.standing;
  // A game from a file has its result, but nothing says how it came about.
  const wasPlayedHere = match.kept.identity !== null && !match.tags.Termination;
  if (result === "1/2-1/2") {
    const isChosen = wasPlayedHere && !match.hasEndedByItself;
    return [noted("end-draw"), isChosen ? noted(canClaimDraw ? "end-claimed" : "end-agreed") : ""];
  }
  const winner = result === "1-0" ? "white" : "black";
  const resigned = wasPlayedHere ? noted("end-resigned", match.player(otherColor(winner))) : "";
  const verdict = noted("end-wins", match.player(winner));
  return [verdict, status === "checkmate" ? noted("end-mate") : resigned];
}

/** @param {Match} match It is over. The library names the draws that come by themselves. */
export function endingOf(match) {
  const { state, is_over: isOver } = match.standing.scene;
  const [verdict, cause] = notedEndingOf(match).map(retold);
  return [verdict, cause || (isOver && state ? t("end-state", { state }) : "")];
}

/** @param {Match} match */
export function rematchAction(match) {
  const act = () => goTo(`#play/${beginRematch(match)}`);
  return { label: t("end-rematch"), act, isPrimary: !match.mustSend };
}

/** @param {Match} match */
export function analysisAction({ id, isOver, standing }) {
  const act = () => goTo(`#analysis/${id}`);
  return isOver && standing.plies > 0 && { label: t("analysis-title"), act };
}

/** @param {Match} match The card lies over the board until it is put away. */
export function finaleOf(match) {
  const [verdict, cause] = endingOf(match);
  const send = { label: t("end-send"), act: () => sendAtOnce(match), isPrimary: true };
  return [
    iconButton("close", t("end-see-board"), () => match.look({ isFresh: false })),
    html("p", { class: "score" }, match.standing.result.replaceAll("1/2", "½").replace("-", " – ")),
    html("h2", {}, verdict),
    html("p", {}, cause),
    actionRow(match.mustSend && send, analysisAction(match), rematchAction(match)),
  ];
}

/** @param {Match} match */
export function openResults(match) {
  const colors = /** @type {Color[]} */ (["white", "black"]);
  const resignations = colors
    .filter((color) => (match.ownColor ?? color) === color)
    .map((color) => ({
      label: t("end-resign", match.player(color)),
      detail: t("end-wins", match.player(otherColor(color))),
      act: () => match.end(color === "white" ? "0-1" : "1-0"),
    }));
  openMenu(t("menu-end"), [...resignations, drawAction(match)]);
}

/** @param {Match} match By link a draw is an offer, which the other player accepts or not. */
export function drawAction(match) {
  const { side } = match.kept;
  const draw = { detail: t("end-no-winner"), act: () => match.end("1/2-1/2") };
  if (match.standing.canClaimDraw) return { ...draw, label: t("end-claim") };
  if (!side) return { ...draw, label: t("end-agree") };
  if (match.offer === otherColor(side)) return { ...draw, label: t("end-accept") };
  const offer = {
    label: t("end-offer"),
    detail: t("end-offer-detail"),
    act: () => match.offerDraw(side),
  };
  return match.offer === side ? undefined : offer;
}
