// The text that is being checked, and the games in it.

import { inBackground, outcomeOf } from "../background.js";
import { t } from "../say.js";
import { Review, playedIn } from "./review.js";
import { DEFAULTS, read, update } from "./store.js";

/** @import { Checked, Sheet, Solved } from "../worker.js" */
/** @import { Answers, Sheets } from "./state.js" */
/** @typedef {ReturnType<typeof progressOf>[number]} Progress */

export const SAMPLE = `[Event "A score sheet with three slips"]

1. O@e4 O@a5 2. e4>a5 Nc6 3. Nf6 Nxa5>e4 4. d3 Ob4
5. dxe4>b4 e6 6. Bd2 Bxb4>e4 7. O-O Qe7 8. ??? Qb4
9. Bxe4>xb4 1-0
`;

/** A phone runs out of memory on more. */
const MOST_BYTES = 20_000_000;
const MOST_SHELVED = 8;
/** A shorter text is a move or two, which is typed over all the time. */
const LEAST_SHELVED = 12;

/** @param {Sheets} sheets They can be had back from the shelf. */
function shelve(sheets) {
  const { text, copy } = sheets;
  if (!(text + copy).trim() || (text === SAMPLE && !copy)) return;
  const others = read("shelf").earlier.filter((it) => it.text !== text || it.copy !== copy);
  update("shelf", { earlier: [sheets, ...others].slice(0, MOST_SHELVED) });
}

/** @param {Partial<Sheets>} sheets Take the place of the present ones, which go on the shelf. */
function replaceSheets(sheets) {
  shelve(read("sheets"));
  update("sheets", sheets);
}

/** @param {string} text Is checked alone, and as its own tags say. */
export function startSheets(text) {
  replaceSheets({ ...DEFAULTS.sheets, text });
}

/** @param {Sheets} sheets */
export function unshelve(sheets) {
  const earlier = read("shelf").earlier.filter((it) => it !== sheets);
  update("shelf", { earlier });
  replaceSheets(sheets);
}

/**
 * @param {"text" | "copy"} sheet
 * @param {string} value If it wipes out much of what was there, that goes on the shelf.
 */
export function typeSheet(sheet, value) {
  const old = read("sheets")[sheet];
  // A text area has only LF, and a file keeps its own line ends.
  const typed = value.replaceAll("\n", old.match(/\r\n?|\n/)?.[0] ?? "\n");
  const isSmallEdit = old.length < LEAST_SHELVED || typed.includes(old) || isNearlySame(old, typed);
  if (isSmallEdit) update("sheets", { [sheet]: typed });
  else replaceSheets({ [sheet]: typed, ...(sheet === "text" && { file: "" }) });
}

/**
 * @param {File} file In any encoding.
 * @param {"text" | "copy"} sheet
 */
export async function openFile(file, sheet) {
  if (file.size > MOST_BYTES) throw new Error(t("check.tooLarge"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding, text: first, copy } = read("sheets");
  const text = await inBackground("decode", bytes, encoding || undefined);
  // A second sheet belongs to the first, and goes on the shelf with it.
  if (sheet === "text") replaceSheets({ text, file: file.name, copy: first ? "" : copy });
  else if (copy) replaceSheets({ copy: text });
  else update("sheets", { copy: text });
}

/** Starts the check if it has not begun. */
export function checkedSheets() {
  const { text, copy, pieces, rules } = read("sheets");
  const reading = { pieces: pieces || undefined, rules: rules || undefined };
  return outcomeOf("checkSheets", text, copy, reading);
}

/**
 * How long the start and the end are that two texts share.
 * @param {string} one
 * @param {string} other
 */
function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && one[head] === other[head]) head += 1;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail += 1;
  return { head, tail };
}

/**
 * Whether one text is the other after a small edit in one place.
 * @param {string} one
 * @param {string} other
 */
function isNearlySame(one, other) {
  const LEAST_SHARE = 0.8;
  const { head, tail } = sharedEnds(one, other);
  const isExtended = head > 0 && head >= one.trimEnd().length;
  return isExtended || head + tail >= LEAST_SHARE * Math.max(one.length, other.length);
}

/**
 * The answers that still hold once their text is `edited`: those about the rows that were left alone.
 * @param {Readonly<Answers>} answers
 * @param {string} edited
 */
function outlasting({ text, said }, edited) {
  const { head, tail } = sharedEnds(text, edited);
  if (head >= text.trimEnd().length) return said;
  const numbers = [...text.matchAll(/(?<=^|[\s|])\d+(?=[.),;|\s])/g)];
  if (numbers.length === 0) return [];
  const [first, last] = [head, text.length - tail].map((place) =>
    Number(numbers.findLast(({ index }) => index <= place)?.[0] ?? 0),
  );
  /** @param {string} move With its number. */
  const isEdited = (move) => parseInt(move) >= first && parseInt(move) <= last;
  return said
    .filter(({ move }) => !isEdited(move))
    .map((answer) => ({ ...answer, held: answer.held.filter((move) => !isEdited(move)) }));
}

/** @param {string} text A short name for it: its FNV-1a hash. */
function digestOf(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** @param {Sheet} game Answers belong to what was read and how, so they are there whenever it is. */
function answersId({ text, copy = "", reading }) {
  return `sheet-${digestOf(text + copy + JSON.stringify(reading))}`;
}

/**
 * The answers about a game. After an edit of its text, those about other moves carry over.
 * @param {Sheet} game
 */
export function openAnswers(game) {
  const { text } = game;
  const id = answersId(game);
  const latest = read("answers", read("settings").lastAnswers);
  if (read("answers", id).text !== text) {
    const said = isNearlySame(latest.text, text) ? outlasting(latest, text) : [];
    update("answers", { ...DEFAULTS.answers, text, said }, id);
  }
  update("settings", { lastAnswers: id });
  return id;
}

/** @param {Sheet} game What its repair is to go by. */
export function optionsFor(game) {
  const answers = read("answers", answersId(game));
  // Moves that repair adds after an overruled last one are taken out, and must leave no comment.
  const comments = !answers.said.some(({ isLast }) => isLast);
  return { ...game.reading, copy: game.copy, played: playedIn(answers), comments };
}

/**
 * Takes a game's likeliest repair without a question.
 * @param {Sheet} game
 * @param {Solved} solved
 */
export function acceptRepair(game, solved) {
  if (solved.repair.status === "failed") return;
  const id = answersId(game);
  update("answers", { text: game.text, isAccepted: true }, id);
  new Review(id, solved).record();
}

/** @param {Checked} checked Each game, with what has become of it. */
export function progressOf({ games }) {
  return games.map((game, index) => {
    const { repaired } = read("answers", answersId(game));
    const needsLook = !game.isValid || game.copy !== undefined;
    return { ...game, number: index + 1, repaired, isOpen: needsLook && !repaired, needsLook };
  });
}
