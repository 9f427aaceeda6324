// What is said beside a game that is being reviewed.

import { html } from "../../../shared/dom.js";
import { t } from "../../say.js";
import { itemInstead } from "../../state/analysis.js";

/** @import { Analysis } from "portalchess" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Match } from "../../state/match.js" */

/**
 * @param {Match} match
 * @param {Analysis} analysis
 */
export function summaryCaption(match, analysis) {
  return /** @type {const} */ (["white", "black"]).map((color) => {
    const counts = t("analysis-counts", { name: match.nameOf(color), ...analysis[color] });
    return html("p", {}, html("i", { class: `disc ${color}` }), counts);
  });
}

/**
 * @param {Analysis["moves"][number]} analyzed
 * @param {Stop} stop That of its move.
 */
export function verdictElement({ judgment }, { title }) {
  return judgment && html("b", { class: "bad" }, t(`analysis-was-${judgment}`, { move: title }));
}

/**
 * The better move, and what the move that was played has overlooked.
 * @param {Match} match
 * @param {Analysis["moves"][number]} analyzed
 * @param {Stop} better
 * @param {boolean} isFound Whether the player has found it.
 */
export function solutionCaption(match, { ply, reply }, better, isFound) {
  const verdict = t(isFound ? "analysis-found" : "analysis-better", { move: better.title });
  const answer = reply && itemInstead(match, ply + 1, reply.coordinate);
  const move = better.line.replaces?.title ?? "";
  const threat = answer && t("analysis-allowed", { move, reply: `${answer.number} ${answer.san}` });
  return [
    html("p", {}, html("b", { class: "good" }, verdict), " ", better.words),
    answer && html("p", {}, html("b", {}, threat), " ", answer.words),
  ];
}
