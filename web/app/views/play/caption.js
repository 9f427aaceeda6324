// What is said beside the board of a stored game.

import { stateElement, trailElement, wordsElement } from "../../../shared/caption.js";
import { html } from "../../../shared/dom.js";
import { chip, goTo } from "../../forms.js";
import { retold, t } from "../../say.js";
import { sendAtOnce } from "../../sharing/send.js";
import { otherColor } from "../../state/match.js";
import { computersMove } from "../../state/opponent.js";
import { whyUnsaved } from "../../state/records.js";
import { progressNote } from "../page.js";
import { openPasting } from "../restore.js";
import { dispute } from "./changes.js";
import { analysisAction, drawAction, endingOf } from "./ending.js";
import { openSides } from "./menu.js";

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
    isLast && search && html("small", { class: "thinking" }, t("game-thinking")),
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
  const { offer, kept } = match;
  const mayDraw = match.standing.canClaimDraw || (offer !== null && offer !== kept.side);
  const draw = isLast && !match.isOver && mayDraw && drawAction(match);
  const analysis = analysisAction(match);
  return [
    analysis && chip(analysis.label, analysis.act),
    draw && chip(draw.label, draw.act),
    !isLast && chip(t("game-to-end"), () => screen.go(screen.lastStop)),
    match.isBeingRepaired && chip(t("game-resume-repair"), () => goTo(`#mend/${match.id}`)),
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
    return [html("p", { class: "news" }, t("game-correcting", { move: stop.next.title }))];
  }
  const undo = undoable > 0 && chip(t("undo"), () => match.undo());
  const hint = isLast && hintOf(match);
  // News of a game that is not stored would contradict the warning above it.
  const notice = [!whyUnsaved(match.id) && retold(news), isLast && offerOf(match), hint]
    .filter(Boolean)
    .join(" ");
  const chips = [undo, isLast && linkChip(match)].filter(Boolean);
  const words = wordsElement(stop);
  if (stop.coordinate && match.hasPortals)
    words?.append(
      " ",
      chip(t("game-why"), () => dispute(match, stop)),
    );
  return [
    (notice || chips.length > 0) && html("p", { class: "news" }, notice, " ", ...chips),
    words,
  ];
}

/** @param {Match} match */
function offerOf(match) {
  const { offer, kept } = match;
  if (!offer) return "";
  return offer === kept.side ? t("end-own-offer") : t("end-offered", match.player(offer));
}

/** @param {Match} match What a player by link may need that the main button does not do. */
function linkChip(match) {
  const { side, heard, started, saved } = match.kept;
  if (!side || match.mustSend) return null;
  // A link does not say who has opened it, so it may be the player's own.
  if (heard !== null && started === saved) return chip(t("sides-title"), () => openSides(match));
  if (match.isAway) return chip(t("paste-link"), openPasting);
  // Some systems do not tell the app that sharing was called off.
  return (
    (match.isOver || match.offer === side) && chip(t("game-send-again"), () => sendAtOnce(match))
  );
}

/** @param {Match} match What the player is to do next, where that is not plain. */
function hintOf(match) {
  const { turn, status } = match.standing;
  if (match.isOver || match.isComputersTurn) return "";
  const { side } = match.kept;
  if (side && match.mustSend) return t("game-must-send", match.player(otherColor(side)));
  if (match.isAway) return t("game-waiting", match.player(turn));
  if (side && match.place.news && match.offer !== side) return t("game-answer");
  return status === "setup" ? t("game-place") : "";
}
