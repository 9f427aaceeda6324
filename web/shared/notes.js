// Comments and annotation glyphs, as people read them.

import { html } from "./dom.js";
import { phrase } from "./phrase.js";

/** @type {Record<number, string>} */
// prettier-ignore
const GLYPHS = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 8: "□", 9: "??",
  10: "=", 11: "=", 12: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓", 18: "+−",
  19: "−+", 20: "+−", 21: "−+", 22: "⊙", 23: "⊙", 26: "○", 27: "○", 32: "↻", 33: "↻",
  36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞", 130: "↔", 131: "↔", 132: "↔",
  133: "↔", 136: "⊕", 137: "⊕", 138: "⊕", 139: "⊕", 140: "∆", 141: "∇", 142: "≥", 143: "≤",
  144: "=", 145: "RR", 146: "N",
};

/** The commands in comments that have a name, as in [%clk 0:05:00]. */
const COMMANDS = ["clk", "emt", "egt", "eval"];

/** @type {[stored: RegExp, id: string][]} A repair's notes are a format, in terse English. */
const REPAIR_NOTES = [
  [/^left out$/, "repair-left-out"],
  [/^not written$/, "repair-blank"],
  [/^an empty cell stood here$/, "repair-empty-cell"],
  [/^not a legal variation: (.*)/, "repair-variation"],
  [/^could not be read: (.*)/, "repair-unread"],
  [/^(\d+) more moves? could not be read$/, "repair-unread-moves"],
  [/^written (.*)/, "repair-written"],
  [/(.*) was written twice$/, "repair-doubled"],
  [/(.*) was in the other column$/, "repair-swapped"],
  [/(.*) was in the other row$/, "repair-transposed"],
  [/(.*) was written here$/, "repair-extra"],
];

/** @param {string} comment */
export const isRepairNote = (comment) => /^repair:\s/.test(comment);

/** @param {string} comment One that is no note of a repair stays as it is. */
function repairNoteOf(comment) {
  const [, sheet, slip = "", moves] =
    /^repair: (?:sheet (\d): )?(.*?)(?:; or (.*))?$/.exec(comment) ?? [];
  const [stored, id] = REPAIR_NOTES.find(([stored]) => stored.test(slip)) ?? [];
  if (!stored || !id) return comment;
  const change = phrase(id, { written: stored.exec(slip)?.[1] ?? "" });
  const note = phrase(sheet ? "repair-note-of-sheet" : "repair-note", { sheet, change });
  return moves ? phrase("repair-alternatives", { note, moves }) : note;
}

/** @param {number} nag */
export function glyphElement(nag) {
  const glyph = GLYPHS[nag] ?? phrase("glyph-unknown", { nag });
  const title = nag in GLYPHS ? phrase(`nag-${nag}`) : phrase("nag-unknown", { nag });
  const gap = /^[!?]/.test(glyph) ? "" : "\u00a0";
  return html("abbr", { class: "glyph", title }, gap + glyph);
}

/**
 * @param {string} name
 * @param {string} value
 */
function commandElement(name, value) {
  const isDrawing = name === "csl" || name === "cal";
  if (isDrawing) {
    const marks = value.split(",").map((mark) => mark.match(/[a-h][1-8]/g)?.join("→") ?? "");
    return html("span", { class: "command", title: phrase("command-drawing") }, marks.join(" "));
  }
  const title = COMMANDS.includes(name) && phrase(`command-${name}`);
  const attributes = { class: name === "clk" ? "command clock" : "command", title };
  return html("span", attributes, title ? value : `${name} ${value}`);
}

/** @param {string} text */
export function commentElement(text) {
  const comment = html("span", { class: "comment" });
  const shown = repairNoteOf(text.replace(/\s+/g, " "));
  // Splitting leaves the plain text, then a command's name and value, and so on in threes.
  const parts = shown.split(/\[%(\w+)\s([^[\]]*)\]/);
  for (let index = 0; index < parts.length; index += 3) {
    const [plain, name, value] = parts.slice(index, index + 3);
    comment.append(plain);
    // By [%added] an analysis only knows its own variations again.
    if (name && name !== "added") comment.append(commandElement(name, value.trim()));
  }
  return comment;
}
