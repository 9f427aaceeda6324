// A diagnostic of the library, in plain words.

import { html } from "../shared/dom.js";
import { ruleButtons } from "./rulebook.js";
import { t } from "./say.js";

/** @import { Diagnostic } from "portalchess" */

/** @param {Diagnostic} refusal */
export function reasonElement({ message }) {
  return html("p", { class: "bad" }, t("move-refused", { reason: message }));
}

/**
 * Why a move was refused, and the rules that say so.
 * @param {Diagnostic} refusal
 * @param {import("../shared/dom.js").Child[]} ways What else can be done about it.
 */
export function refusalOf(refusal, ...ways) {
  return [
    reasonElement(refusal),
    html("p", { class: "chips" }, ...ways, ...ruleButtons(refusal.rules)),
  ];
}

/**
 * A line of the user's text, around the token at a column.
 * @param {string | undefined} line
 * @param {number} column From 1, in characters.
 * @param {string} token
 */
export function excerptOf(line = "", column, token) {
  const CONTEXT = 24;
  const characters = [...line];
  const start = column - 1;
  const end = start + [...token].length;
  const before = characters.slice(Math.max(0, start - CONTEXT), start).join("");
  const after = characters.slice(end, end + CONTEXT).join("");
  return html(
    "code",
    { class: "excerpt" },
    start > CONTEXT && "…",
    before,
    html("mark", {}, characters.slice(start, end).join("")),
    after,
    end + CONTEXT < characters.length && "…",
  );
}
