// The text that is being checked, and the shelf of those that it has replaced.

import { phrase } from "../../shared/phrase.js";
import { inBackground } from "../background.js";
import { AppError, lang, t } from "../say.js";
import { fromBase64Url, toBase64Url } from "../sharing/packing.js";
import { newId } from "./records.js";
import { DEFAULTS, forget, idsOf, read, update } from "./store.js";

/** @import { Decoded } from "../worker.js" */
/** @import { Answers, Sheets } from "./state.js" */
/** @typedef {"text" | "copy"} Side */
/** @typedef {Decoded & { name: string, bytes: Uint8Array }} Opened */

export const SAMPLE = `1. O@e4 O@a5 2. e4>a5 Nc6 3. Nf6 Nxa5>e4 4. d3 Ob4
5. dxe4>b4 e6 6. Bd2 Bxb4>e4 7. O-O Qe7 8. ??? Qb4
9. Bxe4>xb4 1-0
`;

/** Other programs pass over a line that starts with %. */
export const BACKUP_MARK = "%portalchess-backup ";

/** A phone runs out of memory on more. */
const MOST_BYTES = 20_000_000;
const MOST_SHELVED = 8;
/** A shorter text is a move or two, which is typed over all the time. */
const LEAST_SHELVED = 12;
/** Texts are told apart by their starts, since that is done at each key. */
const COMPARED_LENGTH = 20_000;
const SPREADSHEET = /\.(xls[xmb]?|ods|numbers)$/i;
const PACKED = /\.(gz|zip|zst|bz2)$/i;

/** The earlier texts, the latest first. */
export const shelved = () => read("shelf").earlier.map((it) => ({ ...DEFAULTS.sheets, ...it }));

/** @type {(one: Sheets, other: Sheets) => boolean} */
const haveSameTexts = (one, other) => one.text === other.text && one.copy === other.copy;

/**
 * @param {Sheets} sheets Become the present ones.
 * @param {Sheets[]} earlier Go on the shelf. The choices about any that fall off it go too.
 * @param {number} room A shelf that a backup has overfilled loses only one text for each new one.
 */
function arrange(sheets, earlier, room = Math.max(MOST_SHELVED, shelved().length)) {
  const worthKeeping = earlier
    .filter(({ text, copy }) => (text + copy).trim() && (text !== SAMPLE || copy))
    .filter((it, index, all) => all.findIndex((other) => haveSameTexts(it, other)) === index)
    .filter((it) => !haveSameTexts(it, sheets))
    .slice(0, room);
  update("shelf", { earlier: worthKeeping });
  update("sheets", sheets);
  const kept = [sheets, ...worthKeeping];
  // Of two equal texts only one stays, so it gets the answers about the other.
  for (const twin of earlier) {
    const heir = kept.find((it) => haveSameTexts(it, twin));
    if (!heir || heir.id === twin.id) continue;
    for (const own of idsOf("answers", twin.id))
      joinAnswers(heir.id + own.slice(twin.id.length), read("answers", own));
  }
  const living = kept.map(({ id }) => id);
  for (const { id } of earlier.filter(({ id }) => !living.includes(id))) {
    for (const part of /** @type {const} */ (["answers", "original", "seen"])) {
      for (const own of idsOf(part, id)) forget(part, own);
    }
  }
}

/**
 * Adds other answers about the same game. Those that are here come last, so they count.
 * @param {string} id
 * @param {Readonly<Answers>} theirs
 */
export function joinAnswers(id, theirs) {
  const own = read("answers", id);
  if (!own.text) return update("answers", theirs, id);
  if (own.text !== theirs.text) return;
  const [here, there] = [own, theirs].map(({ said }) => said.map((it) => JSON.stringify(it)));
  const onlyHere = own.said.filter((_, index) => !there.includes(here[index]));
  const hasNews = there.some((it) => !here.includes(it));
  if (!hasNews && (own.repaired || !theirs.repaired)) return;
  const said = hasNews ? [...theirs.said, ...onlyHere] : own.said;
  const wanted = own.wanted || theirs.wanted || ((own.repaired || theirs.repaired) && "again");
  update("answers", { said, wanted, stop: "", isAsking: false, repaired: "" }, id);
}

/** @param {Sheets} sheets Take the place of the present ones, which go on the shelf. */
export function replaceSheets(sheets) {
  arrange(sheets, [read("sheets"), ...shelved()]);
}

/**
 * A new text starts with no second sheet and no letters. One that has been here before gets them
 * back, with its choices. A file has been here only if its text is the very same.
 * @param {string} text
 */
export function startSheets(text, file = "") {
  const present = read("sheets");
  const known = [present, ...shelved()].filter((it) => it.text.trim());
  const before =
    known.find((it) => it.text === text) ?? known.find((it) => !file && isSameGame(it.text, text));
  // A form that has no text yet was filled in for this one.
  const form = present.text.trim() ? DEFAULTS.sheets : present;
  const base = before ?? { ...DEFAULTS.sheets, id: form.copy ? form.id : newId() };
  const sheets = {
    id: base.id,
    text,
    file: file || base.file,
    copy: form.copy || base.copy,
    pieces: form.pieces || base.pieces,
  };
  arrange(sheets, form === present ? shelved() : [present, ...shelved()]);
}

