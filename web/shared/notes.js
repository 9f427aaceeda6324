// Comments and annotation glyphs, as people read them.

import { html } from "./dom.js";

/** @type {Record<number, [glyph: string, meaning: string]>} */
const NAGS = {
  1: ["!", "good move"],
  2: ["?", "mistake"],
  3: ["!!", "brilliant move"],
  4: ["??", "blunder"],
  5: ["!?", "interesting move"],
  6: ["?!", "dubious move"],
  7: ["□", "forced move"],
  8: ["□", "only move"],
  9: ["??", "worst move"],
  10: ["=", "equal"],
  11: ["=", "equal and quiet"],
  12: ["=", "equal and active"],
  13: ["∞", "unclear"],
  14: ["+=", "White is slightly better"],
  15: ["=+", "Black is slightly better"],
  16: ["±", "White is better"],
  17: ["∓", "Black is better"],
  18: ["+−", "White is winning"],
  19: ["−+", "Black is winning"],
  20: ["+−", "White is crushing"],
  21: ["−+", "Black is crushing"],
  140: ["∆", "with the idea"],
  141: ["∇", "aimed against"],
  142: ["≥", "better is"],
  143: ["≤", "worse is"],
  144: ["=", "equivalent is"],
  145: ["RR", "editor's comment"],
  146: ["N", "novelty"],
};

/** @type {Record<number, [glyph: string, meaning: string]>} White's NAG. Black's is the next. */
const PAIRED_NAGS = {
  22: ["⊙", "is in zugzwang"],
  26: ["○", "has more space"],
  32: ["↻", "leads in development"],
  36: ["↑", "has the initiative"],
  40: ["→", "has the attack"],
  44: ["=∞", "has compensation"],
  130: ["↔", "has some counterplay"],
  132: ["↔", "has counterplay"],
  136: ["⊕", "is short of time"],
  138: ["⊕", "is in time trouble"],
};

/** @type {Record<string, string>} The names of commands in comments, as in [%clk 0:05:00]. */
const COMMANDS = { clk: "Clock", emt: "Time spent", egt: "Game time", eval: "Evaluation" };

/** @type {[written: RegExp, shown: string][]} A repair's notes are terse, to keep a file short. */
const REPAIR_NOTES = [
  [/^(repair: (?:sheet \d: )?)left out/, "$1this move is missing from the sheet"],
  [/^(repair: (?:sheet \d: )?)not written/, "$1this move is blank on the sheet"],
  [/^(repair: (?:sheet \d: )?)written /, "$1the sheet has "],
  [/^repair: /, "Repaired: "],
];

/** @param {string} comment */
export const isRepairNote = (comment) => /^repair:\s/.test(comment);

/** @param {number} nag */
export function glyphElement(nag) {
  const isBlacks = nag % 2 === 1;
  const paired = PAIRED_NAGS[isBlacks ? nag - 1 : nag];
  const [glyph, meaning] = paired
    ? [paired[0], `${isBlacks ? "Black" : "White"} ${paired[1]}`]
    : (NAGS[nag] ?? [`(note ${nag})`, `annotation ${nag}`]);
  const gap = /^[!?]/.test(glyph) ? "" : "\u00a0";
  return html("abbr", { class: "glyph", title: meaning }, gap + glyph);
}

/**
 * @param {string} name
 * @param {string} value
 */
function commandElement(name, value) {
  const isDrawing = name === "csl" || name === "cal";
  if (isDrawing) {
    const marks = value.split(",").map((mark) => mark.match(/[a-h][1-8]/g)?.join("→") ?? "");
    return html("span", { class: "command", title: "Pointed out" }, marks.join(" "));
  }
  const title = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : null;
  const attributes = { class: name === "clk" ? "command clock" : "command", title };
  return html("span", attributes, title ? value : `${name} ${value}`);
}

/** @param {string} text */
export function commentElement(text) {
  const comment = html("span", { class: "comment" });
  const line = text.replace(/\s+/g, " ");
  const shown = REPAIR_NOTES.reduce((note, [written, words]) => note.replace(written, words), line);
  // Splitting leaves the plain text, then a command's name and value, and so on in threes.
  const parts = shown.split(/\[%(\w+)\s([^[\]]*)\]/);
  for (let index = 0; index < parts.length; index += 3) {
    const [plain, name, value] = parts.slice(index, index + 3);
    comment.append(plain);
    if (name) comment.append(commandElement(name, value.trim()));
  }
  return comment;
}
