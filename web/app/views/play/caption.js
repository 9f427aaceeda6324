// What is said beside the board of a stored game.

import { stateElement, trailElement, wordsElement } from "../../../shared/caption.js";
import { html } from "../../../shared/dom.js";
import { chip, goTo } from "../../forms.js";
import { t } from "../../say.js";
import { computersMove } from "../../state/opponent.js";
import { progressNote } from "../page.js";
import { endingOf } from "./ending.js";

/** @import { Stop } from "../../../shared/types.js" */
/** @import { BoardScreen } from "../../board/screen.js" */
/** @import { Match } from "../../state/match.js" */

/**
 * @param {Match} match
 * @param {BoardScreen} screen
 * @param {Stop} stop
 */
export function captionOfGame(match, screen, stop) {
  const isLast = stop === screen.lastStop;
  const search = match.isComputersTurn ? computersMove(match) : undefined;
  if (search?.error) return progressNote(search, "");
  const ending = isLast && match.isOver && endingOf(match).join(" ");
  const standing = html(
    "div",
    { class: "standing" },
    ending ? html("p", { class: "state over" }, ending) : stateElement(stop.scene),
    isLast && search && html("small", { class: "thinking" }, t("game.thinking")),
    ...offers(match, screen, stop),
    trailElement(stop, (target) => screen.go(target)),
  );
  return [standing, ...(screen.remark.length > 0 ? screen.remark : story(match, stop, isLast))];
}

/**
 * These stay, whatever else is said.
 * @param {Match} match
 * @param {BoardScreen} screen
 * @param {Stop} stop
 */
function offers(match, screen, stop) {
  const isLast = stop === screen.lastStop;
  const canClaim = isLast && !match.isOver && match.standing.canClaimDraw;
  return [
    canClaim && chip(t("end.claim"), () => match.end("1/2-1/2")),
    !isLast && chip(t("game.toEnd"), () => screen.go(screen.lastStop)),
    match.isBeingRepaired && chip(t("game.resumeRepair"), () => goTo(`#mend/${match.id}`)),
  ];
}

/**
 * @param {Match} match
 * @param {Stop} stop
 * @param {boolean} isLast
 */
function story(match, stop, isLast) {
  const { news, undoable, isCorrecting } = match.place;
  if (isCorrecting && stop.next) {
    return [html("p", { class: "news" }, t("game.correcting", { move: stop.next.title }))];
  }
  const undo = undoable > 0 && chip(t("app.undo"), () => match.undo());
  const hint = isLast && hintOf(match);
  const notice = [news, hint].filter(Boolean).join(" ");
  return [notice && html("p", { class: "news" }, notice, " ", undo), wordsElement(stop)];
}

/** @param {Match} match What the player is to do next, where that is not plain. */
function hintOf(match) {
  const { turn, status } = match.standing;
  if (match.isOver || match.isComputersTurn) return "";
  if (match.mustSend) return t("game.mustSend", { player: match.nameOf(turn) });
  if (match.isAway) return t("game.waiting", { player: match.nameOf(turn) });
  if (match.kept.side && match.place.news) return t("game.answer");
  return status === "setup" ? t("game.place") : "";
}