/**
 * @param {Sheets} sheets Those of a backup. They go on the shelf if there is a text here.
 * @param {Sheets[]} earlier
 */
export function restoreSheets(sheets, earlier) {
  const present = read("sheets");
  const theirs = [sheets, ...earlier].map((it) => ({ ...DEFAULTS.sheets, ...it }));
  const isBlank = !(present.text + present.copy).trim();
  const [own, ...shelf] = [present, ...shelved()].map((it) => ({
    ...it,
    pieces: it.pieces || (theirs.find((other) => haveSameTexts(it, other))?.pieces ?? ""),
  }));
  // The backup's other texts go on top, or they would be the next to fall off.
  const news = theirs.filter((it) => !shelf.some((other) => haveSameTexts(it, other)));
  arrange(isBlank && sheets.text ? sheets : own, [...news, ...shelf, ...theirs], Infinity);
}

/**
 * @param {Side} side
 * @param {string} typed If it wipes out much of what was there, that goes on the shelf.
 * @param {boolean} isWhole Whether it was put in the place of the whole text.
 */
export function typeSheet(side, typed, isWhole) {
  const old = read("sheets")[side];
  const isEdit = old.length < LEAST_SHELVED || (!isWhole && isEditOf(old, typed));
  if (old.trim() && typed.trim() && isEdit) update("sheets", { [side]: typed });
  else if (side === "text") startSheets(typed);
  else setCopy(typed);
}

/** @param {string} copy */
function setCopy(copy) {
  const present = read("sheets");
  if (present.copy.trim()) replaceSheets({ ...present, copy });
  else update("sheets", { copy });
  forget("original", originalId("copy"));
}

/**
 * @param {string} old
 * @param {string} typed
 */
function isEditOf(old, typed) {
  const LEAST_SHARE = 0.8;
  const shorter = Math.min(old.length, typed.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === typed[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === typed.at(-1 - tail)) tail += 1;
  const isSmall = head + tail >= LEAST_SHARE * old.length;
  return (isSmall && !haveOtherPlayers(old, typed)) || isSameGame(old, typed);
}

/**
 * Whether a text goes on from an old one, or the two are mostly alike. Any two games share many
 * moves, but few pairs of moves in a row.
 * @param {string} old
 * @param {string} text
 */
function isSameGame(old, text) {
  const LEAST_SHARE = 0.6;
  const [own, others] = [old, text].map((it) => {
    const words = it.slice(0, COMPARED_LENGTH).match(/\p{L}\S*\d/gu) ?? [];
    return words.slice(1).map((word, index) => `${words[index]} ${word}`);
  });
  const known = new Set(others);
  const shared = own.filter((pair) => known.has(pair)).length;
  const whole = shared === own.length ? shared : Math.max(own.length, others.length);
  return shared > LEAST_SHARE * whole && !haveOtherPlayers(old, text);
}

/**
 * Whether two texts name both players, and agree on neither. One name alone may have been mended.
 * @param {string} one
 * @param {string} other
 */
export function haveOtherPlayers(one, other) {
  return [/(?<=\[White\s+")[^"?]+/g, /(?<=\[Black\s+")[^"?]+/g].every((name) => {
    const [own, others] = [one, other].map((it) => it.slice(0, COMPARED_LENGTH).match(name));
    return own && others && !own.some((it) => others.includes(it));
  });
}

/**
 * @param {File} file In any encoding. It throws if it holds no game and is no backup.
 * @returns {Promise<Opened>}
 */
export async function readFile(file) {
  if (SPREADSHEET.test(file.name)) throw new AppError(t("check-spreadsheet"));
  if (file.size > MOST_BYTES) throw new AppError(t("check-too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decoded = await inBackground("decode", bytes, { lang });
  const opened = { ...decoded, name: file.name, bytes };
  if (!decoded.refusal) return opened;
  if (decoded.text.includes(BACKUP_MARK)) return { ...opened, games: [] };
  if (PACKED.test(file.name)) throw new AppError(t("check-packed"));
  throw new AppError(phrase("reason", { reason: decoded.refusal }));
}

/**
 * @param {Opened} file
 * @param {Side} side
 */
export function openFile({ text, name, bytes, encoding }, side) {
  if (side === "text") startSheets(text, name);
  else setCopy(text);
  if (encoding)
    update("original", { bytes: toBase64Url(bytes), encoding, isGuess: true }, originalId(side));
  else forget("original", originalId(side));
}

/** @param {Side} side */
const originalId = (side) => `${read("sheets").id}-${side}`;

/** @param {Side} side The file that it came from, which is kept if its encoding was guessed. */
export const originalOf = (side) => read("original", originalId(side));

/**
 * Reads the file again. A text that has been edited since goes on the shelf.
 * @param {Side} side
 * @param {string} encoding
 */
export async function setEncoding(side, encoding) {
  const original = originalOf(side);
  const bytes = fromBase64Url(original.bytes);
  const { text: unedited } = await inBackground("decode", bytes, { encoding: original.encoding });
  const { text } = await inBackground("decode", bytes, { encoding });
  const present = read("sheets");
  if (present[side] === unedited) update("sheets", { [side]: text });
  else replaceSheets({ ...present, [side]: text });
  update("original", { encoding, isGuess: false }, originalId(side));
}
