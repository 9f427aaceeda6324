// A diagnostic of a sheet, with the ways to act on it.

import { Game } from "portalchess";
import { html } from "../../../shared/dom.js";
import { phrase } from "../../../shared/phrase.js";
import { excerptOf } from "../../diagnostic.js";
import { chip, goTo } from "../../forms.js";
import { houseRulesLine, ruleButtons } from "../../rulebook.js";
import { t } from "../../say.js";
import { choose } from "../../state/review.js";

/** @import { Diagnostic } from "portalchess" */
/** @import { Review } from "../../state/review.js" */
/** @import { Subject } from "./review.js" */

/** @param {Diagnostic} diagnostic On a sheet, -- is a move that could not be read, and no pass. */
const isGap = ({ code }) => code === "null-move";

/** @param {Diagnostic} diagnostic */
export function complaintOf(diagnostic) {
  const { severity, message: reason } = diagnostic;
  return isGap(diagnostic) ? t("review-gap") : t(`finding-${severity}`, { reason });
}

/**
 * @param {Diagnostic} diagnostic
 * @param {Review} review
 * @param {Subject} subject
 */
export function findingOf(diagnostic, review, { text, firstLine }) {
  const { severity, line, column, end_column: end, token, rules } = diagnostic;
  const words = html("p", {}, complaintOf(diagnostic));
  if (firstLine === undefined) return html("div", { class: `finding ${severity}` }, words);
  const place = firstLine + line - 1;
  const jump = chip(t("review-line", { line: place }), () =>
    goTo(`#check/${place}/${column}/${end}`),
  );
  const cited = isGap(diagnostic) ? [] : ruleButtons(rules);
  const help = diagnostic.fen === null ? diagnostic.help : [];
  return html(
    "div",
    { class: `finding ${severity}` },
    words,
    token && excerptOf(text.split(/\r\n|\r|\n/)[line - 1], column, token),
    ...help.map((advice) => html("p", {}, phrase("advice", { advice }))),
    html("p", { class: "chips" }, jump, ...cited, houseRuleChip(diagnostic, review)),
  );
}

/**
 * The players may have had a house rule that the sheet does not name.
 * @param {Diagnostic} diagnostic
 * @param {Review} review
 */
function houseRuleChip({ severity, fen, token }, { id, report, repair, style }) {
  if (severity !== "error" || !fen || "Rules" in report.tags) return null;
  const game = new Game({ fen, rules: style.rules });
  const tried = game.play(token, { pieces: repair.pieces });
  const attempted = tried.refusal && tried.attempted;
  const ruling = attempted && game.otherRulings(attempted).find((it) => it.isLegal);
  if (!ruling) return null;
  const { rules } = ruling;
  return chip(t("review-under-rules", { rules: houseRulesLine(rules) }), () =>
    choose(id, { rules }),
  );
}
