// A diagnostic of the library, in plain words.

import { html, sentence } from "../shared/dom.js";
import { ruleButton } from "./rulebook.js";

/** @import { Diagnostic } from "portalchess" */

/** @type {[RegExp, string][]} The library names the command line's flags. The app has forms. */
const IN_THE_APP = [
  [/use --input-pieces \w+/, "choose them under Text"],
  [/--input-pieces (\w+)/, 'the piece letters "$1", which can be chosen under Text'],
  [/--rules (.*)/, "the house rules $1, which can be chosen under Text"],
  [/ \(the tag replaces.*/, ""],
  [/.*--encoding.*/, "its encoding can be chosen under Text, before the file is opened"],
  [/portalchess repair/, "Repair"],
  [/.*--allow.*/, ""],
];

/** @param {string} text */
function inTheApp(text) {
  const reworded = IN_THE_APP.reduce((said, [flag, words]) => said.replace(flag, words), text);
  return reworded && sentence(reworded);
}

/** @param {Diagnostic} diagnostic */
export function reasonOf({ message, label }) {
  return `${sentence(message)} ${inTheApp(label ?? "")}`;
}

/** @param {Diagnostic} diagnostic */
export function helpOf({ help }) {
  return [...new Set(help.map(inTheApp))].filter(Boolean);
}

/** @param {Diagnostic} diagnostic */
export function citedRules({ rules }) {
  return rules.map(({ id, summary }) =>
    html("p", { class: "cited" }, ruleButton(id), " ", sentence(summary)),
  );
}

/** @param {Diagnostic} diagnostic Why a move was refused. */
export function refusalOf(diagnostic) {
  const title = html("b", {}, "Not allowed. ");
  const reason = html("p", { class: "bad" }, title, sentence(diagnostic.message));
  return [reason, ...citedRules(diagnostic)];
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
