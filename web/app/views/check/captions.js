// What is said beside a game that is being repaired: a question, a move, or how it has come out.

import { languages, spell } from "portalchess";
import { stateOf, wordsElement } from "../../../shared/caption.js";
import { button, html } from "../../../shared/dom.js";
import { readFen, turnOf } from "../../../shared/fen.js";
import { phrase } from "../../../shared/phrase.js";
import { chip, goTo } from "../../forms.js";
import { lang, t } from "../../say.js";
import { numbered } from "../../state/letters.js";
import { acceptTheRest, takeBackAnswer } from "../../state/review.js";
import { storageWarning } from "../page.js";
import { hasGuessedEncoding } from "./encoding.js";
import { findingOf } from "./findings.js";

/** @import { Edit } from "portalchess" */
/** @import { Child } from "../../../shared/dom.js" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Review } from "../../state/review.js" */
/** @import { Subject } from "./review.js" */

/** So many fit in a row. Any other move is made on the board. */
const MOST_CANDIDATES = 4;
const TAG_ERRORS = ["bad-tag", "bad-fen", "unsupported-variant"];

/**
 * What each sheet has for a move.
 * @param {Review} review
 * @param {number} ply
 */
function writtenElement({ repair }, ply) {
  const cells = (repair.written[ply] ?? []).map((text, sheet, sheets) => {
    const name =
      sheets.length > 1 ? t(sheet === 0 ? "review-first" : "review-second") : t("review-written");
    return html(
      "span",
      {},
      name,
      " ",
      text ? html("code", {}, text) : html("i", {}, t("review-blank")),
    );
  });
  return html("p", { class: "written" }, ...cells);
}

/** @param {Stop} stop It has a result. */
const endOf = ({ scene, result }) => t("end-state", { state: stateOf(scene, result) });

/** @param {Review} review Why its repair is only likely, or has failed. */
const causeOf = ({ repair: { reason } }) => reason && phrase("reason", { reason });

/** @param {Review} review */
const undoChip = ({ id, hasAnswers }) =>
  hasAnswers && chip(t("review-undo"), () => takeBackAnswer(id));

/**
 * @param {Review} review
 * @param {Subject} subject
 * @param {Stop} stop The position before the move.
 * @param {Child[]} remark The answer to a touch on the board.
 */
export function questionCaption(review, subject, { ply, scene: { fen } }, remark) {
  const { style, questions, answers } = review;
  const question = t(`review-question-${turnOf(fen)}`, { number: readFen(fen).number });
  const left =
    !answers.isAsking && html("small", {}, t("review-left", { count: questions.length }));
  const candidates = review.candidatesAt(ply).slice(0, MOST_CANDIDATES);
  const buttons = candidates.map((move, index) => {
    const label = spell(fen, move, style);
    return button(label, () => review.answer({ ply, fen, move }), {
      class: index === 0 && "primary",
    });
  });
  const error = subject.firstLine !== undefined && review.errorAt(ply);
  const help = [
    html("p", {}, html("small", {}, t("review-or-on-board")), " ", undoChip(review)),
    error && findingOf(error, review, subject),
  ];
  return [
    html("div", { class: "standing" }, html("p", { class: "state" }, question), left),
    writtenElement(review, ply),
    html("div", { class: "candidates" }, ...buttons),
    storageWarning(),
    ...(remark.length > 0 ? remark : help),
  ];
}

/**
 * @param {Review} review
 * @param {Stop} stop
 */
export function moveCaption(review, stop) {
  if (!stop.previous) return [html("p", {}, t("review-overrule"))];
  if (stop.line.number > 0) return [wordsElement(stop)];
  const change = chip(t("menu-correct", { move: stop.title }), () => review.ask(stop.ply - 1));
  const summary =
    review.questions.length === 0 && chip(t("review-to-outcome"), () => review.look(""));
  const chips = html("p", { class: "chips" }, change, summary);
  return [wordsElement(stop), writtenElement(review, stop.ply - 1), chips];
}

/**
 * @param {Review} review
 * @param {Subject} subject
 * @param {Stop} [stop] The last. A text that is no game has none.
 */
export function outcomeCaption(review, subject, stop) {
  const { repair, report, edits } = review;
  const findings = report.diagnostics.map((it) => findingOf(it, review, subject));
  const omitted = report.omittedDiagnostics;
  if (omitted > 0) findings.push(html("p", {}, t("review-omitted", { count: omitted })));
  const isGuessed = subject.firstLine !== undefined && hasGuessedEncoding();
  const encoding = chip(t("check-encoding"), () => goTo("#check"));
  const notes = [storageWarning(), isGuessed && html("p", {}, t("check-guessed"), " ", encoding)];
  if (review.hasFailed) return [...failureOf(review, stop), ...notes, ...findings];
  const isSure = repair.status !== "likely";
  const verdict =
    edits.length === 0 ? t("review-legal") : t("review-repaired", { count: edits.length });
  const ending = stop?.result && endOf(stop);
  const language = languages({ lang }).find(
    ({ code }) => code !== "en" && code === repair.pieces,
  )?.name;
  const isUnpaired = subject.options.copy !== undefined && repair.written[0]?.length === 1;
  const details = html(
    "details",
    {},
    html("summary", {}, t("review-findings", { count: findings.length })),
    ...findings,
  );
  return [
    html("p", { role: "status" }, html("b", { class: "good" }, verdict), " ", ending),
    ...notes,
    !isSure && html("p", {}, t("review-unsure"), " ", causeOf(review)),
    language && html("p", {}, t("review-letters", { language })),
    isUnpaired && html("p", { class: "bad" }, t("review-unpaired")),
    html("p", { class: "chips" }, ...edits.map((edit) => editChip(review, edit)), undoChip(review)),
    html("p", {}, html("small", {}, t("review-overrule"))),
    findings.length > 0 && details,
  ];
}

/**
 * @param {Review} review
 * @param {Stop | undefined} stop
 */
function failureOf(review, stop) {
  if (!stop) return [];
  const { id, repair } = review;
  const stops = stop.previous
    ? t("review-stops-after", { move: stop.title })
    : t("review-stops-at-start");
  const isInTags =
    review.errors.every(({ code }) => TAG_ERRORS.includes(code)) || review.hasAllMoves;
  const fault = isInTags ? t("review-not-in-moves") : stops;
  const heading = stop.result ? endOf(stop) : fault;
  const accept = review.hasOnlyWrongResult && chip(t("review-use-result"), () => acceptTheRest(id));
  const isExplained = repair.cause === "not-a-slip";
  return [
    html("p", { role: "status" }, html("b", {}, heading), " ", !isExplained && causeOf(review)),
    html("p", { class: "chips" }, accept, undoChip(review)),
  ];
}

/**
 * @param {Review} review
 * @param {Edit} edit
 */
function editChip(review, { written, move, ply, sheet, kind: slip }) {
  const played = move !== null && review.moves[ply];
  const values = { written: written ?? "", move: played ? numbered(played, review.style) : "" };
  const isMoved = slip === "swapped" || slip === "transposed";
  const kind = played ? (isMoved ? "moved" : written ? "replaced" : "added") : "dropped";
  const hasTwoSheets = review.repair.written[0]?.length > 1;
  const edit = t(`review-edit-${kind}`, values);
  const label = hasTwoSheets
    ? t(sheet === 0 ? "review-in-first" : "review-in-second", { edit })
    : edit;
  return chip(label, () => review.ask(ply));
}
