// How to read the board and the moves.

import { portalShape } from "./board.js";
import { html, svg } from "./dom.js";
import { phrase } from "./phrase.js";

const NOTATION = /** @type {const} */ ([
  ["O@e4", "legend-placement"],
  ["Oe5", "legend-step"],
  ["Bc4>h8", "legend-passage"],
  ["Oe5>a5", "legend-teleport"],
  ["Bxc4>xf6", "legend-captures"],
]);

/** The setting of each house rule that differs from the usual rules. */
export const HOUSE_RULES = [
  "placement=rank-4",
  "blocked=stop",
  "push-capture=no",
  "promotion=queen",
  "blocked-step=illegal",
  "step-capture=no",
];

/** @param {string} setting One that has no name stands for itself. */
export const houseRuleName = (setting) =>
  HOUSE_RULES.includes(setting) ? phrase(`house-${setting.split("=")[0]}`) : setting;

/** @param {string} rules Its settings, such as "blocked=stop". */
export const houseRulesOf = (rules) => rules.split(/[\s,]+/).filter(Boolean);

/** @param {string} bishop Its letter. */
export function legendElement(bishop = "B") {
  /** @param {"white" | "black"} color */
  const sample = (color) =>
    svg(
      "svg",
      { class: "sample", viewBox: "0 0 100 100", "aria-hidden": "true" },
      portalShape(color),
    );
  const rows = [
    [sample("white"), phrase("legend-white")],
    [sample("black"), phrase("legend-black")],
    ...NOTATION.map(([move, meaning]) => [
      html("code", {}, move.replace("B", bishop)),
      phrase(meaning),
    ]),
  ];
  const cells = rows.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return html("dl", { class: "pairs" }, ...cells);
}
